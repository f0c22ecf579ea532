"""What a History card can say, beyond what Political Cards do (R9, R10)."""

from dataclasses import dataclass, replace

from engine.core.contract import Choice, Option
from engine.core.deeds import Deed
from engine.core.events import Did
from engine.core.words import capital, counted
from engine.maria.piles import draw
from engine.maria.politics.instructions import APPLY, Instruction, Shift
from engine.maria.powers import FRANCE, Power
from engine.maria.road_to_war.discarding import Discard
from engine.maria.road_to_war.marches import ChooseMarcher
from engine.maria.state import State


@dataclass(frozen=True, slots=True)
class Swaps(Instruction):
    power: Power
    cards: int

    @property
    def text(self) -> str:
        return f"draw {counted(self.cards, 'Tactical Card')}, then discard {self.cards}"

    def carry_out(self, state: State, option: Option) -> None:
        power = self.power
        draw(state, power, self.cards, "R9")
        state.then(Discard(state.seat_of(power), power, self.cards, "in exchange", rule="R9"))


@dataclass(frozen=True, slots=True)
class LosesCard(Instruction):
    power: Power

    @property
    def text(self) -> str:
        return f"{self.power.noun} discards a card of its choice"

    def carry_out(self, state: State, option: Option) -> None:
        power, seat = self.power, state.seat_of(self.power)
        if state.hands[power]:
            state.then(Discard(seat, power, 1, "under pressure", rule="R9"))
        else:
            state.emit(Did, seat, Deed.NOTHING, "R9", "has no card to lose")


@dataclass(frozen=True, slots=True)
class Marches(Instruction):
    power: Power
    pieces: int

    @property
    def text(self) -> str:
        whose = "French or Bavarian" if self.power is FRANCE else self.power.adjective
        pieces = counted(self.pieces, f"{whose} piece")
        return f"march up to {pieces}" if self.pieces > 1 else f"march {pieces}"

    def carry_out(self, state: State, option: Option) -> None:
        state.then(ChooseMarcher(state.seat_of(self.power), self.power, self.pieces))


@dataclass(frozen=True, slots=True)
class ShiftOr(Instruction):
    """The player's choice between moving a marker and something else."""

    shift: Shift
    other: Instruction

    @property
    def text(self) -> str:
        return f"{self.shift.text}, or {self.other.text}"

    @property
    def options(self) -> tuple[Option, ...]:
        return self.shift.options + self.other.options

    def part(self, option: Option) -> Instruction:
        return self.other if option == APPLY else self.shift

    def choice(self, state: State, option: Option) -> Choice:
        if option == APPLY:
            return Choice(option, capital(self.other.text))
        choice = self.shift.choice(state, option)
        return replace(choice, short=f"Shift {choice.short}")

    def carry_out(self, state: State, option: Option) -> None:
        self.part(option).carry_out(state, option)
