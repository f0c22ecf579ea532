"""WW2's standing orders: their conditions, the stops that they spare, and what others can tell."""

import pytest

from engine.core.errors import BadInputError
from engine.core.topics import FIGHT, HAND, MUTED, OWN_TURNS, USE, Order
from engine.shared_table import SharedTable
from tests.engine.test_stops import as_others_see, attack, table_at, waits_after
from tests.positions import table_at as position
from tests.tui.positions import armies, moves


def soviet(orders):
    table = table_at(ussr={"table": list(orders)})
    table.give_orders({("ussr", card): order for card, order in orders.items() if order})
    return table


@pytest.mark.parametrize(
    ("order", "holds"),
    [
        (Order(USE, places=("russia", "ukraine")), True),
        (Order(USE, places=("russia",)), False),
        (Order(USE, against="germany"), True),
        (Order(USE, against="italy"), False),
        (Order(USE, places=("ukraine",), against="japan"), False),
        (Order(OWN_TURNS), False),
    ],
)
def test_a_card_is_used_where_its_conditions_hold_and_nobody_waits_either_way(order, holds):
    table = soviet({"stalingrad": order})

    assert attack(table) == []
    assert ("ukraine" in armies(table, "ussr")) is holds


@pytest.mark.parametrize("order", [None, Order(MUTED), Order(OWN_TURNS), Order(USE, ("moscow",))])
@pytest.mark.parametrize("other", [None, Order(MUTED)])
def test_with_any_orders_the_waits_do_not_tell_whether_a_card_fits(order, other):
    fits, useless = (
        as_others_see(attack(soviet({card: order, "rasputitsa": other})))
        for card in ("stalingrad", "leningrad")
    )

    assert fits == useless
    assert len(fits) == (0 if order and other else 1)


def test_a_use_by_order_does_not_tell_that_no_other_card_fitted_before_it():
    """Red Navy is asked about as the battle begins, and so before Stalingrad."""
    seen = []
    for card in ("red_navy_defends_ports", "lake_khasan"):
        table = table_at(ussr={"table": ["stalingrad", card], "navies": ["black_sea"]})
        table.give_order("ussr", "stalingrad", Order(USE))
        seen.append(attack(table))
        assert "use stalingrad" in moves(table, "ussr")

    assert [bool(waits[0].question) for waits in seen] == [True, False]
    assert as_others_see(seen[0]) == as_others_see(seen[1])


def test_stops_in_my_own_turn_do_not_tell_which_order_i_gave():
    seen = []
    for card, order in (("flak_88", USE), ("achtung_panzer", OWN_TURNS)):
        table = table_at(germany={"table": [card]})
        table.give_order("germany", card, Order(order))
        seen.append(as_others_see(attack(table)))

    assert seen[0] == seen[1] != []


def test_a_card_kept_for_my_turns_is_asked_about_in_them():
    table = table_at(germany={"table": ["blitzkrieg"]})
    table.give_order("germany", "blitzkrieg", Order(OWN_TURNS))

    assert [wait.question for wait in attack(table)] == ["You battled in Ukraine. React?"]


def test_a_status_that_could_not_answer_needs_no_order_to_spare_the_stop():
    assert attack(soviet({"leningrad": Order(USE), "women_conscripts": None})) == []


@pytest.mark.parametrize(
    ("orders", "waits", "used"),
    [
        ({}, 1, False),
        ({HAND: OWN_TURNS}, 0, False),
        ({HAND: OWN_TURNS, "maginot_line": USE}, 0, True),
    ],
)
def test_one_order_stands_for_all_bolsters_in_a_hand(orders, waits, used):
    hand = ["maginot_line", *["build_army"] * 4]
    table = position(
        "ww2",
        options=["total-war"],
        round=5,
        turn="germany",
        germany={"hand": ["land_battle"]},
        uk={"hand": hand},
        france={"armies": ["western_europe"]},
    )
    table = SharedTable(table.record())
    table.give_orders({("uk", topic): Order(does) for topic, does in orders.items()})
    table.give_orders({(seat, HAND): Order(OWN_TURNS) for seat in ("ussr", "us")})
    waits_after(table, "germany", "play land_battle")

    seen = waits_after(table, "germany", "space western_europe")

    assert len([wait for wait in seen if "uk" in wait.person]) == waits
    assert ("use maginot_line" in moves(table, "uk")) is used


def test_an_order_is_offered_once_for_each_face_down_card_and_each_that_answers_others():
    table = table_at(
        germany={"table": ["blitzkrieg", "achtung_panzer", "flak_88"]}, us={"table": ["radar"]}
    )

    def offered(seat):
        return {topic.id: topic.suggested.does for topic in table.offers(seat)}

    assert offered("germany") == {"achtung_panzer": OWN_TURNS, "flak_88": USE}
    assert offered("us") == {"radar": USE}
    table.give_order("germany", "flak_88", Order())
    table = SharedTable(table.record())
    assert offered("germany") == {"achtung_panzer": OWN_TURNS}


def test_only_conditions_that_could_matter_are_offered():
    table = table_at(uk={"table": ["loyal_to_the_crown"]}, ussr={"table": ["stalingrad"]})
    (crown,), (stalingrad,) = table.topics("uk"), table.topics("ussr")

    assert (set(crown.places), stalingrad.places) == ({"india", "australia", "canada"}, ())
    assert crown.enemies == stalingrad.enemies == ("germany", "japan", "italy")


def test_a_refused_order_takes_none_of_the_others_with_it():
    table = soviet({"stalingrad": None, "leningrad": None})
    orders = {("ussr", "leningrad"): Order(USE), ("ussr", "stalingrad"): Order(FIGHT)}

    with pytest.raises(BadInputError, match="'fight' is no order for stalingrad"):
        table.give_orders(orders)

    assert table.record().orders == {}
