"""Playing cards, costs and forced discards (B63 to B80)."""

import pytest

from tests.engine.ww2.games import war

EAST = "DE germany eastern_europe; SU moscow ukraine"
COUNTER = "play land_battle, space eastern_europe"


def test_events_are_discarded_while_statuses_and_responses_stay():
    """B63 to B65"""
    event, status, response = (
        war("SU", hand=card).take(f"play {card}").seen_by("DE").countries["ussr"]
        for card in ("mao_tse_tung", "guards", "leningrad")
    )

    assert event.played == ("mao_tse_tung",)
    assert (status.statuses, status.played) == (("guards",), ())
    assert (response.responses, response.played) == (1, ())


def test_a_card_works_in_the_turn_in_which_it_is_laid():
    """B66"""
    assert war("JP", hand="unimpeded_merchant_shipping").take(
        "play unimpeded_merchant_shipping"
    ).score == (3, 0)
    assert (
        "use leningrad" in war("SU", "SU russia", hand="leningrad").take("play leningrad").options
    )


def test_a_played_card_is_discarded_before_its_effect_begins():
    """B67"""
    game = war("DE", hand="build_army").take("play build_army")

    assert game["DE"].played == ("build_army",)
    assert "balkans" in game.targets


def test_a_basic_card_needs_a_target_and_cannot_be_declined():
    """B68, B70"""
    game = war("SU", hand="sea_battle land_battle")

    assert game.refusal("play sea_battle") == "B68"
    assert game.take("play land_battle").refusal("skip") == "B70"


def test_a_mistyped_play_is_refused_like_any_other():
    assert war("DE", hand="blitzkrieg").refusal("play blitzkrieg ") == "B49"


def test_each_part_of_a_card_can_be_declined_and_the_next_still_happens():
    """B69, B70"""
    game = war("UK", hand="singapore").take("play singapore, skip, space south_china_sea")

    assert game.changes == ["UK recruits south_china_sea"]


def test_declining_ends_all_the_parts_that_are_offered_together():
    """B69"""
    game = war("SU", hand="german_soviet_treaty").take("play german_soviet_treaty, skip")

    assert (game.at_end_of_turn, game.changes) == (True, [])


def test_a_part_is_finished_with_its_reactions_before_the_next():
    """B71"""
    game = war("IT", "IT italy balkans", hand="italy_attacks_communists", table="rasputitsa")

    game.take("play italy_attacks_communists, space ukraine, use rasputitsa")

    assert (game.at_end_of_turn, game.spaces_of("IT")) == (True, {"italy", "balkans"})


def test_a_card_played_by_leave_of_another_has_the_usual_triggers():
    """B73"""
    game = war(
        "US", EAST, hand="lend_lease", table="frontal_assault", SU={"hand": ["land_battle", 6]}
    )

    game.take(f"play lend_lease, country ussr, {COUNTER}")

    assert (game.asked, game.targets, game.turn) == ("SU", {"frontal_assault"}, "US")


def test_a_card_played_by_leave_cannot_be_swapped_for_a_status_or_fetch_itself():
    """B73"""
    lent = war("US", hand="lend_lease", table="guards", SU={"discards": ["build_army"]})
    fetching = war("US", hand="flexible_resources")

    assert lent.take("play lend_lease, country ussr").refusal("use guards") == "B73"
    assert fetching.take("play flexible_resources").refusal("play flexible_resources") == "B73"


@pytest.mark.parametrize(("table", "axis"), [("", -3), ("jet_fighters", 0)])
def test_economic_warfare_against_a_short_deck(table, axis):
    """Case 24: B5, B75, B79, B91"""
    game = war(
        "UK", "UK united_kingdom; DE germany", hand="bomber_command", table=table, DE={"deck": 1}
    )

    game.take("play bomber_command, country germany")

    assert (game.score[0], game["DE"].deck_size, game["DE"].hand_size) == (axis, 0, 7)


def test_a_cost_from_the_hand_must_be_paid_in_full():
    """B77"""
    game = war("UK", "UK united_kingdom north_sea", table="free_france", UK={"hand": 1})

    assert game.refusal("use free_france") == "B77"


def test_a_forced_discard_is_chosen_by_its_victim():
    """B78"""
    game = war("SU", EAST, hand="land_battle guards", table="flak_88").take(COUNTER)

    game.choose("use flak_88")
    game.choose(game.options[0])

    assert (game.asked, game.prompt.least, game.refusal("done")) == ("SU", 3, "B78")


@pytest.mark.parametrize("held", [2, 3])
def test_a_hand_that_must_go_whole_goes_without_a_question_or_further_loss(held):
    """B78"""
    game = war("SU", EAST, table="flak_88", SU={"hand": ["land_battle", held]}, DE={"hand": 1})

    game.take(COUNTER).choose("use flak_88")

    assert (game.turn, game["SU"].deck_size, game.score) == ("IT", 3, (0, 4))


def test_increases_are_added_before_reductions_stop_at_nothing():
    """B79"""
    table = "flying_fortresses skilled_pilots"
    game = war("US", "US north_africa", hand="b24_liberator", table=table)

    game.take("play b24_liberator, use skilled_pilots")

    assert game["IT"].deck_size == 10 - (4 + 2 - 5)


def test_a_cancelled_card_gives_neither_discards_nor_points_whatever_raised_it():
    """B79"""
    card = "submarines_prey_on_unprotected_shipping"
    game = war("DE", "", hand=card, table="wolf_packs asw_tactics").take(
        f"play {card}, use asw_tactics"
    )

    assert (game["UK"].deck_size, game.score) == (10, (0, 0))


def test_losses_are_chosen_in_turn_order_and_an_empty_deck_can_be_chosen():
    """B80, C3"""
    board = "DE mediterranean_sea; IT mediterranean_sea"
    game = war("UK", board, hand="malta_submarines", DE={"deck": 0}).take("play malta_submarines")

    assert game.asked == "DE"
    assert game.take("choose discard").asked == "IT"
    assert game.score == (-2, 0)
