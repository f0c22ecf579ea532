"""A widget that is painted cell by cell, for maps, cards and charts."""

from __future__ import annotations

from functools import lru_cache
from itertools import groupby
from typing import Generic, TypeVar, cast

from rich.segment import Segment
from textual import events
from textual.css.scalar import Scalar
from textual.geometry import Region
from textual.strip import Strip
from textual.widget import Widget

from tui.drawing.grid import Box, Grid
from tui.drawing.look import Look
from tui.terminal.light_strip import LightStrip
from tui.terminal.screen import TerminalScreen
from tui.widgets.themed_app import ThemedApp

Shown = TypeVar("Shown")


class Pane(Widget, Generic[Shown], inherit_bindings=False):
    """Subclasses `paint` what they were last given to `show`.

    The stylesheet gives a pane its place, size and background. It draws its own border.
    """

    ALLOW_SELECT = False
    app: ThemedApp

    def __init__(self, *, id: str | None = None, classes: str | None = None) -> None:
        super().__init__(id=id, classes=classes)
        self.showing: Shown | None = None
        self._grid: Grid | None = None
        self._strips: list[Strip] = []
        self._painted = False

    def paint(self, box: Box, shown: Shown) -> None:
        raise NotImplementedError

    def show(self, shown: Shown | None, *, changed: bool = False) -> None:
        """It is painted again only if it is not equal to the last, or has `changed` in place."""
        if changed or shown != self.showing:
            self.showing, self._painted = shown, False
            if self._grid and self.is_attached:
                cast(TerminalScreen, self.screen).redraw(self)

    def show_or_hide(self, shown: Shown | None) -> None:
        """With nothing to show, it gives up its place."""
        self.show(shown)
        self.set_class(shown is None, "-empty")

    def take_rows(self, rows: int) -> None:
        """For a pane whose height depends on what it shows."""
        if self.styles.height != Scalar.from_number(rows):
            self.styles.height = rows

    def take_columns(self, columns: int) -> None:
        if self.styles.width != Scalar.from_number(columns):
            self.styles.width = columns

    def render_lines(self, crop: Region) -> list[Strip]:
        """Every cell has its final style already, so Textual's styling pass is left out."""
        self._paint_if_stale()
        return [line.crop(crop.x, crop.right) for line in self._strips[crop.y : crop.bottom]]

    def _paint_if_stale(self) -> None:
        old, look, (columns, rows) = self._grid, self.app.look, self.outer_size
        if old and (old.look, old.box.width, old.box.height) != (look, columns, rows):
            old = None
        if old and self._painted:
            return
        ground = self.app.look_filter.role(self.visual_style.rich_style.bgcolor, "bg")
        grid = Grid(columns, rows, look, ground)
        if self.showing is not None:
            self.paint(grid.box, self.showing)
        self._strips = [
            self._strips[y] if old and _same_row(old, grid, y) else strip(grid, y)
            for y in range(rows)
        ]
        if self._grid:
            self._grid.discard()
        self._grid, self._painted = grid, True

    def on_mouse_down(self, event: events.MouseDown) -> None:
        if self._grid and self._grid.click(event.x, event.y):
            event.stop()


def _same_row(one: Grid, other: Grid, y: int) -> bool:
    return one.characters[y] == other.characters[y] and one.styles[y] == other.styles[y]


def strip(grid: Grid, y: int) -> Strip:
    return _strip(grid.look, tuple(grid.characters[y]), tuple(grid.styles[y]))


@lru_cache(maxsize=1024)
def _strip(look: Look, characters: tuple[str, ...], styles: tuple[str, ...]) -> Strip:
    """Found by all that it shows, so players can share it without sharing a secret."""
    if look.ascii and "" in characters:
        characters = tuple(cell or " " for cell in characters)
    segments, x = [], 0
    for style, same in groupby(styles):
        end = x + len(list(same))
        segments.append(_segment(look, "".join(characters[x:end]), style))
        x = end
    return LightStrip(segments, x)


@lru_cache(maxsize=8192)
def _segment(look: Look, text: str, style: str) -> Segment:
    text = look.glyphs(text)
    return Segment(text, (look.blank_style if text.isspace() else look.style)(style))
