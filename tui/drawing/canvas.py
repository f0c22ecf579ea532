"""The one Textual widget: it shows a grid, and sends the terminal only the cells that changed."""

from collections.abc import Iterator
from itertools import groupby

from rich.segment import Segment
from textual.geometry import Region
from textual.strip import Strip
from textual.widget import Widget

from tui.drawing.grid import Grid

_CHUNK = 8  # Rows are compared in pieces of this many cells.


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
            self.refresh(*changes)

    def render_lines(self, crop: Region) -> list[Strip]:
        """Every cell has its final style already, so Textual's styling pass is left out."""
        return [self.render_line(y).crop_extend(crop.x, crop.right, None) for y in crop.line_range]

    def render_line(self, y: int) -> Strip:
        grid = self.grid
        if grid is None or y >= grid.box.height:
            return Strip.blank(self.size.width)
        if y not in self._strips:
            self._strips[y] = Strip(_segments(grid, y), grid.box.width)
        return self._strips[y]


def _segments(grid: Grid, y: int) -> Iterator[Segment]:
    look, characters, x = grid.look, grid.characters[y], 0
    for style, run in groupby(grid.styles[y]):
        end = x + len(list(run))
        cells = characters[x:end]
        if look.ascii and "" in cells:
            cells = [cell or " " for cell in cells]
        yield Segment(look.glyphs("".join(cells)), look.style(style))
        x = end


def _changes(old: Grid, new: Grid, y: int) -> Iterator[Region]:
    rows = (old.characters[y], new.characters[y]), (old.styles[y], new.styles[y])
    if all(before == after for before, after in rows):
        return
    columns = new.box.width
    if "" in old.characters[y] or "" in new.characters[y]:  # A wide character must not be split.
        yield Region(0, y, columns, 1)
        return

    def differs(x: int) -> bool:
        return any(before[x : x + _CHUNK] != after[x : x + _CHUNK] for before, after in rows)

    for changed, run in groupby(range(0, columns, _CHUNK), differs):
        if changed:
            starts = list(run)
            yield Region(starts[0], y, min(columns, starts[-1] + _CHUNK) - starts[0], 1)
