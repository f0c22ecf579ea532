"""Laying a card face down: a bid, a bluff, or none."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import ClassVar

from engine.core.contract import PASS
from engine.maria.politics.bidding import ANY_SUIT
from engine.maria.politics.picking import is_forfeit
from tui.drawing.grid import Box
from tui.drawing.text import Row, first_that_fits
from tui.games.maria.advanced.choosing import AtTheDisplay
from tui.games.maria.advanced.display import Pointing, trump_span
from tui.games.maria.hand import hand_line, places_by_suit
from tui.games.maria.names import NAMES, card_span
from tui.games.maria.option_rows import CARD_HEIGHT, draw_inline, draw_small_card
from tui.play.drafts.maria.politics import BidDraft
from tui.play.keys import ARROWS, BACK, DIGITS, Key, key, numbered, stepping
from tui.widgets.menu import number_chip

_CARD_WIDTH = 5


class Bidding(AtTheDisplay):
    kind: ClassVar[type[BidDraft]] = BidDraft
    draft: BidDraft

    @property
    def _suits(self) -> list[list[int]] | None:
        """In a long hand a digit picks a suit, and the next one a card."""
        cards = self.draft.cards
        return places_by_suit(cards) if len(cards) > len(DIGITS) else None

    def pointing(self) -> Pointing:
        card, prospect = self.draft.choice.card, self.draft.prospect(self.draft.choice.card)
        return replace(super().pointing(), bid=card, prospect=f"{prospect.text}.")

    def keys(self) -> list[Key]:
        draft, suits = self.draft, self._suits
        card, suit = draft.choice.card, draft.open_suit
        deed = "lay no card"
        if card:
            deed = f"{'bid' if draft.influence(card) else 'bluff with'} {card_span(card)[0]}"
        if suit:
            digits = numbered(len(suit), lambda place: draft.select(suit[place]), "card")
        elif suit is not None:  # The digit that was meant for a card must not open another suit.
            digits = key(tuple(DIGITS), draft.select_none)
        elif suits:
            digits = numbered(len(suits), lambda place: draft.open(suits[place]), "suit")
        else:
            digits = numbered(len(draft.cards), draft.select, "card")
        return [
            key("enter", draft.take, deed, commits=True),
            digits,
            key(("p", "P"), partial(draft.send, [PASS]), "pass" if card else "", commits=True),
            self.preview_key(),
            key(BACK, draft.select_none),
            stepping(draft.step, tuple(ARROWS)),
        ]

    def question(self, room: int) -> Row:
        trump = trump_span(self.politics.trump)
        short: Row = [("Lay a card, or pass. Trump is ", "bold text"), trump]
        return first_that_fits(room, super().question(room), short)

    def outlook(self, room: int) -> Row:
        card = self.draft.choice.card
        if self.draft.open_suit == []:
            return [(f"{NAMES[self.draft.power]} has no card of that suit. Esc goes back.", "warn")]
        if card is None:
            if not self.draft.prospect(None).cards:
                return [(f"! {NAMES[self.draft.power]} may pick neither card.", "warn")]
            saved = self.politics.bidders[self.draft.power].influence
            deeds = "bid" if self.politics.trump == ANY_SUIT else "bid or bluff"
            return [(f"With no card your influence is {saved}. Select one to {deeds}.", "dim")]
        if (points := self.draft.influence(card)) is None:
            later = " next turn" if self.draft.view.edition.rulings.political_gambit else ""
            return [
                card_span(card),
                (f" is a bluff: it adds nothing, and comes back{later}.", "warn"),
            ]
        forfeit = is_forfeit(self.view.edition, self.view.stage)
        spent = "spent even if you are outbid" if forfeit else "spent if you pick a card"
        return [card_span(card), (f" is a bid: influence {points}, {spent}.", "good")]

    def _digit(self, index: int) -> int | None:
        digits: Sequence[int | None] | None = self.draft.open_suit
        if digits is None and (suits := self._suits):
            digits = [suit[0] if suit else None for suit in suits]
        if digits is None:
            return index
        return digits.index(index) if index in digits else None

    def draw_hand(self, box: Box) -> None:
        if box.height >= 6:
            inside = box.frame(f"{NAMES[self.draft.power]} may lay", style="lit")
            whole = hand_line(
                self.view.powers[self.draft.power], box.width - 4, self.politics.trump
            )
            box.caption(box.height - 1, [(" ", ""), *whole, (" ", "")])
            if (step := inside.width // len(self.draft.cards)) >= _CARD_WIDTH:
                self._draw_boxes(inside, min(step, _CARD_WIDTH + 2))
                return
            box = inside
        rows = draw_inline(
            box, map(self._card_row, range(len(self.draft.cards))), self.draft.select_or_take, gap=0
        )
        if box.height == 2:
            whole = hand_line(
                self.view.powers[self.draft.power], box.width - 1, self.politics.trump
            )
            box.write(1, rows, whole)

    def _card_row(self, index: int) -> Row:
        digit, (text, style) = self._digit(index), card_span(self.draft.cards[index])
        face = (
            (f"►{text}", "bold bg on text") if index == self.draft.selected else (f" {text}", style)
        )
        return [face] if digit is None else [(" ", ""), number_chip(digit), face]

    def _draw_boxes(self, box: Box, step: int) -> None:
        bluff = "bluff" if step - 2 >= len("bluff") else "-", "dim"
        for index, card in enumerate(self.draft.cards):
            slot, digit = box.part(index * step, 0, step, CARD_HEIGHT), self._digit(index)
            title = [] if digit is None else [number_chip(digit)]
            note = [("bid", "bold good") if self.draft.influence(card) else bluff]
            draw_small_card(
                slot, title, [card_span(card)], note, selected=index == self.draft.selected
            )
            slot.on_click(partial(self.draft.select_or_take, index))
