"""Who sees what (B94 to B99), and what a redeal must keep."""

from random import Random

from engine.scenarios import find_scenario
from tests.engine.ww2.games import SEAT, war

RULES = find_scenario("ww2").game
EAST = "DE germany eastern_europe; SU moscow ukraine"


def redeals(game, code):
    """What everything might be, for all that this country knows."""
    state = game.table.bot_task(SEAT[code]).state
    return [RULES.redeal(state, [SEAT[code]], Random(seed)) for seed in range(12)]


def test_not_even_a_teammate_sees_a_hand_or_a_face_down_card():
    """B94 to B96"""
    game = war("SU", table="leningrad guards t_34")
    own, teammate = (game.seen_by(code).countries["ussr"] for code in ("SU", "UK"))

    assert (own.secrets.responses, own.secrets.deck_top) == (("leningrad",), ())
    assert (teammate.secrets, teammate.prelude.secrets) == (None, None)
    assert (teammate.hand_size, teammate.deck_size, teammate.discard_size) == (7, 10, 15)
    assert (teammate.statuses, teammate.responses, teammate.prelude.armaments) == (
        ("guards",),
        1,
        1,
    )


def test_a_card_discarded_without_being_played_is_seen_by_its_owner_only():
    """B97"""
    deck = ["v_weapons", "wolf_packs", 5]
    game = war("DE", hand="blitzkrieg", table="conscription", DE={"deck": deck})

    game.take("use conscription, space balkans, discard blitzkrieg")

    for name in ("V-Weapons", "Wolf Packs", "Blitzkrieg"):
        assert name in game.log_of("DE")
        assert name not in game.log_of("IT")


def test_a_cost_that_names_a_kind_of_card_is_shown():
    """B97"""
    game = war(
        "UK", table="sterling_area", UK={"hand": ["build_army", "raf", "singapore", "resistance"]}
    )

    game.take("discard singapore, use sterling_area, discard raf")

    assert game.log_of("DE").endswith("pays with Build Army / pays with 1 card")


def test_a_response_is_discarded_at_random_and_unseen():
    """B97, B98"""
    left = set()
    for seed in range(10):
        game = war("US", hand="operation_magic", table="truk kamikaze", seed=seed)
        left |= game.take("play operation_magic").on_table
        assert game.seen_by("US").countries["japan"].played == ()
        assert "Truk" not in game.log_of("US") and "Kamikaze" not in game.log_of("US")

    assert left == {"truk", "kamikaze"}


def test_a_declined_reaction_leaves_no_trace():
    """B99"""
    asked, not_asked = (
        war("DE", EAST, hand="land_battle", table=table).take("play land_battle, space ukraine")
        for table in ("stalingrad", "leningrad")
    )
    assert asked.table.is_reaction
    asked.take("pass")

    assert asked.table.log(["uk"]) == not_asked.table.log(["uk"])
    assert asked.table.view() == not_asked.table.view()


def test_a_redeal_changes_others_hands_and_face_down_cards_but_not_their_kind():
    views = [
        RULES.view(state, SEAT.values())
        for state in redeals(war("DE", table="leningrad t_34"), "DE")
    ]
    soviet = [view.countries["ussr"] for view in views]
    responses = {card for each in soviet for card in each.secrets.responses}
    armaments = {card for each in soviet for card in each.prelude.secrets.armaments}

    assert len({each.secrets.hand for each in soviet}) > 1
    assert len(responses) > 1 and {RULES.card(card).kind for card in responses} == {"response"}
    assert len(armaments) > 1 and {RULES.card(card).kind for card in armaments} == {"armament"}


def test_a_redeal_shuffles_a_countrys_own_deck_except_where_it_has_looked():
    game = war("DE", table="superior_planning", DE={"deck": 20}).take("use superior_planning, done")
    decks = [state.decks[0] for state in redeals(game, "DE")]

    assert {tuple(card.id for card in deck[:4]) for deck in decks} == {game["DE"].secrets.deck_top}
    assert len({deck[4:] for deck in decks}) > 1


def test_a_redeal_keeps_the_cards_that_a_country_put_under_its_deck():
    game = war("US", hand="radar lend_lease guadalcanal", table="rosie_the_riveter")

    game.take("discard guadalcanal, use rosie_the_riveter, bottom radar, bottom lend_lease")

    for state in redeals(game, "US"):
        assert [card.id for card in state.decks[-1][-2:]] == ["radar", "lend_lease"]


def test_a_redeal_keeps_a_fetched_card_in_the_hand_until_a_card_leaves_it_unseen():
    game = war("UK", UK={"deck": ["build_navy", 9]}).take("reallocate, take build_navy")

    for state in redeals(game, "DE"):
        assert "build_navy" in RULES.view(state, ["uk"]).countries["uk"].secrets.hand
    assert game.take("wait").seen_by("DE").countries["uk"].shown_in_hand == ()
