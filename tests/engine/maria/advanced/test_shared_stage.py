"""The join of the maps, and the stage of Austria and the Pragmatic Army (A2, A3, D3)."""

import pytest

from engine.maria.queries.routes import routes
from tests.engine.maria.advanced.games import play, position
from tests.engine.maria.advanced.scenes import (
    army,
    cities,
    decline,
    end_stage,
    move,
    offered,
    rule_against,
    seen,
)
from tests.engine.maria.shipped import ROADS, TOWNS

TWO = ["two-player"]


def shared(**entries):
    return position(
        "austria",
        pragmatic=army("4c 4d", george="tilburg", stair="amsterdam"),
        austria=army("4h", arenberg="geel", karl="wien", traun="ulm"),
        **entries,
    )


def test_three_roads_join_the_maps_and_none_in_the_north():
    """A2.1"""
    joins = [(TOWNS[r.a], TOWNS[r.b]) for r in ROADS if TOWNS[r.a].map != TOWNS[r.b].map]
    rows = [town.at[1] for pair in joins for town in pair]
    assert (len(joins), min(rows) > 25) == (3, True)


def test_the_pragmatic_army_stays_on_flanders_and_austria_crosses():
    """A2.2"""
    table = position("austria", pragmatic=army(george="goeppingen"), austria=army(karl="wertheim"))
    assert "ulm" not in routes(table.view(), "george")
    assert "wuerzburg" in routes(play(table, "done"), "karl")


def test_supply_and_battles_reach_across_the_join():
    """A2.3"""
    table = position(
        "france",
        phase="supply",
        france=army(trains=["augsburg"], broglie="goeppingen 5"),
        austria=army(karl="stuttgart 1"),
        bavaria=army(toerring="wuerzburg 5"),
        pragmatic=army(george="wertheim 1"),
    )
    assert table.view().pieces["broglie"].supply == 0
    assert cities(end_stage(table), "karl", "george") == (None, None)


@pytest.mark.parametrize(
    ("power", "name", "end"), [("france", "broglie", "goeppingen"), ("bavaria", "toerring", None)]
)
def test_only_a_force_that_may_cross_the_join_retreats_across_it(power, name, end):
    """A2.3"""
    table = position(
        "austria",
        phase="combat",
        austria=army(trains=["guenzburg"], karl="augsburg 5"),
        **{power: army(**{name: "ulm 4"})},
    )
    assert cities(end_stage(table), name) == (end,)


def test_hussars_stay_on_bohemia_and_need_a_general_there():
    """A2.3"""
    assert (
        rule_against(position("hussars", austria=army(karl="ulm")), "hussar goeppingen") == "M6.1"
    )
    assert position("hussars", austria=army(karl="goeppingen")).view().stage == "france"


def test_the_netherlands_and_hanover_are_home_to_the_pragmatic_army_and_to_arenberg():
    """A2.6, A2.7"""
    view = position(
        "france",
        pragmatic=army(george="hannover", cumberland="breda", stair="bruessel"),
        austria=army(arenberg="amsterdam", traun="nijmegen", karl="mons"),
    ).view()
    names = ("george", "cumberland", "stair", "arenberg", "traun", "karl")
    assert [view.pieces[name].supply for name in names] == [0, 0, None, 0, None, 0]


def test_a_move_on_flanders_passes_the_go_and_one_on_bohemia_does_not():
    """A3.1, A3.2"""
    table, movers = shared(), []
    assert rule_against(table, "move karl") == "A3.2"
    for piece, path in (
        ("george", "breda"),
        ("karl", "tulln"),
        ("traun", "goeppingen"),
        ("stair", "utrecht"),
    ):
        movers += table.to_act
        move(table, piece, path)

    assert (*movers, *table.to_act) == ("pragmatic", "austria", "austria", "pragmatic", "austria")


def test_a_train_that_comes_back_on_flanders_is_a_go():
    """A3.2"""
    table = shared()
    move(table, "stair", "utrecht")
    move(table, "arenberg", "diest")
    play(table, "reenter pragmatic_train", "pay 4c")
    assert (table.to_act, *cities(table.view(), "pragmatic_train")) == (("austria",), "amsterdam")


def test_when_one_has_finished_the_other_makes_all_his_moves():
    """A3.2"""
    table = shared()
    play(table, "done")
    move(table, "arenberg", "diest")
    assert table.to_act == ("austria",)
    assert play(table, "done").stage == "politics"


def test_by_agreement_each_moves_all_his_pieces_at_one_go():
    """A3.2"""
    table = shared(deals=[{"terms": ["one_go:austria:pragmatic"]}])
    move(table, "george", "breda")
    move(table, "stair", "utrecht")
    assert table.to_act == ("pragmatic",)


def test_with_consent_a_stack_forms_and_either_general_may_later_leave_unasked():
    """A3.3"""
    table = shared()
    view = play(table, "move george", "to geel", "consent")
    assert (view.forces["geel"].pieces, rule_against(table, "move arenberg")) == (
        ("george", "arenberg"),
        "M8.7",
    )

    table = position("austria", pragmatic=army(george="geel"), austria=army(arenberg="geel"))
    assert cities(move(table, "george", "diest"), "george") == ("diest",)


def test_a_general_who_is_refused_on_the_way_must_end_his_move_elsewhere():
    """A3.3"""
    table = position("austria", pragmatic=army(george="breda"), austria=army(arenberg="geel"))
    play(table, "move george", "to tilburg", "to geel", "pass")
    assert (table.to_act, rule_against(table, "to geel")) == (("pragmatic",), "A3.3")
    assert cities(play(table, "stop"), "george") == ("tilburg",)


@pytest.mark.parametrize(
    ("answer", "city", "traun"), [("consent", "amsterdam", 4), ("pass", None, 5)]
)
def test_a_returning_general_needs_consent_and_without_it_leaves_his_troop(answer, city, traun):
    """A3.3, A2.7, M13.4"""
    lost = dict.fromkeys(("wien", "prag", "bruenn", "bruessel", "luxembourg"), "france")
    table = position(
        "winter",
        turn=3,
        markers=lost,
        austria=army("8c", traun="linz"),
        pragmatic=army(george="amsterdam"),
    )
    while table.to_act != ("austria",):
        decline(table)
    play(table, "recruit 1", "pay 8c", "return arenberg")
    assert (table.to_act, offered(table)) == (("pragmatic",), {"consent", "pass"})
    assert table.prompt("pragmatic").text == "May Arenberg join George II at Amsterdam?"

    play(table, answer)

    view = seen(table)
    assert (*cities(view, "arenberg"), view.pieces["traun"].troops) == (city, traun)
    assert (view.powers["austria"].troops, view.stage) == (5, "politics")


def test_the_pragmatic_army_draws_first_then_austria_then_saxony():
    """A3.4"""
    pile = ["2s", "3s", "4s", "2c", "3c", "4c", "5c", "6c", "2d"]
    empty = {name: army() for name in ("pragmatic", "austria", "saxony")}
    view = seen(
        position("austria", phase="cards", tracks={"saxony": 5}, cards={"pile": pile}, **empty)
    )
    assert [card for name in empty for card in view.powers[name].hand] == pile


def two_battles(**entries):
    return position(
        "austria",
        phase="combat",
        pragmatic=army("9c", stair="tilburg 2"),
        austria=army("9h", arenberg="tilburg 2", karl="neusalz 1"),
        france=army(moritz="geel 8", broglie="glogau 8"),
        **entries,
    )


def test_a_pragmatic_commander_attacks_first_and_his_player_decides_for_the_stack():
    """A3.4"""
    table = two_battles()
    assert (table.to_act, table.view().battle.attacker.generals) == (
        ("pragmatic",),
        ("stair", "arenberg"),
    )
    assert table.prompt("pragmatic").pool == ("9c",)


def test_with_two_players_the_defender_orders_all_his_attacks():
    """D3.2"""
    assert offered(two_battles(options=TWO)) == {"attack stair moritz", "attack karl broglie"}


def test_with_two_players_there_are_no_goes_and_no_consent():
    """D3.2"""
    table = shared(options=TWO)
    assert {"move george", "move karl"} <= offered(table)
    move(table, "stair", "utrecht")
    assert move(table, "george", "geel").forces["geel"].pieces == ("george", "arenberg")


@pytest.mark.parametrize(
    ("options", "people"),
    [
        ((), (("france",), ("prussia", "pragmatic"), ("austria",))),
        (TWO, (("france", "prussia"), ("austria", "pragmatic"))),
    ],
)
def test_the_pragmatic_army_is_frederick_s_or_the_defender_s(options, people):
    """A1.1, D3.1"""
    assert shared(options=options).people == people
