"""A scenario's maps side by side, at one scale: where everything lies, in cells."""

from collections.abc import Iterable, Iterator, Mapping
from enum import IntEnum, auto
from functools import cache, lru_cache
from typing import TypeAlias

from engine.maria.atlas import MAPS, SECTORS, TERRITORIES, Cell, Sector
from engine.maria.edition import EDITIONS, INTRO
from tui.games.maria.map.places import BOXES, ROADS, TOWNS

Maps: TypeAlias = tuple[str, ...]

_UNCROWDED = 5 / 8, 1 / 2  # Below this scale, neighbouring cities run together.
_TOWNS_FROM, _MAIN_ROADS_FROM = 0.25, 0.085  # Shares of the full area.
_CORNERS = {"flanders": (-168, 10), "bohemia": (0, 0)}
_TERRITORY_OF = {each.tint: each.id for each in TERRITORIES.values()} | {"~": "sea"}


class Detail(IntEnum):
    """What a sheet has room for. Each includes those before it."""

    FORTRESSES = auto()  # And pieces.
    MAIN_ROADS = auto()
    TOWNS = auto()  # With all roads, but a town gives way to any other sign.
    ALL = auto()


def _detail(across: float, down: float) -> Detail:
    if across >= _UNCROWDED[0] and down >= _UNCROWDED[1]:
        return Detail.ALL
    if across * down >= _TOWNS_FROM:
        return Detail.TOWNS
    return Detail.MAIN_ROADS if across * down >= _MAIN_ROADS_FROM else Detail.FORTRESSES


@cache
def maps_of(scenario: str) -> Maps:
    return tuple(sorted({town.map for town in EDITIONS[scenario].board.towns}))


@cache
def _corners(maps: Maps) -> dict[str, Cell]:
    left, top = (min(_CORNERS[name][axis] for name in maps) for axis in (0, 1))
    return {name: (_CORNERS[name][0] - left, _CORNERS[name][1] - top) for name in maps}


@cache
def full_size(maps: Maps) -> Cell:
    width, height = (
        max(corner[axis] + MAPS[name].size[axis] for name, corner in _corners(maps).items())
        for axis in (0, 1)
    )
    return width, height


class Sheet:
    """It never changes, so it serves as the key of what is worked out from it."""

    def __init__(self, maps: Maps, size: Cell) -> None:
        self.maps, self.size = maps, size
        self.width, self.height = size
        self.is_full_size = size == full_size(maps)
        self.scale = self.width / full_size(maps)[0], self.height / full_size(maps)[1]
        self.towns = {name: town for name, town in TOWNS.items() if town.map in maps}
        if len(maps) == 1:  # The introductory game has no boxes.
            self.towns = {name: town for name, town in self.towns.items() if name not in BOXES}
        self.at = {name: self.cell(town.map, town.at) for name, town in self.towns.items()}
        self.detail = _detail(*self.scale)
        self.roads = tuple(
            road
            for road in ROADS
            if road.a in self.at
            and road.b in self.at
            and self.detail >= (Detail.MAIN_ROADS if road.main else Detail.TOWNS)
        )
        if self.detail is Detail.ALL:
            self._make_room_for_roads()
        self.in_row: list[list[tuple[int, str]]] = [[] for _ in range(self.height)]
        for name, (x, y) in sorted(self.at.items(), key=lambda each: each[1]):
            self.in_row[y].append((x, name))

    def _make_room_for_roads(self) -> None:
        """Rounding may put a city right under its neighbour, which would hide their road."""
        for road in self.roads:
            upper, lower = sorted((road.a, road.b), key=lambda name: self.at[name][1])
            (above_x, above_y), (x, y) = self.at[upper], self.at[lower]
            if y - above_y == 1 and abs(x - above_x) < 2 and y + 1 < self.height:
                self.at[lower] = x, y + 1

    def cell(self, map_id: str, at: Cell) -> Cell:
        """Where a cell of one map comes to lie."""
        (left, top), (across, down) = _corners(self.maps)[map_id], self.scale
        return int((left + at[0] + 0.5) * across), int((top + at[1] + 0.5) * down)

    def sectors(self) -> Iterator[tuple[Sector, tuple[int, int, int, int]]]:
        """Each with its left, top, right and bottom."""
        for each in SECTORS:
            if each.map in self.maps:
                first, last = each.rect[:2], each.rect[2:]
                yield each, (*self.cell(each.map, first), *self.cell(each.map, last))

    def rows_at(self, x: int) -> range:
        """The rows of the map that this column lies in: the maps are not equally tall."""
        corners, (across, down) = _corners(self.maps), self.scale
        name = max(
            (each for each in self.maps if corners[each][0] * across <= x), key=corners.__getitem__
        )
        top = corners[name][1]
        return range(round(top * down), round((top + MAPS[name].size[1]) * down))

    def territories(self, y: int) -> list[str | None]:
        """The territory under each cell of a row, or None between the maps."""
        across, down = self.scale
        whole: list[str | None] = [None] * full_size(self.maps)[0]
        for name, (left, top) in _corners(self.maps).items():
            tint, row = MAPS[name].tint, int((y + 0.5) / down) - top
            if 0 <= row < len(tint):
                whole[left : left + len(tint[row])] = map(_TERRITORY_OF.get, tint[row])
        if across == 1:
            return whole
        return [whole[int((x + 0.5) / across)] for x in range(self.width)]

    def nearest(self, x: int, y: int, among: Iterable[str]) -> str:
        """A cell is about twice as tall as it is wide."""
        at = self.at
        return min(among, key=lambda name: (at[name][0] - x) ** 2 + (2 * (at[name][1] - y)) ** 2)


@lru_cache(maxsize=16)
def sheet_of(maps: Maps, size: Cell) -> Sheet:
    return Sheet(maps, size)


def city_points(scenario: str = INTRO.name) -> Mapping[str, tuple[float, float]]:
    """Where each city lies at the close scale."""
    maps = maps_of(scenario)
    return sheet_of(maps, full_size(maps)).at
