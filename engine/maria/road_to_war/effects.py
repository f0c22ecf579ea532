"""What a History card can say, beyond what Political Cards do (R9, R10, R20, R21)."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import TypeAlias

from engine.core.contract import Choice, Option
from engine.core.deeds import Deed
from engine.core.events import CardsMoved, Did, Move, Revealed
from engine.core.machine import Step
from engine.core.piles import with_entry
from engine.core.words import capital, counted
from engine.maria.piles import draw, take_from_pile
from engine.maria.politics.instructions import Draws, GainsTroops, Instruction, Shift
from engine.maria.powers import Power
from engine.maria.road_to_war.discarding import Discard
from engine.maria.road_to_war.marches import ChooseMarcher
from engine.maria.state import State

HALF = "half"


@dataclass(frozen=True, slots=True)
class Swaps(Instruction):
    power: Power
    cards: int

    @property
    def text(self) -> str:
        return f"swap {counted(self.cards, 'card')}"

    def carry_out(self, state: State, option: Option) -> None:
        power = self.power
        draw(state, power, self.cards, "R9")
        state.then(Discard(state.seat_of(power), power, self.cards, "in exchange", rule="R9"))


@dataclass(frozen=True, slots=True)
class LosesCards(Instruction):
    power: Power
    cards: int
    purpose: str  # As for any bill.

    @property
    def text(self) -> str:
        return f"{self.power.noun} discards {counted(self.cards, 'card')}"

    def carry_out(self, state: State, option: Option) -> None:
        power, seat = self.power, state.seat_of(self.power)
        if state.hands[power]:
            state.then(Discard(seat, power, self.cards, self.purpose, rule="R9"))
        else:
            state.emit(Did, seat, Deed.NOTHING, "R9", "has no card to lose")


@dataclass(frozen=True, slots=True)
class Pledges(Instruction):
    """R20"""

    power: Power
    cards: int

    @property
    def text(self) -> str:
        return f"draw {counted(self.cards, 'card')} as influence"

    def carry_out(self, state: State, option: Option) -> None:
        power = self.power
        if cards := take_from_pile(state, self.cards):
            state.saved = with_entry(state.saved, power, state.saved[power] + cards)
            move = Move(Deed.DRAW, "R20", "draws {} onto the display, as influence", openly=True)
            state.emit(Revealed, None)
            state.emit(CardsMoved, state.seat_of(power), move, cards)


@dataclass(frozen=True, slots=True)
class Marches(Instruction):
    power: Power
    pieces: int

    @property
    def text(self) -> str:
        return f"march {counted(self.pieces, 'piece')}"

    def carry_out(self, state: State, option: Option) -> None:
        state.then(ChooseMarcher(state.seat_of(self.power), self.power, self.pieces))


def worded(instruction: Instruction, reader: Power) -> str:
    """What the reader himself is to do is put as an order."""
    match instruction:
        case Draws(power, cards) if power is reader:
            return f"draw {counted(cards, 'card')}"
        case GainsTroops(power, troops) if power is reader:
            return f"gain {counted(troops, 'troop')}"
        case LosesCards(power, cards) if power is reader:
            return f"discard {counted(cards, 'card')}"
    return instruction.text


Half: TypeAlias = tuple[Instruction, ...]


@dataclass(frozen=True)
class Either(Instruction):
    """R21: a choice between two halves, by the card's owner or by the power that it presses."""

    halves: tuple[Half, Half]
    owner: Power
    chooser: Power

    @property
    def is_demand(self) -> bool:
        return self.chooser is not self.owner

    def words(self, half: Half) -> str:
        return " and ".join(worded(each, self.chooser) for each in half)

    @property
    def text(self) -> str:
        both = ", or ".join(map(self.words, self.halves))
        return f"{self.chooser.noun} chooses: {both}" if self.is_demand else both

    @cached_property
    def ways(self) -> dict[Option, Half]:
        """A half that begins with a shift goes by that, and the other half is then `apply`."""
        ways: dict[Option, Half] = {}
        has_shift = any(isinstance(half[0], Shift) for half in self.halves)
        for number, half in enumerate(self.halves, 1):
            ways |= dict.fromkeys(half[0].options if has_shift else [f"{HALF} {number}"], half)
        return ways

    @property
    def options(self) -> tuple[Option, ...]:
        return tuple(self.ways)

    def choice(self, state: State, option: Option) -> Choice:
        first, *rest = half = self.ways[option]
        if not isinstance(first, Shift):
            return Choice(option, capital(self.words(half)))
        choice = first.choice(state, option)
        words = [choice.short, *(worded(each, self.chooser) for each in rest)]
        return replace(choice, short=", and ".join(words))

    def carry_out(self, state: State, option: Option) -> None:
        first, *rest = self.ways[option]
        if self.is_demand:
            text = f"chooses: {self.words(self.ways[option])}"
            state.emit(Did, state.seat_of(self.chooser), Deed.PICK, "R21", text)
        state.then(*map(_Next, rest))
        first.carry_out(state, option)


@dataclass(frozen=True, slots=True)
class _Next(Step[State]):
    """A later instruction of a half, which leaves no choice of way."""

    instruction: Instruction

    def run(self, state: State) -> None:
        self.instruction.carry_out(state, self.instruction.options[0])
