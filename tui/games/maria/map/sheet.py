"""A scenario's maps side by side, at one scale: where everything lies, in cells."""

from collections.abc import Iterable, Iterator, Mapping
from enum import IntEnum, auto
from functools import cached_property, lru_cache

from engine.maria.atlas import MAPS, Cell, Rect, Road, Sector, bounds
from engine.maria.board import Board
from tui.games.maria.map.lands import lands_of

_UNCROWDED = 5 / 8, 1 / 2  # Below this scale, neighbouring cities run together.
_TOWNS_FROM, _MAIN_ROADS_FROM = 0.25, 0.085  # Shares of the full area.
_LEANING = 0.1  # How much more its roads may lead right than left, with its name still there.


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


def roads_of(board: Board) -> tuple[Road, ...]:
    """With the way out of each off-map box."""
    ways_out = (Road(board.ids[a], board.ids[b], main=True) for a, b in board.entries.items())
    return (*board.roads, *ways_out)


@lru_cache(maxsize=16)
def full_size(board: Board) -> Cell:
    left, top, right, bottom = bounds(board.sectors)
    return right - left + 1, bottom - top + 1


class Sheet:
    """It never changes, so it serves as the key of what is worked out from it."""

    def __init__(self, board: Board, size: Cell) -> None:
        self.board, self.size = board, size
        self.width, self.height = size
        self.is_full_size = size == full_size(board)
        self.scale = self.width / full_size(board)[0], self.height / full_size(board)[1]
        self.corner = bounds(board.sectors)[:2]
        drawn = {sector.map for sector in board.sectors}
        self.maps = {name: bounds(board.sectors, name) for name in MAPS if name in drawn}
        self.towns = {town.id: town for town in board.towns}
        self.at = {name: self.cell(town.at) for name, town in self.towns.items()}
        self.detail = _detail(*self.scale)
        self.roads = tuple(
            road
            for road in roads_of(board)
            if self.detail >= (Detail.MAIN_ROADS if road.main else Detail.TOWNS)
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

    def cell(self, at: Cell) -> Cell:
        """Where a cell of the board comes to lie."""
        (left, top), (across, down) = self.corner, self.scale
        return int((at[0] - left + 0.5) * across), int((at[1] - top + 0.5) * down)

    def sectors(self) -> Iterator[tuple[Sector, Rect]]:
        for each in self.board.sectors:
            yield each, (*self.cell(each.rect[:2]), *self.cell(each.rect[2:]))

    @cached_property
    def named_on_the_right(self) -> frozenset[str]:
        """The cities whose signs run leftward, since their names have more room on the right."""
        lean = dict.fromkeys(self.at, 0.0)
        for a, b, _ in roads_of(self.board):
            (x, y), (other_x, other_y) = self.towns[a].at, self.towns[b].at
            flatness = (other_x - x) / (abs(other_x - x) + 4 * abs(other_y - y))
            lean[a] += flatness
            lean[b] -= flatness
        room = {
            city: self.width - x - len(self.towns[city].short) for city, (x, _) in self.at.items()
        }
        return frozenset(city for city in lean if lean[city] <= _LEANING and room[city] > 2)

    def rows_at(self, x: int) -> range:
        """The rows of the map that this column lies in: the maps are not equally tall."""
        (left, top), (across, down) = self.corner, self.scale
        rect = max(each for each in self.maps.values() if (each[0] - left) * across <= x)
        return range(round((rect[1] - top) * down), round((rect[3] + 1 - top) * down))

    def territories(self, y: int) -> list[str | None]:
        """The territory under each cell of a row, or None between the maps."""
        across, down = self.scale
        whole: list[str | None] = [None] * full_size(self.board)[0]
        for name, (left, top, right, bottom) in self.maps.items():
            if top <= (row := int((y + 0.5) / down) + self.corner[1]) <= bottom:
                columns = slice(left - self.corner[0], right + 1 - self.corner[0])
                whole[columns] = lands_of(self.board, name)[row - top]
        if across == 1:
            return whole
        return [whole[int((x + 0.5) / across)] for x in range(self.width)]

    def nearest(self, x: int, y: int, among: Iterable[str]) -> str:
        """A cell is about twice as tall as it is wide."""
        at = self.at
        return min(among, key=lambda name: (at[name][0] - x) ** 2 + (2 * (at[name][1] - y)) ** 2)


@lru_cache(maxsize=16)
def sheet_of(board: Board, size: Cell) -> Sheet:
    return Sheet(board, size)


def city_points(board: Board) -> Mapping[str, tuple[float, float]]:
    """Where each city lies at the close scale."""
    return sheet_of(board, full_size(board)).at
