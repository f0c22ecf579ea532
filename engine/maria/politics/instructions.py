"""What a Political Card can say (P1.1 to P1.6). Its text comes from the same value."""

from dataclasses import dataclass

from engine.core.contract import Choice, Option
from engine.core.deeds import Deed
from engine.core.events import Did
from engine.core.words import capital, counted, listed
from engine.maria.advanced.pools import electors_news
from engine.maria.atlas import Town
from engine.maria.new_troops import ShareOut
from engine.maria.piles import draw
from engine.maria.politics.corps import SendAway
from engine.maria.politics.markers import move_marker
from engine.maria.politics.tracks import TRACKS, WAYS, shifted
from engine.maria.powers import Power
from engine.maria.stages import Stage
from engine.maria.state import State
from engine.maria.troops import room
from engine.prelude.actions import move_tension

APPLY: Option = "apply"
TENSION_WAYS = {"tension up": 1, "tension down": -1}


class Instruction:
    __slots__ = ()

    @property
    def text(self) -> str:
        raise NotImplementedError

    @property
    def options(self) -> tuple[Option, ...]:
        """The ways of carrying it out."""
        return (APPLY,)

    def choice(self, state: State, option: Option) -> Choice:
        return Choice(option, "Carry it out")

    def carry_out(self, state: State, option: Option) -> None:
        raise NotImplementedError


@dataclass(frozen=True, slots=True)
class Shift(Instruction):
    track: str
    left: int = 0  # How many boxes; 0 if it cannot go that way.
    right: int = 0

    def _ways(self) -> dict[str, int]:
        return {
            way: boxes for way, boxes in zip(WAYS, (self.left, self.right), strict=True) if boxes
        }

    @property
    def text(self) -> str:
        ways = " or ".join(f"{boxes} {way}" for way, boxes in self._ways().items())
        how = f"{self.left} either way" if self.left == self.right else ways
        return f"move the {TRACKS[self.track]} marker {how}"

    @property
    def options(self) -> tuple[Option, ...]:
        return tuple(f"shift {self.track} {way}" for way in self._ways())

    def end(self, state: State, option: Option) -> int:
        steps = -self.left if option.endswith("left") else self.right
        return shifted(state, state.edition.tracks[self.track], steps)

    def choice(self, state: State, option: Option) -> Choice:
        track, end = state.edition.tracks[self.track], self.end(state, option)
        effects = listed(track.box(end).effects()) or "no effect"
        return Choice(option, f"{track.name} {option.split()[-1]}, to box {end}", detail=effects)

    def carry_out(self, state: State, option: Option) -> None:
        move_marker(state, state.edition.tracks[self.track], self.end(state, option))


@dataclass(frozen=True, slots=True)
class Draws(Instruction):
    power: Power
    cards: int

    @property
    def text(self) -> str:
        return f"{self.power.noun} draws {counted(self.cards, 'card')}"

    def carry_out(self, state: State, option: Option) -> None:
        draw(state, self.power, self.cards, "R9" if state.stage is Stage.PRELUDE else "P1.6")


@dataclass(frozen=True, slots=True)
class GainsTroops(Instruction):
    power: Power
    troops: int

    @property
    def text(self) -> str:
        return f"{self.power.noun} gains {counted(self.troops, 'troop')}"

    def carry_out(self, state: State, option: Option) -> None:
        power, seat = self.power, state.seat_of(self.power)
        troops = min(self.troops, room(state, power))
        lost = "" if troops == self.troops else ": its generals have room for no more"
        state.emit(
            Did,
            seat,
            Deed.GAIN_TROOPS,
            "P1.2",
            f"gains {counted(troops, f'{power.adjective} troop')}{lost}",
            count=troops,
        )
        state.then(ShareOut(seat, power, troops, "P1.2"))


@dataclass(frozen=True, slots=True)
class DrawsLess(Instruction):
    power: Power

    @property
    def text(self) -> str:
        return f"{self.power.noun} draws 1 card less this turn"

    def carry_out(self, state: State, option: Option) -> None:
        draws_less = (*state.politics.draws_less, self.power)
        state.politics = state.politics._replace(draws_less=draws_less)
        state.emit(
            Did,
            state.seat_of(self.power),
            Deed.LOSE_CARDS,
            "P1.3",
            "will draw 1 card less this turn",
        )


@dataclass(frozen=True, slots=True)
class TakesElector(Instruction):
    power: Power
    town: Town

    @property
    def text(self) -> str:
        return f"{self.power.noun} takes control of {self.town.name}"

    def carry_out(self, state: State, option: Option) -> None:
        city, town, before = state.board.by_id[self.town.id], self.town, state.control
        text = f"already controls {town.name}"
        if state.controller(city) is not self.power:
            state.hand_over(city, self.power, marker=False)
            news = electors_news(state, before)
            text = f"takes control of {town.name}" + (f": {news}" if news else "")
        state.emit(Did, state.seat_of(self.power), Deed.GAIN_MARKERS, "P1.4", text, place=town.id)


@dataclass(frozen=True, slots=True)
class GeneralLeaves(Instruction):
    power: Power
    box: str  # The name of the power's off-map box.

    @property
    def text(self) -> str:
        return f"one {self.power.adjective} general goes to {self.box} until the next turn"

    def carry_out(self, state: State, option: Option) -> None:
        state.then(SendAway(state.seat_of(self.power), self.power))


def _picker(state: State) -> Power:
    assert state.politics.picked
    return state.politics.picked[0]


@dataclass(frozen=True, slots=True)
class PickerGainsTroops(Instruction):
    troops: int

    @property
    def text(self) -> str:
        return f"the picker gains {counted(self.troops, 'troop')}"

    def carry_out(self, state: State, option: Option) -> None:
        GainsTroops(_picker(state), self.troops).carry_out(state, option)


@dataclass(frozen=True, slots=True)
class PickerDraws(Instruction):
    cards: int

    @property
    def text(self) -> str:
        return f"the picker draws {counted(self.cards, 'card')}"

    def carry_out(self, state: State, option: Option) -> None:
        Draws(_picker(state), self.cards).carry_out(state, option)


@dataclass(frozen=True, slots=True)
class MovesTension(Instruction):
    levels: int

    @property
    def text(self) -> str:
        return f"move the tension {self.levels} up or down"

    @property
    def options(self) -> tuple[Option, ...]:
        return tuple(TENSION_WAYS)

    def change(self, option: Option) -> int:
        return self.levels * TENSION_WAYS[option]

    def choice(self, state: State, option: Option) -> Choice:
        level = state.prelude.tension_after(self.change(option))
        return Choice(option, f"{capital(option)}, to {level}")

    def carry_out(self, state: State, option: Option) -> None:
        move_tension(state, self.change(option), "R4", "The Crisis")
