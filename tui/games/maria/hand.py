"""The hands of a seat's powers, by suit, with each suit's total."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from engine.core.words import counted
from engine.maria.cards import FACES, RESERVE, SUITS
from engine.maria.view import PowerView, View
from tui.drawing.grid import Box
from tui.drawing.text import Row, chip, first_that_fits, joined, width, wrap
from tui.games.maria.map import suit_span
from tui.games.maria.names import NAMES, SHORT_NAMES, power_span, powers_of


def places_by_suit(cards: Sequence[str]) -> list[list[int]]:
    """A suit that is not held keeps its row, so that its digit is the same in every hand."""
    return [
        [place for place, card in enumerate(cards) if FACES[card].suit == suit]
        for suit in (*SUITS, RESERVE)
    ]


def _values(power: PowerView, suit: str) -> list[int]:
    return [FACES[card].value for card in power.hand or () if FACES[card].suit == suit]


def _reserves(power: PowerView, *, short: bool = False) -> Row:
    count = len(_values(power, RESERVE))
    return [("R" * count if short else counted(count, "Reserve"), "bold text")] if count else []


def _total(power: PowerView, suit: str, *, lit: bool) -> Row:
    total = (power.suit_totals or {})[suit]
    points = str(total), f"bold {suit}" if total else "dim"
    return [("►" if lit else "", "lit"), suit_span(suit), points]


def hand_line(power: PowerView, room: int, lit: str | None = None) -> Row:
    """As many cards as there is room for, and at least the totals."""

    def line(spelled: list[str], gap: str) -> Row:
        suits = []
        for suit in SUITS:
            values = " ".join(map(str, _values(power, suit))) if suit in spelled else ""
            cards: Row = [(": ", "dim"), (values, "text")] if values else []
            suits.append(_total(power, suit, lit=suit == lit) + cards)
        return joined([*suits, _reserves(power, short=True)], gap)

    every = list(SUITS)
    return first_that_fits(room, line(every, "   "), line(every, " "), line([lit or ""], "   "))


def draw_suits(box: Box, power: PowerView, lit: str | None) -> None:
    every = {suit: _values(power, suit) for suit in SUITS}
    spacing = box.height // len(SUITS)
    as_cards = spacing > 1 and 7 + 5 * max(map(len, every.values())) <= box.width
    gaps = (1,) if as_cards else (2, 1)
    for place, (suit, values) in enumerate(every.items()):
        y = place * spacing
        box.write(0 if suit == lit else 1, y, _total(power, suit, lit=suit == lit))
        if as_cards:
            cards = [[(f"{value:>2}{SUITS[suit]} ", f"bold {suit} on raised")] for value in values]
        else:
            cards = [[(str(value), "text")] for value in values]
        row = first_that_fits(box.width - 7, *(joined(cards, " " * n) for n in gaps))
        if spacing > 1 and width(joined(cards, " ")) > box.width - 7:
            box.part(6, y).write_rows(wrap(joined(cards, " "), box.width - 7)[:spacing])
        else:
            box.write(6, y, row)


def _columns_needed(power: PowerView) -> int:
    return 7 + max(len(" ".join(map(str, _values(power, suit)))) for suit in SUITS)


def _heading(name: str, power: PowerView, *, lit: bool) -> Row:
    reserves = _reserves(power)
    title = chip(NAMES[name], name) if lit else power_span(name)
    return [(" ", ""), *joined([[title], reserves], " + "), (" ", "")]


def hand_sizes(view: View, powers: Sequence[str], room: int) -> Row:
    def wording(letters: int | None) -> Row:
        sizes = (
            [(SHORT_NAMES[name][:letters], name), (f" {view.powers[name].hand_size}", "text")]
            for name in powers
        )
        return [("cards ", "dim"), *joined(sizes, " ")]

    return first_that_fits(room, wording(None), wording(3))


def _draw_hands(box: Box, view: View, seat: str | None, at: str | None, suit: str | None) -> None:
    own = {name: view.powers[name] for name in powers_of(view, seat)}
    others = [name for name in view.powers if name not in own]
    if box.height < 6:
        for y, (name, power) in enumerate(own.items()):
            x = box.write(1, y, [(f"{SHORT_NAMES[name]:<{max(map(len, own))}} ", f"bold {name}")])
            box.write(x, y, hand_line(power, box.width - x, suit if name == at else None))
        box.write(1, len(own), hand_sizes(view, others, box.width - 1))
        return
    inside = box.frame("" if own else "Hands")
    box.caption(box.height - 1, [], hand_sizes(view, others, box.width - 4))
    if not own:
        inside.write(0, 0, [("No hand is on screen.", "dim")])
    x = 0
    for place, (name, power) in enumerate(own.items()):
        columns = inside.width - x
        if len(own) > 1 and not place:
            first, second = map(_columns_needed, list(own.values())[:2])
            columns = max(inside.width * 4 // 7, min(first, inside.width - max(second, 12)))
        heading = _heading(name, power, lit=name == at)
        if width(heading) > columns:
            heading = [*heading[:2], (" ", ""), *_reserves(power, short=True)]
        box.write(x + 1, 0, heading)
        draw_suits(inside.part(x, 0, columns), power, suit if name == at else None)
        x += columns


@dataclass(frozen=True, slots=True)
class Hands:
    """For the hand pane."""

    view: View
    seat: str | None
    at: str | None = None  # The power whose decision it is,
    suit: str | None = None  # and the suit that it would fight in.

    def paint(self, box: Box, click: Callable[[int], object]) -> None:
        _draw_hands(box, self.view, self.seat, self.at, self.suit)
