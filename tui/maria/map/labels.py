"""Finding room in a window for signs, pins and names, so that none lies on another."""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import NamedTuple

from engine.maria.atlas import MAPS, Cell, Town
from tui.maria.map.roads import road_rows
from tui.maria.map.sheet import Sheet
from tui.maria.map.signs import ORDINARY, Marks, Sign, sign_of
from tui.maria.map.viewport import Window

_ROAD_COST, _CROWDING_COST = 4, 2  # For a cell of road under a name, or of a stranger next to it.
_TOO_DEAR = 10  # Away from the close zoom, an ordinary name that costs this much is left out.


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

    def cities(self) -> Iterator[str]:
        left, top, width, height = self.window
        for row in self.sheet.in_row[top : top + height]:
            yield from (city for x, city in row if 0 <= x - left < width)

    def is_free(self, spot: Spot, owner: Spot | None = None) -> bool:
        """Text keeps a cell's distance from all but the sign that it belongs to."""
        x, y, width = spot
        left, top, columns, rows = self.window
        if x < left or x + width > left + columns or not 0 <= y - top < rows:
            return False
        clash = self._taken[y] & (4 << width) - 1 << x >> 1
        if clash and owner and owner.y == y:
            return not clash & (spot.bits | ~owner.bits)
        return not clash

    def is_taken(self, spot: Spot) -> bool:
        return bool(self._taken[spot.y] & spot.bits)

    def take(self, spot: Spot) -> Spot:
        self._taken[spot.y] |= (1 << spot.width) - 1 << spot.x
        return spot

    def place_signs(self, signs: Mapping[str, Sign]) -> None:
        """Signs come row by row from the left. They give way to each other and to the edges."""
        rows: dict[int, list[tuple[str, int, int]]] = {}
        edge = self.window.left
        for city, sign in signs.items():
            x, y = self.sheet.at[city]
            row = rows.setdefault(y, [])
            x = max(x + sign.start, row[-1][1] + row[-1][2] if row else edge)
            row.append((city, x, len(sign.text)))
        for y, row in rows.items():
            end = edge + self.window.width
            for city, x, width in reversed(row):
                end = min(x, end - width)
                if end >= edge:
                    self.signs[city] = self.take(Spot(end, y, width))
        self._signed = self._taken[:]

    def place_pin(self, at: Cell, width: int) -> Spot | None:
        """The free spot on the edge that is nearest to a city outside the window."""
        left, top, columns, rows = self.window
        x = min(max(at[0], left), left + columns - width)
        y = min(max(at[1], top), top + rows - 1)
        sideways = top <= at[1] < top + rows
        for across, down in _PIN_STEPS[sideways]:
            if self.is_free(spot := Spot(x + across, y + down, width)):
                return self.take(spot)
        return None

    def place_names(self, signs: Mapping[str, Sign], homes: Mapping[str, Spot]) -> None:
        """A name moves only if it must, and an ordinary one gives way to one that matters."""
        cities = sorted(self.signs, key=lambda city: signs[city].urgency)
        urgent = [city for city in cities if signs[city].urgency < ORDINARY]
        ordinary = [city for city in cities[len(urgent) :] if city in homes]
        rounds = [cities, []] if self.sheet.is_full_size else [urgent, ordinary]
        cursor = [city for city in urgent[:1] if signs[city].urgency == 0]
        for each in (cursor, *rounds):
            homeless = []
            for city in each:
                if city in self.names:
                    continue
                if city in homes and self.is_free(homes[city], self.signs[city]):
                    self.names[city] = self.take(homes[city])
                else:
                    homeless.append(city)
            for city in homeless:
                self.place_name(city, needed=self.sheet.is_full_size or each is not ordinary)

    def place_name(self, city: str, *, needed: bool) -> None:
        sign, roads = self.signs[city], road_rows(self.sheet)
        priced = [
            (cost + self._cost(spot, sign, roads), spot)
            for cost, spot in _spots_around(sign, len(name_of(self.sheet.towns[city])))
            if self.is_free(spot, sign)
        ]
        if priced and (needed or min(priced)[0] < _TOO_DEAR):
            self.names[city] = self.take(min(priced)[1])

    def _cost(self, spot: Spot, sign: Spot, roads: tuple[int, ...]) -> int:
        bits = spot.bits
        strangers = (self._signed[spot.y - 1] | self._signed[spot.y + 1]) & bits & ~sign.bits
        return _ROAD_COST * (roads[spot.y] & bits).bit_count() + _CROWDING_COST * (
            strangers.bit_count()
        )


def _pin_steps(across_cost: int, down_cost: int) -> list[Cell]:
    steps = [(across, down) for across in range(-30, 31) for down in range(-8, 9)]
    return sorted(steps, key=lambda step: abs(step[0]) * across_cost + abs(step[1]) * down_cost)


_PIN_STEPS = {False: _pin_steps(1, 20), True: _pin_steps(3, 2)}


def _spots_around(sign: Spot, width: int) -> Iterator[tuple[int, Spot]]:
    """Each with how much less plainly it belongs to the sign."""
    x, y, end = sign.x, sign.y, sign.x + sign.width
    yield from ((0, Spot(end + 1, y, width)), (1, Spot(x - 1 - width, y, width)))
    yield from ((3, Spot(end, y, width)), (3, Spot(x - width, y, width)))
    centred = (x + end - width) // 2
    for row in (y - 1, y + 1):
        yield 2, Spot(centred, row, width)
        for cost, start in ((3, x), (3, end - width), (5, end), (5, x - width)):
            yield cost, Spot(start, row, width)


@lru_cache(maxsize=8)
def _at_rest(sheet: Sheet) -> Room:
    """The sheet with no piece on it."""
    room = Room(sheet, Window(0, 0, *sheet.size))
    held = Marks(controller="austria")
    signs = {
        city: sign_of(city, Marks() if sheet.towns[city].fortress == "none" else held, True)
        for city in room.cities()
    }
    room.place_signs(signs)
    for city in sorted(signs, key=lambda city: signs[city].urgency):
        town = sheet.towns[city]
        if sheet.is_full_size:
            room.names[city] = room.take(Spot(*sheet.cell(town.map, town.label), len(town.short)))
        else:
            room.place_name(city, needed=town.fortress != "none")
    return room


def homes_of(sheet: Sheet) -> Mapping[str, Spot]:
    """Where names lie unless something is in the way. On a small sheet, some have no room."""
    return _at_rest(sheet).names


@lru_cache(maxsize=8)
def captions_of(sheet: Sheet) -> tuple[tuple[str, Spot], ...]:
    """The names of the countries, each where it hides the least."""
    room, roads, found = _at_rest(sheet), road_rows(sheet), []
    for name in sheet.maps:
        for text, at in MAPS[name].captions:
            x, y = sheet.cell(name, at)
            spots = (Spot(x + across, y + down, len(text)) for across, down in _CAPTION_STEPS)
            if free := [spot for spot in spots if room.is_free(spot)]:
                found.append((text, min(free, key=lambda at: (roads[at.y] & at.bits).bit_count())))
    return tuple(found)


_CAPTION_STEPS = [(across, down) for down in (0, 1, -1, 2, -2) for across in (0, -2, 2, -4, 4, -6)]
