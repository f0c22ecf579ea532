"""Paying a bill with cards, one at a time (M5.9, M5.10)."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from typing import ClassVar

from engine.core.contract import Asking, Choice, Option, Prompt
from engine.core.deeds import Deed
from engine.core.errors import Refusal
from engine.core.events import CardsMoved, Move
from engine.core.machine import subject
from engine.core.piles import ids
from engine.core.words import counted
from engine.maria.cards import FACES, RESERVE, Card, Pile, worth
from engine.maria.piles import spend
from engine.maria.state import PowerDecision, State

_RESERVE_PREMIUM = 4  # A Reserve fits every battle, so it is dearer than the points it pays.


def cheapest(hand: Pile, due: int) -> Pile:
    """The cards that meet the bill at the least loss, in an order in which they may be laid."""

    def loss(cards: Pile) -> tuple[int, int]:
        premium = _RESERVE_PREMIUM * sum(card.id == RESERVE for card in cards)
        return worth(cards) + premium, len(cards)

    best: dict[int, Pile] = {0: ()}  # For each number of points, counted up to the bill.
    for card in hand:
        for points, cards in list(best.items()):
            reached, more = min(due, points + card.value), (*cards, card)
            if reached not in best or loss(more) < loss(best[reached]):
                best[reached] = more
    return tuple(sorted(best.get(due, hand), key=lambda card: card.value))


@dataclass(frozen=True, slots=True)
class Pay(PowerDecision):
    """It ends when the bill is met or the hand is empty."""

    bill: int
    purpose: str  # It follows "pays" and its cards.
    paid: int = 0
    rule: str = field(default="M5.9", kw_only=True)

    secret = True
    verb: ClassVar[str] = "pay"
    kind: ClassVar[Deed] = Deed.PAY

    def counts(self, card: Card) -> int:
        """What the card pays."""
        return card.value

    def run(self, state: State) -> None:
        hand = state.hands[self.power]
        # The whole hand must go, in whatever order, so there is nothing to ask.
        if not self.paid and (len(hand) == 1 or sum(map(self.counts, hand)) <= self.bill):
            self.settle(state, sum(self._lay(state, card.id) for card in hand))
        else:
            PowerDecision.run(self, state)

    def options(self, state: State) -> tuple[Option, ...]:
        return tuple(dict.fromkeys([f"{self.verb} {card.id}" for card in state.hands[self.power]]))

    def choose(self, state: State, option: Option) -> None:
        paid = self.paid + self._lay(state, subject(option))
        if paid < self.bill:
            state.then(replace(self, paid=paid))
        else:
            self.settle(state, paid)

    def skip(self, state: State) -> None:
        self.settle(state, self.paid)

    def settle(self, state: State, paid: int) -> None:
        """What follows from the points that were paid."""

    def _lay(self, state: State, card_id: str) -> int:
        card = spend(state, self.power, card_id)
        purpose = self.purpose.replace("{", "{{").replace("}", "}}")  # A box's name may have these.
        move = Move(self.kind, self.rule, f"{self.verb}s {{}} {purpose}", openly=True)
        state.emit(CardsMoved, self.by, move, (card,))
        return self.counts(card)

    def why_not(self, state: State, option: Option) -> Refusal:
        if option.startswith("pay "):
            return Refusal("M5.9", f"that card is not in the hand of {self.power.noun}")
        due = counted(self.bill - self.paid, "more point")
        return Refusal("M5.10", f"{self.power.noun} must first pay {due} {self.purpose}")

    def prompt(self, state: State, options: tuple[Option, ...]) -> Prompt:
        hand, due = state.hands[self.power], self.bill - self.paid
        cards = [FACES[subject(option)] for option in options]
        return Prompt(
            Asking.PAY,
            f"Pay {due}{' more' if self.paid else ''} {self.purpose}.",
            tuple(Choice(f"pay {card.id}", f"Pay {card.name}", card.id) for card in cards),
            pool=ids(hand),
            values=tuple(card.value for card in hand),
            amount=due,
            owner=self.power.id,
            suggested=tuple(f"pay {card.id}" for card in cheapest(hand, due)),
        )
