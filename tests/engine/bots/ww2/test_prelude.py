"""What `normal` does in the Prelude."""

import pytest

from tests.engine.bots.playing import choice, prelude, turn
from tests.engine.ww2.games import box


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


@pytest.mark.parametrize("country", ["Italy", "United Kingdom"])
def test_of_two_cards_of_a_box_it_plays_the_one_that_brings_more(country):
    cards = "".join(
        f'''
        [cards.{name}]
        country = "{country}"
        kind = "history"
        name = "{name}"
        tension = 1
        does = "score {points} points"
        '''
        for name, points in (("little", 2), ("much", 8))
    )
    seat = {"Italy": "italy", "United Kingdom": "uk"}[country]
    own = {"prelude_hand": ["little", "much"], "prelude_deck": []}

    assert choice(prelude(seat, own, box=box(cards)), seat) == "play much"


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
