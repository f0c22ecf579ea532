"""What promises take out of each power's next move."""

from typing import NamedTuple

import numpy as np

from engine.bots.maria.evaluation.arrays import Array
from engine.bots.maria.evaluation.terrain import Terrain
from engine.maria.advanced_state import Deal, Kind
from engine.maria.atlas import BOHEMIA
from engine.maria.powers import ALL_POWERS

_MAPS = 2  # Flanders, and then Bohemia.


class Freedom(NamedTuple):
    """By the power that may do it, the power that it is done to, and the map."""

    attack: Array
    conquer: Array
    raid: Array
    harry: Array

    def allows(self, deed: Array, terrain: Terrain, by: Array, to: Array, cities: Array) -> Array:
        if self is FREE:
            return np.array(True)
        allowed: Array = deed[by, to, terrain.bohemia.take(cities).view(np.uint8)]
        return allowed


def _unbound() -> Freedom:
    return Freedom._make(np.ones((4, len(ALL_POWERS), len(ALL_POWERS), _MAPS), bool))


FREE = _unbound()
_KINDS = Kind.NO_COMBAT, Kind.NO_CONQUEST, Kind.SPARE_TRAINS, Kind.NO_HUSSARS


def freedom_under(deals: tuple[Deal, ...], next_turns: Array) -> Freedom:
    """`next_turns` has the turn of each power's next move."""
    bound = [
        term
        for deal in deals
        for term in deal.terms
        if term.kind in _KINDS and next_turns[term.by] <= deal.last_turn
    ]
    if not bound:
        return FREE
    freedom = _unbound()
    for kind, by, to, where in bound:
        freedom[_KINDS.index(kind)][by, to, int(where == BOHEMIA) if where else slice(None)] = False
    return freedom
