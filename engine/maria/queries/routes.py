"""Where a piece can go, by which routes, and what each would bring about."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from engine.core.bits import members
from engine.core.contract import Option
from engine.core.errors import Refusal
from engine.core.piles import ids
from engine.core.words import counted
from engine.maria import marching
from engine.maria.board import City
from engine.maria.combat import foes_of
from engine.maria.conquest import PROTECTION_RANGE, protectors
from engine.maria.edition import Piece
from engine.maria.events import Conquered, HussarRemoved, Questioned, TrainTaken
from engine.maria.movement import FORCE_MARCH, MOVE, STOP
from engine.maria.powers import AUSTRIA
from engine.maria.queries.public import once, public_state
from engine.maria.state import March, State
from engine.maria.supply import prices
from engine.maria.view import View

NO_PIECE_LEFT = Refusal("M8.2", "no piece is left to move in this phase")


@dataclass(frozen=True, slots=True)
class Route:
    piece: str
    forced: bool
    path: tuple[str, ...]  # From where the move began.
    run: tuple[Option, ...]  # The options that make the move, or the rest of one under way.
    conquers: tuple[str, ...]
    marks: tuple[str, ...]  # The fortresses that get a question mark.
    takes: tuple[str, ...]  # The enemy trains that it eliminates.
    clears: tuple[str, ...]  # The cities whose hussar leaves.
    follower: Route | None = None  # The other general of a stack that moves together.

    @property
    def whole_run(self) -> tuple[Option, ...]:
        return self.run + (self.follower.run if self.follower else ())

    @property
    def pieces(self) -> tuple[str, ...]:
        return (self.piece, self.follower.piece) if self.follower else (self.piece,)


@dataclass(frozen=True, slots=True)
class Fight:
    city: str
    generals: tuple[str, ...]
    least: int  # The bounds on their troops.
    most: int
    their_suit: str


@dataclass(frozen=True, slots=True)
class Outlook:
    """How things would stand at the end of a route."""

    route: Route
    supply: dict[str, int | None]  # For each general of its powers: the price, or None if cut off.
    fights: tuple[Fight, ...]
    joins: str | None  # The general with whom it forms a stack.
    suit: str  # The one that it would fight in.
    commanding: str  # The power that would play the cards.
    protects: tuple[str, ...]


def moves(state: State, piece: Piece, *, forced: bool = False) -> Iterator[tuple[State, March]]:
    """Each move that ends differently, shortest first, with a copy of the state at its end.

    It does not ask whose stage it is, or whether the piece has moved.
    """
    start = _start(state, piece, forced=forced)
    frontier, seen = [(state, start)], set()
    if len(start.path) > 1 and not state.rules.why_not_stop(state, start):
        yield state, start
    for before, march in frontier:
        for city in marching.next_cities(before, march):
            after = before.copy()
            longer = marching.step(after, march, city)
            ending = city, frozenset(longer.news)
            if (ending, longer.main_only) in seen:
                continue
            is_new = (ending, not longer.main_only) not in seen
            if is_new and not state.rules.why_not_stop(after, longer):
                yield after, longer
            seen.add((ending, longer.main_only))
            frontier.append((after, longer))


def _start(state: State, piece: Piece, *, forced: bool) -> March:
    if state.march and state.march.piece == piece:
        return state.march
    return marching.setting_out(state, piece, forced=forced)


def route_of(before: State, after: State, march: March) -> Route:
    """Describe one of `moves(before, ...)`."""
    piece, news = march.piece, march.news
    path = tuple(before.board.ids[city] for city in march.path)
    run = [] if before.march else [f"{FORCE_MARCH if march.forced else MOVE} {piece.id}"]
    run += [f"to {city}" for city in path[len(before.march.path) if before.march else 1 :]]
    return Route(
        piece.id,
        march.forced,
        path,
        (*run, STOP) if marching.can_go_on(after, march) else tuple(run),
        conquers=tuple(each.town.id for each in news if isinstance(each, Conquered)),
        marks=tuple(each.town.id for each in news if isinstance(each, Questioned)),
        takes=tuple(each.train.id for each in news if isinstance(each, TrainTaken)),
        clears=tuple(each.town.id for each in news if isinstance(each, HussarRemoved)),
    )


def state_after(before: State, route: Route) -> State:
    """A copy, with the pieces at the route's end."""
    state = before.copy()
    for each in filter(None, (route, route.follower)):
        march = _start(state, state.edition.by_id[each.piece], forced=each.forced)
        for city in each.path[len(march.path) :]:
            march = marching.step(state, march, state.board.by_id[city])
    return state


def _followed(state: State, route: Route, follower: str) -> Route | Refusal:
    """M8.7: with the leader at its end, the follower takes the same roads until he joins him."""
    leader, piece = (state.edition.by_id[name] for name in (route.piece, follower))
    if route.path[-1] == route.path[0]:
        return Refusal("M8.7", f"{leader.name} would rejoin {piece.name}, which ends both moves")
    state.march = None
    if state.haste and state.haste[0] is leader.power:  # R13
        state.haste = None
    march = marching.setting_out(state, piece, forced=route.forced)
    for name in route.path[1 : route.path.index(route.path[-1]) + 1]:
        if refusal := marching.why_not_step(state, march, state.board.by_id[name]):
            return refusal
        march = marching.step(state, march, state.board.by_id[name])
    second = route_of(state, state, march)
    conquers, marks = route.conquers + second.conquers, route.marks + second.marks
    both = replace(route, conquers=conquers, marks=marks, follower=second)
    return state.rules.why_not_stop(state, march) or both


def _why_not_now(state: State, piece: Piece, *, forced: bool) -> Refusal | None:
    if state.march and (state.march.piece, state.march.forced) != (piece, forced):
        return Refusal("M8.2", f"the move of {state.march.piece.name} must be finished first")
    return marching.why_not_set_out(state, piece, forced=forced)


@once
def routes(
    view: View, piece: str, *, forced: bool = False, follower: str | None = None
) -> dict[str, tuple[Route, ...]]:
    """Each city in reach, nearest first, with one route for each different result, best first.

    The piece's own city is there only if going out and back achieves something.
    """
    state = public_state(view)
    mover = state.edition.by_id[piece]
    if _why_not_now(state, mover, forced=forced):
        return {}
    found: dict[str, list[Route]] = {}
    for after, march in moves(state, mover, forced=forced):
        if march.news or state.march or march.path[-1] != march.path[0]:
            alone = route_of(state, after, march)
            route = _followed(after.copy(), alone, follower) if follower else alone
            if isinstance(route, Route):
                found.setdefault(route.path[-1], []).append(route)
    hussars_help = AUSTRIA not in state.sides.enemies[mover.power]

    def merit(route: Route) -> tuple[int, ...]:
        cleared = -len(route.clears) if hussars_help else len(route.clears)
        return len(route.conquers), len(route.takes), len(route.marks), cleared, -len(route.path)

    return {city: tuple(sorted(each, key=merit, reverse=True)) for city, each in found.items()}


def outlook(
    view: View,
    piece: str,
    path: Sequence[str],
    *,
    forced: bool = False,
    follower: str | None = None,
) -> Outlook | Refusal:
    """Try a path, written as in a `Route`. With only its first city, the piece stays: no run."""
    before = public_state(view)
    state, board, mover = before.copy(), before.board, before.edition.by_id[piece]
    if refusal := _why_not_now(state, mover, forced=forced):
        return refusal
    march = _start(state, mover, forced=forced)
    for name in path[len(march.path) :]:
        if refusal := marching.why_not_step(state, march, board.by_id[name]):
            return refusal
        march = marching.step(state, march, board.by_id[name])
    end, route = march.path[-1], route_of(before, state, march)
    if len(march.path) == 1:
        route = Route(piece, forced, route.path, (), (), (), (), ())
    elif follower:
        both = _followed(state, route, follower)
        if isinstance(both, Refusal):
            return both
        route = both
    movers = [state.edition.by_id[name] for name in route.pieces]
    near = board.within(end, PROTECTION_RANGE) if mover.rank else 0
    return Outlook(
        route,
        supply={
            general.id: price
            for each in movers
            for general, price in prices(state, each.power).items()
        },
        fights=tuple(_fight(view, state, foe) for foe in foes_of(state, end)),
        joins=next((other.id for other in state.forces[end] if other not in movers), None),
        suit=board.suits[end],
        commanding=state.forces[end][0].power.id,
        protects=tuple(
            board.ids[city] for city in members(near) if mover in protectors(state, city)
        ),
    )


def _fight(view: View, state: State, theirs: City) -> Fight:
    city = state.board.ids[theirs]
    force = view.forces[city]
    return Fight(
        city, ids(state.forces[theirs]), force.least, force.most, state.board.suits[theirs]
    )


@once
def why_not_reach(view: View, piece: str, city: str, *, forced: bool = False) -> Refusal | None:
    """Why no move of this kind ends there: the city, the distance, or the shortest way to it."""
    state = public_state(view)
    board, mover = state.board, state.edition.by_id[piece]
    end = board.by_id[city]
    if refusal := _why_not_now(state, mover, forced=forced):
        return refusal
    march = _start(state, mover, forced=forced)
    if city in routes(view, piece, forced=forced, follower=None):
        return None
    if end == march.path[-1]:
        return Refusal("M8.2", f"{mover.name} is already on {board.names[end]}")
    for each in (march.path[-1], end) if forced else ():
        if not board.next_by_main_road[each]:
            return Refusal("M8.9", f"{board.names[each]} is not on a main road")
    way = _shortest_way(state, march, end)
    left = marching.FORCED_PACE - len(march.path) + 1
    if not way and forced and board.distances(march.path[-1])[end] <= left:
        limit = counted(left, "city")
        return Refusal("M8.9", f"the main roads do not reach {board.names[end]} within {limit}")
    if not way:
        return marching.too_far(state, mover, end, forced=forced)
    if refusal := marching.why_not_enter(state, mover, end, forced=forced):
        return refusal
    for each in way:
        if refusal := marching.why_not_step(state, march, each):
            break
        march = marching.step(state, march, each)
    return refusal or state.rules.why_not_stop(state, march)


def _shortest_way(state: State, march: March, end: City) -> list[City]:
    """One that the rest of the move would be long enough for, if nothing were in the way."""
    board, here = state.board, march.path[-1]
    if (entry := board.entries.get(here)) is not None:  # A8.5
        rest = _shortest_way(state, march._replace(path=(here, entry)), end)
        return [entry, *rest] if rest or end == entry else []
    for main_only in (True,) if march.forced else (False, march.main_only):
        pace = marching.pace(state, march.piece, forced=march.forced, main_only=main_only)
        rings = board.rings(1 << end, pace - len(march.path) + 1, main_only=main_only)
        next_to, way = board.next_by_main_road if main_only else board.next_to, [here]
        distance = next((roads for roads, ring in enumerate(rings) if ring >> here & 1), 0)
        for ring in reversed(rings[:distance]):
            way.append(members(ring & next_to[way[-1]])[0])
        if distance:
            return way[1:]
    return []
