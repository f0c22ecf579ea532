"""Paying a sum with cards. The cheapest are marked to begin with, so Enter alone will do."""

from collections.abc import Callable, Sequence
from functools import partial

from engine.core.contract import Option, Prompt
from engine.core.errors import Refusal
from tui.drawing.grid import Box
from tui.drawing.text import Row, Span, width
from tui.play.keys import DIGITS, Key, key, numbered
from tui.widgets.menu import first_visible, number_chip

_BAR = 18


class Paying:
    """A short hand has a digit for each card. In a long one a digit picks a row, then a card."""

    def __init__(
        self, prompt: Prompt, rows: Sequence[Sequence[int]], face: Callable[[str], Span]
    ) -> None:
        """`rows` has the places of the prompt's pool, in order. An empty row keeps its digit."""
        self.prompt, self._rows, self._face = prompt, rows, face
        self._long = len(prompt.pool) > len(DIGITS)
        self._open_row: int | None = None
        self.marked: set[int] = set()
        self.mark_cheapest()
        self.selected = min(self.marked, default=0)

    def mark_cheapest(self) -> None:
        cards = {choice.id: choice.card for choice in self.prompt.choices}
        self.marked = set()
        for option in self.prompt.suggested:
            copies = {place for place, card in enumerate(self.prompt.pool) if card == cards[option]}
            self.marked.add(min(copies - self.marked))

    @property
    def run(self) -> tuple[Option, ...] | Refusal:
        return self.prompt.paying(self.marked)

    @property
    def total(self) -> int:
        return sum(self.prompt.values[place] for place in self.marked)

    def toggle(self, place: int) -> None:
        self.marked ^= {place}
        self.selected, self._open_row = place, None

    def _open(self, row: int | None) -> None:
        self._open_row = row
        if row is not None and self._rows[row]:
            self.selected = self._rows[row][0]

    def _move(self, name: str) -> None:
        self._open_row, by = None, 1 if name in ("right", "down", "tab") else -1
        if name in ("up", "down"):
            rows = [row for row in self._rows if row]
            y = next(y for y, row in enumerate(rows) if self.selected in row)
            row = rows[(y + by) % len(rows)]
            self.selected = row[min(len(row) - 1, rows[y].index(self.selected))]
        else:
            self.selected = (self.selected + by) % len(self.prompt.pool)

    def keys(self, row_noun: str) -> list[Key]:
        if not self._long:
            digits = [numbered(len(self.prompt.pool), self.toggle, "mark or unmark")]
        elif self._open_row is None:
            digits = [numbered(len(self._rows), self._open, row_noun)]
        else:
            row = self._rows[self._open_row]
            close = partial(self._open, None)
            digits = [
                numbered(len(row), lambda index: self.toggle(row[index]), "card")
                if row
                else key(tuple(DIGITS), close),
                key(("escape", "backspace"), close, "back"),
            ]
        return [
            *digits,
            key("x", self.marked.clear, "unmark all")
            if self.marked
            else key("x", self.mark_cheapest, "cheapest"),
            key("space", partial(self.toggle, self.selected), "mark"),
            Key(("left", "right", "up", "down", "tab", "shift+tab"), self._move),
        ]

    def status(self) -> Row:
        total, due = self.total, self.prompt.amount
        if self._open_row is not None and not self._rows[self._open_row]:
            verdict = "no card of that suit", "bold warn"
        elif isinstance(self.run, Refusal):
            words = f"{due - total} short" if total < due else "a card too many"
            verdict = words, "bold warn"
        elif total > due:
            verdict = f"{total - due} wasted, no change given", "warn"
        else:
            verdict = "✓ exact", "good"
        return [(f"{total} of {due}  ", "bold text"), verdict]

    def _card(self, place: int, digit: int | None) -> Row:
        text, style = self._face(self.prompt.pool[place])
        marked = place in self.marked
        return [
            ("►" if place == self.selected else " ", "lit"),
            *([] if digit is None else [number_chip(digit)]),
            ("✓" if marked else " ", "bold warn"),
            (text, f"underline {style}" if marked else style),
            (" ", ""),
        ]

    def _draw_row(self, box: Box, y: int) -> int:
        """A long row goes on in the box's further lines. Returns how many it took."""
        row, x, line = self._rows[y], 0, box.row(0)
        if self._long:
            x = line.write(0, 0, [number_chip(y, usable=self._open_row is None)])
        digits = range(len(row)) if y == self._open_row else [None] * len(row)
        cards = [
            (place, self._card(place, digit if self._long else place))
            for place, digit in zip(row, digits, strict=True)
        ]
        fitting = across = len(cards)
        if sum(width(card) for _, card in cards) > line.width - x:
            across = max(1, (line.width - x - 1) // max(width(card) for _, card in cards))
            fitting = min(fitting, across * box.height)
            line.write_right(0, [("…", "warn")] * (fitting < len(cards)))
        here = row.index(self.selected) if self.selected in row else 0
        shown, left = cards[first_visible(here, len(cards), fitting) :][:fitting], x
        for index, (place, card) in enumerate(shown):
            if not index % across:
                line, x = box.row(index // across), left
            line.part(x, 0, width(card)).on_click(partial(self.toggle, place))
            x = line.write(x, 0, card)
        return -(-len(shown) // across)

    def draw(self, box: Box) -> None:
        top, held = 0, [y for y, row in enumerate(self._rows) if row]
        for drawn, y in enumerate(held):
            lines = max(1, box.height - top - len(held) + drawn)
            top += self._draw_row(box.part(0, top, None, lines), y)
        total, due = self.total, self.prompt.amount
        paid, owed = (_BAR * each // max(total, due) for each in (total, due))
        bar = [
            ("█" * min(paid, owed), "good"),
            ("▒" * (paid - owed), "warn"),
            ("·" * (owed - paid), "dim"),
        ]
        box.write(1, box.height - 1, [*bar, ("  ", ""), *self.status()])
