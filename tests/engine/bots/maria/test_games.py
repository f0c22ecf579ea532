"""Whole games of Maria's bots, and what their plans rest on."""

from itertools import islice
from random import Random

import numpy as np
import pytest

from engine.bots.maria.choices import BOTS
from engine.bots.maria.evaluation.situation import situation_of
from engine.bots.maria.knowledge import known_to
from engine.bots.maria.marching.routes import routes
from engine.maria import marching
from engine.maria.board import set_of
from engine.maria.movement import Movement, NextRoad
from engine.table import Table
from tests.engine.bots.maria.asking import forget
from tests.engine.maria.games import GAME, random_states


def played(holders, options=()):
    table = Table.new("maria-intro", holders, options=options, seed=1)
    while seats := table.to_act:
        table.choose(seats[0], table.bot_task(seats[0]).think())
    return table


def test_easy_attackers_beat_a_random_austria_in_the_two_player_game():
    table = played({"all": "easy", "austria": "random"}, ["two-player"])

    assert table.result.winner != "austria"


def test_normal_bots_fight_and_conquer():
    log = [line.text for line in played({"all": "normal"}).log()]

    assert sum(text.startswith("attacks") for text in log) >= 3
    assert sum(text.startswith("conquers") for text in log) >= 8


def moments(kinds, seed):
    for state in islice(random_states(seed), 0, 400, 5):
        seat = GAME.to_act(state)[0]
        if isinstance(state.asked[seat][0], kinds):
            yield state, seat


@pytest.mark.parametrize("seed", range(2))
def test_no_redeal_changes_the_facts(seed):
    for state, seat in moments(object, seed):
        twin = GAME.redeal(state, [seat], Random(seed))

        assert known_to(twin, [seat]) == known_to(state, [seat])
        assert all(map(np.array_equal, situation_of(twin, [seat]), situation_of(state, [seat])))


def test_what_a_bot_remembers_does_not_change_its_move():
    for state, seat in islice(moments((Movement, NextRoad), 0), 20):
        BOTS["normal"](GAME, state, seat, Random(0))
        remembering = BOTS["normal"](GAME, GAME.redeal(state, [seat], Random(1)), seat, Random(1))
        forget()

        assert BOTS["normal"](GAME, state, seat, Random(2)) == remembering


def outcomes(state, march, deeds=0, trains=0):
    """Of every way to finish a move, by the rules themselves."""
    here, piece = march.path[-1], march.piece
    yield here, deeds, trains
    if piece.rank and not march.forced and not state.is_face_down(piece):
        deeds |= state.enemy_fortresses(piece.power) & 1 << here
    for city in marching.next_cities(state, march):
        twin = state.copy()
        taken = state.enemy_pieces(piece.power) & set_of([city])
        yield from outcomes(twin, marching.step(twin, march, city), deeds, trains | taken)


@pytest.mark.parametrize("seed", range(2))
def test_the_bots_routes_are_those_of_the_rules(seed):
    for state, _ in moments(NextRoad, seed):
        found = {(each.end, each.deeds, each.trains) for each in routes(state, state.march)}

        assert found == set(outcomes(state, state.march))
