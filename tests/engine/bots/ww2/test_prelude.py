"""What `normal` does in the Prelude."""

import pytest

from tests.engine.bots.playing import choice, prelude, turn


def offered(country, *cards, **own):
    """A turn with just these cards to choose from."""
    return prelude(country, {"prelude_hand": list(cards), "prelude_deck": [], **own})


def test_it_takes_a_supply_star():
    table = offered("ussr", "five_year_plan", "baltic_states_annexed")

    assert turn(table) == ["play five_year_plan", "space ukraine"]


def test_it_prefers_a_piece_that_will_be_in_supply():
    table = offered("uk", "african_empires", "scapa_flow_salvage")

    assert turn(table) == ["play scapa_flow_salvage", "space north_sea"]


def test_it_lays_the_armament_that_it_is_likely_to_use():
    table = offered("japan", "pearl_harbor_seized", "carrier_akagi")

    assert choice(table, "japan") == "play carrier_akagi"


def test_an_armament_is_worth_less_than_its_points_since_it_costs_a_card():
    table = offered("us", "us_army_air_corps", "quarantine_speech")

    assert choice(table, "us") == "play quarantine_speech"


@pytest.mark.parametrize(
    ("country", "cards"),
    [
        ("us", ("battle_of_nanking", "panay_incident")),
        ("italy", ("america_first_committee", "anti_comintern_pact")),
    ],
)
def test_the_allies_raise_the_tension_and_the_axis_lowers_it(country, cards):
    table = prelude(country, {"prelude_hand": list(cards[::-1]), "prelude_deck": []}, tension=4)

    assert choice(table, country) == f"play {cards[0]}"


def test_it_trades_the_poor_cards_of_its_opening_hand_and_keeps_the_good():
    table = offered("japan", "league_of_blood", hand=["build_navy", "build_army", "truk"])

    assert turn(table) == ["play league_of_blood", "bottom truk", "done"]


@pytest.mark.parametrize(("below", "digs"), [(12, True), (2, False)])
def test_it_digs_past_poor_cards_only_while_its_deck_can_spare_them(below, digs):
    own = {
        "prelude_hand": ["truppenfuehrung", "saar_plebiscite"],
        "prelude_deck": ["uranium_project", below],
    }

    assert (choice(prelude("germany", own, tension=5), "germany") == "discard_top") is digs
