"""The Armaments of the movement phase (R13 to R16)."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from engine.core.contract import Asking, Choice, Option, Prompt
from engine.core.deeds import Deed
from engine.core.errors import Refusal
from engine.core.events import Did
from engine.core.machine import Step, subject
from engine.core.words import counted
from engine.maria.edition import MOST_TROOPS, Piece
from engine.maria.movement import REENTER, why_not_move
from engine.maria.new_troops import ShareOut
from engine.maria.powers import Power
from engine.maria.reentry import ChooseSite, reenter_choice, why_no_way_back
from engine.maria.road_to_war.uses.base import Use
from engine.maria.state import PowerDecision, State
from engine.maria.troops import note_stack, slots_of

if TYPE_CHECKING:
    from engine.maria.road_to_war.card import Armament


@dataclass(frozen=True, slots=True)
class Haste(Use):
    cities: int

    @property
    def text(self) -> str:
        return f"your next general may go {counted(self.cities, 'city')} further."

    def why_not(self, state: State, power: Power) -> Refusal | None:
        if all(why_not_move(state, each, forced=False) for each in state.generals(power)):
            return Refusal("R13", f"no {power.adjective} general can still move")
        return None

    def gist(self, state: State, power: Power) -> str:
        return f"the next {power.adjective} general to move may go {self.cities} further"

    def carry_out(self, state: State, card: Armament) -> None:
        state.haste = card.owner, self.cities


def foragers(state: State, power: Power) -> list[Piece]:
    """Those abroad who have yet to move, and would be the better for it."""
    abroad = ~(state.homes[power] | state.board.boxes)
    return [
        general
        for general in state.generals(power)
        if abroad >> state.at[general.number] & 1 and not state.has_moved(general)
        if state.is_face_down(general) or state.troops[general.number] < MOST_TROOPS
    ]


@dataclass(frozen=True, slots=True)
class Forage(Use):
    troops: int

    @property
    def text(self) -> str:
        troops = counted(self.troops, "troop")
        return f"a general abroad gains {troops} and turns face-up."

    def why_not(self, state: State, power: Power) -> Refusal | None:
        if foragers(state, power):
            return None
        return Refusal("R14", f"no {power.adjective} general abroad needs it and has yet to move")

    def gist(self, state: State, power: Power) -> str:
        return f"a general abroad gains {counted(self.troops, 'troop')} and turns face-up"

    def carry_out(self, state: State, card: Armament) -> None:
        state.then(ChooseForager(state.seat_of(card.owner), card.owner, self.troops))


@dataclass(frozen=True, slots=True)
class ChooseForager(PowerDecision):
    troops: int

    secret = True

    def options(self, state: State) -> tuple[Option, ...]:
        return tuple(f"forage {general.id}" for general in foragers(state, self.power))

    def _gain(self, troops: int) -> int:
        return min(self.troops, MOST_TROOPS - troops)

    def choose(self, state: State, option: Option) -> None:
        general = state.edition.by_id[subject(option)]
        gain, city = self._gain(state.troops[general.number]), state.at[general.number]
        state.troops[general.number] += gain
        turned = ", and turns him face-up" if state.is_face_down(general) else ""
        state.turn_face_up(general)
        state.memory[self.power] = state.memory[self.power].changed(
            slots_of(state, [general]),
            lambda had: (had[0] + gain,) if self._gain(had[0]) == gain else None,
        )
        note_stack(state, state.forces[city])
        text = f"gives {general.name} {counted(gain, 'troop')}{turned}"
        town = state.board.towns[city]
        state.emit(Did, self.by, Deed.GAIN_TROOPS, "R14", text, place=town.id, count=gain)

    def _choice(self, state: State, general: Piece) -> Choice:
        troops = state.troops[general.number]
        detail = f"{troops} to {troops + self._gain(troops)} troops"
        if state.is_face_down(general):
            detail += ", face-up"
        return Choice(f"forage {general.id}", general.name, piece=general.id, detail=detail)

    def why_not(self, state: State, option: Option) -> Refusal:
        return Refusal("R14", "first choose a general abroad who needs it and has yet to move")

    def prompt(self, state: State, options: tuple[Option, ...]) -> Prompt:
        choices = tuple(self._choice(state, general) for general in foragers(state, self.power))
        return Prompt(Asking.LIST, "Which general forages?", choices, owner=self.power.id)


def _trains_that_can_return(state: State, power: Power) -> list[Piece]:
    return [train for train in state.edition.trains[power] if not why_no_way_back(state, train)]


@dataclass(frozen=True, slots=True)
class Wagons(Use):
    @property
    def text(self) -> str:
        return "bring back a train. It may then move."

    def why_not(self, state: State, power: Power) -> Refusal | None:
        if _trains_that_can_return(state, power):
            return None
        return Refusal("R15", f"no {power.adjective} train can re-enter now")

    def gist(self, state: State, power: Power) -> str:
        return "bring back a train, which may then move"

    def carry_out(self, state: State, card: Armament) -> None:
        state.then(ChooseTrain(state.seat_of(card.owner), card.owner))


@dataclass(frozen=True, slots=True)
class ChooseTrain(PowerDecision):
    def options(self, state: State) -> tuple[Option, ...]:
        return tuple(f"{REENTER} {each.id}" for each in _trains_that_can_return(state, self.power))

    def choose(self, state: State, option: Option) -> None:
        train = state.edition.by_id[subject(option)]
        state.then(ChooseSite(self.by, train), _MayMove(train))

    def why_not(self, state: State, option: Option) -> Refusal:
        return Refusal("R15", "first choose the train that re-enters")

    def prompt(self, state: State, options: tuple[Option, ...]) -> Prompt:
        trains = _trains_that_can_return(state, self.power)
        choices = tuple(reenter_choice(state, train, price="") for train in trains)
        return Prompt(Asking.LIST, "Which train re-enters?", choices, owner=self.power.id)


@dataclass(frozen=True, slots=True)
class _MayMove(Step[State]):
    train: Piece

    def run(self, state: State) -> None:
        state.moved &= ~(1 << self.train.number)


def _at_home(state: State, power: Power) -> list[Piece]:
    home = state.homes[power]
    return [each for each in state.generals(power) if home >> state.at[each.number] & 1]


@dataclass(frozen=True, slots=True)
class Levy(Use):
    troops: int

    @property
    def text(self) -> str:
        verb = "join" if self.troops > 1 else "joins"
        return f"{counted(self.troops, 'troop')} {verb} your generals at home."

    def gain(self, state: State, power: Power) -> int:
        room = sum(MOST_TROOPS - state.troops[each.number] for each in _at_home(state, power))
        return min(self.troops, room)

    def why_not(self, state: State, power: Power) -> Refusal | None:
        if self.gain(state, power):
            return None
        return Refusal("R16", f"no {power.adjective} general at home has room for a troop")

    def gist(self, state: State, power: Power) -> str:
        return f"{counted(self.gain(state, power), 'troop')} for the generals at home"

    def carry_out(self, state: State, card: Armament) -> None:
        power, seat = card.owner, state.seat_of(card.owner)
        gain, slots = self.gain(state, power), slots_of(state, _at_home(state, power))
        most = MOST_TROOPS * len(slots) - gain  # Everyone learns that there was room for so many.
        least = most if gain < self.troops else 0
        state.memory[power] = state.memory[power].within(slots, least, most)
        state.emit(
            Did,
            seat,
            Deed.GAIN_TROOPS,
            "R16",
            f"gains {counted(gain, f'{power.adjective} troop')} at home",
            count=gain,
        )
        state.then(_ShareLevy(seat, power, gain, "R16"))


@dataclass(frozen=True, slots=True)
class _ShareLevy(ShareOut):
    def takers(self, state: State) -> list[Piece]:
        return _at_home(state, self.power)

    def why_not(self, state: State, option: Option) -> Refusal:
        for general in set(state.generals(self.power)).difference(self.takers(state)):
            if option == f"troop {general.id}":
                return Refusal(self.rule, f"{general.name} is not in his home country")
        return ShareOut.why_not(self, state, option)
