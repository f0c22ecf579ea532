"""The arrays of Maria's evaluation say what the rules say, and its chances lean the right way."""

from itertools import islice

import numpy as np
import pytest

from engine.bots.maria.evaluation.claims import markers_to_go
from engine.bots.maria.evaluation.net import Evaluation, shipped_net
from engine.bots.maria.evaluation.outlook import MAJORS, NOW, SOON
from engine.bots.maria.evaluation.situation import joined, situation_of
from engine.bots.maria.evaluation.terrain import ATTACKS, ENTERS, FAR, TAKES, terrain_of
from engine.maria.advanced import pools
from engine.maria.powers import MAJOR_POWERS
from engine.maria.supply import prices
from tests.engine.maria.advanced.games import GAME, general, position, random_states


def judge_of(state, seat="france", **how):
    return Evaluation(shipped_net(), state, GAME.player_at(state, seat), **how)


def some_states():
    return [state.copy() for state in islice(random_states(3), 0, 900, 60) if not state.march]


def test_roads_are_those_of_the_board():
    terrain, board = terrain_of(GAME.edition), GAME.edition.board
    terrain.prepare(np.arange(terrain.nowhere))

    for city in range(0, terrain.nowhere, 37):
        assert [*terrain.roads[city, :-1]] == [min(FAR, each) for each in board.distances(city)]


@pytest.mark.parametrize(
    ("city", "takes", "enters", "attacks"),
    [
        ("beraun", True, True, True),
        ("prag", False, True, True),  # Four main roads: he gets there, but cannot step out.
        ("beneschau", False, False, True),
        ("tabor", False, False, False),
    ],
)
def test_what_a_general_at_mies_can_do_in_one_move(city, takes, enters, attacks):
    terrain, by_id = terrain_of(GAME.edition), GAME.edition.board.by_id
    terrain.prepare(np.array([by_id["mies"]]))
    access = terrain.access[by_id["mies"], by_id[city]]

    assert [bool(access & bit) for bit in (TAKES, ENTERS, ATTACKS)] == [takes, enters, attacks]


def test_markers_and_supply_are_counted_as_by_the_rules():
    for state in some_states():
        judge = judge_of(state)
        now = judge.now._replace(questioned=np.zeros_like(judge.now.questioned))
        to_go = markers_to_go(judge.terrain, now, judge.outlook(now))[NOW, :, 0]
        cut_off = judge.terrain.generals[judge.reading(now).forces.supply.cut_off[:, 0]]

        assert to_go == pytest.approx([pools.pool(state, each) for each in MAJOR_POWERS], abs=1e-4)
        assert {each for each in cut_off if state.at[each] not in state.board.entries} == {
            general.number
            for power in state.powers
            for general, price in prices(state, power).items()
            if price is None
        }


def test_a_position_is_judged_the_same_alone_and_in_a_batch():
    states = some_states()
    judge, alone = judge_of(states[0]), [situation_of(each, ["france"]) for each in states]

    together = judge.outlook(joined(alone * 20))  # More than a byte can number.

    for place, each in enumerate(alone):
        for one, all_of_them in zip(judge.outlook(each), together, strict=True):
            assert one[..., 0] == pytest.approx(all_of_them[..., place], abs=1e-3)


def odds_of_prag(austria, **more):
    french = {"generals": {"belle_isle": general("beraun", 6)}, "trains": ["pilsen"]}
    table = position("france", france=french, austria={"generals": austria}, **more)
    judge = judge_of(state := table.bot_task("france").state)
    reading = judge.reading(judge.now)
    falls = reading.falls(judge.net.outputs(reading)["fortresses"])
    return falls[SOON, :, judge.terrain.place_of[state.board.by_id["prag"]], 0].sum()


def test_a_fortress_is_likely_to_fall_unless_it_is_protected_or_promised():
    far, near = {"karl": general("ofen", 8)}, {"karl": general("prag", 8)}
    promise = {"terms": ["no_conquest:france:austria"], "last_turn": 2}

    assert odds_of_prag(near) < 0.5 < odds_of_prag(far)
    assert odds_of_prag(far, deals=[promise]) < odds_of_prag(far)


def test_the_chances_add_up_and_a_marker_never_harms():
    for state in some_states():
        judge = judge_of(state)
        batch = judge.now.varied(1 + len(MAJORS), "markers")
        batch.markers[MAJORS, range(1, 1 + len(MAJORS))] -= 1

        chances = judge.claims(batch).chances

        assert chances.sum(0) == pytest.approx(1)
        assert all(np.diagonal(chances[:, 1:]) >= chances[:, 0])
