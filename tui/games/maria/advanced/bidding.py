"""Laying a card face down: a bid, a bluff, or none."""

from __future__ import annotations

from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from engine.core.contract import PASS, Prompt, Seat
from engine.maria.queries.politics import bid_influence
from tui.drawing.grid import Box
from tui.drawing.text import Row, first_that_fits
from tui.games.maria.advanced.choosing import AtTheDisplay
from tui.games.maria.advanced.display import Pointing
from tui.games.maria.hand import hand_line, places_by_suit
from tui.games.maria.map import suit_span
from tui.games.maria.names import NAMES, card_span
from tui.games.maria.option_rows import CARD_HEIGHT, draw_inline, draw_small_card
from tui.play.keys import BACK, DIGITS, Key, key, numbered
from tui.widgets.menu import number_chip

if TYPE_CHECKING:
    from tui.games.maria.table import MariaTable

_CARD_WIDTH = 5
_STEPS = {"left": -1, "up": -1, "right": 1, "down": 1}


class Bidding(AtTheDisplay):
    """At first no card is selected, so that an unthinking Enter spends none."""

    def __init__(self, page: MariaTable, seat: Seat, prompt: Prompt) -> None:
        super().__init__(page, seat, prompt)
        self.cards = [choice.card for choice in prompt.choices if choice.card]
        self.selected = len(self.cards)
        self._suits = places_by_suit(self.cards)
        self._long = len(self.cards) > len(DIGITS)
        self._open: list[int] | None = None  # In a long hand, the suit that the digits are for.

    def _influence(self, card: str) -> int | None:
        return bid_influence(self.offer.view, self.power, card)

    def pointing(self) -> Pointing:
        return replace(super().pointing(), bid=self.choice.card)

    def select(self, index: int) -> None:
        super().select(index)
        self._open = None

    def _open_suit(self, place: int) -> None:
        self._open = self._suits[place]
        self.selected = self._open[0] if self._open else len(self.cards)

    def _click(self, index: int) -> None:
        self._lay() if index == self.selected else self.select(index)

    def _lay(self) -> None:
        self.page.unless_doubtful(self.choice.warning, "bid", partial(self.send, [self.choice.id]))

    def keys(self) -> list[Key]:
        card, suit = self.choice.card, self._open
        deed = "lay no card"
        if card:
            deed = f"{'bid' if self._influence(card) else 'bluff with'} {card_span(card)[0]}"
        if suit:
            digits = numbered(len(suit), lambda place: self.select(suit[place]), "card")
        elif suit is not None:  # The digit that was meant for a card must not open another suit.
            digits = key(tuple(DIGITS), partial(self.select, len(self.cards)))
        elif self._long:
            digits = numbered(len(self._suits), self._open_suit, "suit")
        else:
            digits = numbered(len(self.cards), self.select, "card")
        return [
            key("enter", self._lay, deed, commits=True),
            digits,
            key(("p", "P"), partial(self.send, [PASS]), "pass" * bool(card), commits=True),
            self.preview_key(),
            key(BACK, partial(self.select, len(self.cards))),
            Key(tuple(_STEPS), lambda name: self.select(self.selected + _STEPS[name])),
        ]

    def question(self, room: int) -> Row:
        trump = suit_span(self.politics.trump or "reserve")
        short: Row = [("Lay a card face down, or pass. Trump is ", "bold text"), trump]
        return first_that_fits(room, super().question(room), short)

    def outlook(self, room: int) -> Row:
        card = self.choice.card
        if self._open == []:
            return [(f"{NAMES[self.power]} has no card of that suit. Esc goes back.", "warn")]
        if card is None:
            if not any(self.power in each.pickers for each in self.politics.offered):
                return [(f"! {NAMES[self.power]} may pick neither card.", "warn")]
            saved = self.politics.bidders[self.power].influence
            return [(f"With no card your influence is {saved}. Select one to bid or bluff.", "dim")]
        if (points := self._influence(card)) is None:
            return [card_span(card), (" is a bluff: it adds nothing, and comes back.", "warn")]
        return [
            card_span(card),
            (f" is a bid: influence {points}, spent if you pick a card.", "good"),
        ]

    def _digit(self, index: int) -> int | None:
        if self._open is not None:
            return self._open.index(index) if index in self._open else None
        firsts = [suit[0] if suit else None for suit in self._suits]
        return index if not self._long else firsts.index(index) if index in firsts else None

    def draw_options(self, box: Box) -> None:
        if box.height >= 6:
            inside = box.frame(f"{NAMES[self.power]} may lay", style="lit")
            whole = hand_line(self.view.powers[self.power], box.width - 4, self.politics.trump)
            box.caption(box.height - 1, [(" ", ""), *whole, (" ", "")])
            if (step := inside.width // len(self.cards)) >= _CARD_WIDTH:
                self._draw_boxes(inside, min(step, _CARD_WIDTH + 2))
                return
            box = inside
        rows = draw_inline(box, map(self._card_row, range(len(self.cards))), self._click, gap=0)
        if box.height == 2:
            whole = hand_line(self.view.powers[self.power], box.width - 1, self.politics.trump)
            box.write(1, rows, whole)

    def _card_row(self, index: int) -> Row:
        digit, (text, style) = self._digit(index), card_span(self.cards[index])
        face = (f"►{text}", "bold bg on text") if index == self.selected else (f" {text}", style)
        return [face] if digit is None else [(" ", ""), number_chip(digit), face]

    def _draw_boxes(self, box: Box, step: int) -> None:
        bluff = "bluff" if step - 2 >= len("bluff") else "-", "dim"
        for index, card in enumerate(self.cards):
            slot, digit = box.part(index * step, 0, step, CARD_HEIGHT), self._digit(index)
            title = [] if digit is None else [number_chip(digit)]
            note = [("bid", "bold good") if self._influence(card) else bluff]
            draw_small_card(slot, title, [card_span(card)], note, selected=index == self.selected)
            slot.on_click(partial(self._click, index))
