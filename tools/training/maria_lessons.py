"""What Maria's evaluation is to learn from a batch of games.

The two nets learn what became of each fortress and each army, which gives a hundred facts for
each position. The claims learn who won. All learn by temporal differences, TD(lambda).
"""

from collections.abc import Callable, Sequence
from dataclasses import replace
from math import prod
from typing import NamedTuple

import numpy as np
from scipy.sparse import eye_array

from engine.bots.maria.evaluation import temper
from engine.bots.maria.evaluation.arrays import REAL, Array
from engine.bots.maria.evaluation.claims import FACTORS, SHAPE, Claims
from engine.bots.maria.evaluation.outlook import (
    CHALLENGERS,
    HORIZONS,
    IN_ALL,
    LATER,
    LOSS_UNITS,
    MAJORS,
    NOW,
    Reading,
)
from engine.bots.maria.evaluation.terrain import terrain_of
from tools.training.learner import Floats, Recipe
from tools.training.maria_records import Batch
from tools.training.run import Learners

_SMALL = Recipe(0, (), {}, width=32, second=16, spread=0.15, rate=3e-3, decay=0.03, averaged=400)
RECIPES = {
    "fortresses": replace(
        _SMALL, outputs=len(HORIZONS) * CHALLENGERS, head=(0.0,) * prod(SHAPE), head_rate=2e-3
    ),
    "generals": replace(
        _SMALL,
        outputs=2 * len(LOSS_UNITS),
        head=(0.0,) * prod(temper.SHAPE),
        rate=1.5e-3,
        decay=0.2,
    ),
}
# What each stage further off counts for, in who holds a fortress and in what a power loses.
HOLDING_LASTS, LOSSES_LAST = 0.88, 0.83
TEMPER_RATE, SHARED = 0.018, 0.25  # For one game, and the share of that which all powers take.
TRACE, CLAIMS_TRACE = 0.7, 0.85  # The lambda of a stage.
# How far each factor is drawn back to its guess: those that hold always least.
_RESTRAINT = np.array([3e-4 if each == "always" else 1e-3 for each in FACTORS], REAL)


class Judged(NamedTuple):
    reading: Reading
    falls: Array
    losses: Array  # By kind and power, in `LOSS_UNITS`.
    claims: Claims
    backward: dict[str, Callable[[Floats], dict[str, Floats]]]


def judged(learners: Learners, batch: Batch, *, averaged: bool = False) -> Judged:
    terrain, outputs, backward = terrain_of(batch.edition), {}, {}
    reading = Reading(terrain, batch.positions)
    for name, learner in learners.items():
        rows = learner.rows_of(reading.names[name])
        inputs = np.zeros((len(learner.rows), reading.inputs[name].shape[1]), REAL)
        inputs[rows] = reading.inputs[name]
        each_alone = eye_array(inputs.shape[1], dtype=REAL, format="csr")
        found, backward[name] = learner.forward(each_alone, inputs.T, averaged=averaged)
        outputs[name] = found.T
    head = learners["fortresses"].average if averaged else learners["fortresses"].weights
    claims = Claims(terrain, batch.positions, reading.outlook(outputs), head["head"].reshape(SHAPE))
    losses = reading.armies @ reading.losses(outputs["generals"])
    return Judged(reading, reading.falls(outputs["fortresses"]), losses, claims, backward)


def _through_time(batch: Batch, lasts: float, trace: float) -> tuple[Array, Array]:
    """Matrices by which a sum over the future is taken: of what happens from each position to the
    next, and of what is said at each. `lasts` and `trace` are for a stage."""
    ends_a_stage = batch.positions.attacking.any(0)
    count, goes_on = len(ends_a_stage), np.where(ends_a_stage, lasts, 1) * ~batch.last
    believed = np.where(ends_a_stage, trace, 1)
    happened = np.eye(count, dtype=REAL)
    for place in reversed(range(count - 1)):
        happened[place] += goes_on[place] * believed[place] * happened[place + 1]
    said = np.roll(happened * (goes_on * (1 - believed)).astype(REAL), 1, axis=1)
    return happened.T, said.T


def real_falls(batch: Batch, reading: Reading, falls: Array, trace: float = 1.0) -> Array:
    """As `Reading.falls` gives them. With a `trace` below 1, the net's later word counts too."""
    fronts, majors = reading.fronts, MAJORS[:, None, None]
    heirs, held = fronts.heirs[:, None] == majors, (fronts.holder == majors).astype(REAL)
    following = np.where(batch.last, batch.next_holders[0], np.roll(fronts.holder, -1, axis=1))
    changes = (following == majors) - held
    expected = (falls[LATER, :, None] * (heirs - held)).sum(0)
    happened, said = _through_time(batch, HOLDING_LASTS, trace)
    later = ((changes @ happened + expected @ said) * heirs).sum(1).clip(0, 1)
    real = np.concatenate([batch.next_holders[:, None] == fronts.heirs, later[None]], dtype=REAL)
    real[:, 1] *= fronts.heirs[0] != fronts.heirs[1]
    real[NOW] *= fronts.questioned
    return real * fronts.challenged


def real_losses(batch: Batch, losses: Array, trace: float = 1.0) -> Array:
    happened, said = _through_time(batch, LOSSES_LAST, trace)
    at_once = batch.losses / LOSS_UNITS[:, None, None]
    return np.stack([at_once, at_once @ happened + losses[IN_ALL] @ said])


def borne_out(batch: Batch, chances: Array) -> Array:
    """The chances that the rest of each game bears out."""
    happened, said = _through_time(batch, 1.0, CLAIMS_TRACE)
    return (batch.winner * batch.last) @ happened + chances @ said


def learn(learners: Learners, batch: Batch) -> None:
    reading, falls, losses, claims, backward = judged(learners, batch)
    count = reading.count
    at_falls = (falls - real_falls(batch, reading, falls, TRACE)).reshape(
        len(HORIZONS) * CHALLENGERS, -1
    )
    undecided = claims.chances.max(0) < 0.999
    head = claims.slopes((claims.chances - borne_out(batch, claims.chances)) * undecided / count)
    weights = learners["fortresses"].weights["head"].reshape(SHAPE)
    head[claims.game] += _RESTRAINT * weights[claims.game]
    slopes = backward["fortresses"](at_falls.T / REAL(count)) | {"head": head.ravel()}
    learners["fortresses"].step(slopes)
    misses = reading.armies.T @ (losses - real_losses(batch, losses, TRACE))
    at_losses = (misses * reading.forces.on_map).reshape(2 * len(LOSS_UNITS), -1)
    learners["generals"].step(backward["generals"](at_losses.T / REAL(count)))


def adjust_tempers(learners: Learners, batches: Sequence[Batch]) -> None:
    """Each player had a temper that was off at random. They move towards those of the winners."""
    steps = TEMPER_RATE * sum(batch.tempers for batch in batches)
    steps += SHARED * steps.sum((0, 1))
    for weights in (learners["generals"].weights, learners["generals"].average):
        weights["head"] += steps.ravel()


def errors(learners: Learners, batches: Sequence[Batch]) -> str:
    """The log loss against who won, and the shares of the variance that the nets account for."""
    said, misses, spreads = [], [], []
    for batch in batches:
        reading, falls, losses, claims, _ = judged(learners, batch, averaged=True)
        said.append((claims.chances * batch.winner).sum(0))
        real = real_falls(batch, reading, falls).sum(1), real_losses(batch, losses)
        pairs = [*zip([*falls.sum(1), *losses[IN_ALL]], [*real[0], *real[1][IN_ALL]], strict=True)]
        misses.append([((found - wanted) ** 2).mean() for found, wanted in pairs])
        spreads.append([wanted.var() for _, wanted in pairs])
    log_loss = -np.log(np.concatenate(said).clip(1e-4)).mean()
    shares = 1 - np.sum(misses, axis=0) / (np.sum(spreads, axis=0) + 1e-9)
    return f"log loss {log_loss:.3f}; foreseen {' '.join(f'{each:.0%}' for each in shares)}"
