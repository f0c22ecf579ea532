"""The retreat of a beaten force (M11)."""

from dataclasses import dataclass
from itertools import groupby

from engine.core.bits import members
from engine.core.contract import Asking, Option, Prompt
from engine.core.errors import Refusal
from engine.core.words import counted
from engine.maria.board import Board, Cities, City, set_of
from engine.maria.edition import MOST_TROOPS
from engine.maria.events import Retreated, named
from engine.maria.places import city_after, city_in, held_by, place_choices, place_options
from engine.maria.stacks import enter
from engine.maria.state import SeatDecision, State
from engine.maria.troops import lose


def _has_route(board: Board, start: City, end: City, roads: int, barred: Cities) -> bool:
    """M11.1, M11.2: one of exactly this length, that uses no city twice."""
    to_end, neighbours = board.distances(end), board.neighbours

    def leads_there(city: City, left: int, used: Cities) -> bool:
        if city == end:
            return not left
        return any(
            leads_there(each, left - 1, used | 1 << each)
            for each in neighbours[city]
            if to_end[each] < left and not used >> each & 1
        )

    return leads_there(start, roads, barred)


def _barred(state: State, start: City) -> Cities:
    """M11.2, A2.3, A11.8"""
    barred = state.occupied()
    for general in state.forces.get(start, ()):
        barred |= state.closed[general.power]
    return barred


def retreat_ends(state: State, start: City, winner: City, roads: int) -> Cities:
    """M11.3: the ends that the winner may choose from."""
    board, barred = state.board, _barred(state, start)
    distance = board.distances(winner).__getitem__
    in_range = members(sum(board.rings(1 << start, roads, barred)[1:]))
    for _, cities in groupby(sorted(in_range, key=distance, reverse=True), distance):
        if ends := set_of(end for end in cities if _has_route(board, start, end, roads, barred)):
            return ends
    return 0


@dataclass(frozen=True, slots=True)
class Retreat(SeatDecision):
    """The winner chooses. It ends the battle."""

    start: City
    winner: City
    roads: int

    def options(self, state: State) -> tuple[Option, ...]:
        ends = retreat_ends(state, self.start, self.winner, self.roads)
        return place_options(state, "retreat", ends)

    def choose(self, state: State, option: Option) -> None:
        force, end = state.forces[self.start], city_in(state, option)
        state.emit(Retreated, state.seat_of(force[0].power), force, state.board.towns[end])
        for general in force:
            state.lift(general)
            state.report(*enter(state, general, end))
        state.battle = None

    def skip(self, state: State) -> None:
        """M11.4"""
        lose(state, state.forces[self.start], 2 * MOST_TROOPS, "M11.4", "for want of a retreat")
        state.battle = None

    def why_not(self, state: State, option: Option) -> Refusal:
        board, end = state.board, city_after(state, "retreat", option)
        if end is None:
            return Refusal("M11.3", "first choose where the beaten force retreats to")
        if end in state.forces:
            return held_by(state, "M11.2", end)
        if not _has_route(board, self.start, end, self.roads, _barred(state, self.start)):
            roads = counted(self.roads, "road")
            return Refusal("M11.1", f"no open route of exactly {roads} ends on {board.names[end]}")
        winner = board.names[self.winner]
        return Refusal(
            "M11.3", f"the retreat can end further from {winner} than {board.names[end]}"
        )

    def prompt(self, state: State, options: tuple[Option, ...]) -> Prompt:
        force, roads = named(state.forces[self.start]), counted(self.roads, "city")
        text = f"Choose where the retreat of {force} ends, {roads} on."
        choices = place_choices(state, "To {}", options)
        return Prompt(
            Asking.PLACE,
            "You won.",
            choices,
            place=state.board.ids[self.start],
            detail=text,
            brief=text,
        )
