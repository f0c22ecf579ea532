"""Matters of state: a short list, under the facts that bear on it."""

from dataclasses import replace
from functools import cached_property

from engine.core.contract import PASS, Choice
from engine.maria.advanced.peace import PEACE
from tui.drawing.grid import Box
from tui.drawing.text import Row, joined, wrap
from tui.games.maria.advanced.presenter import advanced
from tui.games.maria.advanced.situation import peace_words
from tui.games.maria.advanced.victory import college_rows
from tui.games.maria.draft_views.listing import Numbered
from tui.games.maria.focus import Focus
from tui.games.maria.names import NAMES, strength
from tui.play.drafts.maria.politics import StateMatterDraft
from tui.play.keys import Key

_NARROWEST = 76


class Weighing(Numbered):
    """A corps, a withdrawal, peace, a vote, a reduction or consent."""

    kind = StateMatterDraft
    draft: StateMatterDraft

    @property
    def work_rows(self) -> int:
        return super().work_rows + len(self._fact_rows(_NARROWEST))

    @property
    def _is_wordy(self) -> bool:
        return len(self.draft.prompt.text) > _NARROWEST - 16

    @cached_property
    def _peace(self) -> str:
        return peace_words(advanced(self.view))

    def _fact_rows(self, room: int) -> list[Row]:
        prompt = self.draft.prompt
        facts: list[Row] = [[(prompt.detail, "text")]] if self._is_wordy and prompt.detail else []
        if self.draft.offers(PEACE):
            facts.append([(self._peace, "bold text")])
        if self.draft.voting:
            facts += college_rows(advanced(self.view))
        long = (each.label for each in prompt.choices if len(each.label) > _NARROWEST - 6)
        facts += [[(f"{label}.", "text")] for label in long]
        return [row for fact in facts for row in wrap(fact, room)]

    def question(self, room: int) -> Row:
        return [(self.draft.prompt.lead if self._is_wordy else self.draft.prompt.text, "bold text")]

    def label(self, choice: Choice, *, short: bool) -> Row:
        piece = self.view.pieces[choice.piece] if choice.piece else None
        troops = f"({strength(piece)})" if piece and piece.rank and choice.place else ""
        words = choice.short if short else choice.label
        return joined([[(words, "text")], [(troops, "dim")]], " ")

    def keys(self) -> list[Key]:
        enter, *others = super().keys()
        deed = self.draft.choice.id.split()[0]
        if deed in (PEACE, PASS):
            deed = self.draft.choice.short.lower()
        return [replace(enter, label=deed), *others]

    def focus(self) -> Focus:
        focus = super().focus()
        return replace(focus, map=replace(focus.map, fights=()))

    def draw_work(self, box: Box) -> None:
        inside = box.frame(NAMES[self.draft.power], style="lit")
        rows = self._fact_rows(inside.width)[
            : inside.height - min(2, len(self.draft.prompt.choices))
        ]
        inside.write_rows(rows)
        self.draw_entries(inside.part(0, len(rows)))
