"""A pane is a grid of cells. Painters draw in boxes of it, and say what a click there does."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from sys import intern
from typing import TypeAlias

from rich.cells import cell_len

from tui.drawing.look import Look
from tui.drawing.text import Row, Span, clip, harmless, width

Action: TypeAlias = Callable[[], object]


class Grid:
    def __init__(self, columns: int, rows: int, look: Look, ground: str = "bg") -> None:
        self.look = look
        blank = intern(f"text on {ground}")  # Equal styles are one object, so rows compare quickly.
        self.characters = [[" "] * columns for _ in range(rows)]
        self.styles = [[blank] * columns for _ in range(rows)]
        self.clicks: list[tuple[Box, Callable[[int, int], object]]] = []
        self.box = Box(self, 0, 0, columns, rows, ground)

    def click(self, x: int, y: int) -> bool:
        """What was drawn last lies on top. Says whether anything took the click."""
        for box, action in reversed(self.clicks):
            if 0 <= x - box.x < box.width and 0 <= y - box.y < box.height:
                action(x - box.x, y - box.y)
                return True
        return False

    def discard(self) -> None:
        """Free it now. Its boxes refer to it, so it would else wait for a garbage collection."""
        self.clicks.clear()
        del self.box

    def text(self) -> str:
        return "\n".join(self.look.glyphs("".join(row)).rstrip() for row in self.characters)


def _cells(text: str) -> Sequence[str]:
    """One entry for each cell: a wide character is followed by an empty one."""
    text = harmless(text)
    if text.isascii() or max(text) < "\u0300":
        return text
    cells: list[str] = []
    for character in text:
        cells += [character, ""][: cell_len(character)]
    return cells


@lru_cache(maxsize=8192)
def _laid_out(row: tuple[Span, ...], room: int, ground: str) -> tuple[list[str], list[str]]:
    """Most rows are the same from one frame to the next."""
    characters: list[str] = []
    styles: list[str] = []
    for text, style in clip(row, room):
        cells = _cells(text)
        characters += cells
        styles += [intern(style if " on " in style else f"{style} on {ground}")] * len(cells)
    return characters, styles


class Box:
    """A rectangle of a grid. Drawing is cut off at its edges."""

    __slots__ = ("grid", "ground", "height", "width", "x", "y")

    def __init__(
        self, grid: Grid, x: int, y: int, width: int, height: int, ground: str = "bg"
    ) -> None:
        self.grid, self.x, self.y, self.ground = grid, x, y, ground
        self.width, self.height = max(0, width), max(0, height)

    @property
    def look(self) -> Look:
        return self.grid.look

    def part(self, x: int, y: int, width: int | None = None, height: int | None = None) -> Box:
        """A box inside this one. Without a size it runs to the edge."""
        x, y = min(max(0, x), self.width), min(max(0, y), self.height)
        width = self.width - x if width is None else min(width, self.width - x)
        height = self.height - y if height is None else min(height, self.height - y)
        return Box(self.grid, self.x + x, self.y + y, width, height, self.ground)

    def row(self, y: int) -> Box:
        return self.part(0, y, None, 1)

    def inset(self, x: int, y: int = 0) -> Box:
        return self.part(x, y, self.width - 2 * x, self.height - 2 * y)

    def centred(self, width: int, height: int) -> Box:
        return self.part((self.width - width) // 2, (self.height - height) // 2, width, height)

    def split_left(self, width: int) -> tuple[Box, Box]:
        return self.part(0, 0, width), self.part(width, 0)

    def split_top(self, height: int) -> tuple[Box, Box]:
        return self.part(0, 0, None, height), self.part(0, height)

    def fill(self, ground: str) -> Box:
        """Clear the box. What is drawn in the box that is returned stands on this ground."""
        blanks, styles = [" "] * self.width, [intern(f"text on {ground}")] * self.width
        for y in range(self.height):
            self.blit(0, y, blanks, styles)
        return Box(self.grid, self.x, self.y, self.width, self.height, ground)

    def blit(self, x: int, y: int, characters: Sequence[str], styles: Sequence[str]) -> None:
        """Copy cells whose styles name their ground."""
        room = self.width - x
        if not 0 <= y < self.height or x < 0 or room <= 0:
            return
        if len(characters) > room:
            characters, styles = characters[:room], styles[:room]
        row, start = self.grid.characters[self.y + y], self.x + x
        end = start + len(characters)
        # What is left of a wide character that is half covered would shift the rest of its row.
        if characters and not row[start]:
            row[start - 1] = " "
        row[start:end] = characters
        if characters and end < len(row) and not row[end]:
            row[end] = " "
        self.grid.styles[self.y + y][start:end] = styles

    def write(self, x: int, y: int, row: Sequence[Span]) -> int:
        """Returns the column after the text."""
        characters, styles = _laid_out(tuple(row), self.width - x, self.ground)
        self.blit(x, y, characters, styles)
        return x + len(characters)

    def write_right(self, y: int, row: Sequence[Span], margin: int = 0) -> int:
        """Returns the column where the text starts."""
        x = max(0, self.width - margin - width(row))
        self.write(x, y, row)
        return x

    def write_centred(self, y: int, row: Sequence[Span]) -> None:
        self.write(max(0, (self.width - width(row)) // 2), y, row)

    def write_rows(self, rows: Iterable[Row], top: int = 0) -> None:
        for y, row in zip(range(top, self.height), rows, strict=False):
            self.write(0, y, row)

    def on_click(self, action: Action) -> None:
        self.grid.clicks.append((self, lambda x, y: action()))

    def on_click_at(self, action: Callable[[int, int], object]) -> None:
        self.grid.clicks.append((self, action))

    def frame(
        self,
        title: str | Row = "",
        note: Sequence[Span] = (),
        *,
        style: str = "line",
        heavy: bool = False,
        ground: str = "bg",
    ) -> Box:
        """Draw a border with a title and a note in it, and return the room inside."""
        across, down, *corners = list("━┃┏┓┗┛" if heavy else "─│╭╮╰╯")
        inner, edge = self.width - 2, f"{style} on bg"
        if inner < 0 or self.height < 2:
            return self.part(0, 0, 0, 0)
        edges = [edge] * self.width
        self.blit(0, 0, corners[0] + across * inner + corners[1], edges)
        self.blit(0, self.height - 1, corners[2] + across * inner + corners[3], edges)
        side, sides = (
            down + " " * inner + down,
            [edge, *[intern(f"text on {ground}")] * inner, edge],
        )
        for y in range(1, self.height - 1):
            self.blit(0, y, side, sides)
        heading = [(f" {title} ", "bold text")] if isinstance(title, str) and title else title
        self.caption(0, heading or [], note)
        return Box(self.grid, self.x + 2, self.y + 1, inner - 2, self.height - 2, ground)

    def caption(self, y: int, left: Sequence[Span], right: Sequence[Span] = ()) -> None:
        """Write in a border. The right part is dropped if there is no room for both."""
        border = Box(self.grid, self.x + 1, self.y + y, self.width - 2, 1)
        used = border.write(0, 0, left)
        if right and used + width(right) + 2 <= border.width:
            border.write_right(0, [(" ", ""), *right, (" ", "")])
