"""Major victories, electors, the election, France's reduction and the ways to win."""

import pytest

from tests.engine.maria.advanced.games import SILESIA, play, position
from tests.engine.maria.advanced.scenes import (
    CORE_AUSTRIA,
    army,
    end_stage,
    hand_sizes,
    markers_leaving,
    move,
    offered,
    pools,
    rule_against,
    wait_for,
)

TWO = ["two-player"]


@pytest.mark.parametrize(
    ("karl", "cards", "french", "bavarian", "boxes"),
    [
        (8, ["8s"], {"broglie": "glogau 5"}, {"toerring": "glogau 5"}, (2, 0)),
        (1, ["10s"], {"belle_isle": "glogau 2"}, {}, (2, 1)),
        (3, ["8s"], {"belle_isle": "glogau 6"}, {}, (2, 1)),
        (8, [], {"belle_isle": "glogau 6"}, {}, (1, 2)),
    ],
    ids=["6 lost", "eliminated", "5 lost", "2 lost"],
)
def test_a_battle_is_worth_a_marker_for_three_troops_or_a_general(
    karl, cards, french, bavarian, boxes
):
    """A5.3, A7.1 to A7.4. Case 31."""
    table = position(
        "austria",
        phase="combat",
        austria=army(cards, karl=f"neusalz {karl}") | {"victories": 1},
        france=army(**french) | {"victories": 2},
        bavaria=army(**bavarian),
    )
    play(table, *(f"play {card}" for card in cards))

    view = end_stage(table)

    assert (view.pools["austria"].battles, view.pools["france"].battles) == boxes
    assert (pools(view)["austria"], pools(view)["france"]) == (3 - boxes[0], 11 - boxes[1])
    assert (view.politics.names_trump, view.tracks["saxony"].at) == ("austria", 2)


@pytest.mark.parametrize(("trains", "value"), [(["cochem"], 0), (["cochem", "birkenfeld"], 2)])
def test_troops_lost_for_want_of_a_retreat_count(trains, value):
    """A7.4. Case 19."""
    table = position(
        "france",
        phase="combat",
        france=army(trains=["luxembourg"], moritz="saarlouis 8"),
        austria=army(trains=trains, arenberg="trier 7"),
    )
    assert end_stage(table).pools["france"].battles == value


def test_a_mixed_stack_s_victory_goes_to_its_commander_s_power():
    """A7.4"""
    table = position(
        "france",
        phase="combat",
        france=army(moritz="geel 1"),
        austria=army(arenberg="tilburg"),
        pragmatic=army(stair="tilburg"),
    )
    view = end_stage(table)
    assert (view.pools["pragmatic"].battles, view.pools["austria"].battles) == (1, 0)


def test_a_rhine_elector_takes_no_marker_and_austria_conquers_it_for_the_pragmatic_army():
    """A9.2, A9.5"""
    table = position("austria", options=TWO, austria=army(arenberg="koeln"))
    view = move(table, "arenberg", "bonn")

    assert (view.fortresses["koeln"].controller, view.fortresses["koeln"].marker) == (
        "pragmatic",
        False,
    )
    assert (view.victory_boxes["electors"], pools(view)["pragmatic"], pools(view)["austria"]) == (
        "pragmatic", 7, 3
    )  # fmt: skip


@pytest.mark.parametrize(("guard", "holder"), [("bonn", "pragmatic"), ("amsterdam", None)])
def test_the_electors_box_is_emptied_at_two_each_unless_the_fortress_is_protected(guard, holder):
    """A9.2, A9.5"""
    table = position(
        "france",
        electors={"koeln": "pragmatic"},
        markers={"prag": "france", "hannover": "france"},
        france=army(moritz="koeln"),
        austria=army(arenberg=guard),
    )
    assert move(table, "moritz", "siegen").victory_boxes["electors"] == holder


@pytest.mark.parametrize(("saxony", "left"), [("france", (9, 2)), ("austria", (10, 1))])
def test_either_candidate_is_elected_by_five_votes_to_four(saxony, left):
    """A9.1, A9.6, A10.1 to A10.3. Case 33."""
    table = position(
        "austria",
        turn=4,
        tracks={"saxony": 3, "russia": 3},
        politics={"election_due": True},
        markers={"muenchen": "austria", "prag": "france"},
    )
    college = play(table, "done", "done", "pass").college
    assert college.votes == {
        "austria": 1, "france": 3, "bavaria": 0, "pragmatic": 3, "prussia": 1, "saxony": 1
    }  # fmt: skip
    voters = []
    for candidate in ("austria", "france", "austria", "france", saxony):
        voters.append(table.prompt(table.to_act[0]).owner)
        assert (offered(table), rule_against(table, "pass")) == (
            {"vote austria", "vote france"},
            "A10.3",
        )
        play(table, f"vote {candidate}")

    view = wait_for(table, "politics", turn=6)

    assert voters == ["austria", "france", "pragmatic", "prussia", "saxony"]
    assert (view.college.emperor, view.college.due) == (saxony, False)
    assert (pools(view)["france"], pools(view)["austria"]) == left


def test_the_crown_counts_in_the_winter_score_that_follows():
    """A10.2, A14.5"""
    table = position("austria", turn=6, politics={"election_due": True})
    assert wait_for(table, "winter").pools["austria"].winter_scores == (3, 2)


def reducible(stage="france", french=None, **entries):
    markers = dict.fromkeys((*CORE_AUSTRIA[:5], "mons"), "france") | {"muenchen": "austria"}
    french = army(trains=["steyr"], **french or {"moritz": "ypres"})
    return position(stage, turn=5, emperor="france", markers=markers, france=french, **entries)


def test_a_conquest_on_flanders_does_not_bring_back_what_france_set_aside():
    """A13.1 to A13.3. Case 35."""
    table = reducible(
        bavaria=army(toerring="linz"), question_marks={"wien": "bavaria", "gand": "france"}
    )
    assert pools(table.view())["france"] == 4

    view = play(table, "reduce")

    assert (pools(view)["france"], view.pools["france"].set_aside) == (6, 3)
    assert {view.fortresses[city].controller for city in CORE_AUSTRIA} == {"austria"}
    assert [view.fortresses[city].question for city in ("wien", "gand")] == [None, "france"]
    view = move(table, "moritz", "courtrai")
    assert (pools(view)["france"], view.pools["france"].set_aside) == (5, 3)


def test_france_cannot_reduce_with_a_general_in_core_austria_or_no_marker_there():
    """A13.1, A13.3"""
    assert rule_against(reducible(french={"broglie": "linz"}), "reduce") == "A13.1"
    assert rule_against(position("france", markers={"mons": "france"}), "reduce") == "A13.3"


def test_france_may_reduce_at_the_end_of_another_power_s_stage_but_only_once():
    """A13.1, A13.3, A14.4"""
    table = reducible("prussia")
    assert rule_against(table, "reduce") == "A13.1"
    play(table, "done")
    assert (table.to_act, offered(table)) == (("france",), {"reduce", "pass"})
    assert play(table, "reduce").reduced

    assert play(reducible("prussia", reduced=True), "done").stage == "austria"


@pytest.mark.parametrize(
    ("left", "options", "winner", "player"),
    [
        ({"pragmatic": 0}, (), "pragmatic", "Frederick"),
        ({"france": -1, "austria": 0}, (), "france", "Louis XV"),
        ({"france": 0, "prussia": 0, "austria": 0}, (), "austria", "Maria Theresa"),
        ({"france": 0, "pragmatic": 0}, (), "pragmatic", "Frederick"),
        ({"prussia": 0, "pragmatic": 0}, (), "prussia", "Frederick"),
        ({"prussia": 0, "pragmatic": 0}, TWO, "pragmatic", "The defender"),
        ({"france": 0}, TWO, "france", "The attacker"),
    ],
)
def test_the_emptiest_pool_wins_at_the_end_of_anyone_s_stage(left, options, winner, player):
    """A14.2, A14.3, A14.6, A14.7, D3.3"""
    table = position("france", options=options, markers=markers_leaving(**left))
    assert table.result is None

    end_stage(table)

    assert table.result.winner == winner
    assert table.result.reason.startswith(f"{player} wins in turn 1")


def test_frederick_s_two_pools_are_not_added():
    """A14.6"""
    table = position("france", markers=markers_leaving(prussia=1, pragmatic=1))
    assert end_stage(table).stage == "prussia"


def test_the_peace_comes_before_the_check_of_the_pools():
    """A14.4: of 6 markers in Austria 3 come back, and one goes to the Silesia box."""
    markers = dict.fromkeys((*SILESIA, *CORE_AUSTRIA[:6]), "prussia")
    table = position("prussia", markers=markers)
    assert pools(table.view())["prussia"] == 0

    view = play(table, "done", "peace", "peace", "site berlin")

    assert (pools(view)["prussia"], table.result) == (2, None)


@pytest.mark.parametrize(("austria", "winner"), [(5, "prussia"), (4, "austria")])
def test_after_turn_12_the_lowest_sum_of_four_winter_scores_wins(austria, winner):
    """A14.3, A14.5. Case 37."""
    scores = {
        "france": [6, 4, 5],
        "prussia": [7, 5, 4],
        "austria": [4, 6, 6],
        "pragmatic": [8, 7, 6],
    }
    table = position(
        "austria",
        turn=12,
        markers=markers_leaving(france=5, prussia=4, austria=austria, pragmatic=6),
        **{power: {"winter_scores": each} for power, each in scores.items()},
    )
    hands = hand_sizes(table.view())

    view = end_stage(table)

    assert [sum(view.pools[power].winter_scores) for power in scores] == [20, 20, 16 + austria, 27]
    assert (table.result.winner, hand_sizes(view)) == (winner, hands)
