"""What it costs to keep generals supplied and trains safe."""

from operator import add
from typing import NamedTuple, TypeAlias

from engine.bots.maria import weights
from engine.bots.maria.facts import Facts
from engine.bots.maria.routes import reach
from engine.bots.maria.stakes import is_defender, temper_of
from engine.core.bits import members
from engine.maria.board import OFF_MAP, Cities, City, set_of
from engine.maria.edition import Piece
from engine.maria.marching import TRAIN_PACE
from engine.maria.powers import Power
from engine.maria.supply import SUPPLY_RANGE

_NO_TRAIN = 30  # Counted as this many roads away.


class Train(NamedTuple):
    power: Power
    city: City
    may_move: bool


_Dependants: TypeAlias = tuple[tuple[int, City], ...]
"""Generals, by their places in `Facts.generals`, with their cities."""


class Logistics:
    def __init__(self, facts: Facts, *, farsighted: bool) -> None:
        self.facts, self.board = facts, facts.edition.board
        self._defender, self._temper = is_defender(facts), temper_of(facts)
        self._enemies = set_of(army.city for army in facts.armies)
        self._enemies |= sum(facts.homes[power] for power in facts.sides.neutral)  # A11.6
        raiders = facts.armies if farsighted else ()
        self._raiders = [(army.city, reach(self.board, army.city)) for army in raiders]
        self._paths: dict[City, dict[City, int]] = {}
        self._needs: dict[tuple[int, City, Train], list[float]] = {}
        self._ranked: dict[tuple[Train, _Dependants], list[tuple[float, City, Cities]]] = {}
        self._reaches: dict[tuple[City, Cities], Cities] = {}
        self._options: dict[Train, list[tuple[City, Cities]]] = {}

    def cost(self, cities: tuple[City, ...], trains: tuple[Train, ...]) -> float:
        """With the generals on these cities, and each train that may still move at its best."""
        cost, blockers = 0.0, set_of(cities)
        dependants: dict[Train, _Dependants] = {each: () for each in trains if each.city != OFF_MAP}
        for place, city in enumerate(cities):
            general, roads = self.facts.generals[place], self.board.distances(city)
            nearest = None
            for train in dependants:
                if train.power is general.power and (
                    nearest is None or roads[train.city] < roads[nearest.city]
                ):
                    nearest = train
            if nearest:
                dependants[nearest] += ((place, city),)
            else:
                cost += self._cost_of_path(general, city, _NO_TRAIN)
        for train, generals in dependants.items():
            cost += self._least_cost(train, generals, blockers)
        return cost

    def _least_cost(self, train: Train, generals: _Dependants, blockers: Cities) -> float:
        least, home = float("inf"), self.facts.homes[train.power]
        for cost, end, passed in self._ranking(train, generals):
            if cost >= least:
                break
            if passed & blockers:
                continue
            for raider, unhindered in self._raiders:
                if unhindered >> end & 1 and self._reach(raider, blockers & unhindered) >> end & 1:
                    abroad = sum([not home >> city & 1 for _, city in generals])
                    cost += self._temper.train_care * (weights.TRAIN + weights.DEPENDANT * abroad)
                    break
            least = min(least, cost)
        return least

    def _ranking(self, train: Train, generals: _Dependants) -> list[tuple[float, City, Cities]]:
        """The train's `_ends`, each with what supply from there would cost, cheapest first."""
        ranking = self._ranked.get((train, generals))
        if ranking is None:
            ends = self._ends(train)
            costs = [0.0] * len(ends)
            for place, city in generals:
                costs = list(map(add, costs, self._need(place, city, train)))
            ranking = sorted([(cost, *end) for cost, end in zip(costs, ends, strict=True)])
            self._ranked[train, generals] = ranking
        return ranking

    def _reach(self, raider: City, blockers: Cities) -> Cities:
        if (raider, blockers) not in self._reaches:
            self._reaches[raider, blockers] = reach(self.board, raider, blockers)
        return self._reaches[raider, blockers]

    def _ends(self, train: Train) -> list[tuple[City, Cities]]:
        """Where the train could stop, each time with the cities that must be free for it."""
        if train not in self._options:
            board = self.board
            ends, frontier = [(train.city, 0)], [(train.city, 0, True)]
            for roads in range(1, TRAIN_PACE + 2 if train.may_move else 0):
                frontier = [
                    (city, passed | 1 << city, main)
                    for last, passed, main_only in frontier
                    for city in members(board.next_to[last] & ~passed & ~self.facts.strangers)
                    if (main := main_only and bool(board.next_by_main_road[last] >> city & 1))
                    or roads <= TRAIN_PACE
                    if city != train.city
                ]
                ends += [(city, passed) for city, passed, _ in frontier]
            self._options[train] = ends
        return self._options[train]

    def _need(self, place: int, city: City, train: Train) -> list[float]:
        """What one general's supply would cost from each of the train's `_ends`."""
        if (place, city, train) not in self._needs:
            roads = [self._roads(end, city) for end, _ in self._ends(train)]
            general = self.facts.generals[place]
            costs = {each: self._cost_of_path(general, city, each) for each in set(roads)}
            self._needs[place, city, train] = [costs[each] for each in roads]
        return self._needs[place, city, train]

    def _roads(self, train: City, city: City) -> int:
        """The length of the supply path, which is more than its range if there is none."""
        plain = self.board.distances(train)[city]
        if plain > SUPPLY_RANGE or not self.board.within(train, plain) & self._enemies:
            return plain
        if train not in self._paths:
            rings = self.board.rings(1 << train, SUPPLY_RANGE, self._enemies)
            self._paths[train] = {
                each: roads for roads, ring in enumerate(rings) for each in members(ring)
            }
        return self._paths[train].get(city, SUPPLY_RANGE + 1)

    def _cost_of_path(self, general: Piece, city: City, roads: int) -> float:
        leash = roads * self._temper.leash
        home = self.facts.homes[general.power]
        if home >> city & 1:
            return leash
        if roads <= SUPPLY_RANGE:
            return leash + (0.0 if self._defender else weights.PATH[roads])
        to_go = next(
            (way for way in range(1, roads - SUPPLY_RANGE) if self.board.within(city, way) & home),
            roads - SUPPLY_RANGE,
        )
        again = weights.STILL_CUT_OFF * (self.facts.face_down >> general.number & 1)
        return leash + weights.CUT_OFF + again + weights.ROAD_TO_SUPPLY * to_go
