"""The three kinds of Prelude card. The text of each comes from what it does."""

from __future__ import annotations

from dataclasses import dataclass

from engine.core.contract import Asking, CardInfo, Option, Prompt
from engine.core.errors import Refusal
from engine.core.machine import Step
from engine.core.words import capital, counted
from engine.maria.politics.instructions import Instruction
from engine.maria.powers import PRELUDE_ORDER, Power
from engine.maria.road_to_war.causes import Cause
from engine.maria.road_to_war.conditions import Condition
from engine.maria.road_to_war.effects import Either, worded
from engine.maria.road_to_war.uses.base import Use
from engine.maria.state import SeatDecision, State


@dataclass(frozen=True, slots=True)
class PreludeCard:
    id: str
    name: str
    owner: Power
    tension: int

    @property
    def is_armament(self) -> bool:
        return isinstance(self, Armament)

    @property
    def stays_face_up(self) -> bool:
        return isinstance(self, FaceUp)

    @property
    def player(self) -> int:
        """Its owner's place in the Prelude's lists."""
        return PRELUDE_ORDER.index(self.owner)

    @property
    def text(self) -> str:
        raise NotImplementedError

    @property
    def steps(self) -> tuple[Step[State], ...]:
        """What follows from playing it."""
        return ()

    def info(self) -> CardInfo:
        kind, tension = ("armament", None) if self.is_armament else ("history", self.tension)
        return CardInfo(self.id, self.name, self.owner.id, "prelude", kind, tension, 1, self.text)


@dataclass(frozen=True, slots=True)
class History(PreludeCard):
    instructions: tuple[Instruction, ...]

    @property
    def text(self) -> str:
        return " ".join(f"{capital(worded(each, self.owner))}." for each in self.instructions)

    @property
    def steps(self) -> tuple[Step[State], ...]:
        steps = (
            Instructed((each.chooser if isinstance(each, Either) else self.owner).id, self.id, each)
            for each in self.instructions
        )
        return *steps, Cause(self.name, self.owner.id)


@dataclass(frozen=True, slots=True)
class FaceUp(PreludeCard):
    """R8"""

    condition: Condition
    cards: int  # How many Tactical Cards it pays.

    @property
    def text(self) -> str:
        return f"Lay face up. {self.condition.text(self.cards)}"


@dataclass(frozen=True, slots=True)
class Armament(PreludeCard):
    """R7"""

    use: Use
    cost: int  # In Tactical Cards.

    @property
    def text(self) -> str:
        price = f", pay {counted(self.cost, 'card')}" if self.cost else ""
        return f"{capital(self.use.moment)}{price}: {self.use.text}"


@dataclass(frozen=True, slots=True)
class Instructed(SeatDecision):
    """P19: one instruction of a History card. It is asked about only if it leaves a choice."""

    card: str
    instruction: Instruction

    def options(self, state: State) -> tuple[Option, ...]:
        return self.instruction.options

    def choose(self, state: State, option: Option) -> None:
        state.spent |= {self.card}
        self.instruction.carry_out(state, option)

    def why_not(self, state: State, option: Option) -> Refusal:
        return Refusal("R9", f"first choose: {self.instruction.text}")

    def prompt(self, state: State, options: tuple[Option, ...]) -> Prompt:
        choices = tuple(self.instruction.choice(state, each) for each in options)
        card = state.edition.prelude_cards[self.card]
        text = f"{card.name}: choose one half."
        if card.owner.id != self.by:
            text = f"{capital(card.owner.noun)} plays {card.name}. You must choose."
        return Prompt(Asking.LIST, text, choices, card=self.card)
