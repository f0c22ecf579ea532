"""What it costs to keep generals supplied and trains safe."""

from typing import NamedTuple

from engine.bots.maria import weights
from engine.bots.maria.facts import Facts
from engine.bots.maria.routes import reach
from engine.bots.maria.stakes import is_defender
from engine.maria.board import OFF_MAP, Cities, City, members, set_of
from engine.maria.edition import Piece
from engine.maria.marching import TRAIN_PACE
from engine.maria.powers import Power
from engine.maria.supply import SUPPLY_RANGE

_NO_TRAIN = 12  # Counted as this many roads away.


class Train(NamedTuple):
    power: Power
    city: City
    may_move: bool


class Logistics:
    def __init__(self, facts: Facts, *, wary: bool) -> None:
        self.facts, self.board = facts, facts.edition.board
        self._defender = is_defender(facts)
        self._enemies = set_of(army.city for army in facts.armies)
        self._raiders = [(army.city, reach(self.board, army.city)) for army in facts.armies] * wary
        self._paths: dict[City, dict[City, int]] = {}
        self._needs: dict[tuple[int, City, City], float] = {}
        self._reaches: dict[tuple[City, Cities], Cities] = {}
        self._options: dict[Train, list[tuple[City, Cities]]] = {}

    def cost(self, cities: tuple[City, ...], trains: tuple[Train, ...]) -> float:
        """With the generals on these cities, and each train that may still move at its best."""
        cost, blockers = 0.0, set_of(cities)
        dependants: dict[Train, list[tuple[Piece, City]]] = {
            train: [] for train in trains if train.city != OFF_MAP
        }
        for general, city in zip(self.facts.generals, cities, strict=True):
            own = [train for train in dependants if train.power is general.power]
            if len(own) > 1:
                own.sort(key=lambda train: self.board.distances(train.city)[city])
            if own:
                dependants[own[0]].append((general, city))
            else:
                cost += self._need(general, city, OFF_MAP)
        for train, generals in dependants.items():
            cost += self._least_cost(train, generals, blockers)
        return cost

    def _least_cost(
        self, train: Train, generals: list[tuple[Piece, City]], blockers: Cities
    ) -> float:
        home, exposed = self.board.home[train.power], 0
        for raider, unhindered in self._raiders:
            if unhindered & self.board.within(train.city, TRAIN_PACE + 1):
                exposed |= self._reach(raider, blockers & unhindered)
        abroad = sum([not home >> city & 1 for _, city in generals])
        loss = weights.TRAIN_TAKEN * (weights.TRAIN + weights.DEPENDANT * abroad)
        least = float("inf")
        for end, passed in self._ends(train):
            if not passed & blockers:
                cost = loss if exposed >> end & 1 else 0.0
                for general, city in generals:
                    cost += self._need(general, city, end)
                least = min(least, cost)
        return least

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

    def _need(self, general: Piece, city: City, train: City) -> float:
        key = general.number, city, train
        need = self._needs.get(key)
        if need is None:
            need = self._needs[key] = self._cost_of_path(general, city, self._roads(train, city))
        return need

    def _roads(self, train: City, city: City) -> int:
        """The length of the supply path, which is more than its range if there is none."""
        if train == OFF_MAP:
            return _NO_TRAIN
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
        leash = roads * (weights.SLACK_LEASH if self._defender else weights.LEASH)
        home = self.board.home[general.power]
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
