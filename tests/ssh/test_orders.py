"""The offer of a standing order, at a table by the day."""

from engine.core.topics import USE, Order
from saves.settings import Settings
from tests.positions import table_at
from tests.tui.positions import BOTS, armies

OFFER = "Give a standing order?"


def british_turn():
    """The UK can lay a card, and Japan then attack its army in India."""
    return table_at(
        "ww2",
        holders=BOTS | {"uk": "human", "japan": "human"},
        round=5,
        turn="uk",
        uk={"armies": ["united_kingdom", "india"], "hand": ["defensive_posture"]},
        japan={
            "armies": ["japan", "china", "southeast_asia"],
            "navies": ["sea_of_japan"],
            "hand": ["land_battle", "build_army"],
        },
    )


def test_a_laid_card_gets_an_order_unseen_which_outlasts_a_restart(host):
    anna, ben = host.guest("Anna", offer_orders=Settings().offer_orders), host.guest("Ben")
    code = host.seat(british_turn(), ben, anna, discreet=True)
    anna.press("enter")
    assert OFFER in anna.screen
    before = ben.screen

    anna.press("down", "right")
    anna.click("India")
    anna.press("enter", "down", "right", "right", "enter")

    order = Order(USE, ("india",), "japan")
    assert host.table(code).standing_order("uk", "defensive_posture") == order
    assert (OFFER in anna.screen, ben.screen) == (False, before)
    assert "india" in armies(host.table(code), "uk")
    host.restart()
    host.again(ben)
    assert host.table(code).standing_order("uk", "defensive_posture") == order


def test_an_evenings_table_offers_nothing(host):
    anna, ben = host.guest("Anna", offer_orders=Settings().offer_orders), host.guest("Ben")
    code = host.seat(british_turn(), ben, anna, evening=True)
    anna.press("enter")

    assert host.table(code).offers("uk")
    assert OFFER not in anna.screen
