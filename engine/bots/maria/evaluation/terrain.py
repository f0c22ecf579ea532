"""What an edition's roads mean for a piece on each city. It is worked out on first need."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from engine.bots.maria.evaluation.arrays import REAL, Array, as_flags
from engine.core.bits import members
from engine.maria.advanced.pools import box_electors
from engine.maria.board import Board, Cities, City, set_of
from engine.maria.cards import SUITS
from engine.maria.conquest import PROTECTION_RANGE
from engine.maria.edition import Edition
from engine.maria.marching import FORCED_PACE, GENERAL_PACE
from engine.maria.powers import ALL_POWERS

FAR = 31  # More roads count as so many.
# In `Terrain.access`, what a general on one city can do to another in one move:
SUIT_BITS = 15  # the suits of the cities from which he could attack it, now or some day,
ATTACKS, TAKES, COVERS, ENTERS = 16, 32, 64, 128  # and if he can attack, take, protect or enter it.

SUIT_NUMBERS = {suit: number for number, suit in enumerate(SUITS)}
_AT_ONCE = 512  # The cities that are worked out together.
_DECAYS = {rate: (rate ** np.arange(FAR + 1)).astype(REAL) for rate in (0.6, 0.8, 0.92)}


def nearness(roads: Array, rate: float) -> Array:
    return _DECAYS[rate].take(roads)


def _neighbours(next_to: Sequence[Cities]) -> Array:
    """A column for each city, filled up with nowhere."""
    nowhere, most = len(next_to), max(1, *(each.bit_count() for each in next_to))
    return np.array([[*members(each), *[nowhere] * most][:most] for each in (*next_to, 0)]).T


def _roads_from(starts: Array, neighbours: Array, most: int) -> Array:
    """By city and start, up to `most`."""
    reached, roads = starts.copy(), np.zeros(starts.shape, np.uint8)
    for _ in range(most):
        roads += ~reached
        reached |= reached[neighbours].any(0)
    return roads


class Terrain:
    """A piece that is not on the map stands `nowhere`, which is far from everything."""

    def __init__(self, edition: Edition) -> None:
        board = self.board = edition.board
        self.has_pools = edition.has_pools
        self.box_electors = as_flags(box_electors(edition), len(board.towns))[
            members(board.fortresses)
        ]
        self.nowhere = len(board.towns)
        self.size = size = self.nowhere + 1
        self.roads = np.zeros((size, size), np.uint8)
        self.access = np.zeros((size, size), np.uint8)
        self.roads[self.nowhere] = FAR
        self._unknown = set(range(self.nowhere // _AT_ONCE + 1))
        self.suits = np.array([*(SUIT_NUMBERS.get(each, 0) for each in board.suits), 0])
        self.exits = np.array([*(each.bit_count() for each in board.next_to), 0])
        self._by_any_road = _neighbours(board.next_to)
        self._by_main_road = _neighbours([each & ~board.boxes for each in board.next_by_main_road])
        self.bohemia = self.flags(board.bohemia)
        self.silesia = self.flags(board.territory["silesia"])
        self.homes = np.array([self.flags(board.home[power]) for power in ALL_POWERS])

        self.fortresses = np.array(members(board.fortresses), int)
        self.place_of = {int(city): place for place, city in enumerate(self.fortresses)}
        self.major, self.electors, self.capitals = (
            self.flags(cities)[self.fortresses]
            for cities in (board.major_fortresses, board.electors, set_of(board.capitals.values()))
        )

        self.power = np.array([piece.power for piece in edition.pieces], np.uint8)
        self.ranks = np.array([piece.rank for piece in edition.pieces])
        self.generals, self.trains = np.flatnonzero(self.ranks), np.flatnonzero(self.ranks == 0)
        self.armies = ((self.power == np.array(ALL_POWERS)[:, None]) & (self.ranks > 0)).astype(
            REAL
        )
        self.serves = np.array(  # M7.2, A2.7: by piece, the powers that supply it.
            [
                [power in (piece.power, edition.also_serves.get(piece.id)) for power in ALL_POWERS]
                for piece in edition.pieces
            ]
        )
        self.at_home = self.serves @ self.homes  # By piece and city.

    def flags(self, cities: Cities) -> Array:
        return as_flags(cities, self.size)

    def prepare(self, cities: Array) -> None:
        """Before the rows of these cities are read."""
        if self._unknown:
            for block in self._unknown & set((cities // _AT_ONCE).ravel().tolist()):
                self._fill(np.arange(self.nowhere)[block * _AT_ONCE :][:_AT_ONCE])
                self._unknown.remove(block)

    def _fill(self, cities: Array) -> None:
        around, starts = self._by_any_road, np.arange(self.size)[:, None] == cities
        roads = _roads_from(starts, around, FAR)
        main = _roads_from(starts, self._by_main_road, FORCED_PACE + 1)
        taken, entered = ((roads < n) | (main <= n) for n in (GENERAL_PACE, GENERAL_PACE + 1))
        posts = entered | (main <= FORCED_PACE)
        covered = _roads_from(posts, around, PROTECTION_RANGE + 1) <= PROTECTION_RANGE
        suits = np.where(around < self.nowhere, 1 << self.suits[around], 0).astype(np.uint8)[
            ..., None
        ]
        at_once = np.bitwise_or.reduce(entered[around] * suits)
        access = np.where(at_once, at_once + ATTACKS, np.bitwise_or.reduce(suits))
        for flags, bit in ((taken, TAKES), (covered, COVERS), (entered, ENTERS)):
            access[flags] += bit
        self.roads[cities], self.access[cities] = roads.T, access.T

    def detours(self, starts: Array, ends: Array, blockers: Array, most: int) -> Array:
        """The roads of each journey round the cities in its column, or more than `most`."""
        if not len(starts):
            return starts
        roads, size = self.roads, self.size
        via = roads.take(blockers * size + starts) + roads.take(blockers * size + ends)
        in_the_way = np.sort(np.where(via <= most, blockers, self.nowhere), axis=0)
        journeys = zip(starts.tolist(), ends.tolist(), *in_the_way[:4].tolist(), strict=True)
        return np.array([_detour(self.board, most, *each) for each in journeys])


@lru_cache(maxsize=1 << 14)
def _detour(board: Board, most: int, start: City, end: City, *blockers: City) -> int:
    rings = board.rings(1 << start, most, set_of(blockers) & ~(1 << end))
    return next((roads for roads, ring in enumerate(rings) if ring >> end & 1), most + 1)


@lru_cache(maxsize=4)
def terrain_of(edition: Edition) -> Terrain:
    return Terrain(edition)
