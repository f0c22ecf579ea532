"""Picking from a list: a battle, a commander, recruits, the subsidy."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from engine.core.contract import Choice, Prompt, Seat
from tui.drawing.grid import Box
from tui.drawing.text import Row, first_that_fits
from tui.games.maria.gestures.base import Gesture
from tui.games.maria.layout import Panes
from tui.games.maria.map import MapScene
from tui.games.maria.names import strength
from tui.games.maria.presenter import Focus
from tui.play.keys import Key, key, numbered
from tui.widgets.cards import Face, digit_of, draw_list
from tui.widgets.menu import first_visible, number_chip

if TYPE_CHECKING:
    from tui.games.maria.table import MariaTable

_MOST_ROWS = 6
_STEPS = {"left": -1, "up": -1, "shift+tab": -1, "right": 1, "down": 1, "tab": 1}


class Listing(Gesture):
    def __init__(self, page: MariaTable, seat: Seat, prompt: Prompt) -> None:
        super().__init__(page, seat, prompt)
        self.selected = 0
        self.work_rows = min(_MOST_ROWS, len(prompt.choices))

    @property
    def choice(self) -> Choice:
        return self.prompt.choices[self.selected]

    def select(self, index: int) -> None:
        self.selected = index % len(self.prompt.choices)

    def _click(self, index: int) -> None:
        self.send([self.choice.id]) if index == self.selected else self.select(index)

    def keys(self) -> list[Key]:
        keys = [
            key("enter", partial(self.send, [self.choice.id]), "take", commits=True),
            numbered(len(self.prompt.choices), self.select, "select"),
            Key(
                tuple(_STEPS), lambda name: self.select(self.selected + _STEPS[name]), "↑↓", "next"
            ),
        ]
        if choice := self.declining:
            label = choice.short.lower()
            keys.insert(2, key(("p", "P"), partial(self.send, [choice.id]), label, commits=True))
        return keys

    def focus(self) -> Focus:
        view, piece = self.view, self.choice.piece
        city, there = view.pieces[piece].city if piece else None, self.choice.place
        follow = tuple(filter(None, (there, city, self.prompt.place))) or self.own_cities()
        fights = ((city, there),) if city and there else ()
        scene = MapScene(view, selected=piece if city else None, fights=fights, keep_in_view=follow)
        return Focus(scene, view.pieces[piece].power if piece else self.power, subject=follow)

    def _odds(self, choice: Choice) -> str:
        """The troops on each side, if the choice is a battle."""
        view = self.view
        if not (choice.place and choice.piece):
            return ""
        ours = view.forces[view.pieces[choice.piece].city or ""]
        return f"{strength(ours)} to {strength(view.forces[choice.place])}"

    def draw(self, panes: Panes) -> None:
        assert panes.work
        faces = [
            Face(
                choice.label,
                digit=digit_of(index),
                selected=index == self.selected,
                gist=self._odds(choice),
            )
            for index, choice in enumerate(self.prompt.choices)
        ]
        draw_list(panes.work.fill("bg"), "Choose", "", faces, self._click)


class Numbered(Listing):
    """A list whose subclasses word its entries, and say where they are drawn."""

    def label(self, choice: Choice, *, short: bool) -> Row:
        return [(choice.label, "text")]

    def _entry(self, index: int, *, short: bool = False) -> Row:
        lead: Row = [("►" if index == self.selected else " ", "lit"), number_chip(index), (" ", "")]
        return lead + self.label(self.prompt.choices[index], short=short)

    def draw_entries(self, box: Box) -> None:
        count = len(self.prompt.choices)
        first = first_visible(self.selected, count, box.height)
        for y, index in zip(range(box.height), range(first, count), strict=False):
            line = box.row(y).fill("raised" if index == self.selected else "bg")
            wordings = self._entry(index), self._entry(index, short=True)
            line.write(0, 0, first_that_fits(line.width, *wordings))
            line.on_click(partial(self._click, index))
