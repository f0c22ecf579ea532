"""The whole log, turn by turn, with a search. Any line of it opens its card and its rule."""

from collections.abc import Sequence
from typing import Any

from textual.app import ComposeResult
from textual.containers import Vertical

from engine.core.events import Line, Weight
from engine.core.words import capital, counted
from tui.drawing.text import Row, clip, width, wrap
from tui.play.keys import BACK, Key, key
from tui.play.log_outline import LogItem, LogOutline
from tui.play.log_turns import Turn
from tui.screens.base import Dialog
from tui.screens.dialogs import Message
from tui.widgets import manual
from tui.widgets.presenter import Presenter
from tui.widgets.text import TextField, titled
from tui.widgets.whole_log import WholeLog

_NO_RULE: Row = [("This line follows no rule of the game.", "text")]


def log_row(presenter: Presenter[Any], line: Line, *, new: bool) -> Row:
    if line.weight is Weight.HEADING:
        return [(line.text, "bold lit")]
    *name, (text, _) = presenter.sentence(line)
    indent = " " if line.weight is Weight.ACTION else "   "
    ink = "dim" if line.weight is Weight.ROUTINE else "text"
    return [(indent, ""), ("•" if new else " ", "warn"), *name, (text, ink)]


class LogDialog(Dialog):
    AUTO_FOCUS = ""

    def __init__(
        self, presenter: Presenter[Any], turns: Sequence[Turn], new_since: int | None = None
    ) -> None:
        super().__init__()
        self._presenter, self._new_since = presenter, new_since
        self._outline = LogOutline(turns, self._wording)
        self._items = self._outline.items()
        self._view = WholeLog(len(self._items), self._rows, self._take)
        self._field = TextField(placeholder="a name, a place, any words", replaced_by_typing=True)
        self._box = Vertical(self._view, self._field.add_class("-empty"), classes="box reading")
        self._searching = False
        self._searched = ""  # What the items were found by.
        self._before_search: LogItem | None = None
        self._write_border()

    def compose_body(self) -> ComposeResult:
        yield self._box

    @property
    def takes_text(self) -> bool:
        return self._searching

    @property
    def _selected(self) -> LogItem | None:
        return self._items[self._view.selected] if self._items else None

    # What is shown

    def _wording(self, line: Line) -> str:
        return "".join(text for text, _ in self._presenter.sentence(line))

    def _rows(self, index: int, columns: int) -> list[Row]:
        item = self._items[index]
        if (line := item.line) is None:
            return [self._heading(item.turn, columns)]
        new = self._new_since is not None and line.number >= self._new_since
        rows = wrap(log_row(self._presenter, line, new=new), columns, 5)
        return (
            [[], *rows] if line.weight is Weight.HEADING and index and not self._searched else rows
        )

    def _heading(self, number: int, columns: int) -> Row:
        turn, note = self._outline.turns[number], ""
        if turn.folded and not self._searched and number not in self._outline.unfolded:
            note = f" {counted(len(turn.folded), 'routine line')} folded"
        title: Row = [(f"{capital(turn.title)} ", f"bold {next(iter(turn.seats), 'text')}")]
        rule = "─" * (columns - width(title) - len(note) - 1)
        return clip([*title, (rule, "line"), (note, "dim")], columns)

    def _write_border(self) -> None:
        title = "Log" if self._new_since is None else "Log (• is new since your last decision)"
        found = sum(each.line is not None for each in self._items) if self._searched else 0
        note = f"{counted(found, 'line')} found" if found else "Nothing matches"
        titled(self._box, title, note if self._searched else "")

    def _list(self, items: list[LogItem], selected: LogItem | None) -> None:
        """A line that is folded away leaves its heading selected. With none, the last is."""
        near = (selected, LogItem(selected.turn)) if selected else ()
        at = next((items.index(each) for each in near if each in items), len(items) - 1)
        self._items = items
        self._view.show(len(items), at)
        self._write_border()

    def update_body(self) -> None:
        if self._searching and (text := self._field.value.strip()) != self._searched:
            self._searched = text
            if text:
                self._list(self._outline.search(text), None)
            else:
                self._list(self._outline.items(), self._before_search)

    # Keys

    def _take(self) -> None:
        item = self._selected
        assert item
        if self._searching:
            if item.line and item.line.weight is Weight.ROUTINE:
                self._outline.unfolded.add(item.turn)
            self._end_search(item)
        elif item.line:
            self._explain(item.line)
        else:
            self._outline.unfolded ^= {item.turn}
            self._list(self._outline.items(), item)

    def _explain(self, line: Line) -> None:
        game = self._presenter.game
        card = [*manual.card_rows(game.card(line.card), game.seat_names), []] if line.card else []
        rule = self._presenter.rule(line.rule) or _NO_RULE
        self.app.open(Message("The rule", [*card, rule]))

    @property
    def _all_unfolded(self) -> bool:
        return len(self._outline.unfolded) == len(self._outline.turns)

    def _fold_or_unfold_all(self) -> None:
        outline = self._outline
        outline.unfolded = set() if self._all_unfolded else set(range(len(outline.turns)))
        self._list(outline.items(), self._selected)

    def _step_turn(self, name: str) -> None:
        at = self._view.selected
        ahead = range(at - 1, -1, -1) if name == "left" else range(at + 1, len(self._items))
        self._view.select(next((each for each in ahead if not self._items[each].line), at))

    def _begin_search(self) -> None:
        self._searching, self._before_search = True, self._selected
        self.set_focus(self._field.remove_class("-empty"))

    def _end_search(self, selected: LogItem | None) -> None:
        self._searching, self._searched = False, ""
        self.set_focus(None)
        self._field.add_class("-empty")
        self._list(self._outline.items(), selected)

    def keys(self) -> list[Key]:
        item = self._selected
        if self._searching:
            go = [key("enter", self._take, "show in its turn")] if item else []
            back = key("escape", lambda: self._end_search(self._before_search), "end search")
            return [*go, *self._view.keys(typing=True), back]
        close = key((*BACK, "q", "n"), self.close, "close")
        if item is None:
            return [close]
        deed = "its rule"
        if item.line is None:
            deed = "fold" if item.turn in self._outline.unfolded else "unfold"
            deed = deed if self._outline.turns[item.turn].folded else ""
        return [
            close,
            key("/", self._begin_search, "search"),
            key("f", self._fold_or_unfold_all, "fold all" if self._all_unfolded else "unfold all"),
            key(("enter", "y"), self._take, deed),
            Key(("left", "right"), self._step_turn, "←→", "turn"),
            *self._view.keys(),
        ]
