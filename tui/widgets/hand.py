"""The pane below the prompt line, and the ways in which cards and answers are spread in it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Protocol, TypeAlias

from tui.drawing.grid import Box
from tui.drawing.text import Row, clip, wrap
from tui.widgets.cards import Face, draw_card, draw_card_row, draw_list
from tui.widgets.pane import Pane

Click: TypeAlias = Callable[[int], object]

WIDE = 150  # From here on, a whole hand lies open.
_CARD_COLUMNS = 23  # What a card needs to be shown side by side with others.
_OTHERS_COLUMNS = 28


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


def _list_and_card(box: Box) -> tuple[Box, Box]:
    return box.split_left(max(44, box.width * 11 // 20))


@dataclass(frozen=True, slots=True)
class CardSpread:
    """Side by side if there is room, and else a list with the selected card open."""

    faces: Sequence[Face | None]  # None is an empty slot.
    cards: int  # The faces after these are other answers.
    title: str = "Hand"
    note: str = ""
    in_slots: bool = False  # Side by side however narrow the pane is.

    def paint(self, box: Box, click: Click) -> None:
        cards = self.cards
        others = [face for face in self.faces[cards:] if face]
        room = box.width - (_OTHERS_COLUMNS if others else 0)
        if self.in_slots or (0 < cards * _CARD_COLUMNS <= room and box.width >= WIDE):
            row, rest = box.split_left(room if self.in_slots else min(room, cards * 40))
            draw_card_row(row, self.faces[:cards], click)
            if others:
                draw_list(rest.part(0, 0, 60), "Or", "", others, lambda index: click(cards + index))
            return
        present = [face for face in self.faces if face]
        listing, detail = _list_and_card(box)
        draw_list(listing, self.title, self.note, present, click)
        if opened := next((face for face in present if face.selected), None):
            draw_card(detail, replace(opened, digit=""))
        else:
            detail.frame()


@dataclass(frozen=True, slots=True)
class AnswerSpread:
    """The answers to a card's question, beside that card."""

    card: Face
    answers: Sequence[Face]

    def paint(self, box: Box, click: Click) -> None:
        listing, detail = _list_and_card(box)
        draw_list(listing, "Choose", "", self.answers, click)
        draw_card(detail, self.card)


@dataclass(frozen=True, slots=True)
class ReactionSpread:
    """One line for each answer, unless the pane is wide enough for the cards themselves."""

    cards: CardSpread
    note: Row

    def paint(self, box: Box, click: Click) -> None:
        if box.width >= WIDE:
            self.cards.paint(box, click)
            return
        faces = [face for face in self.cards.faces if face]
        inside = draw_list(box, "Reaction", "", faces, click)
        below = inside.part(1, len(faces), inside.width - 2)
        if self.note and below.height > 0:
            below.write(0, 0, clip(self.note, below.width))
            below = below.part(0, 1)
        # Rows that are left over spell out what was cut short.
        cut = [face for face in faces if len(face.name + face.gist) + 8 > inside.width]
        if spelled := min(cut, key=lambda face: not face.selected, default=None):
            rows = wrap([(f"{spelled.name}: ", "bold dim"), (spelled.gist, "dim")], below.width)
            if len(rows) <= below.height:
                below.write_rows(rows, below.height - len(rows))
