"""The training of Maria's evaluation: what it records, and what it draws from that."""

from collections import Counter
from functools import cache
from random import Random

import numpy as np
import pytest

from engine.bots.maria.evaluation import temper
from engine.bots.maria.evaluation.claims import Claims
from engine.bots.maria.evaluation.net import Net
from engine.bots.maria.evaluation.outlook import LATER, MAJORS, Reading
from engine.bots.maria.evaluation.terrain import terrain_of
from tools.arena.games import BotGame
from tools.training import maria_lessons as lessons
from tools.training.learner import Learner
from tools.training.maria_records import Record, batch_of


@cache
def played():
    game = BotGame("maria-intro", (), ["random"], 7)
    game.play(dict.fromkeys(game.game.seats, 0))
    record = Record(game.game, game.game.setup((), 7), Random(0))
    for seat, option in game.journal:
        record.apply(seat, option)
    return game, batch_of([record], Counter())


def learners_after(steps):
    learners = {name: Learner(recipe) for name, recipe in lessons.RECIPES.items()}
    for _ in range(steps):
        lessons.learn(learners, played()[1])
    return learners


def test_each_movement_phase_is_recorded_as_it_begins_and_ends():
    game, batch = played()
    recruits = sum(int(o.split()[1]) for _, o in game.journal if o.startswith("recruit"))

    assert [*batch.positions.attacking.any(0)] == [False, True] * 27
    assert np.flatnonzero(batch.last).tolist() == [53]
    assert batch.losses[0].sum() == 64 + recruits - sum(game.state.troops)


def test_a_conquest_counts_for_less_with_each_stage_before_it():
    batch = played()[1]
    reading = Reading(terrain_of(batch.edition), batch.positions)
    holders, nothing = batch.positions.holder, np.zeros((3, *reading.fronts.heirs.shape))
    changes = np.diff(holders) != 0
    fortress = next(each for each, row in enumerate(changes) if row.sum() == 1)
    at = int(changes[fortress].argmax())

    later = lessons.real_falls(batch, reading, nothing)[LATER, :, fortress].sum(0)

    assert later[[0, at, at + 1]] == pytest.approx([lessons.HOLDING_LASTS ** (at // 2), 1, 0])


def test_the_bots_judge_as_the_trainer_does_and_learn_what_happened():
    batch, learners = played()[1], learners_after(60)
    taught = lessons.judged(learners, batch, averaged=True)
    net = Net.from_bytes({name: each.exported() for name, each in learners.items()})
    outlook = taught.reading.outlook(net.outputs(taught.reading))

    said = Claims(terrain_of(batch.edition), batch.positions, outlook, net.claims).chances

    assert said == pytest.approx(taught.claims.chances, abs=0.01)
    assert taught.falls.sum(1).mean() < 0.2  # It starts at more than a half.


def test_a_temper_moves_towards_that_of_a_winner():
    learners, tempers = learners_after(0), np.zeros(temper.SHAPE)
    tempers[0, 1, 0] = 1

    lessons.adjust_tempers(learners, [played()[1]._replace(tempers=tempers)])

    moved = learners["generals"].average["head"].reshape(temper.SHAPE)
    assert moved[0, 1, 0] > moved[1, len(MAJORS) - 1, 0] > 0
    assert not moved[..., 1:].any()
