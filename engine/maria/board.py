"""The cities and roads in play (M2). A city is a number, and a set of them is a bit set."""

from collections.abc import Callable, Iterable, Mapping
from functools import cached_property
from typing import TypeAlias

from engine.core.bits import members
from engine.core.names import Names
from engine.maria.atlas import BOHEMIA, FLANDERS, TERRITORIES, OffMap, Road, Scenery, Sector, Town
from engine.maria.powers import ALL_POWERS, POWER_BY_ID, Power

City: TypeAlias = int
Cities: TypeAlias = int

OFF_MAP: City = -1
UNREACHABLE = 255


def set_of(cities: Iterable[City]) -> Cities:
    found = 0
    for city in cities:
        found |= 1 << city
    return found


def _spellings(town: Town) -> list[str]:
    return list(dict.fromkeys([town.id, town.name, town.short or town.name]))


class Board:
    """It never changes. Roads to towns that are not given do not exist (M2.2).

    An off-map box is a city to which no road leads, and which is adjacent to nothing (A8.4).
    """

    def __init__(
        self,
        towns: Iterable[Town],
        roads: Iterable[Road],
        boxes: tuple[OffMap, ...] = (),
        sectors: tuple[Sector, ...] = (),
        scenery: Mapping[str, Scenery] | None = None,
    ) -> None:
        self.towns = (*towns, *(box.town for box in boxes))
        self.sectors, self.scenery = sectors, scenery or {}
        self.ids = tuple(town.id for town in self.towns)
        self.names = tuple(town.name for town in self.towns)
        self.suits = tuple(town.suit for town in self.towns)
        self.by_id = {name: city for city, name in enumerate(self.ids)}
        self.next_to: list[Cities] = [0] * len(self.towns)
        self.next_by_main_road = self.next_to[:]
        self.roads = tuple(road for road in roads if road.a in self.by_id and road.b in self.by_id)
        for road in self.roads:
            a, b = self.by_id[road.a], self.by_id[road.b]
            for here, there in ((a, b), (b, a)):
                self.next_to[here] |= 1 << there
                self.next_by_main_road[here] |= road.main << there
        self.entries = {self.by_id[box.town.id]: self.by_id[box.entry] for box in boxes}
        self.box_of = {box.power: self.by_id[box.town.id] for box in boxes}  # By the power's id.
        self.boxes = set_of(self.entries)
        ways_out = self.next_to[:]
        for box, entry in self.entries.items():  # A8.5, A8.6
            self.next_by_main_road[box] = 1 << entry
            ways_out[box] = 1 << entry | self.next_to[entry]
        self.neighbours = tuple(tuple(members(cities)) for cities in ways_out)
        self.bohemia = self._where(lambda town: town.map == BOHEMIA) & ~self.boxes
        self.flanders = self._where(lambda town: town.map == FLANDERS) & ~self.boxes
        self.electors = self._where(lambda town: town.elector)
        self.fortresses = self._where(lambda town: town.fortress != "none")
        self.major_fortresses = self._where(lambda town: town.fortress == "major")
        self.territory = dict.fromkeys(TERRITORIES, 0)
        for city, town in enumerate(self.towns):
            if town.territory in TERRITORIES:
                self.territory[town.territory] |= 1 << city
        self.home = tuple(
            sum(self.territory[name] for name, each in TERRITORIES.items() if each.home == power.id)
            for power in ALL_POWERS
        )
        self.home_of = {city: power for power in ALL_POWERS for city in members(self.home[power])}
        self.rhine = self.electors & ~sum(self.home)  # A9.2
        self.capitals = {
            self.home_of[city]: city for city, town in enumerate(self.towns) if town.capital
        }
        self.holders: dict[City, Power] = {  # M3.9, A1.4
            city: POWER_BY_ID[town.held_by] for city, town in enumerate(self.towns) if town.held_by
        }
        self._distances: dict[City, bytes] = {}
        self._within: dict[tuple[City, int], Cities] = {}

    @cached_property
    def lookup(self) -> Names[City]:
        """Made on first use, since folding every name would slow the start."""
        return Names("city", enumerate(map(_spellings, self.towns)))

    @cached_property
    def id_lookup(self) -> Names[str]:
        return Names("city", ((town.id, _spellings(town)) for town in self.towns))

    def _where(self, test: Callable[[Town], bool]) -> Cities:
        return set_of(city for city, town in enumerate(self.towns) if test(town))

    def town(self, city_id: str) -> Town:
        return self.towns[self.by_id[city_id]]

    def ids_of(self, cities: Cities) -> tuple[str, ...]:
        return tuple([self.ids[city] for city in members(cities)])

    def rings(
        self, start: Cities, roads: int, barred: Cities = 0, *, main_only: bool = False
    ) -> list[Cities]:
        """The cities 0, 1, 2 and so on up to `roads` away, going round those that are barred."""
        next_to = self.next_by_main_road if main_only else self.next_to
        rings, seen = [start], start | barred
        while len(rings) <= roads and rings[-1]:
            ring = 0
            for city in members(rings[-1]):
                ring |= next_to[city]
            rings.append(ring & ~seen)
            seen |= ring
        return rings

    def within(self, city: City, roads: int) -> Cities:
        if (city, roads) not in self._within:
            self._within[city, roads] = sum(self.rings(1 << city, roads))
        return self._within[city, roads]

    def distances(self, city: City) -> bytes:
        """The fewest roads from this city to each, whatever stands in the way."""
        if city not in self._distances:
            row = bytearray([UNREACHABLE]) * len(self.towns)
            for distance, ring in enumerate(self.rings(1 << city, UNREACHABLE - 1)):
                for other in members(ring):
                    row[other] = distance
            self._distances[city] = bytes(row)
        return self._distances[city]
