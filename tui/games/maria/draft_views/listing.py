"""Picking from a list: a battle, a commander, recruits, the subsidy."""

from functools import partial
from typing import ClassVar

from engine.core.contract import Choice
from tui.drawing.grid import Box
from tui.drawing.text import Row
from tui.games.maria.draft_views.base import DraftView
from tui.games.maria.focus import Focus
from tui.games.maria.map import MapScene
from tui.games.maria.names import strength
from tui.games.maria.option_rows import draw_numbered
from tui.play.drafts.listing import ListDraft
from tui.play.drafts.maria.placing import own_cities
from tui.play.keys import Key, key, numbered, stepping
from tui.widgets.cards import Face, digit_of
from tui.widgets.entries import draw_list

_MOST_ROWS = 6


class Listing(DraftView[ListDraft]):
    kind: ClassVar[type[ListDraft]] = ListDraft

    @property
    def work_rows(self) -> int:
        return min(_MOST_ROWS, len(self.draft.entries))

    def keys(self) -> list[Key]:
        draft = self.draft
        keys = [
            key("enter", draft.take, "take", commits=True),
            numbered(len(draft.entries), draft.select, "select"),
            stepping(draft.step, shown="↑↓", label="next"),
        ]
        if choice := draft.declining:
            label = choice.short.lower()
            keys.insert(2, key(("p", "P"), partial(draft.send, [choice.id]), label, commits=True))
        return keys

    def focus(self) -> Focus:
        view, piece = self.view, self.draft.choice.piece
        city, there = view.pieces[piece].city if piece else None, self.draft.choice.place
        follow = tuple(filter(None, (there, city, self.draft.prompt.place))) or own_cities(
            self.draft
        )
        fights = ((city, there),) if city and there else ()
        scene = MapScene(view, selected=piece if city else None, fights=fights, keep_in_view=follow)
        return Focus(scene, view.pieces[piece].power if piece else self.draft.power, subject=follow)

    def _odds(self, choice: Choice) -> str:
        """The troops on each side, if the choice is a battle."""
        view = self.view
        if not (choice.place and choice.piece):
            return ""
        ours = view.forces[view.pieces[choice.piece].city or ""]
        return f"{strength(ours)} to {strength(view.forces[choice.place])}"

    def draw_work(self, box: Box) -> None:
        faces = [
            Face(
                choice.label,
                digit=digit_of(index),
                selected=index == self.draft.selected,
                gist=self._odds(choice),
            )
            for index, choice in enumerate(self.draft.prompt.choices)
        ]
        draw_list(box, "Choose", "", faces, self.draft.select_or_take)


class Numbered(Listing):
    """A list whose subclasses word its entries, and say where they are drawn."""

    def label(self, choice: Choice, *, short: bool) -> Row:
        return [(choice.label, "text")]

    def _wordings(self, index: int) -> list[Row]:
        choice = self.draft.prompt.choices[index]
        return [self.label(choice, short=False), self.label(choice, short=True)]

    def draw_entries(self, box: Box) -> None:
        draft, count = self.draft, len(self.draft.prompt.choices)
        draw_numbered(box, count, draft.selected, self._wordings, draft.select_or_take)
