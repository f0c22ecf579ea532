"""The moves open to a piece: a fast form of `engine.maria.marching`, held equal to it by a test."""

from typing import NamedTuple

from engine.core.bits import members
from engine.maria.board import Cities, City
from engine.maria.marching import pace
from engine.maria.state import March, State


class Route(NamedTuple):
    path: tuple[City, ...]  # From where the piece now stands.
    forced: bool
    deeds: Cities  # The enemy fortresses that it steps out of,
    trains: Cities  # and the enemy trains that it takes.
    needs: Cities = 0  # What other pieces must have left before it can pass.

    @property
    def end(self) -> City:
        return self.path[-1]


def routes(state: State, march: March, yielding: Cities = 0) -> list[Route]:
    """The shortest way to each outcome of a move, begun or not. The first goes no further.

    The pieces on the `yielding` cities may move off first, but a way round them is preferred.
    """
    board, piece, forced, here = state.board, march.piece, march.forced, march.path[-1]
    fortresses = state.enemy_fortresses(piece.power)
    enemies = state.enemy_pieces(piece.power)
    own = state.powers_of(state.seat_of(piece.power))  # It never asks for consent (A3.3).
    yielding &= ~(1 << here)
    friends = [power for power in state.sides.partners[piece.power] if power in own]
    closed, prey, partners = state.closed[piece.power], 0, 0
    for city, force in state.forces.items():
        if city == here or yielding >> city & 1:
            continue
        if piece.rank and not force[0].rank and enemies >> city & 1 and not forced:
            prey |= 1 << city
        elif piece.rank and force[0].rank and len(force) == 1 and force[0].power in friends:
            partners |= 1 << city
        else:
            closed |= 1 << city
    if forced:
        closed |= fortresses
        for city in members(enemies):
            closed |= board.next_to[city]
    if forced or not piece.rank or state.is_face_down(piece):
        fortresses = 0

    most, most_by_main_road = (
        pace(state, piece, forced=forced, main_only=each) for each in (False, True)
    )
    found = {(here, 0, 0): Route((here,), forced, 0, 0)}
    frontier, seen = [(found[here, 0, 0], march.main_only)], {(here, 0, 0, march.main_only): 0}
    for roads in range(len(march.path), most_by_main_road + 1):
        onward = []
        for (path, _, deeds, trains, needs), main_only in frontier:
            last = path[-1]
            deeds |= fortresses & 1 << last
            needs |= yielding & 1 << last
            by_main_road = board.next_by_main_road[last] if main_only else 0
            for city in board.neighbours[last]:
                main = bool(by_main_road >> city & 1)
                if closed >> city & 1 or (not main and (forced or roads > most)):
                    continue
                taken = trains | prey & 1 << city
                known = seen.get((city, deeds, taken, main))
                if known is None or (known and not needs):
                    seen[city, deeds, taken, main] = needs
                    route = Route((*path, city), forced, deeds, taken, needs)
                    if found.setdefault((city, deeds, taken), route).needs and not needs:
                        found[city, deeds, taken] = route
                    if not partners >> city & 1:
                        onward.append((route, main))
        frontier = onward
    return list(found.values())
