"""Protection, conquest and question marks (M12)."""

from dataclasses import dataclass

from engine.core.deeds import Deed
from engine.core.events import Did, Event, Weight
from engine.core.machine import Step
from engine.maria.board import Board, City
from engine.maria.edition import Piece
from engine.maria.events import Conquered, Questioned
from engine.maria.powers import AUSTRIA, FRANCE, PRAGMATIC, PRUSSIA, Alignment, Power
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


def conquered_for(
    board: Board, sides: Alignment, power: Power, fortress: City
) -> tuple[Power, bool]:
    """M12.5: who controls a fortress that this power takes, and whether by a marker."""
    enemies, home = sides.enemies[power], board.home_of.get(fortress)
    if board.territory["silesia"] >> fortress & 1:
        return PRUSSIA if AUSTRIA in enemies else AUSTRIA, True
    if home is None and board.electors >> fortress & 1:  # A9.2
        return PRAGMATIC if FRANCE in enemies else FRANCE, False
    if home is None or home in enemies:
        return sides.patron[power], True
    return home, False


def conquer(state: State, power: Power, fortress: City) -> Conquered:
    board = state.board
    controller, marker = conquered_for(board, state.sides, power, fortress)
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
