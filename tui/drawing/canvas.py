"""The one Textual widget: it shows a grid, and sends the terminal only the cells that changed."""

from collections.abc import Sequence

from rich.color import ColorSystem
from rich.console import Console
from rich.control import Control
from textual._compositor import CompositorUpdate
from textual.geometry import Region
from textual.strip import Strip
from textual.widget import Widget

from tui.drawing.changes import Run, alike, changes, segments
from tui.drawing.grid import Grid


def send_colours(console: Console, colours: str) -> None:
    """Rich would round colours by its own guess at the terminal, with no public way to tell it."""
    console._color_system = ColorSystem.EIGHT_BIT if colours == "256" else ColorSystem.TRUECOLOR


class _Patches(CompositorUpdate):
    """Textual's own partial update writes each changed row again from its left edge.

    This and `App._display` are private to Textual, which is why it is pinned to one minor version.
    """

    def __init__(self, grid: Grid, runs: Sequence[Run]) -> None:
        self._grid, self._runs = grid, runs

    def render_segments(self, console: Console) -> str:
        return "".join(
            Control.move_to(run.x, run.y).segment.text
            + Strip(segments(self._grid, run)).render(console)
            for run in self._runs
        )


class Canvas(Widget):
    ALLOW_SELECT = False

    def __init__(self) -> None:
        super().__init__()
        self.grid: Grid | None = None
        self._strips: dict[int, Strip] = {}

    def show(self, grid: Grid) -> None:
        old, self.grid = self.grid, grid
        if old is None or not alike(old, grid):
            self._strips.clear()
            self.refresh()
            return
        runs = list(changes(old, grid))
        for run in runs:
            self._strips.pop(run.y, None)
        if runs:
            self.app._display(self.screen, _Patches(grid, runs))  # type: ignore[arg-type]

    def render_lines(self, crop: Region) -> list[Strip]:
        """Every cell has its final style already, so Textual's styling pass is left out."""
        return [self.render_line(y).crop_extend(crop.x, crop.right, None) for y in crop.line_range]

    def render_line(self, y: int) -> Strip:
        grid = self.grid
        if grid is None or y >= grid.box.height:
            return Strip.blank(self.size.width)
        if y not in self._strips:
            self._strips[y] = Strip(segments(grid, Run(y, 0, grid.box.width)), grid.box.width)
        return self._strips[y]
