"""Picking from a list: a battle, a commander, recruits, the subsidy."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from engine.core.contract import Choice, Prompt, Seat
from tui.maria.gestures.base import Gesture
from tui.maria.layout import Panes
from tui.maria.map import MapScene
from tui.maria.names import strength
from tui.maria.presenter import Focus
from tui.page import DIGITS, Key, key, numbered
from tui.widgets.cards import Face, draw_list

if TYPE_CHECKING:
    from tui.maria.table import MariaTable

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
            label = choice.label.partition(":")[0].lower()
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
                digit=DIGITS[index : index + 1],
                selected=index == self.selected,
                gist=self._odds(choice),
            )
            for index, choice in enumerate(self.prompt.choices)
        ]
        draw_list(panes.work.fill("bg"), "Choose", "", faces, self._click)
