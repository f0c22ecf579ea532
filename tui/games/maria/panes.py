"""The panes around Maria's map."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from engine.maria.view import View
from tui.drawing.grid import Action, Box
from tui.drawing.text import Row
from tui.games.maria.army import draw_army
from tui.games.maria.texts import draw_key
from tui.games.maria.top import draw_top
from tui.widgets.hand import Click, Spread, no_click
from tui.widgets.log import LogText, draw_log
from tui.widgets.log_rows import Letter
from tui.widgets.pane import Pane


class TopBar(Pane[View]):
    """The turn, the phase and who is near winning."""

    def paint(self, box: Box, shown: View) -> None:
        draw_top(box, shown)


class Army(NamedTuple):
    view: View
    selected: str | None = None
    key: str = ""  # The player's own for the page of armies.


class ArmySheet(Pane[Army]):
    def __init__(self, click_piece: Callable[[str], object], open_page: Action) -> None:
        super().__init__(classes="sheet")
        self._click_piece, self._open_page = click_piece, open_page

    def paint(self, box: Box, shown: Army) -> None:
        box.on_click(self._open_page)
        draw_army(box, *shown, self._click_piece)


class MapKey(Pane[str]):
    """It is shown the player's own key for help."""

    def paint(self, box: Box, shown: str) -> None:
        draw_key(box.frame("Key", [(shown, "bold text"), (" for all", "dim")]))


class WorkPane(Pane[Spread]):
    """The decision at hand, the battle, or what the others do."""

    def paint(self, box: Box, shown: Spread) -> None:
        shown.paint(box, no_click)


@dataclass(frozen=True, slots=True, eq=False)
class Sketch:
    """A draft changes in place, so no sketch of it equals the one before."""

    draw: Callable[[Box], object]

    def paint(self, box: Box, click: Click) -> None:
        self.draw(box)


class Outlook(NamedTuple):
    rows: Sequence[Row]
    notice: Sequence[Row] = ()  # The beginning of one that is too long for the prompt line.
    latest: LogText | None = None  # Its last entry stands in place of the rows.


class OutlookLine(Pane[Outlook]):
    """The place under the cursor, or what a move would bring. It grows upward, over the map."""

    def __init__(self, letter: Letter) -> None:
        super().__init__()
        self._letter = letter

    def show(self, shown: Outlook | None, *, changed: bool = False) -> None:
        super().show(shown, changed=changed)
        self.take_rows(max(1, len(shown.rows) + len(shown.notice)) if shown else 1)

    def paint(self, box: Box, shown: Outlook) -> None:
        if shown.latest:
            draw_log(box, shown.latest.entries, self._letter, shown.latest.new_since)
        above, below = box.split_top(box.height - len(shown.notice))
        above.inset(1).write_rows(shown.rows)
        below.fill("raised").inset(1).write_rows(shown.notice)
