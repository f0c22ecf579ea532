"""The whole log. Any line of it opens its card and its rule."""

from collections.abc import Sequence
from typing import Any

from textual.app import ComposeResult

from engine.core.events import Line, Weight
from tui.drawing.text import Row, wrap
from tui.play.keys import BACK, Key, key
from tui.screens.base import Dialog
from tui.screens.dialogs import Message
from tui.widgets import manual
from tui.widgets.presenter import Presenter
from tui.widgets.text import titled
from tui.widgets.whole_log import WholeLog

_NO_RULE: Row = [("This line follows no rule of the game.", "text")]


def log_row(presenter: Presenter[Any], line: Line, *, new: bool) -> Row:
    if line.seat is None:
        return [(line.text, "bold lit")]
    name, (text, _) = presenter.sentence(line)
    indent = " " if line.weight is Weight.ACTION else "   "
    ink = "dim" if line.weight is Weight.ROUTINE else "text"
    return [(indent, ""), ("•" if new else " ", "warn"), name, (text, ink)]


class LogDialog(Dialog):
    def __init__(
        self, presenter: Presenter[Any], lines: Sequence[Line], new_since: int | None = None
    ) -> None:
        super().__init__()
        self._presenter, self._lines, self._new_since = presenter, lines, new_since
        title = "Log" if new_since is None else "Log (• is new since your last decision)"
        self._view = titled(WholeLog(len(lines), self._rows, self._explain), title)

    def compose_body(self) -> ComposeResult:
        yield self._view.add_class("box", "reading")

    def _rows(self, index: int, columns: int) -> list[Row]:
        line = self._lines[index]
        new = self._new_since is not None and line.number >= self._new_since
        rows = wrap(log_row(self._presenter, line, new=new), columns, 5 if line.seat else 0)
        return [[], *rows] if line.weight is Weight.HEADING and index else rows

    def _explain(self) -> None:
        game, line = self._presenter.game, self._lines[self._view.selected]
        card = [*manual.card_rows(game.card(line.card), game.seat_names), []] if line.card else []
        rule = manual.rule(line.rule, self._presenter.rule_pages) or _NO_RULE
        self.app.open(Message("The rule", [*card, rule]))

    def keys(self) -> list[Key]:
        keys = [key((*BACK, "q", "n"), self.close, "close"), *self._view.keys()]
        if self._lines:
            keys.append(key(("enter", "y"), self._explain, "its rule"))
        return keys
