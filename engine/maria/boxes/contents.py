"""A box's sections as plain data, and the board that they describe."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from functools import cache, reduce
from operator import or_
from typing import Any, TypeAlias

from engine.core.bits import members
from engine.core.data import read_toml
from engine.maria.atlas import BOHEMIA, Cell, OffMap, Rect, Road, Scenery, Sector, Town
from engine.maria.board import Board

Entry: TypeAlias = Mapping[str, Any]

FILES = {
    **dict.fromkeys(("sectors", "towns", "roads", "off_map", "scenery"), "board.toml"),
    **dict.fromkeys(("powers", "generals"), "armies.toml"),
    **dict.fromkeys(("tracks", "cards"), "cards.toml"),
}
NOBODY = "nobody"


@cache
def _shipped(file: str) -> Mapping[str, Any]:
    return read_toml("engine.maria", f"boxes/{file}")


class Contents(dict[str, Mapping[str, Any]]):
    """Each section's entries, by id. One that is not given is as shipped, and read on first use."""

    def __missing__(self, section: str) -> Mapping[str, Any]:
        entries: Mapping[str, Any] = _shipped(FILES[section])[section]
        return entries


def name_of(entry_id: str, entry: Entry) -> str:
    name: str = entry.get("name") or entry_id.replace("_", " ").title()
    return name


def several(value: Any) -> list[Any]:
    """One item alone needs no brackets."""
    return value if isinstance(value, list) else [value]


def sectors_in(contents: Contents) -> list[Sector]:
    return [
        Sector(name, each["map"], each["suit"], (*each["from"], *each["to"]))
        for name, each in contents["sectors"].items()
    ]


class SectorIndex:
    """For each column and row, a bit for each sector whose inside it crosses."""

    def __init__(self, sectors: Iterable[Sector]) -> None:
        self.sectors = tuple(sectors)
        self._columns, self._rows = defaultdict[int, int](int), defaultdict[int, int](int)
        for number, (*_, (left, top, right, bottom)) in enumerate(self.sectors):
            for x in range(left + 1, right):
                self._columns[x] |= 1 << number
            for y in range(top + 1, bottom):
                self._rows[y] |= 1 << number

    def around(self, at: Cell) -> Sector | None:
        """A border belongs to neither side."""
        found = self._columns[at[0]] & self._rows[at[1]]
        return self.sectors[found.bit_length() - 1] if found else None

    def crossing(self, rect: Rect, before: int) -> list[Sector]:
        """Those of the first so many whose inside meets that of a rectangle."""
        across = reduce(or_, (self._columns[x] for x in range(rect[0] + 1, rect[2])), 0)
        down = reduce(or_, (self._rows[y] for y in range(rect[1] + 1, rect[3])), 0)
        return [self.sectors[each] for each in members(across & down & (1 << before) - 1)]


def towns_in(contents: Contents, index: SectorIndex) -> Iterator[Town]:
    """M2.1: a town has its sector's suit, and is on its map. One in no sector has neither."""
    for town_id, entry in contents["towns"].items():
        at, name, holder = tuple(entry["at"]), name_of(town_id, entry), entry.get("held_by")
        sector = index.around(at)
        yield Town(
            town_id,
            name,
            entry["territory"],
            sector.suit if sector else "",
            entry.get("fortress", "none"),
            entry.get("elector", False),
            sector.map if sector else "",
            entry.get("short", name),
            at,
            None if holder == NOBODY else holder,
            entry.get("capital", False),
        )


def roads_in(contents: Contents) -> Iterator[Road]:
    for ends, kind in contents["roads"].items():
        a, b = ends.split("-")
        yield Road(a, b, kind == "main")


def _off_map(contents: Contents, towns: Mapping[str, Town]) -> Iterator[OffMap]:
    for box_id, entry in contents["off_map"].items():
        name, on = name_of(box_id, entry), towns[entry["entry"]].map
        town = Town(box_id, name, "", "", map=on, short=name, at=tuple(entry["at"]))
        yield OffMap(town, entry["power"], entry["entry"])


def _scenery(entry: Entry) -> Scenery:
    ground = entry.get("ground", {})
    return Scenery(
        {text: tuple(at) for text, at in entry.get("captions", {}).items()},
        tuple(map(tuple, entry.get("hills", ()))),
        tuple((tuple(at), land) for land, spots in ground.items() for at in spots),
    )


def board_in(contents: Contents, *, both_maps: bool) -> Board:
    """M2.2: the introductory game has Bohemia alone, and no off-map box."""
    index = SectorIndex(each for each in sectors_in(contents) if both_maps or each.map == BOHEMIA)
    towns = {town.id: town for town in towns_in(contents, index) if town.map}
    return Board(
        towns.values(),
        roads_in(contents),
        tuple(_off_map(contents, towns)) if both_maps else (),
        index.sectors,
        {name: _scenery(entry) for name, entry in contents["scenery"].items()},
    )
