"""The pane below the prompt line, and the ways in which cards and answers are spread in it."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Protocol, TypeAlias

from tui.drawing.grid import Box
from tui.drawing.text import Row, packed
from tui.widgets.cards import Face, draw_card, draw_card_row, with_copies
from tui.widgets.entries import draw_list, rows_needed, width_needed
from tui.widgets.pane import Pane

Click: TypeAlias = Callable[[int], object]

WIDE = 150  # From here on, each card in a slot says what it would do.
_OTHERS_COLUMNS = 28
_NARROWEST_CARD = 28


def no_click(index: int) -> None:
    """For cards that are only there to be looked at."""


class Spread(Protocol):
    """A value that can be compared. `click` is told the number of the entry that was clicked."""

    def paint(self, box: Box, click: Click) -> None: ...


class Hand(Pane[Spread]):
    def __init__(self, click: Click = no_click, *, id: str | None = None) -> None:
        super().__init__(id=id)
        self._click_entry = click

    def paint(self, box: Box, shown: Spread) -> None:
        shown.paint(box, self._click_entry)


@dataclass(frozen=True, slots=True)
class Slots:
    """Cards side by side, and any other answers after them."""

    faces: Sequence[Face | None]  # None is an empty slot.
    cards: int

    def paint(self, box: Box, click: Click) -> None:
        cards = self.cards
        others = [face for face in self.faces[cards:] if face]
        row, rest = box.split_left(box.width - (_OTHERS_COLUMNS if others else 0))
        draw_card_row(row, self.faces[:cards], click)
        if others:
            draw_list(rest, "Or", "", others, lambda index: click(cards + index))


@dataclass(frozen=True, slots=True)
class Listing:
    faces: Sequence[Face]
    cards: int  # The faces after these are other answers.
    title: str = "Hand"
    note: str = ""
    opened: Face | None = None  # It lies beside the list, unless another pane has its text.
    held: Sequence[str] = ()  # The hand by name, for the rows that a list of answers leaves.

    def paint(self, box: Box, click: Click) -> None:
        faces = self.faces
        if self.opened:
            needed = width_needed(faces, box.height - 1) + 2
            usual = max(44, box.width * 11 // 20)
            box, beside = box.split_left(max(usual, min(needed, box.width - _NARROWEST_CARD)))
            draw_card(beside, self.opened)
            if needed > box.width:  # The open card tells the kind, so the names have the room.
                faces = [replace(face, kind="") for face in faces]
        framed = self.opened is not None
        if self.held and not framed:
            box = self._above_hand(box)
        draw_list(box, self.title, self.note, faces, click, self.cards, framed=framed)

    def _above_hand(self, box: Box) -> Box:
        names: list[Row] = [[(with_copies(*each), "text")] for each in Counter(self.held).items()]
        rows = packed(names, box.width - 2, " · ", [("Hand  ", "bold dim")])
        if box.height - len(rows) <= rows_needed(self.faces, box.width):
            return box
        box, below = box.split_top(box.height - len(rows))
        below.inset(1).write_rows(rows)
        return box
