"""Finding room in a window for signs, pins and names, so that none lies on another."""

from collections.abc import Iterable, Iterator, Mapping
from functools import cache, lru_cache
from itertools import product
from math import inf
from typing import NamedTuple

from engine.maria.atlas import TERRITORIES, Cell, Town
from tui.drawing.text import Span
from tui.games.maria.map.roads import road_rows
from tui.games.maria.map.sheet import Detail, Sheet
from tui.games.maria.map.signs import (
    CURSOR,
    FORTRESS,
    GENERAL,
    LIT,
    ORDINARY,
    Marks,
    Sign,
    sign_of,
    suit_span,
)
from tui.games.maria.map.viewport import Window

# What a name pays for each cell that hides a road or the route, or touches another city's sign.
_ROAD_COST, _ROUTE_COST, _CROWDING_COST = 4, 12, 2
_MISLEADING_COST = 6  # For lying beside another city's sign, just as its own name would.
# Below the full size, and on a crowded sheet, names of such urgency are left out at this cost.
_BUDGETS, _CROWDED_BUDGETS = {LIT: 8, ORDINARY: 2}, {GENERAL: 12, FORTRESS: 8}
_TAG_BUDGET = 18
_SECTOR_SPOTS = 24
_NEAREST_STEPS = sorted(
    product(range(-16, 17, 2), range(-5, 6)), key=lambda step: abs(step[0]) + 2 * abs(step[1])
)


class Spot(NamedTuple):
    """A run of cells in a row of a sheet."""

    x: int
    y: int
    width: int

    @property
    def bits(self) -> int:
        return (1 << self.width) - 1 << self.x


def name_of(town: Town) -> str:
    return town.short.upper() if town.fortress == "major" else town.short


class Room:
    """What is taken in a window, as a bit for each cell."""

    def __init__(self, sheet: Sheet, window: Window) -> None:
        self.sheet, self.window = sheet, window
        self.signs: dict[str, Spot] = {}
        self.names: dict[str, Spot] = {}
        self._taken = [0] * (sheet.height + 1)
        self._signed = self._taken[:]
        self._roads = road_rows(sheet)
        self.route = self._taken[:]  # Names keep off it if they can.

    def cities(self) -> Iterator[str]:
        left, top, width, height = self.window
        for row in self.sheet.in_row[top : top + height]:
            yield from (city for x, city in row if 0 <= x - left < width)

    def _holds(self, spot: Spot) -> bool:
        left, top, columns, rows = self.window
        return left <= spot.x <= left + columns - spot.width and 0 <= spot.y - top < rows

    def is_free(self, spot: Spot) -> bool:
        """Text keeps a cell's distance from all else, so that no letter seems a part of it."""
        x, y, width = spot
        return self._holds(spot) and not self._taken[y] & (4 << width) - 1 << x >> 1

    def is_taken(self, spot: Spot) -> bool:
        return bool(self._taken[spot.y] & spot.bits)

    def take(self, spot: Spot) -> Spot:
        self._taken[spot.y] |= (1 << spot.width) - 1 << spot.x
        return spot

    def place_signs(self, signs: Mapping[str, Sign]) -> None:
        if self.sheet.detail is Detail.ALL:
            self._line_up(signs)
        else:
            self._crowd_in(signs)
        self._signed = self._taken[:]

    def _crowd_in(self, signs: Mapping[str, Sign]) -> None:
        """The most urgent first, each as near to its city as it can. Only a bare town may lose."""
        for city, sign in sorted(signs.items(), key=lambda each: each[1].urgency):
            (x, y), bare = self.sheet.at[city], len(sign.text) == 1
            for across, down in _NEAREST_STEPS[:1] if bare else _NEAREST_STEPS:
                spot = Spot(x + sign.start + across, y + down, len(sign.text))
                if self._holds(spot) and not self.is_taken(spot):
                    self.signs[city] = self.take(spot)
                    if sign.urgency == CURSOR:  # Later there may be no room for it.
                        self.place_name(city, CURSOR)
                    break

    def _line_up(self, signs: Mapping[str, Sign]) -> None:
        """Signs come row by row from the left. They give way to each other and to the edges."""
        rows: dict[int, list[tuple[str, int, int]]] = {}
        edge = self.window.left
        for city, sign in signs.items():
            x, y = self.sheet.at[city]
            row = rows.setdefault(y, [])
            x = max(x + sign.start, row[-1][1] + row[-1][2] + 1 if row else edge)
            row.append((city, x, len(sign.text)))
        for y, row in rows.items():
            end = edge + self.window.width + 1
            for city, x, width in reversed(row):
                end = min(x, end - 1 - width)
                if end >= edge:
                    self.signs[city] = self.take(Spot(end, y, width))

    def place_pin(self, at: Cell, width: int) -> Spot | None:
        """The free spot on the edge that is nearest to a city outside the window."""
        left, top, columns, rows = self.window
        x = min(max(at[0], left), left + columns - width)
        y = min(max(at[1], top), top + rows - 1)
        sideways = top <= at[1] < top + rows
        for across, down in _pin_steps(sideways):
            if self.is_free(spot := Spot(x + across, y + down, width)):
                return self.take(spot)
        return None

    def place_names(self, cities: Iterable[str], urgency: int, homes: Mapping[str, Spot]) -> None:
        """A name moves only if it must."""
        homeless = []
        for city in cities:
            home = homes.get(city)
            if home and self.is_free(home) and not self.route[home.y] & home.bits:
                self.names[city] = self.take(home)
            elif home or urgency < ORDINARY:
                homeless.append(city)
        for city in homeless:
            self.place_name(city, urgency)

    def place_name(self, city: str, urgency: int) -> None:
        """Where even fortresses are crowded, a name beside a lesser one would mislead."""
        town = self.sheet.towns[city]
        if self.sheet.detail is Detail.FORTRESSES and town.fortress != "major" and urgency > CURSOR:
            return
        if spot := self._place_by(city, len(town.short), self._budget(urgency)):
            self.names[city] = spot

    def place_tag(self, city: str, width: int) -> Spot | None:
        """For a general's name and troops."""
        return self._place_by(city, width, _TAG_BUDGET)

    def _place_by(self, city: str, width: int, budget: float) -> Spot | None:
        sign, best = self.signs[city], None
        for cost, across, down in _spots_around(sign.width, width):
            if cost >= budget:
                break
            spot = Spot(sign.x + across, sign.y + down, width)
            if self.is_free(spot) and (total := cost + self._cost(spot, sign)) < budget:
                best, budget = spot, total
        return best and self.take(best)

    def _budget(self, urgency: int) -> float:
        if self.sheet.is_full_size or urgency == CURSOR:
            return inf
        if self.sheet.detail is Detail.ALL:
            return _BUDGETS.get(urgency, inf)
        return _CROWDED_BUDGETS.get(urgency, 0)

    def _cost(self, spot: Spot, sign: Spot) -> int:
        bits, y = spot.bits, spot.y
        strangers = (self._signed[y - 1] | self._signed[y + 1]) & bits & ~sign.bits
        beside = y != sign.y and self._signed[y] & (bits << 2 | bits >> 2)
        return (
            _ROAD_COST * (self._roads[y] & bits).bit_count()
            + _ROUTE_COST * (self.route[y] & bits).bit_count()
            + _CROWDING_COST * strangers.bit_count()
            + (_MISLEADING_COST if beside else 0)
        )


@cache
def _pin_steps(sideways: bool) -> list[Cell]:
    """Along the edge first, and then inward."""
    across_cost, down_cost = (3, 2) if sideways else (1, 20)
    steps = [(across, down) for across in range(-30, 31) for down in range(-6, 7)]
    return sorted(steps, key=lambda step: abs(step[0]) * across_cost + abs(step[1]) * down_cost)


@cache
def _spots_around(sign: int, name: int) -> list[tuple[int, int, int]]:
    """For a sign and a name of these widths: a cost, and the step to the name. Plainest first."""
    beside = [(0, sign + 1, 0), (1, -1 - name, 0)]
    starts = [(2, (sign - name) // 2), (3, 0), (3, sign - name), (5, sign), (5, -name)]
    starts += [(6, across) for across in range(1 - name, sign, 2)]
    return sorted(beside + [(cost, across, down) for cost, across in starts for down in (-1, 1)])


def bare_cities(sheet: Sheet, cities: Iterable[str]) -> Iterable[str]:
    """Those that are shown even with nothing on them."""
    if sheet.detail >= Detail.TOWNS:
        return cities
    return (city for city in cities if sheet.towns[city].fortress != "none")


@lru_cache(maxsize=8)
def _at_rest(sheet: Sheet) -> Room:
    """The sheet with no piece on it."""
    room = Room(sheet, Window(0, 0, *sheet.size))
    held = Marks(controller="austria")
    signs = {
        city: sign_of(sheet, city, Marks() if sheet.towns[city].fortress == "none" else held, True)
        for city in bare_cities(sheet, room.cities())
    }
    room.place_signs(signs)
    for city in sorted(room.signs, key=lambda city: signs[city].urgency):
        room.place_name(city, signs[city].urgency)
    return room


def homes_of(sheet: Sheet) -> Mapping[str, Spot]:
    """Where names lie unless something is in the way. On a small sheet, some have no room."""
    return _at_rest(sheet).names


@lru_cache(maxsize=8)
def captions_of(sheet: Sheet) -> tuple[tuple[str, Spot], ...]:
    """The names of the lands, each on its own ground, where it is in the way of nothing."""
    room, roads, found = _at_rest(sheet), road_rows(sheet), []
    territories = cache(sheet.territories)
    for name in sheet.maps:
        for text, at in sheet.board.scenery[name].captions.items():
            x, y = sheet.cell(at)
            grounds = {text.lower()} if text.lower() in TERRITORIES else {territories(y)[x]}
            for across, down in _NEAREST_STEPS:
                spot = Spot(x + across, y + down, len(text))
                if (
                    room.is_free(spot)
                    and not roads[spot.y] & spot.bits
                    and grounds.issuperset(territories(spot.y)[spot.x : spot.x + spot.width])
                ):
                    found.append((text, spot))
                    break
    return tuple(found)


@lru_cache(maxsize=8)
def sector_labels(sheet: Sheet) -> tuple[tuple[Span, list[Spot]], ...]:
    """Each sector's suit, repeated so as not to seem a town, and its spots from the middle out."""
    roads, width, found = road_rows(sheet), 3 if sheet.detail > Detail.FORTRESSES else 2, []
    for sector, (left, top, right, bottom) in sheet.sectors():
        inside = product(range(left + 1, right - width + 1), range(top + 1, max(bottom, top + 2)))
        spots = sorted(
            (Spot(x, y, width) for x, y in inside if y < sheet.height),
            key=lambda spot: (
                _ROUTE_COST * (roads[spot.y] & spot.bits).bit_count()
                + abs(2 * spot.x + width - left - right - 1) / 2
                + abs(2 * spot.y - top - bottom)
            ),
        )
        glyph, ink = suit_span(sector.suit)
        found.append(((glyph * width, ink), spots[:_SECTOR_SPOTS]))
    return tuple(found)
