"""Who may share a city, and who commands there (M8.5 to M8.8)."""

from dataclasses import dataclass

from engine.core.contract import Asking, Choice, Option, Prompt
from engine.core.deeds import Deed
from engine.core.errors import Refusal
from engine.core.events import Did
from engine.core.machine import subject
from engine.maria.board import City
from engine.maria.edition import Piece
from engine.maria.events import HussarRemoved, named
from engine.maria.places import held_by
from engine.maria.state import SeatDecision, State
from engine.maria.troops import note_stack


def why_closed(state: State, piece: Piece, city: City) -> Refusal:
    """For a city in `state.closed`."""
    power, name = piece.power, state.board.names[city]
    if state.board.boxes >> city & 1:
        return Refusal("A8.4", f"that off-map box does not belong to {power.noun}")
    if power in state.sides.neutral:
        return Refusal("A11.6", f"{power.noun} is neutral, and {name} is outside its home country")
    if state.neutral_countries() >> city & 1:
        return Refusal("A11.6", f"{name} lies in a neutral country")
    return Refusal("A2.2", f"{name} is on the other map, where no {power.adjective} piece may go")


def why_not_stand(state: State, piece: Piece, city: City) -> Refusal | None:
    """What keeps a piece from being on this city with whatever is there."""
    if state.closed[piece.power] >> city & 1:
        return why_closed(state, piece, city)
    if city not in state.forces:
        return None
    other, *more = state.forces[city]
    if other.power in state.sides.enemies[piece.power]:
        return held_by(state, "M8.3", city)
    if not (piece.rank and other.rank):
        return held_by(state, "M8.6", city, ", and a train shares a city with no other piece")
    if more:
        return held_by(state, "M8.6", city, ", and a city never holds three generals")
    if other.power not in state.sides.partners[piece.power]:
        why = f", and {piece.power.noun} does not co-operate with {other.power.noun}"
        return held_by(state, "M8.5", city, why)
    return None


def enter(state: State, piece: Piece, city: City) -> tuple[HussarRemoved, ...]:
    """Put down a piece that is off the map. A hussar there leaves (M6.4)."""
    state.place(piece, city)
    state.rules.entered(state, piece, city)
    if not state.hussars >> city & 1:
        return ()
    state.hussars &= ~(1 << city)
    return (HussarRemoved(state.seat_of(piece.power), state.board.towns[city]),)


def form_stack(state: State, arriving: Piece) -> None:
    """What follows if this general has joined another."""
    city = state.at[arriving.number]
    force = state.forces[city]
    if len(force) == 2:
        note_stack(state, force)
        if force[0].rank == force[1].rank:
            state.then(ChooseCommander(state.seat_of(arriving.power), city))


@dataclass(frozen=True, slots=True)
class ChooseCommander(SeatDecision):
    city: City

    def options(self, state: State) -> tuple[Option, ...]:
        return tuple(f"command {general.id}" for general in sorted(state.forces[self.city]))

    def choose(self, state: State, option: Option) -> None:
        force = state.forces[self.city]
        force = state.forces[self.city] = force if force[0].id == subject(option) else force[::-1]
        town = state.board.towns[self.city]
        text = f"gives {force[0].name} the command at {town.name}"
        state.emit(Did, self.by, Deed.COMMAND, "M8.8", text, place=town.id)

    def why_not(self, state: State, option: Option) -> Refusal:
        return Refusal("M8.8", f"first choose which of {named(state.forces[self.city])} commands")

    def prompt(self, state: State, options: tuple[Option, ...]) -> Prompt:
        choices = tuple(
            Choice(option, f"{each.name}, with {each.power.adjective} cards", piece=each.id)
            for option, each in zip(options, sorted(state.forces[self.city]), strict=True)
        )
        text = "Their ranks are equal. Who commands the stack?"
        return Prompt(Asking.LIST, text, choices, place=state.board.ids[self.city])
