"""Both maps as `board.toml` and `geography.json` give them, with all that draws them."""

import re
from dataclasses import dataclass
from typing import Any, TypeAlias

from engine.core.data import read_json, read_toml

ABOUT = (
    "The map is our own model-made reconstruction, not the printed board. Its towns are real; "
    "their positions were checked against GeoNames (geonames.org, CC BY 4.0). Roads, sectors, "
    "suits, start cities and most fortresses are our design."
)

Cell: TypeAlias = tuple[int, int]
"""Column and row, from the top left of a map."""


@dataclass(frozen=True, slots=True)
class Town:
    id: str
    name: str
    territory: str
    suit: str
    fortress: str = "none"  # Or `minor`, or `major`.
    elector: bool = False
    map: str = "bohemia"
    short: str = ""  # The name as the map prints it.
    sector: str = ""
    at: Cell = (0, 0)
    label: Cell = (0, 0)  # The first cell of its name.
    badge: int = 0  # The first of 4 columns on its row that are kept free for pieces.


@dataclass(frozen=True, slots=True)
class Road:
    a: str
    b: str
    main: bool


@dataclass(frozen=True, slots=True)
class Territory:
    id: str
    name: str
    tint: str  # Its letter in a map's `tint`.
    home: str | None = None  # The power whose home country it is.


@dataclass(frozen=True, slots=True)
class Sector:
    id: str
    map: str
    suit: str
    rect: tuple[int, int, int, int]  # Left, top, right, bottom; neighbours share their border.


@dataclass(frozen=True, slots=True)
class Box:
    """An off-map box (A8)."""

    id: str
    name: str
    power: str
    entry: str
    map: str
    at: Cell
    label: Cell
    badge: int


@dataclass(frozen=True, slots=True)
class Map:
    name: str
    size: Cell
    captions: tuple[tuple[str, Cell], ...]
    hills: tuple[Cell, ...]
    tint: tuple[str, ...]  # A row of territories' letters for each row of cells; `~` is sea.


def _frozen(entry: dict[str, Any]) -> dict[str, Any]:
    return {key: tuple(each) if isinstance(each, list) else each for key, each in entry.items()}


def _map(entry: dict[str, Any]) -> Map:
    return Map(
        entry["name"],
        tuple(entry["size"]),
        tuple((caption["text"], tuple(caption["at"])) for caption in entry["captions"]),
        tuple(map(tuple, entry["hills"])),
        tuple(re.sub(r"(\d+)(\D)", lambda run: run[2] * int(run[1]), row) for row in entry["tint"]),
    )


_DATA = read_toml("engine.maria", "board.toml") | read_json("engine.maria", "geography.json")

TOWNS = {each["id"]: Town(**{"short": each["name"]} | _frozen(each)) for each in _DATA["cities"]}
ROADS = tuple(Road(**each) for each in _DATA["roads"])
TERRITORIES = {each["id"]: Territory(**each) for each in _DATA["territories"]}
SECTORS = tuple(Sector(**_frozen(each)) for each in _DATA["sectors"])
BOXES = tuple(Box(**_frozen(each)) for each in _DATA["boxes"])
MAPS = {name: _map(each) for name, each in _DATA["maps"].items()}
SET_UP: dict[str, Any] = _DATA["setup"]
