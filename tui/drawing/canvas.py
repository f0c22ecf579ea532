"""The one Textual widget: it shows a grid, and sends the terminal only the cells that changed."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby
from operator import ne, or_

from rich.console import Console
from rich.control import Control
from rich.segment import Segment
from textual._compositor import CompositorUpdate
from textual.geometry import Region
from textual.strip import Strip
from textual.widget import Widget

from tui.drawing.grid import Grid

# A run of changed cells. Rewriting a short gap costs less than moving the cursor over it.
_CHANGED = re.compile(rb"\x01(?:\x00{0,2}\x01)*")


class _Patches(CompositorUpdate):
    """Textual's own partial update writes each changed row again from its left edge.

    This and `App._display` are private to Textual, which is why it is pinned to one minor version.
    """

    def __init__(self, grid: Grid, regions: Sequence[Region]) -> None:
        self._grid, self._regions = grid, regions

    def render_segments(self, console: Console) -> str:
        return "".join(
            Control.move_to(region.x, region.y).segment.text
            + Strip(_segments(self._grid, region.y, region.x, region.right)).render(console)
            for region in self._regions
        )


class Canvas(Widget):
    ALLOW_SELECT = False

    def __init__(self) -> None:
        super().__init__()
        self.grid: Grid | None = None
        self._strips: dict[int, Strip] = {}

    def show(self, grid: Grid) -> None:
        old, self.grid = self.grid, grid
        size = grid.box.width, grid.box.height
        if old is None or old.look is not grid.look or (old.box.width, old.box.height) != size:
            self._strips.clear()
            self.refresh()
            return
        changes = [region for y in range(grid.box.height) for region in _changes(old, grid, y)]
        for region in changes:
            self._strips.pop(region.y, None)
        if changes:
            self.app._display(self.screen, _Patches(grid, changes))  # type: ignore[arg-type]

    def render_lines(self, crop: Region) -> list[Strip]:
        """Every cell has its final style already, so Textual's styling pass is left out."""
        return [self.render_line(y).crop_extend(crop.x, crop.right, None) for y in crop.line_range]

    def render_line(self, y: int) -> Strip:
        grid = self.grid
        if grid is None or y >= grid.box.height:
            return Strip.blank(self.size.width)
        if y not in self._strips:
            self._strips[y] = Strip(_segments(grid, y, 0, grid.box.width), grid.box.width)
        return self._strips[y]


def _segments(grid: Grid, y: int, x: int, right: int) -> Iterator[Segment]:
    look, characters = grid.look, grid.characters[y]
    for style, run in groupby(grid.styles[y][x:right]):
        end = x + len(list(run))
        cells = characters[x:end]
        if look.ascii and "" in cells:
            cells = [cell or " " for cell in cells]
        text = look.glyphs("".join(cells))
        yield Segment(text, look.blank_style(style) if text.isspace() else look.style(style))
        x = end


def _changes(old: Grid, new: Grid, y: int) -> Iterator[Region]:
    was, now = old.characters[y], new.characters[y]
    was_styled, now_styled = old.styles[y], new.styles[y]
    if was == now and was_styled == now_styled:
        return
    if "" in was or "" in now:  # A wide character must not be split.
        yield Region(0, y, len(now), 1)
        return
    differing = map(or_, map(ne, was, now), map(ne, was_styled, now_styled))
    for run in _CHANGED.finditer(bytes(differing)):
        yield Region(run.start(), y, run.end() - run.start(), 1)
