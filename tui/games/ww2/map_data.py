"""The world map's three drawings. Their format is in the header of each file in maps/."""

from __future__ import annotations

import tomllib
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from itertools import groupby
from typing import TypeAlias

Cell: TypeAlias = tuple[int, int]

SIZES = {"large": (160, 38), "medium": (118, 20), "small": (78, 14)}


@dataclass(frozen=True, slots=True)
class Shape:
    tone: str
    label: tuple[tuple[str, Cell], ...]
    tray: Cell
    tray_width: int
    key_width: int = 2  # Before the name: a target's letter, then a mark or a gap.
    starred: bool = False  # A cell is kept for the star that the box prints.

    @property
    def is_sea(self) -> bool:
        return self.tone.startswith("sea")

    @property
    def key(self) -> Cell:
        x, y = self.label[0][1]
        return x - self.key_width, y

    @property
    def star(self) -> Cell:
        text, (x, y) = self.label[-1]
        return x + len(text), y

    def _stretches(self) -> list[tuple[Cell, int]]:
        found = [(at, len(text)) for text, at in self.label]
        found += [(self.key, self.key_width), (self.tray, self.tray_width)]
        return [*found, (self.star, 1)] if self.starred else found

    def cells(self) -> set[Cell]:
        """All that may have its text in them."""
        return {(x + by, y) for (x, y), width in self._stretches() for by in range(width)}

    def columns(self, row: int) -> list[int]:
        """Of its `cells` in this row."""
        return [x + by for (x, y), width in self._stretches() if y == row for by in range(width)]

    def cell_count(self) -> int:
        """More than there are `cells`, if its own texts overlap."""
        return sum(width for _, width in self._stretches())

    def rows(self) -> set[int]:
        return {y for (_, y), _ in self._stretches()}


@dataclass(frozen=True, eq=False)
class Drawing:
    width: int
    height: int
    pixels: list[list[str | None]]  # Two rows for each row of cells. None is off the board.
    runs: list[list[tuple[str | None, str | None, int]]]  # Equal cells: both pixels, and how many.
    shapes: dict[str, Shape]
    straits: dict[str, Cell]
    in_row: list[tuple[str, ...]]  # The spaces that each row of cells depends on,
    written_in_row: list[list[str]]  # and those that have text in it.

    @classmethod
    def of(
        cls, pixels: list[list[str | None]], shapes: dict[str, Shape], straits: dict[str, Cell]
    ) -> Drawing:
        rows = range(len(pixels) // 2)
        written: list[list[str]] = [[] for _ in rows]
        for space, shape in shapes.items():
            for y in shape.rows() | ({straits[space][1]} if space in straits else set()):
                written[y].append(space)
        runs = [
            [
                (upper, lower, len(list(run)))
                for (upper, lower), run in groupby(zip(*pixels[2 * y : 2 * y + 2], strict=True))
            ]
            for y in rows
        ]
        in_row = [
            tuple(sorted(filter(None, {*pixels[2 * y], *pixels[2 * y + 1], *written[y]})))
            for y in rows
        ]
        return cls(len(pixels[0]), len(rows), pixels, runs, shapes, straits, in_row, written)

    def has_room_for_star(self, space: str) -> bool:
        """After its name."""
        shape = self.shapes[space]
        if shape.starred:
            return True
        x, y = at = shape.star
        written = (x in self.shapes[each].columns(y) for each in self.written_in_row[y])
        return x < self.width and at not in self.straits.values() and not any(written)

    def space_at(self, x: int, y: int) -> str | None:
        """A label belongs to its space even where it lies on the sea beside it."""
        for space in self.written_in_row[y]:
            if x in self.shapes[space].columns(y):
                return space
        return self.pixels[2 * y][x] or self.pixels[2 * y + 1][x]


def largest_that_fits(columns: int, rows: int) -> str:
    fitting = (name for name, size in SIZES.items() if size[0] <= columns and size[1] <= rows)
    return next(fitting, "small")


@cache
def load_drawing(size: str) -> Drawing:
    text = files(__package__).joinpath("maps", f"{size}.toml").read_text(encoding="utf-8")
    data = tomllib.loads(text)
    pixels = [[data["legend"].get(pixel) for pixel in row] for row in data["raster"].split()]
    shapes = {
        space: Shape(
            each["tone"],
            tuple((line["text"], (line["at"][0], line["at"][1])) for line in each["label"]),
            (each["tray"][0], each["tray"][1]),
            each["tray_width"],
        )
        for space, each in data["spaces"].items()
    }
    straits = {anchor: (x, y) for anchor, (x, y) in data["straits"].items()}
    return Drawing.of(pixels, shapes, straits)
