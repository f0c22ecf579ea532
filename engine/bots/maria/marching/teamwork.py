"""Moves of two generals that are worth trying together, though each may be poor alone."""

from collections.abc import Iterator

import numpy as np

from engine.bots.maria.evaluation.arrays import Array
from engine.bots.maria.evaluation.terrain import Terrain
from engine.bots.maria.marching.layouts import Layouts
from engine.maria.conquest import PROTECTION_RANGE

_IN_TOUCH = 12  # Generals who are further apart have nothing to do together.
_AS_A_STACK = 8  # How many more moves are tried for two who start on one city.


class Teamwork:
    def __init__(self, terrain: Terrain, layouts: Layouts) -> None:
        now, self._layouts, self._terrain = layouts.now, layouts, terrain
        hostile = now.enemies[terrain.power[layouts.pieces[0]], 0] >> terrain.power & 1
        enemies = now.at[np.flatnonzero(hostile * terrain.ranks), 0]
        terrain.prepare(now.at)
        roads = terrain.roads[enemies]
        self._attacks = (roads[:, layouts.ends] == 1).T  # By way and enemy general.
        protects = roads[:, terrain.fortresses] <= PROTECTION_RANGE
        self._wants_beaten = self._attacks | (protects @ layouts.marks).T

    def fronts(self, choices: Array) -> Array:
        """Columns are equal where the same generals attack the same enemies from the same suits."""
        suits = 1 + self._terrain.suits[self._layouts.ends]
        whom = self._attacks @ (1 << np.arange(self._attacks.shape[1]) % 48)
        is_general = self._terrain.ranks[self._layouts.pieces, None] > 0
        return np.where(is_general & (whom[choices] > 0), (8 * whom + suits)[choices], 0)

    def pairs(self, one: int, other: int, gains: Array, count: int) -> Iterator[Array]:
        """For each kind, the ways of these two rows. `gains` are what each way brings alone."""
        layouts, attacks, wants = self._layouts, self._attacks, self._wants_beaten
        his, hers = layouts.numbers[one], layouts.numbers[other]
        apart = self._terrain.roads[layouts.ends[his[0]], layouts.ends[hers[0]]]
        if apart > _IN_TOUCH:
            return
        stacked = layouts.ends[his, None] == layouts.ends[hers]
        helping = (wants[his] @ attacks[hers].T) | (attacks[his] @ wants[hers].T)
        promise = gains[his, None] + gains[hers]
        kinds = (
            (stacked & helping, 2 * count),
            (stacked & ~helping, count if apart else _AS_A_STACK * count),
            (~stacked & helping, count),
            (~stacked & ~helping, count),
        )
        for fits, most in kinds:
            found = np.flatnonzero(fits)
            best = found[np.argsort(-promise.take(found), kind="stable")[:most]]
            yield np.stack([his[best // len(hers)], hers[best % len(hers)]])
