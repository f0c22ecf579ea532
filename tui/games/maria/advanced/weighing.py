"""Matters of state: a short list, under the facts that bear on it."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING

from engine.core.contract import PASS, Choice, Prompt, Seat
from engine.maria.advanced.peace import PEACE
from tui.drawing.text import Row, joined, wrap
from tui.games.maria.advanced.presenter import advanced
from tui.games.maria.advanced.victory import college_rows
from tui.games.maria.gestures.listing import Numbered
from tui.games.maria.layout import Panes
from tui.games.maria.map import MapScene
from tui.games.maria.names import NAMES, strength
from tui.games.maria.presenter import Focus
from tui.play.keys import Key

if TYPE_CHECKING:
    from tui.games.maria.table import MariaTable

_NARROWEST = 76


class Weighing(Numbered):
    """A corps, a withdrawal, peace, a vote, a reduction or consent."""

    def __init__(self, page: MariaTable, seat: Seat, prompt: Prompt) -> None:
        super().__init__(page, seat, prompt)
        voting = self.choice.id.startswith("vote ")
        if self.choice.id == PEACE:  # It is for good, so an unthinking Enter makes none.
            self.select([choice.id for choice in prompt.choices].index(PASS))
        if voting:
            enemies = advanced(self.view).relations[self.power].enemies
            hostile = [choice.id.split()[1] in enemies for choice in prompt.choices]
            self.select(hostile.index(min(hostile)))
        self._facts = college_rows(advanced(self.view)) if voting else []
        self._question = prompt.text
        if len(prompt.text) > _NARROWEST - 16:
            self._question = prompt.lead
            if prompt.detail:
                self._facts.insert(0, [(prompt.detail, "text")])
        long = (each.label for each in prompt.choices if len(each.label) > _NARROWEST - 6)
        self._facts += [[(f"{label}.", "text")] for label in long]
        self.work_rows += len(self._fact_rows(_NARROWEST))

    def _fact_rows(self, room: int) -> list[Row]:
        return [row for fact in self._facts for row in wrap(fact, room)]

    def question(self, room: int) -> Row:
        return [(self._question, "bold text")]

    def label(self, choice: Choice, *, short: bool) -> Row:
        piece = self.view.pieces[choice.piece] if choice.piece else None
        troops = f"({strength(piece)})" if piece and piece.rank and choice.place else ""
        words = choice.short if short else choice.label
        return joined([[(words, "text")], [(troops, "dim")]], " ")

    def keys(self) -> list[Key]:
        enter, *others = super().keys()
        deed = self.choice.id.split()[0]
        if deed in (PEACE, PASS):
            deed = self.choice.short.lower()
        return [replace(enter, label=deed), *others]

    def focus(self) -> Focus:
        focus = super().focus()
        return replace(
            focus,
            map=MapScene(
                self.view, selected=focus.map.selected, keep_in_view=focus.map.keep_in_view
            ),
        )

    def draw(self, panes: Panes) -> None:
        assert panes.work
        inside = panes.work.frame(NAMES[self.power], style="lit")
        rows = self._fact_rows(inside.width)[: inside.height - min(2, len(self.prompt.choices))]
        inside.write_rows(rows)
        self.draw_entries(inside.part(0, len(rows)))
