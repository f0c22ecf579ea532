"""The world map's three drawings. Their format is in the header of each file in maps/."""

import tomllib
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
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
    shapes: dict[str, Shape]
    straits: dict[str, Cell]
    in_row: list[tuple[str, ...]]  # The spaces that each row of cells depends on.

    def space_at(self, x: int, y: int) -> str | None:
        """A label belongs to its space even where it lies on the sea beside it."""
        for space in self.in_row[y]:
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
    in_row = [{*pixels[2 * y], *pixels[2 * y + 1]} for y in range(data["height"])]
    for space, shape in shapes.items():
        for y in shape.rows():
            in_row[y].add(space)
    for anchor, (_, y) in straits.items():
        in_row[y].add(anchor)
    spaces = [tuple(sorted(space for space in row if space)) for row in in_row]
    return Drawing(data["width"], data["height"], pixels, shapes, straits, spaces)
