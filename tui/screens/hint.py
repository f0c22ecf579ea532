"""A hint: the best few answers to the decision on screen, from what its player knows."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from engine.study import Advice
from tui.drawing.grid import Box
from tui.drawing.text import Row, width, wrap
from tui.page import Page
from tui.play.keys import BACK, Key, key, numbered
from tui.widgets import advice as words
from tui.widgets.menu import number_chip

if TYPE_CHECKING:
    from tui.screens.table import TableScreen

_SHOWN = 3
_COLUMNS = 120
_BAR = 12


class HintPage(Page):
    is_dialog = True

    def __init__(self, page: TableScreen, seat: str) -> None:
        super().__init__(page.app)
        self._page, self._seat, self._view = page, seat, page.session.view
        self._number = page.table.decision_number(seat)
        self.advice: list[Advice] | None = None
        self._selected = 0
        self._job = page.app.think(page.table.study(seat), self._thought)

    def _thought(self, advice: list[Advice] | None) -> None:
        self.advice = [each for each in advice or () if each.choices][:_SHOWN]
        self._select(0)
        self.shell.new_question(unannounced=True)

    def _select(self, index: int) -> None:
        if self.advice:
            self._selected = index % len(self.advice)
            self._page.pointed_at = words.places(self.advice[self._selected])

    def closed(self) -> None:
        self._job.stop()
        self._page.pointed_at = ()

    def _take(self, advice: Advice) -> None:
        page, run = self._page, [choice.id for choice in advice.choices]
        card = advice.prompt.card if advice.choices[0].place else advice.choices[0].card
        standing = page.table.decision_number(self._seat) == self._number
        send = partial(page.session.choose, run, self._number, card)
        self.shell.close_page(then=send if standing else None)

    def draw(self, box: Box) -> None:
        """Over the hand, so that the map stays in view."""
        each_rows = 2 if box.height < 30 else 3
        rows = _SHOWN * each_rows + 2
        outer = box.part(0, box.height - rows)
        note = [("chance of winning, from what you know", "dim")]
        inside = outer.frame("Hint", note, style="lit", ground="panel").part(0, 0, _COLUMNS)
        if not self.advice:
            said = "Thinking…" if self.advice is None else "No hint could be worked out."
            inside.write(0, 0, [(said, "bold text")])
        for index, advice in enumerate(self.advice or ()):
            self._draw_advice(inside.part(0, index * each_rows, None, each_rows), index, advice)

    def _draw_advice(self, box: Box, index: int, advice: Advice) -> None:
        assert self.advice
        here, presenter = index == self._selected, self._page.presenter
        equal = [("about equal  ", "dim")] * (index > 0 and advice.is_about(self.advice[0]))
        chance: Row = [*equal, *words.chance_bar(advice.chance, _BAR, "lit" if here else "dim")]
        chance.append((f" {words.percent(advice.chance):>3}", "bold text"))
        line = box.row(0).fill("raised" if here else "panel")
        title = (f" {words.title(presenter, advice)}", "bold lit" if here else "bold text")
        lead: Row = [("►" if here else " ", "lit"), number_chip(index), title]
        line.part(0, 0, line.width - width(chance) - 1).write(0, 0, lead)
        line.write_right(0, chance)
        why, below = words.reason(presenter, self._view, self._seat, advice), box.part(5, 1)
        below.write_rows(wrap(why, below.width) if below.height > 1 else [why])
        box.on_click(partial(self._take, advice) if here else partial(self._select, index))

    def keys(self) -> list[Key]:
        close = key((*BACK, "i", "q"), self.shell.close_page, "close" if self.advice else "stop")
        if not self.advice:
            return [close]
        steps = {"up": -1, "down": 1, "shift+tab": -1, "tab": 1}
        return [
            key("enter", partial(self._take, self.advice[self._selected]), "play it", commits=True),
            numbered(len(self.advice), self._select, "select"),
            Key(tuple(steps), lambda name: self._select(self._selected + steps[name])),
            close,
        ]
