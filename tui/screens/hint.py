"""A hint: the best few answers to the decision on screen, from what its player knows."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import Any

from textual.app import ComposeResult
from textual.containers import Vertical
from textual.widgets import OptionList

from engine.core.contract import Option
from engine.study import Advice, Study
from engine.table import Table
from tui.drawing.text import Row, clip, width, wrap
from tui.play.keys import BACK, TABS, Key, key, numbered, stepping
from tui.play.workers import Cancellable
from tui.screens.base import Dialog
from tui.widgets import advice as words
from tui.widgets.choices import Choices
from tui.widgets.menu import number_chip
from tui.widgets.presenter import Presenter
from tui.widgets.text import Text, titled

_NARROW, _COLUMNS = 90, 120
_BAR = 12
_NOTE = "chance of winning, from what you know; loss against the best ± its error"


class HintDialog(Dialog):
    """It lies over the hand, and over no more of the map than its words need."""

    def __init__(
        self,
        table: Table,
        presenter: Presenter[Any],
        study: Study,
        point_at: Callable[[tuple[str, ...]], object],
        play: Callable[[list[Option], int, str | None], object] | None,
    ) -> None:
        """`play` is given a run, the number of the decision that it answers, and its card.

        A replay has none.
        """
        super().__init__()
        self._study, seat = study, study.seat
        self._table, self._presenter, self._point_at = table, presenter, point_at
        self._seat, self._play = seat, play
        self._number = table.decision_number(seat)
        self.advice: list[Advice] | None = None
        self._played: Advice | None = None
        self._selected, self._is_folded = 0, False
        self._laid_out_for: object = None
        self._told: list[list[Row]] = []  # Of each answer.
        self._answers, self._words = Choices(), Text()
        self._answers.display = self._answers.can_focus = False
        title = f"Hint for {presenter.short_names[seat]}" if play is None else "Hint"
        if play and table.scenario.leads_to:
            title = "Hint, which counts as aid"
        self._box = titled(Vertical(self._answers, self._words, classes="box"), title, _NOTE)
        self._job: Cancellable | None = None
        if known := self.app.studies.known(study):
            self._list(known)
        else:
            self._job = self.app.studies.think(study, self._thought)

    def compose_body(self) -> ComposeResult:
        yield self._box

    def _thought(self, advice: list[Advice] | None) -> None:
        self._list(advice)
        self.app.new_question(unannounced=True)

    def _list(self, advice: list[Advice] | None) -> None:
        self.advice, self._played = words.answers(self._study, advice)
        self._select(0)

    def _select(self, index: int) -> None:
        if self.advice:
            self._selected = index % len(self.advice)
            self._point_at(words.places(self.advice[self._selected]))

    def closed(self) -> None:
        if self._job:
            self._job.stop()
        self._point_at(())

    def _take(self, advice: Advice) -> None:
        if not self._play:
            return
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
        if not self.advice:
            waiting = "Thinking…" if self.advice is None else "No hint could be worked out."
            self._words.show([(waiting, "bold text")])
            return
        if self._laid_out_for != (self.app.size, self._is_folded):
            self._laid_out_for = self.app.size, self._is_folded
            self._lay_out(self.advice)
        self._answers.selected = self._selected
        self._words.show(*self._told[self._selected])

    def _lay_out(self, advice: list[Advice]) -> None:
        """The box has room for the longest answer, so that no row moves under the mouse."""
        columns = self.app.size.width - 4
        rows = [self._row(index, each, min(columns, _COLUMNS)) for index, each in enumerate(advice)]
        self._answers.display = True
        self._answers.show(rows)
        self._told = [
            [] if self._is_folded else self._in_full(each, row, columns)
            for each, row in zip(advice, rows, strict=True)
        ]
        self._box.styles.height = len(rows) + max(map(len, self._told)) + 2

    def _row(self, index: int, advice: Advice, columns: int) -> Row:
        assert self.advice
        odds = words.odds(advice, _BAR if columns > _NARROW else _BAR // 2, "lit")
        if index and advice.is_about(self.advice[0]):
            odds.insert(0, ("about equal ", "dim"))
        lead: Row = [number_chip(index), (" ", "")]
        if advice is self._played:
            lead.append(("played: ", "bold warn"))
        room = columns - 1 - width(lead) - width(odds)
        title = clip([(words.title(self._presenter, advice, room - 1), "bold")], room - 1)
        return [*lead, *title, (" " * (room - width(title)), ""), *odds]

    def _in_full(self, advice: Advice, row: Row, columns: int) -> list[Row]:
        run = " › ".join(words.steps(self._presenter, advice))
        whole: list[Row] = [] if (run, "bold") in row else [[(run, "bold text")]]
        why = words.reason(advice)
        rule = [("─" * columns, "line")]
        return [rule, *(line for each in (*whole, why) for line in wrap(each, columns))]

    def _fold(self) -> None:
        self._is_folded = not self._is_folded

    def keys(self) -> list[Key]:
        close = key((*BACK, "i", "q"), self.close, "close" if self.advice else "stop")
        if not self.advice:
            return [close]
        take = partial(self._take, self.advice[self._selected])
        return [
            *([key("enter", take, "play it", commits=True)] if self._play else []),
            numbered(len(self.advice), self._select, "select"),
            stepping(lambda step: self._select(self._selected + step), ("up", "down", *TABS)),
            key("m", self._fold, "the reasons" if self._is_folded else "more map"),
            close,
        ]
