"""Each major power's chance of winning, from the outlook and the clock.

A power's claim, in log odds, is a weighted sum of a few amounts. Each weight is a guess, changed by
a learned factor for the time left and for the power. So more of a good thing is never worse.
"""

from collections.abc import Collection
from itertools import pairwise

import numpy as np

from engine.bots.maria.evaluation.arrays import REAL, Array, between, logistic
from engine.bots.maria.evaluation.outlook import IN_ALL, LATER, MAJORS, NOW, SOON, Outlook
from engine.bots.maria.evaluation.situation import Situation, troops_of
from engine.bots.maria.evaluation.terrain import Terrain
from engine.maria.powers import ALL_POWERS, AUSTRIA, FRANCE, MAJOR_POWERS, Power

_BLEND = np.array([0.15, 0.25, 0.6], REAL)  # What each horizon counts for.
_STRETCHES = np.array([*pairwise((0, 1, 2, 4, 6, 9, 15))], REAL)[
    ..., None, None
]  # Of markers to go.
_TIMES = (0, 1, 2, 4, 7, 12)  # Turns left, between which a weight changes evenly.
_FULL_HAND = 90  # In points. With so many, one more is worth half as much as with none.
_TIME_TO_USE = 3  # With fewer turns left, cards and troops count for less.
_SURE = 12.0

# The weights that keep their sign,
_GUESSES = {
    **{f"markers {low:g} to {high:g}": guess for (low, high), guess in zip(
        _STRETCHES[..., 0, 0], (1.2, 0.9, 0.6, 0.45, 0.35, 0.3), strict=True
    )},
    "about to win": 1.0,
    "winter sum": -0.15,
    "troops": 0.09,
    "cards": 0.019,
    "minor cards": 0.007,
    "generals": 0.1,
    "enemy troops": -0.05,
    "enemy cards": -0.01,
    "votes": 0.05,
    "capitals": 0.15,
    "set aside": -0.1,
}  # fmt: skip
# and those that start from nothing, in these units.
_FREE = {"allied troops": 0.02, "allied cards": 0.004, **{each.id: 2.0 for each in MAJOR_POWERS}}
AMOUNTS = (*_GUESSES, *_FREE)
_UNITS = np.array([*_GUESSES.values(), *_FREE.values()], REAL)[:, None, None]
_IS_FREE = np.array([name in _FREE for name in AMOUNTS])[:, None, None]
FACTORS = ("always", *(f"{turns} turns" for turns in _TIMES), "two players", *MAJOR_POWERS)
SHAPE = (2, len(AMOUNTS), len(FACTORS))  # For the introductory game, and for the advanced.
_ROLES = np.eye(len(MAJORS), dtype=REAL)[..., None]
_POWERS = np.arange(len(ALL_POWERS), dtype=np.uint8)[:, None]
# By major power: how much it has to do with each of the others, as an enemy and as an ally.
_FRONTS = np.array([[0, 0, 1, 0.6], [0, 0, 1, 0], [0.5, 0.5, 0, 0], [1, 0, 0, 0]], REAL)[..., None]
_ALLIES = np.array([[0, 1, 0, 0], [1, 0, 0, 0], [0, 0, 0, 1], [0, 0, 1, 0]], REAL)[..., None]
_CANDIDATES = np.array([each in (FRANCE, AUSTRIA) for each in MAJOR_POWERS])[:, None]


def _factors(now: Situation) -> Array:
    times = [np.interp(now.turns_left, _TIMES, each) for each in np.eye(len(_TIMES))]
    common = np.array([np.ones_like(times[0]), *times, now.two_player], REAL)
    shape = len(MAJORS), common.shape[1]
    return np.concatenate(
        [
            np.broadcast_to(common[:, None], (len(common), *shape)),
            np.broadcast_to(_ROLES, (len(MAJORS), *shape)),
        ]
    )


def _useful(points: Array) -> Array:
    worth: Array = _FULL_HAND * np.log1p(np.maximum(points, -_FULL_HAND / 2) / _FULL_HAND)
    return worth


def markers_to_go(terrain: Terrain, now: Situation, outlook: Outlook) -> Array:
    """By horizon and major power."""
    to_go: Array = now.markers[MAJORS] - outlook.markers
    if terrain.has_pools:
        short = outlook.electors - terrain.box_electors.sum() // 2  # A9.5
        to_go[NOW] -= between(short[NOW], 0, 1)
        to_go[SOON:] -= logistic(3 * (short[SOON:] - 0.5))
        to_go[SOON:] += outlook.losses[IN_ALL, 2, MAJORS]
    return to_go


class Claims:
    """Arrays have an entry for each major power."""

    def __init__(self, terrain: Terrain, now: Situation, outlook: Outlook, weights: Array) -> None:
        to_go = markers_to_go(terrain, now, outlook)
        self.game, self._factors = int(terrain.has_pools), _factors(now)
        learned = np.tensordot(weights[self.game], self._factors, 1)
        self._weights = _UNITS * np.where(_IS_FREE, learned, np.exp(learned))
        self._amounts = _amounts(terrain, now, outlook, to_go)
        claims = (self._weights * self._amounts).sum(0).astype(float)
        self._racing = (now.markers[MAJORS] != 0) | terrain.has_pools
        if not terrain.has_pools:  # M15.3: Austria is the measure, and wins when time is up.
            late = np.where(now.moves_left[MAJORS] > 0, 0, _SURE)
            idle = np.where(MAJORS == AUSTRIA, 0, -np.inf)[:, None]
            claims = np.where(self._racing, claims - late, idle)
        odds = np.exp(claims - claims.max(0))
        self.in_the_end = odds / odds.sum(0)
        at_once = between(1 - to_go[NOW].astype(float), 0, 1 - 1e-6) * self._racing
        at_once /= np.maximum(1, at_once.sum(0) * (1 + 1e-6))
        self.chances: Array = at_once + (1 - at_once.sum(0)) * self.in_the_end

    def log_odds(self, powers: Collection[Power]) -> Array:
        """That one of these wins."""
        own = np.array([power in powers for power in MAJOR_POWERS])
        ours, theirs = self.chances[own].sum(0), self.chances[~own].sum(0)
        odds: Array = np.log((ours + 1e-30) / (theirs + 1e-30))
        return odds

    def slopes(self, at_claims: Array) -> Array:
        """Those of the weights, for training."""
        through = self._amounts * np.where(_IS_FREE, _UNITS, self._weights)
        factors = np.broadcast_to(self._factors, (len(FACTORS), *at_claims.shape))
        slopes = np.zeros(SHAPE, REAL)
        slopes[self.game] = np.tensordot(
            through * at_claims * self._racing, factors, ((1, 2), (1, 2))
        )
        return slopes


def _amounts(terrain: Terrain, now: Situation, outlook: Outlook, to_go: Array) -> Array:
    count, blend = to_go.shape[-1], np.tensordot(_BLEND, to_go, 1)
    troops_lost, points_lost, _ = outlook.losses[IN_ALL]
    on_map = (now.at != terrain.nowhere).astype(REAL)
    led = (now.patron == MAJORS[:, None, None]) & (now.enemies > 0)
    led = led | (MAJORS[:, None, None] == _POWERS)

    def with_minors(amounts: Array) -> Array:
        sums: Array = (led * amounts).sum(1)
        return sums

    hands = _useful(now.cards + now.coming - points_lost)
    troops, cards = with_minors(troops_of(terrain, now) - troops_lost), hands[MAJORS]
    minor_cards = with_minors(hands) - cards
    hostile = now.enemies[MAJORS][:, None] >> MAJORS[:, None] & 1 > 0
    enemies = hostile * _FRONTS
    allies = ~hostile * _ALLIES
    use = np.minimum(1, (now.turns_left + 0.3) / _TIME_TO_USE)
    all_cards, low, high = cards + minor_cards / 2, _STRETCHES[:, 0], _STRETCHES[:, 1]
    winter_sum = now.winters[MAJORS] + now.winters_left * blend
    amounts = np.empty((len(AMOUNTS), len(MAJORS), count), REAL)
    amounts[: len(low)] = np.minimum(np.maximum(high - blend, 0), high - low) - (high - low) * (
        low > 3
    )
    amounts[-len(MAJORS) :] = _ROLES
    rest = (
        between(1.5 - to_go[SOON], 0, 2.5),
        (winter_sum - winter_sum.mean(0)) * terrain.has_pools * 3 / (now.turns_left + 1),
        use * (troops - 18),
        use * (cards - 40),
        use * minor_cards,
        use * (with_minors(terrain.armies @ on_map) - 3),
        use * (enemies * (troops - 18)).sum(1),
        use * (enemies * (all_cards - 40)).sum(1),
        outlook.votes[LATER] * now.electing * _CANDIDATES,
        use * outlook.capitals[LATER],
        now.aside[MAJORS] * use,
        use * (allies * (troops - 18)).sum(1),
        use * (allies * (all_cards - 40)).sum(1),
    )
    for row, amount in enumerate(rest, len(low)):
        amounts[row] = amount
    return amounts
