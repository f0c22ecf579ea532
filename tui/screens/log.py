"""The whole log. Any line of it opens its card and its rule."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from engine.core.events import Line, Weight
from tui.drawing.grid import Box
from tui.drawing.text import Row, wrap
from tui.page import Page, Shell
from tui.play.keys import BACK, Key, key
from tui.screens.dialogs import Message
from tui.screens.topics import card_rows
from tui.widgets import manual
from tui.widgets.presenter import Presenter

_WIDEST = 116
_NO_RULE: Row = [("This line follows no rule of the game.", "text")]


def log_row(presenter: Presenter[Any], line: Line, *, new: bool) -> Row:
    if line.seat is None:
        return [(line.text, "bold lit")]
    name, (text, _) = presenter.sentence(line)
    indent = " " if line.weight is Weight.ACTION else "   "
    ink = "dim" if line.weight is Weight.ROUTINE else "text"
    return [(indent, ""), ("•" if new else " ", "warn"), name, (text, ink)]


class LogPage(Page):
    is_dialog = True

    def __init__(
        self, shell: Shell, presenter: Presenter[Any], lines: Sequence[Line], new_since: int | None
    ) -> None:
        super().__init__(shell)
        self._presenter, self._lines, self._new_since = presenter, lines, new_since
        self._selected = self._last = len(lines) - 1  # And the last that is in view.
        self._height = 1

    def _rows(self, index: int, columns: int) -> list[Row]:
        line = self._lines[index]
        new = self._new_since is not None and line.number >= self._new_since
        rows = wrap(log_row(self._presenter, line, new=new), columns, 5 * bool(line.seat))
        return [[]] * (line.weight is Weight.HEADING and index > 0) + rows

    def _window(self, box: Box) -> list[tuple[int, Row]]:
        """Only what is in view is laid out, since a log has thousands of lines."""
        self._last = min(max(self._last, self._selected), self._selected + box.height)
        while True:
            rows: list[tuple[int, Row]] = []
            index = self._last
            while index >= 0 and len(rows) < box.height:
                rows[:0] = [(index, row) for row in self._rows(index, box.width)]
                index -= 1
            if len(rows) < box.height and self._last < len(self._lines) - 1:
                self._last += 1
            elif index >= self._selected and self._last > self._selected:
                self._last -= 1
            else:
                return rows[-box.height :]

    def draw(self, box: Box) -> None:
        outer = box.centred(box.width if box.width < _WIDEST + 20 else _WIDEST, box.height)
        title = "Log" if self._new_since is None else "Log (• is new since your last decision)"
        inside = outer.frame(title, style="lit", ground="panel")
        self._height = inside.height
        for y, (index, row) in enumerate(self._window(inside)):
            here = index == self._selected and bool(row)
            line = inside.row(y).fill("raised" if here else "panel")
            line.write(0, 0, row)
            outer.write(1, y + 1, [("►", "lit on panel")] * here)
            line.on_click(self._explain if here else partial(self.scroll, index - self._selected))

    def scroll(self, rows: int) -> None:
        self._selected = max(0, min(len(self._lines) - 1, self._selected + rows))

    def _explain(self) -> None:
        presenter, line = self._presenter, self._lines[self._selected]
        paragraphs = (
            [*card_rows(presenter, presenter.game.card(line.card)), []] if line.card else []
        )
        rule = manual.rule(line.rule, presenter.rule_pages) or _NO_RULE
        self.shell.open_page(Message("The rule", [*paragraphs, rule]))

    def keys(self) -> list[Key]:
        page = max(1, self._height - 3)
        steps = {"up": -1, "down": 1, "pageup": -page, "pagedown": page, "space": page}
        steps |= {"home": -(10**9), "end": 10**9}
        return [
            key((*BACK, "q", "n"), self.shell.close_page, "close"),
            Key(tuple(steps), lambda name: self.scroll(steps[name]), "↑↓ Space", "move"),
            *[key(("enter", "y"), self._explain, "its rule")] * bool(self._lines),
        ]
