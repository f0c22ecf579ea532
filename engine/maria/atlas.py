"""What a board is made of. `boxes/board.toml` has the one that is shipped."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple, TypeAlias

ABOUT = (
    "The map is our own model-made reconstruction, not the printed board. Its towns are real; "
    "their positions were checked against GeoNames (geonames.org, CC BY 4.0). Roads, sectors, "
    "suits, start cities and most fortresses are our design."
)

Cell: TypeAlias = tuple[int, int]
"""Column and row, from the top left of the whole board."""
Rect: TypeAlias = tuple[int, int, int, int]
"""Left, top, right and bottom."""


class Territory(NamedTuple):
    name: str
    home: str | None = None  # The power whose home country it is.


# The rules name these (M2.3, A2.1, A2.6), so every board has the same.
BOHEMIA, FLANDERS = "bohemia", "flanders"
MAPS = {BOHEMIA: "Bohemia", FLANDERS: "Flanders"}
TERRITORIES = {
    "austria": Territory("Austria", "austria"),
    "silesia": Territory("Silesia"),
    "prussia": Territory("Prussia", "prussia"),
    "saxony": Territory("Saxony", "saxony"),
    "bavaria": Territory("Bavaria", "bavaria"),
    "france": Territory("France", "france"),
    "netherlands": Territory("Netherlands", "pragmatic"),
    "hanover": Territory("Hanover", "pragmatic"),
    "poland": Territory("Poland"),
    "empire": Territory("Empire"),
}
SEA = "sea"


class Town(NamedTuple):
    """An off-map box is one with no territory and no suit."""

    id: str
    name: str
    territory: str
    suit: str
    fortress: str = "none"  # Or `minor`, or `major`.
    elector: bool = False
    map: str = BOHEMIA
    short: str = ""  # The name as the map prints it.
    at: Cell = (0, 0)
    held_by: str | None = None  # At the start, if it is a fortress in nobody's home country.
    capital: bool = False  # M5.8


class Road(NamedTuple):
    a: str
    b: str
    main: bool


class Sector(NamedTuple):
    id: str
    map: str
    suit: str
    rect: Rect  # Neighbours share their border.


class OffMap(NamedTuple):
    """An off-map box (A8)."""

    town: Town
    power: str
    entry: str


class Scenery(NamedTuple):
    """What is drawn on a map and means nothing to the rules."""

    captions: Mapping[str, Cell]
    hills: tuple[Cell, ...]
    ground: tuple[tuple[Cell, str], ...]  # Spots of a territory or of sea, where no town shows it.


def bounds(sectors: Iterable[Sector], map_id: str | None = None) -> Rect:
    """A map is as large as its sectors. With no id, it is the whole board."""
    rects = (each.rect for each in sectors if map_id in (None, each.map))
    lefts, tops, rights, bottoms = zip(*rects, strict=True)
    return min(lefts), min(tops), max(rights), max(bottoms)


def holds(rect: Rect, at: Sequence[int]) -> bool:
    return rect[0] <= at[0] <= rect[2] and rect[1] <= at[1] <= rect[3]
