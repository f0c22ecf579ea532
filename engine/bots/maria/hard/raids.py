"""Cutting the enemy's supply. It is checked before he next moves, so he cannot answer (M4.4)."""

from typing import NamedTuple

from engine.bots.maria.facts import Army, Facts
from engine.bots.maria.hard import weights
from engine.bots.maria.hard.prices import Prices
from engine.core.bits import members
from engine.maria.board import Cities, set_of
from engine.maria.supply import SUPPLY_RANGE


class _Line(NamedTuple):
    """The supply of one enemy general abroad."""

    army: Army
    trains: Cities
    cities: Cities  # All that lie on some path.
    worth: float


class Raids:
    def __init__(self, facts: Facts, prices: Prices) -> None:
        self._board = board = facts.edition.board
        theirs = set_of(army.city for army in facts.armies)
        self._allies = facts.strangers & ~theirs & ~set_of(city for city, _ in facts.enemy_trains)
        self._lines: list[_Line] = []
        self._cut: dict[tuple[int, Cities], bool] = {}
        for army in facts.armies:
            roads = board.distances(army.city)
            for general in army.force:
                power = general.power
                if facts.homes[power] >> army.city & 1 or general.id in facts.edition.also_serves:
                    continue
                trains = [city for city, owner in facts.enemy_trains if owner is power]
                cities = set_of(
                    city
                    for city in members(board.within(army.city, SUPPLY_RANGE))
                    for train in trains
                    if roads[city] + board.distances(train)[city] <= SUPPLY_RANGE
                )
                troops = 1 + (facts.face_down >> general.number & 1)
                halted = weights.HALTED * abs(prices.marker[power])
                worth = troops * abs(prices.troop[power]) + halted
                if cities:
                    self._lines.append(_Line(army, set_of(trains), cities, worth + weights.STARVED))

    def worth(self, pieces: Cities, captures: Cities, beaten: dict[Army, float]) -> float:
        """With its own pieces on these cities. An army that is beaten will be elsewhere."""
        worth = 0.0
        for number, line in enumerate(self._lines):
            if not line.trains & ~captures:
                worth += line.worth
            elif in_the_way := pieces & line.cities & ~line.trains:
                if (number, in_the_way) not in self._cut:
                    barred = in_the_way | self._allies | ~line.cities
                    supplied = sum(self._board.rings(line.trains, SUPPLY_RANGE, barred))
                    self._cut[number, in_the_way] = not supplied >> line.army.city & 1
                if self._cut[number, in_the_way]:
                    worth += line.worth * (1 - beaten.get(line.army, 0.0))
        return worth
