"""Giving up Tactical Cards of one's choice, face-up (R7, R9)."""

from dataclasses import dataclass

from engine.core.contract import Asking, Choice, Option, Prompt
from engine.core.deeds import Deed
from engine.core.errors import Refusal
from engine.core.machine import subject
from engine.core.piles import ids
from engine.core.words import counted
from engine.maria.cards import FACES, RESERVE, Card
from engine.maria.payment import Pay
from engine.maria.state import State


@dataclass(frozen=True, slots=True)
class Discard(Pay):
    """A bill in cards, whatever their points."""

    verb = "discard"
    kind = Deed.DISCARD

    def counts(self, card: Card) -> int:
        return 1

    def _due(self) -> str:
        return f"{counted(self.bill - self.paid, 'card')} {self.purpose}"

    def why_not(self, state: State, option: Option) -> Refusal:
        if option.startswith(f"{self.verb} "):
            return Refusal(self.rule, f"that card is not in the hand of {self.power.noun}")
        return Refusal(self.rule, f"{self.power.noun} must first discard {self._due()}")

    def prompt(self, state: State, options: tuple[Option, ...]) -> Prompt:
        hand, due = state.hands[self.power], self.bill - self.paid
        sides = state.battle.sides if state.battle else ()
        needed = (
            RESERVE,
            *(state.board.suits[side.city] for side in sides if side.power is self.power),
        )
        lowest = sorted(hand, key=lambda card: (card.suit in needed, card.value))[:due]
        return Prompt(
            Asking.PAY,
            f"Discard {self._due()}.",
            tuple(Choice(o, f"Discard {FACES[subject(o)].name}", subject(o)) for o in options),
            pool=ids(hand),
            values=(1,) * len(hand),
            amount=due,
            owner=self.power.id,
            suggested=tuple(f"{self.verb} {card.id}" for card in lowest),
        )
