"""The eight numbered points of the publisher's overview of the advanced game."""

import pytest

from engine.table import Table
from tests.engine.maria.advanced.games import SILESIA, play, position
from tests.engine.maria.advanced.scenes import (
    army,
    end_stage,
    markers_leaving,
    move,
    offered,
    picked,
    politics,
    pools,
    rule_against,
    seen,
    wait_for,
)
from tests.engine.maria.shipped import POLITICAL_CARDS


def test_point_1_the_tracks_can_cost_prussia_a_general_and_france_a_card():
    """A6.1"""
    table = position("france", False, turn=4, phase="cards", tracks={"italy": 7, "russia": 4})
    view = play(table, "pass")
    assert list(view.tracks) == ["saxony", "russia", "italy"]
    assert view.powers["france"].hand_size == 2 + 4

    wait_for(table, "prussia")

    assert rule_against(table, "move dessauer") == "A8.5"


def test_point_2_two_cards_are_turned_up_and_bid_for_face_down():
    """A5.1"""
    table = Table.new("maria", seed=3)
    display = wait_for(table, "politics").politics
    assert (len(display.offered), display.deck_size) == (2, 23)
    card = seen(table).powers["prussia"].hand[0]

    bidder = play(table, f"bid {card}").politics.bidders["prussia"]

    assert (bidder.laid, bidder.card, bidder.shown, bidder.bluff) == (True, None, None, None)
    markers_moved = {card.effect.count("marker") for card in POLITICAL_CARDS.values()}
    assert markers_moved == {0, 1, 2}


@pytest.mark.parametrize(
    ("way", "box", "rule"),
    [("shift russia left", 3, None), ("shift russia right", 5, "A8.5"), ("skip", 4, "A8.5")],
)
def test_point_3_france_has_the_highest_trump_and_gets_its_income_back(way, box, rule):
    """A5.5 to A5.9, A5.12, A5.13. Case 28."""
    hands = {"prussia": "9c", "france": "8h", "pragmatic": "2s", "austria": "5h"}
    table = politics("bourbon_envoys", "saxons_starve", hands=hands, tracks={"italy": 7})
    assert table.view().powers["france"].income == 4
    view = play(table, "bid 9c", "bid 8h", "pass", "bid 5h")
    assert (view.politics.calling, table.to_act) == (("france", "austria"), ("france",))

    play(table, "pick bourbon_envoys", "shift italy left", way, "save")

    view = seen(table)
    assert (view.tracks["italy"].at, view.tracks["russia"].at) == (6, box)
    assert (view.powers["france"].income, view.powers["prussia"].hand) == (5, ("9c",))
    assert ("8h" in view.discards[0], view.politics.bidders["austria"].saved) == (True, ("5h",))
    assert (view.politics.offered, "saxons_starve" in view.politics.gone) == ((), True)
    wait_for(table, "prussia")
    assert rule_against(table, "move dessauer") == rule


def test_point_4_cards_and_major_victories_take_saxony_from_prussia_to_austria():
    """A11.1"""
    table = picked(
        "saxons_starve",
        "austria",
        only_listed=True,
        tracks={"russia": 3},
        prussia=army(friedrich="glogau 7", trains=["lueben"]),
        austria=army(karl="neusalz 8", traun="neusalz 5"),
    )
    assert table.view().saxony == "prussia"
    assert play(table, "shift saxony right").saxony == "neutral"
    wait_for(table, "prussia")

    view = end_stage(table)  # Friedrich loses 6 troops.

    assert (view.tracks["saxony"].at, view.saxony) == (5, "austria")


def test_point_5_a_conquest_takes_a_marker_from_the_pool_and_the_last_one_wins():
    """A14.1"""
    table = position("france", markers=markers_leaving(france=1), france=army(broglie="wien"))
    assert pools(move(table, "broglie", "tulln"))["france"] == 0

    end_stage(table)

    assert (table.result.winner, table.result.reason[:13]) == ("france", "Louis XV wins")


def test_point_6_there_are_boxes_for_battles_silesia_the_electors_italy_and_the_emperor():
    """A7.1, A9.3"""
    view = position(
        "austria",
        turn=5,
        peace=4,
        markers=dict.fromkeys(SILESIA, "prussia"),
        electors={"koeln": "pragmatic"},
        tracks={"italy": 1},
        emperor="austria",
        **{power: {"victories": 2} for power in ("france", "prussia", "austria", "pragmatic")},
    ).view()

    assert view.victory_boxes == {
        "silesia": "prussia", "electors": "pragmatic", "italy": "france", "emperor": "austria"
    }  # fmt: skip
    assert pools(view) == {"france": 8, "prussia": 3, "austria": 5, "pragmatic": 5}


def test_point_7_nine_fortresses_elect_the_emperor_between_turns_4_and_7():
    """A9.1, A10.1"""
    turns = set()
    for seed in range(40):
        table = Table.new("maria", seed=seed)
        turns.add(table.record().position["politics"]["deck"].index("imperial_election") // 2 + 1)
    college = table.view().college

    assert turns == {4, 5, 6, 7}
    assert (len(college.electors), sum(college.votes.values()), college.needed) == (9, 9, 5)
    assert {"berlin", "muenchen", "trier"} <= set(college.electors)


@pytest.mark.parametrize("then_loses", [False, True])
def test_point_8_austria_wins_with_silesia_a_french_fortress_the_crown_and_two_battles(then_loses):
    """A14.1 to A14.4. Case 36."""
    ours, theirs = ({"traun": "ohlau 2"}, {"broglie": "brieg 5"}) if then_loses else ({}, {})
    table = position(
        "austria",
        turn=5,
        phase="combat",
        emperor="austria",
        markers={"cosel": "prussia", "lille": "austria"},
        austria=army(karl="neusalz 8", **ours) | {"victories": 1},
        france=army(belle_isle="glogau 3", **theirs),
    )
    assert pools(table.view())["austria"] == 1
    if then_loses:
        view = play(table, "attack karl belle_isle", "pass")
        assert (pools(view)["austria"], table.result, offered(table)) == (0, None, {"pass"})

    pool = end_stage(table).pools["austria"]

    if then_loses:
        assert (pool.left, table.result) == (1, None)
    else:
        assert (len(pool.fortresses), pool.boxes, pool.battles) == (5, ("emperor",), 2)
        assert (table.result.winner, table.result.reason[:13]) == ("austria", "Maria Theresa")
