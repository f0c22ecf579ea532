"""The world map's three drawings. Their format is in the header of each file in maps/."""

import tomllib
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from itertools import groupby
from typing import TypeAlias

Cell: TypeAlias = tuple[int, int]

SIZES = {"large": (160, 38), "medium": (118, 22), "small": (78, 14)}


@dataclass(frozen=True, slots=True)
class Shape:
    tone: str
    label: tuple[tuple[str, Cell], ...]
    star: Cell | None
    hint: Cell
    tray: Cell
    tray_width: int

    @property
    def is_sea(self) -> bool:
        return self.tone.startswith("sea")

    def rows(self) -> set[int]:
        cells = (*(at for _, at in self.label), self.hint, self.tray, self.star or self.hint)
        return {y for _, y in cells}


@dataclass(frozen=True, eq=False)
class Drawing:
    width: int
    height: int
    pixels: list[list[str | None]]  # Two rows for each row of cells. None is off the board.
    runs: list[list[tuple[str | None, str | None, int]]]  # Equal cells: both pixels, and how many.
    shapes: dict[str, Shape]
    straits: dict[str, Cell]
    in_row: list[tuple[str, ...]]  # The spaces that each row of cells depends on,
    written_in_row: list[tuple[str, ...]]  # and those that have text in it.

    def space_at(self, x: int, y: int) -> str | None:
        """A label belongs to its space even where it lies on the sea beside it."""
        for space in self.written_in_row[y]:
            shape = self.shapes[space]
            if (x, y) == shape.hint or any(
                y == row and start <= x < start + len(text) for text, (start, row) in shape.label
            ):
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
            (each["star"][0], each["star"][1]) if "star" in each else None,
            (each["hint"][0], each["hint"][1]),
            (each["tray"][0], each["tray"][1]),
            each["tray_width"],
        )
        for space, each in data["spaces"].items()
    }
    straits = {anchor: (x, y) for anchor, (x, y) in data["straits"].items()}
    rows = range(data["height"])
    written = [
        tuple(
            space
            for space, shape in shapes.items()
            if y in shape.rows() or (space in straits and straits[space][1] == y)
        )
        for y in rows
    ]
    runs = [
        [
            (upper, lower, len(list(run)))
            for (upper, lower), run in groupby(zip(*pixels[2 * y : 2 * y + 2], strict=True))
        ]
        for y in rows
    ]
    in_row = [
        tuple(sorted(filter(None, {*pixels[2 * y], *pixels[2 * y + 1], *written[y]}))) for y in rows
    ]
    return Drawing(data["width"], data["height"], pixels, runs, shapes, straits, in_row, written)
