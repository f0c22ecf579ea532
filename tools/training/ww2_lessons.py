"""What WW2's net is to learn from a batch of games: temporal differences, TD(lambda).

Each position is judged twice: with every hand open, which gives the targets, and as one country
sees it, which is how a bot asks. The net learns who won, and beside it the points that were still
to come, which say much more in each game.
"""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array, vstack

from engine.bots.ww2.clock import PATIENCE
from engine.bots.ww2.net import BESIDES, POINTS
from engine.ww2.countries import COUNTRIES
from tools.training.learner import Floats, Learner, Recipe
from tools.training.ww2_games import GROUPS, Batch

# In points. They only spare the first games the worst of aimless play.
_GUESSES = {
    "pieces": 4.0,
    "can take a star": 8.0,
    "can clear a star": 4.0,
    "can take an enemy home": 6.0,
    "can take a rich enemy home": 6.0,
    "can clear an enemy home": 4.0,
    "can cut a line": 2.0,
    "wins the race for a star": 4.0,
    "air forces 1": 3.0,
    "stranded 1": -2.0,
    "stars near 1": 4.0,
    "face up status": 7.0,
    "face down response": 1.0,
    "responses 1": 1.0,
    **{f"deck{game} over {n}": 1.0 for game in ("", " in total war") for n in range(0, 60, 4)},
    **{f"missing from hand {n}": -1.0 for n in range(1, 8)},
}
RECIPE = Recipe(
    outputs=3,
    head=(0.2, 1.0, 0.0, *[0.2] * 6, 0.0),
    guesses={name: points / POINTS for name, points in _GUESSES.items()},
)
TRACE = 0.86  # The lambda of one turn of the war,
PRELUDE_TRACE = 0.88  # and of the Prelude.
POINTS_WEIGHT = 0.2
ROUTS = 0.3  # What the points of a decided game count for.
GIFTS_WEIGHT, LEAST_GIFT = 5.0, 0.5  # The second in points.
ACTORS_SHARE = 0.6  # How often the position is seen by whoever has just acted.


class Judged(NamedTuple):
    """Arrays have each position with all hands open, and then each as one country sees it."""

    facts: dict[str, Floats]
    leads: Floats  # The final ones that the net expects.
    worths: Floats  # The same, with what the points do not tell.
    chances: Floats
    terms: Floats  # What the head weighs.
    backward: Callable[[Floats], dict[str, Floats]]


def _sight(groups: csr_array, seers: NDArray[np.int_]) -> csr_array:
    public, shape = np.arange(len(seers)) * GROUPS, (len(seers), groups.shape[1])
    seen = groups[np.stack([public, public + 1 + seers], axis=1).ravel()]
    both = [
        csr_array((each.data, each.indices, each.indptr[::step]), shape=shape)
        for each, step in ((groups, GROUPS), (seen, 2))
    ]
    return vstack(both, format="csr", dtype=np.float32)


def _seers(batch: Batch, rng: np.random.Generator) -> NDArray[np.int_]:
    actors = batch.facts["actor"].astype(int)
    anyone = rng.integers(len(COUNTRIES), size=len(actors))
    seers = np.where(rng.random(len(actors)) < ACTORS_SHARE, actors, anyone)
    return seers[batch.facts["twin_of"].astype(int)]


def judged(
    learner: Learner, batch: Batch, seers: NDArray[np.int_], *, averaged: bool = False
) -> Judged:
    """As `Evaluation.worth` does it. `batch.parts` must have the learner's rows as its columns."""
    parts = batch.parts
    shape = parts.shape[0], len(learner.rows)
    amounts = csr_array((parts.data / np.float32(4), parts.indices, parts.indptr), shape=shape)
    outputs, backward = learner.forward(_sight(batch.groups, seers), amounts, averaged=averaged)
    facts = {name: np.concatenate([each, each]) for name, each in batch.facts.items()}
    (lasting, passing, besides), season, soon = outputs.T, facts["season"], facts["soon"]
    leads = facts["lead"] + facts["income"] + POINTS * (lasting * season + passing * soon)
    times = np.stack([np.ones_like(season), facts["late"], season], axis=1)
    terms = np.hstack([times * ((leads + 0.5) / POINTS)[:, None], facts["omens"]])
    head = (learner.average if averaged else learner.weights)["head"]
    chances = (1 + np.tanh((terms @ head + BESIDES * besides * soon) / 2)) / 2
    worths = leads + POINTS * BESIDES * besides * soon / (times @ head[:3])
    return Judged(facts, leads, worths, chances, terms, backward)


def targets(facts: dict[str, Floats], leads: Floats, chances: Floats) -> tuple[Floats, Floats]:
    """The final leads and the chances that the rest of each game bears out."""
    turns = np.diff(-facts["turns_left"], append=0).clip(0)
    before = np.diff(facts["prelude_turns"], append=0).clip(0)
    traces, discounts = TRACE**turns * PRELUDE_TRACE**before, PATIENCE**turns
    columns = facts["lead"], facts["last"], facts["strayed"], facts["axis_won"], facts["final_lead"]
    rows = zip(
        *(each.tolist() for each in (*columns, leads, chances, traces, discounts)), strict=True
    )
    found = []
    next_now = next_lead = next_chance = far_lead = far_chance = 0.0
    for now, last, strayed, won, final, lead, chance, trace, discount in reversed(list(rows)):
        if last:
            far_lead, far_chance = final, won
        elif strayed:  # Nor does a move made at random tell what good play would have brought.
            far_lead, far_chance = lead, chance
        else:
            far_lead = next_now + discount * (next_lead + trace * (far_lead - next_lead) - next_now)
            far_chance = next_chance + trace * (far_chance - next_chance)
        found.append((far_lead, far_chance))
        next_now, next_lead, next_chance = now, lead, chance
    target_leads, target_chances = np.float32(found[::-1]).T
    return target_leads, target_chances


def lesson(learner: Learner, batch: Batch) -> dict[str, Floats]:
    """The slopes of the loss."""
    seers = _seers(batch, learner.rng)
    facts, leads, worths, chances, terms, backward = judged(learner, batch, seers)
    count = len(leads) // 2
    wanted = targets(batch.facts, leads[:count], chances[:count])
    wanted_leads, wanted_chances = (np.concatenate([each, each]) for each in wanted)
    counted = np.maximum(facts["last"], 1 - facts["strayed"]) * (facts["gift_to"] == 0) / count
    by_chance = (chances - wanted_chances) * counted
    by_lead = POINTS_WEIGHT * ((leads - wanted_leads) / POINTS).clip(-2, 2) * counted
    by_lead *= ROUTS + (1 - ROUTS) * 4 * chances * (1 - chances)
    by_lead += GIFTS_WEIGHT * spurned(batch.facts, worths) / count
    slopes = by_lead * facts["season"], by_lead * facts["soon"], by_chance * BESIDES * facts["soon"]
    return backward(np.stack(slopes, axis=1)) | {"head": by_chance @ terms}


def spurned(facts: dict[str, Floats], worths: Floats) -> Floats:
    """The slopes by which gifts that seem to harm are put right.

    Games alone would not: a card that once seemed bad is no longer laid, and so stays bad.
    """
    twins, both = np.flatnonzero(facts["gift_to"]), worths.reshape(2, -1)
    originals, signs = facts["twin_of"][twins].astype(int), facts["gift_to"][twins]
    short = (LEAST_GIFT - signs * (both[:, twins] - both[:, originals])).clip(0, POINTS) / POINTS
    slopes = np.zeros_like(both)
    slopes[:, twins], slopes[:, originals] = -signs * short, signs * short
    return slopes.ravel()


def errors(learner: Learner, batch: Batch) -> tuple[float, float]:
    """The log loss against who won, and the points by which it misses its targets."""
    facts, leads, _, chances, *_ = judged(learner, batch, _seers(batch, learner.rng), averaged=True)
    count, played = len(leads) // 2, batch.facts["gift_to"] == 0
    wanted, _ = targets(batch.facts, leads[:count], chances[:count])
    said = np.where(facts["axis_won"], chances, 1 - chances)[count:][played]
    return float(-np.log(said.clip(1e-4)).mean()), float((leads[count:] - wanted)[played].std())
