"""Standing orders, and their offer, in plain text."""

from dataclasses import replace

import pytest

from engine.core.topics import FIGHT, USE, Order
from tests.plain.listener import Listener
from tests.positions import table_at
from tests.tui.positions import BOTS, moves


@pytest.fixture
def offered():
    uk = {"hand": ["loyal_to_the_crown", "build_army"]}
    player = Listener(table_at("ww2", holders=BOTS | {"uk": "human"}, round=5, turn="uk", uk=uk))
    player.settings = replace(player.settings, offer_orders="always")
    assert "1. Loyal to the Crown: always use it." in player.type("play loyal_to_the_crown")
    yield player
    player.leave()


def test_an_offer_is_given_conditions_and_accepted(offered):
    assert "There is no option 4" in offered.type("1", "only", "where", "1 4")
    said = offered.type("India, Canada", "against", "japan", "done")
    assert "use it, or else pass; where: only Canada or India; against: only Japan" in said

    assert "Discard" in offered.type("yes")

    order = offered.table.standing_order("uk", "loyal_to_the_crown")
    assert order == Order(USE, ("canada", "india"), "japan")


def test_a_declined_offer_is_not_made_again(offered):
    assert "standing order" not in offered.type("no", "done")
    assert offered.table.record().orders["uk"] == {"loyal_to_the_crown": Order()}


def test_a_battle_is_fought_up_to_a_typed_limit():
    table = table_at(
        "maria-intro",
        holders=BOTS | {"prussia": "human"},
        stage="prussia",
        phase="combat",
        only_listed=True,
        prussia={
            "hand": ["5s", "5c", "5h", "5d"],
            "generals": {"friedrich": {"at": "grottkau", "troops": 4}},
        },
        austria={"hand": [], "generals": {"neipperg": {"at": "neisse", "troops": 6}}},
    )
    player = Listener(table)

    assert "from 0 to 60." in player.type("orders", "this battle", "2", "limit", "61")
    player.type("7", "done")

    order = player.table.standing_order("prussia", "this_battle")
    assert (order.does, order.limit) == (FIGHT, 7)
    assert moves(player.table, "prussia")[0].startswith("play 5")
    player.leave()
