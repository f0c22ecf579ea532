"""The ways in which each piece could move, and an order in which a choice of them works."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from engine.bots.analysis import Run
from engine.bots.maria.marching.routes import Route, routes
from engine.core.bits import members
from engine.core.contract import Game, Seat
from engine.core.machine import subject
from engine.maria import marching
from engine.maria.board import OFF_MAP, Cities, set_of
from engine.maria.edition import Piece
from engine.maria.movement import FORCE_MARCH, MOVE, REENTER, STOP, moves_a_piece
from engine.maria.places import city_in
from engine.maria.reentry import open_sites, why_not_reenter
from engine.maria.stages import Stage
from engine.maria.state import March, State


class Way(NamedTuple):
    piece: Piece
    route: Route
    reenters: bool = False

    @property
    def moves(self) -> bool:
        return len(self.route.path) > 1

    def run(self, state: State) -> Run:
        """Its options from where the piece stands, but for the `stop` that may end them."""
        ids, (path, forced, *_) = state.board.ids, self.route
        if self.reenters:
            return f"{REENTER} {self.piece.id}", f"site {ids[path[-1]]}"
        roads = [f"to {ids[city]}" for city in path[1:]]
        if state.march and state.march.piece == self.piece:
            return tuple(roads)
        return f"{FORCE_MARCH if forced else MOVE} {self.piece.id}", *roads


def _march(state: State, piece: Piece, *, forced: bool) -> March:
    if state.march and state.march.piece == piece:
        return state.march
    return marching.setting_out(state, piece, forced=forced)


def ways_of(state: State, piece: Piece, yielding: Cities) -> list[Way]:
    """The first is to stay where it is. It force marches only where it must."""
    city, march = state.at[piece.number], _march(state, piece, forced=False)
    if march is state.march:
        return [Way(piece, route) for route in routes(state, march)]
    found = [Route((city,), False, 0, 0)] if city == OFF_MAP else routes(state, march, yielding)
    if state.stage is Stage.PRELUDE:
        return [Way(piece, route) for route in found]
    if not piece.rank:
        sites = () if why_not_reenter(state, piece) else members(open_sites(state, piece))
        returns = [Way(piece, Route((city, site), False, 0, 0), True) for site in sites]
        return [Way(piece, route) for route in found] + returns
    ends = {route.end for route in found if not route.needs}
    forced = routes(state, marching.setting_out(state, piece, forced=True), yielding)
    return [Way(piece, each) for each in (*found, *(e for e in forced if e.end not in ends))]


def is_allowed(state: State, way: Way, out_of_the_way: Sequence[Piece]) -> bool:
    """By what `routes` does not know: promises, boxes, and the peace before the war."""
    piece, path = way.piece, way.route.path
    is_plain = state.stage is not Stage.PRELUDE and path[0] not in state.board.entries
    march = _march(state, piece, forced=way.route.forced)
    if way.reenters or (not way.moves and march is not state.march):
        return True
    if not way.moves and len(march.path) == 1:
        return False
    if is_plain and not state.dealings.deals:
        return True
    state = state.copy()
    for other in state.on_map(tuple(out_of_the_way)):
        if other != piece:
            state.lift(other)
    for city in path[1:]:
        if marching.why_not_step(state, march, city):
            return False
        march = marching.step(state, march, city)
    return not state.rules.why_not_stop(state, march)


def in_order(state: State, ways: Sequence[Way], first: Way | None) -> tuple[Way, ...] | None:
    """M8.3, M8.7: those that move, in an order that works. `ways` has every piece that could."""
    at = {piece: city for city, force in state.forces.items() for piece in force}
    waiting = sorted([way for way in ways if way.moves], key=lambda way: way.reenters)
    if first and not first.moves and any(at.get(w.piece) == first.route.end for w in waiting):
        return None  # He stops here, and holds whom he joins.
    order, lead = [], first if first and first.moves else None
    while waiting:
        ready = (way for way in ([lead] if lead else waiting) if _may_go(state, way, at, waiting))
        if (way := next(ready, None)) is None:
            return None
        waiting.remove(way)
        order.append(way)
        at[way.piece], lead = way.route.end, None
    return tuple(order)


def _may_go(state: State, way: Way, at: dict[Piece, int], waiting: Sequence[Way]) -> bool:
    piece, path = way.piece, way.route.path
    end, passed, hosts = path[-1], set_of(path[1:-1]), 0
    if any(end in other.route.path[1:-1] for other in waiting if other is not way):
        return False
    for other, city in at.items():
        if other == piece or other.power in state.sides.enemies[piece.power]:
            continue
        if passed >> city & 1:
            return False
        if city == end:
            is_partner = (
                piece.rank and other.rank and other.power in state.sides.partners[piece.power]
            )
            is_own = state.seat_of(other.power) == state.seat_of(piece.power)
            leaves = any(each.piece == other for each in waiting)
            hosts += 1 if is_partner and is_own and not leaves else 2
    return hosts < 2


def as_run(game: Game[Any, Any], state: State, seat: Seat, way: Way) -> Run:
    """Its options, or none if the rules do not allow them."""
    run, state = way.run(state), state.copy()
    for option in run:
        if option not in game.options(state, seat):
            return ()
        game.apply(state, seat, option)
    if not state.march:
        return run
    return (*run, STOP) if STOP in game.options(state, seat) else ()


def way_in(state: State, run: Run) -> Way | None:
    """The move that these options make, if they make one."""
    if state.march:
        piece, forced = state.march.piece, state.march.forced
    elif run and moves_a_piece(run[0]):
        piece, forced = state.edition.by_id[subject(run[0])], run[0].startswith(FORCE_MARCH)
    else:
        return None
    roads = [city_in(state, each) for each in run if each.startswith(("to ", "site "))]
    path = (state.at[piece.number], *roads)
    if not (roads or state.march):
        return None
    if not piece.rank or forced:
        return Way(piece, Route(path, forced, 0, 0), run[0].startswith(REENTER))
    left = 0 if state.is_face_down(piece) else set_of(path[:-1])
    trains = set_of(path) & state.enemy_pieces(piece.power)
    return Way(piece, Route(path, forced, left & state.enemy_fortresses(piece.power), trains))
