"""Protection, conquest and question marks (M12)."""

from dataclasses import dataclass

from engine.core.deeds import Deed
from engine.core.events import Did, Event, Weight
from engine.core.machine import Step
from engine.maria.board import City
from engine.maria.edition import Piece
from engine.maria.events import Conquered, Questioned
from engine.maria.powers import AUSTRIA, FRANCE, PRAGMATIC, PRUSSIA, Power
from engine.maria.state import State

PROTECTION_RANGE = 3


def protectors(state: State, fortress: City) -> list[Piece]:
    """M12.2, M12.3"""
    controller = state.controller(fortress)
    if controller is None:
        return []
    near = state.board.within(fortress, PROTECTION_RANGE)
    return [
        general
        for power in state.sides.partners[controller]
        if state.held[power] & near
        for general in state.generals(power)
        if near >> state.at[general.number] & 1
    ]


def conquer(state: State, power: Power, fortress: City) -> Conquered:
    """M12.5"""
    board, enemies = state.board, state.sides.enemies[power]
    home = board.home_of.get(fortress)
    if board.territory["silesia"] >> fortress & 1:
        controller, marker = PRUSSIA if AUSTRIA in enemies else AUSTRIA, True
    elif home is None and board.electors >> fortress & 1:  # A9.2
        controller, marker = PRAGMATIC if FRANCE in enemies else FRANCE, False
    elif home is None or home in enemies:
        controller, marker = state.sides.patron[power], True
    else:
        controller, marker = home, False
    held_by = state.controller(fortress)
    loser = None if held_by is None else state.seat_of(held_by)
    before = state.control
    state.hand_over(fortress, controller, marker=marker)
    sequel = state.rules.conquered(state, power, fortress, before)
    return Conquered(state.seat_of(power), board.towns[fortress], controller, marker, loser, sequel)


def step_out(state: State, general: Piece, city: City) -> Event | None:
    """M12.4, M12.6, M12.7: what a general on a normal move does to the city that he leaves."""
    power = general.power
    if not state.enemy_fortresses(power) >> city & 1 or state.is_face_down(general):
        return None
    if state.rules.spares(state, power, city):
        return None
    if not (guards := protectors(state, city)):
        return conquer(state, power, city)
    if any(marked == city for marked, _ in state.questions):
        return None
    state.questions += ((city, power),)
    return Questioned(state.seat_of(power), state.board.towns[city], guards[0])


@dataclass(frozen=True, slots=True)
class SettleQuestions(Step[State]):
    """M12.6"""

    def run(self, state: State) -> None:
        for city, power in state.questions:
            if guards := protectors(state, city):
                town = state.board.towns[city]
                text = f"does not take {town.name}: {guards[0].name} protects it"
                state.emit(
                    Did,
                    state.seat_of(power),
                    Deed.CONTEST,
                    "M12.6",
                    text,
                    Weight.ROUTINE,
                    place=town.id,
                )
            elif state.enemy_fortresses(power) >> city & 1:
                state.report(conquer(state, power, city))
        state.questions = ()
