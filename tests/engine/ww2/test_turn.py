"""Set-up, the five steps and the end of the game (B7 to B10, B46 to B62, B100 to B103)."""

import pytest

from engine.table import Table
from tests.engine.ww2.games import SEAT, START, pieces, war


def new_war():
    return Table.new("ww2", options=["no-prelude"], seed=1)


def test_each_country_starts_with_an_army_at_home_and_ten_cards():
    """B5, B7 to B9"""
    view = new_war().view()
    countries = [view.countries[seat] for seat in SEAT.values()]

    assert {
        (code, *each.armies, *each.navies) for code, each in zip(SEAT, countries, strict=True)
    } == pieces(START)
    assert [(each.hand_size, each.deck_size) for each in countries] == [
        (10, size - 10) for size in (41, 40, 34, 34, 30, 41)
    ]
    assert view.score == {"axis": 0, "allies": 0}


def test_all_six_discard_three_in_any_order_and_then_germany_begins():
    """B9, B10"""
    table = new_war()
    assert table.to_act == tuple(SEAT.values())
    assert table.why_not("us", "done").rule == "B9"

    for seat in [*reversed(SEAT.values())] * 3:
        table.choose(seat, table.option_ids(seat)[0])

    view = table.view()
    assert (view.round, view.turn, table.to_act) == (1, "germany", ("germany",))
    assert [each.hand_size for each in view.countries.values()] == [7] * 6


def test_a_round_is_a_turn_for_each_country_in_order():
    """B46"""
    game, turns = war("DE"), []
    for _ in range(7):
        turns.append((game.view.round, game.turn))
        game.take("wait, done")

    assert turns == [*((5, code) for code in ("DE", "UK", "JP", "SU", "IT", "US")), (6, "DE")]


def test_the_steps_and_their_windows_come_in_order():
    """B47, B48"""
    table = "wartime_retooling us_army_air_corps rosie_the_riveter"
    game = war("US", "US eastern_united_states hawaii", table=table)

    seen = []
    while game.turn == "US":
        seen.append((game.view.step, game.options[0].split()[0], len(game.board), game.score[1]))
        game.decline()

    assert seen == [
        ("play", "use", 2, 0),
        ("play", "play", 2, 0),
        ("victory", "use", 1, 0),
        ("discard", "use", 1, 2),
        ("discard", "discard", 1, 2),
    ]
    assert game["US"].hand_size == 7


def test_a_country_that_holds_a_card_must_play_or_discard_one():
    """B49"""
    game = war("DE", hand="v_weapons")
    assert game.refusal("pass") == game.refusal("play raf") == "B49"

    game.take("discard v_weapons")

    assert (game.at_end_of_turn, game.changes, game["DE"].played) == (True, [], ())


@pytest.mark.parametrize(
    ("run", "axis"), [("pass", 2), ("use conscription, space eastern_europe", 0)]
)
def test_no_hand_and_no_deck(run, axis):
    """Case 23: B50, B61, B75, B76"""
    game = war("DE", "DE germany", table="conscription", DE={"hand": 0, "deck": 0}).take(run)

    assert (game.turn, game.score, game["DE"].hand_size) == ("UK", (axis, 0), 0)
    assert len(game["DE"].armies) == (2 if axis == 0 else 1)


def test_a_country_with_no_hand_may_still_withdraw():
    """B34, B50"""
    assert war("DE", DE={"hand": 0}).options == ("withdraw", "pass")


def test_reallocation_trades_four_cards_for_a_basic_one_from_the_deck():
    """Case 25 in the base game: B51, B52"""
    cards = {
        "hand": ["build_army"] * 4 + ["land_battle"] * 4,
        "deck": ["build_navy", "singapore", "raf", "sea_battle"],
    }
    game = war("UK", UK=cards)

    game.take("reallocate, only build_navy sea_battle")

    assert game.in_play_step
    assert (game["UK"].hand_size, game["UK"].deck_size) == (5, 3)
    assert game.refusal("reallocate") == "B51"
    assert game.log_of("DE").endswith("pays with 4 cards / takes Build Navy from its deck")
    assert game.seen_by("DE").countries["uk"].shown_in_hand == ("build_navy",)


@pytest.mark.parametrize("cards", [{"hand": 3, "deck": ["build_navy"]}, {"deck": ["raf"]}])
def test_reallocation_needs_the_whole_cost_and_a_card_to_fetch(cards):
    """B52"""
    assert war("UK", UK=cards).refusal("reallocate") == "B52"


def test_only_the_country_whose_turn_it_is_loses_unsupplied_pieces():
    """B53"""
    game = war("DE", "DE africa hawaii; IT iceland; UK canada").take("wait")

    assert game.board == {("IT", "iceland"), ("UK", "canada")}


def test_saving_one_unsupplied_piece_does_not_save_its_neighbours():
    """B54"""
    game = war("SU", "SU russia scandinavia siberia", table="leningrad").take("wait, use leningrad")

    assert game.spaces_of("SU") == {"russia"}


def test_a_shared_supply_space_gives_one_point_to_each():
    """Case 19: B55"""
    board = (
        "DE germany western_europe italy balkans baltic_sea; "
        "IT italy western_europe; JP japan western_europe"
    )
    game = war("DE", board)
    assert [game[code].income for code in ("DE", "JP", "IT")] == [4, 3, 2]

    assert game.go_to("DE").score == (9, 0)


@pytest.mark.parametrize(("home", "axis"), [("US italy", 2), ("", 5)])
def test_an_occupied_home_stops_the_victory_step_but_not_an_event(home, axis):
    """Case 20: B56"""
    game = war(
        "IT",
        f"IT western_europe mediterranean_sea; {home}".rstrip("; "),
        hand="plunder_it",
        table="mare_nostrum",
    )
    assert game["IT"].income == axis - 2

    game.take("play plunder_it")

    assert (game.score, len(game.spaces_of("IT"))) == ((axis, 0), 2)


def test_a_teammate_that_cannot_score_still_halves_a_space():
    """B57"""
    assert war("DE", "DE ukraine; IT ukraine; UK italy").take("wait").score == (1, 0)


@pytest.mark.parametrize(
    ("run", "hand", "allies"), [("use never_surrender, space united_kingdom", 2, 2), ("pass", 3, 0)]
)
def test_a_home_freed_as_the_victory_step_starts_lets_it_score(run, hand, allies):
    """Case 21: B58, P30"""
    game = war("UK", "UK india; DE united_kingdom", table="never_surrender", UK={"hand": 4})

    game.take(f"wait, {run}")

    assert (game["UK"].hand_size, game.score) == (hand, (0, allies))


def test_leave_to_place_armies_somewhere_does_not_move_the_home():
    """B59"""
    game = war("UK", "UK india; DE united_kingdom", table="lord_linlithgow")

    assert game.take("wait").score == (0, 0)


def test_any_cards_can_be_discarded_and_the_hand_is_refilled_to_seven():
    """B60, B61"""
    game = war("DE", hand="v_weapons blitzkrieg broad_front")

    game.take("discard v_weapons, discard blitzkrieg, discard broad_front, done")

    assert (game["DE"].hand_size, game["DE"].deck_size, game.score) == (7, 7, (2, 0))


def test_a_short_deck_is_not_refilled_and_costs_nothing_to_draw_from():
    """B61"""
    game = war("DE", DE={"hand": 3, "deck": 1}).take("wait, done")

    assert (game["DE"].hand_size, game["DE"].deck_size, game.score) == (3, 0, (2, 0))


def test_a_hand_above_seven_is_kept():
    """B62"""
    game = war("DE", DE={"hand": 10}).take("wait, done")

    assert (game["DE"].hand_size, game["DE"].deck_size) == (9, 10)


@pytest.mark.parametrize(
    ("round_", "axis", "allies", "winner"),
    [
        (5, 40, 9, None),
        (5, 41, 9, "axis"),
        (5, 0, 28, "allies"),
        (19, 40, 38, None),
        (20, 40, 38, "axis"),
        (20, 40, 39, "allies"),
    ],
)
def test_the_lead_is_tested_when_the_round_ends(round_, axis, allies, winner):
    """Case 22: B100 to B102"""
    game = war(
        "US", "US eastern_united_states", round=round_, score={"axis": axis, "allies": allies}
    )

    result = game.take("wait, done").table.result

    assert (result and result.winner) == winner
    assert game.view.round == round_ + (winner is None)


def test_neither_a_lead_in_mid_round_nor_captured_homes_end_the_game():
    """B100, B103"""
    game = war("IT", "DE moscow united_kingdom eastern_united_states", score={"axis": 99})

    assert game.take("wait, done").turn == "US"
