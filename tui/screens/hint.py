"""A hint: the best few answers to the decision on screen, from what its player knows."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import Any

from textual.app import ComposeResult
from textual.content import Content
from textual.widgets import OptionList

from engine.core.contract import Option, Seat
from engine.study import Advice
from engine.table import Table
from tui.drawing.text import Row, clip, width, wrap
from tui.play.keys import BACK, TABS, Key, key, numbered, stepping
from tui.screens.base import Dialog
from tui.widgets import advice as words
from tui.widgets.choices import Choices
from tui.widgets.menu import number_chip
from tui.widgets.presenter import Presenter
from tui.widgets.text import Text, content, titled

_SHOWN = 3
_COLUMNS = 120
_BAR = 12
_NOTE = "chance of winning, from what you know"
_INDENT = " " * 5


class HintDialog(Dialog):
    """It lies over the hand, so that the map stays in view."""

    def __init__(
        self,
        table: Table,
        presenter: Presenter[Any],
        seat: Seat,
        point_at: Callable[[tuple[str, ...]], object],
        play: Callable[[list[Option], int, str | None], object],
    ) -> None:
        """`play` is given a run, the number of the decision that it answers, and its card."""
        super().__init__()
        self._table, self._presenter, self._point_at = table, presenter, point_at
        self._seat, self._view, self._play = seat, table.view(table.person_at(seat)), play
        self._number = table.decision_number(seat)
        self.advice: list[Advice] | None = None
        self._selected, self._listed_for = 0, (0, 0)
        self._waiting = titled(Text([("Thinking…", "bold text")], classes="box"), "Hint", _NOTE)
        self._answers = titled(Choices(classes="box"), "Hint", _NOTE)
        self._answers.display = self._answers.can_focus = False
        self._job = self.app.studies.think(table.study(seat), self._thought)

    def compose_body(self) -> ComposeResult:
        yield from (self._waiting, self._answers)

    def _thought(self, advice: list[Advice] | None) -> None:
        self.advice = [each for each in advice or () if each.choices][:_SHOWN]
        self._select(0)
        self.app.new_question(unannounced=True)

    def _select(self, index: int) -> None:
        if self.advice:
            self._selected = index % len(self.advice)
            self._point_at(words.places(self.advice[self._selected]))

    def closed(self) -> None:
        self._job.stop()
        self._point_at(())

    def _take(self, advice: Advice) -> None:
        run = [choice.id for choice in advice.choices]
        card = advice.prompt.card if advice.choices[0].place else advice.choices[0].card
        standing = self._table.decision_number(self._seat) == self._number
        self.close(then=partial(self._play, run, self._number, card) if standing else None)

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        """A click selects, and a click on what is selected plays it."""
        if self.advice and event.option_index == self._selected:
            self._take(self.advice[self._selected])
        else:
            self._select(event.option_index)

    def update_body(self) -> None:
        if self.advice == []:
            self._waiting.show([("No hint could be worked out.", "bold text")])
        if not self.advice:
            return
        if self._listed_for != self.app.size:
            self._listed_for = self.app.size
            self._waiting.display, self._answers.display = False, True
            self._answers.set_options(map(self._entry, range(len(self.advice))))
        self._answers.selected = self._selected

    def _entry(self, index: int) -> Content:
        assert self.advice
        advice, columns = self.advice[index], min(_COLUMNS, self.app.size.width - 4)
        chance = words.chance_bar(advice.chance, _BAR, "lit")
        chance.append((f" {words.percent(advice.chance):>3}", "bold text"))
        if index and advice.is_about(self.advice[0]):
            chance.insert(0, ("about equal  ", "dim"))
        lead: Row = [(" ", ""), number_chip(index), (" ", "")]
        room = columns - width(lead) - width(chance)
        title = clip([(words.title(self._presenter, advice), "bold")], room - 1)
        why = words.reason(self._presenter, self._view, self._seat, advice)
        room_below = columns - len(_INDENT)
        below = [clip(why, room_below)]
        if self.app.size.height >= 32:  # As the stylesheet's -tall.
            below = [*wrap(why, room_below), [], []][:2]
        first = [*lead, *title, (" " * (room - width(title)), ""), *chance]
        return Content("\n").join(map(content, [first, *([(_INDENT, ""), *row] for row in below)]))

    def keys(self) -> list[Key]:
        close = key((*BACK, "i", "q"), self.close, "close" if self.advice else "stop")
        if not self.advice:
            return [close]
        return [
            key("enter", partial(self._take, self.advice[self._selected]), "play it", commits=True),
            numbered(len(self.advice), self._select, "select"),
            stepping(lambda step: self._select(self._selected + step), ("up", "down", *TABS)),
            close,
        ]
