"""What the enemy could do in his next move, as things stand or after a move of one's own."""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import product

from engine.core.bits import members
from engine.core.contract import Seat
from engine.maria import marching
from engine.maria.board import UNREACHABLE, Board, Cities, City, set_of
from engine.maria.combat import foes_of
from engine.maria.conquest import conquer, protectors
from engine.maria.edition import Piece
from engine.maria.events import Conquered
from engine.maria.powers import POWER_BY_ID, Power
from engine.maria.queries.public import once, public_state
from engine.maria.queries.routes import Route, moves, state_after
from engine.maria.queries.standing import winner_of
from engine.maria.stages import Stage
from engine.maria.state import State
from engine.maria.supply import prices
from engine.maria.view import View

_LONGEST_MOVE = marching.GENERAL_PACE + 1


@dataclass(frozen=True, slots=True)
class Attacker:
    general: str
    city: str  # Where he stands.
    roads: int  # How far away that is.
    least: int  # The bounds on his own troops.
    most: int
    suits: dict[str, tuple[str, ...]]
    """Each suit that he could fight in, with the cities for it. A train is taken without any."""


@dataclass(frozen=True, slots=True)
class Exposed:
    """A fortress that nobody protects."""

    city: str
    reached_by: tuple[str, ...]  # The enemy generals who are on it, or could get there.
    taken_by: tuple[str, ...]  # Those of them who could also leave it again, and so conquer it.


@dataclass(frozen=True, slots=True)
class ExposedTrain:
    train: str
    city: str
    taken_by: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class WinningThreat:
    power: str
    cities: tuple[str, ...]  # Unprotected fortresses that would be enough.


@dataclass(frozen=True, slots=True)
class Reach:
    """Of an enemy force, by roads alone: whatever stands in its way."""

    cities: frozenset[str]  # Those within its longest ordinary move.
    roads: dict[str, int]  # To each city that a road leads to.


@once
def enemy_forces(view: View, power: str) -> dict[str, Reach]:
    """By the city of each general or stack that is at war with the power."""
    state, found = public_state(view), {}
    board = state.board
    for enemy in state.sides.enemies[POWER_BY_ID[power]]:
        for city in (state.at[general.number] for general in state.generals(enemy)):
            found[board.ids[city]] = _reach_from(board, city)
    return found


@lru_cache(maxsize=128)
def _reach_from(board: Board, city: City) -> Reach:
    entry = board.entries.get(city, city)
    way_in = 0 if entry == city else 1
    distances = zip(board.ids, board.distances(entry), strict=True)
    return Reach(
        frozenset(board.ids_of(board.within(entry, _LONGEST_MOVE - way_in))),
        {each: roads + way_in for each, roads in distances if roads != UNREACHABLE},
    )


def is_war(view: View) -> bool:
    """R10: before it, nobody is attacked and nothing is conquered."""
    return view.stage != Stage.PRELUDE.value


@once
def attackers(view: View, piece: str, route: Route | None = None) -> list[Attacker]:
    """Who could attack the piece at the end of its route, or where it stands. Nearest first.

    Each enemy is tried alone, with all others where they are.
    """
    state = _after(view, route)
    board, prey = state.board, state.edition.by_id[piece]
    if view.pieces[piece].city is None:
        return []
    target, found = state.at[prey.number], []
    for general in _enemies_near(state, prey.power, board.within(target, _LONGEST_MOVE + 1)):
        foes, _ = _sorties(view, _if_any(route), general.id)
        suits: dict[str, list[str]] = {}
        for city in (city for city, near in foes.items() if near >> target & 1):
            suits.setdefault(board.suits[city], []).append(board.ids[city])
        if suits or (not prey.rank and target in foes):
            seen, start = view.pieces[general.id], state.at[general.number]
            entry = board.entries.get(start, start)
            roads = board.distances(target)[entry] + (1 if entry != start else 0)
            cities = {suit: tuple(each) for suit, each in sorted(suits.items())}
            found.append(
                Attacker(general.id, board.ids[start], roads, seen.least, seen.most, cities)
            )
    return sorted(found, key=lambda each: each.roads)


def exposed_fortresses(
    view: View, seats: Collection[Seat], route: Route | None = None
) -> list[Exposed]:
    """Those of these seats that an enemy could reach, now or after the route. Worst first."""
    return _exposed(view, frozenset(seats), _if_any(route))


@once
def _exposed(view: View, seats: Collection[Seat], route: Route | None) -> list[Exposed]:
    state = _after(view, route)
    board = state.board
    at_stake: dict[Piece, Cities] = {}
    for power in (each for each in state.powers if state.seat_of(each) in seats):
        for city in members(state.control[power]):
            if not protectors(state, city):
                for general in _enemies_near(state, power, board.within(city, _LONGEST_MOVE)):
                    at_stake[general] = at_stake.get(general, 0) | 1 << city
    reached: dict[City, list[str]] = {}
    taken: dict[City, list[str]] = {}
    for general, fortresses in at_stake.items():
        ends, conquered = _sorties(view, route, general.id)
        entered = set_of(ends)
        for by_whom, cities in ((reached, entered | conquered), (taken, conquered)):
            for city in members(cities & fortresses):
                by_whom.setdefault(city, []).append(general.id)
    found = (
        Exposed(board.ids[city], tuple(generals), tuple(taken.get(city, ())))
        for city, generals in reached.items()
    )
    return sorted(found, key=lambda each: (not each.taken_by, each.city))


@once
def _sorties(view: View, route: Route | None, name: str) -> tuple[dict[City, Cities], Cities]:
    """Where an enemy could stay or go, each with whom he would fight; and all he could conquer."""
    state = _after(view, route)
    general, conquered = state.edition.by_id[name], 0
    start = state.at[general.number]
    foes = {start: set_of(foes_of(state, start))}
    for after, march in moves(state, general):
        end = march.path[-1]
        foes[end] = foes.get(end, 0) | set_of(foes_of(after, end))
        for deed in march.news:
            if isinstance(deed, Conquered):
                conquered |= 1 << state.board.by_id[deed.town.id]
    return foes, conquered


def _if_any(route: Route | None) -> Route | None:
    """Staying put changes nothing, so it shares its answers with no move at all."""
    return route if route and route.run else None


def exposed_trains(
    view: View, seats: Collection[Seat], route: Route | None = None
) -> list[ExposedTrain]:
    """Those of these seats that an enemy could take, now or after the route."""
    route, found = _if_any(route), []
    for name, piece in view.pieces.items():
        if piece.rank or not piece.city or view.powers[piece.power].seat not in seats:
            continue
        if takers := attackers(view, name, route):
            city = route.path[-1] if route and route.piece == name else piece.city
            found.append(ExposedTrain(name, city, tuple(each.general for each in takers)))
    return found


def questioned(view: View, seats: Collection[Seat]) -> list[str]:
    """M12.6: the fortresses of these seats that lie under a question mark."""
    return [
        city
        for city, each in view.fortresses.items()
        if each.question and view.powers[each.controller].seat in seats
    ]


def winning_threat(
    view: View, seats: Collection[Seat], route: Route | None = None
) -> WinningThreat | None:
    """An enemy who could win in one stage with no battle, by one move of each general.

    Anybody's fortresses count. There is none if the game would be won before he moves.
    """
    return _winning_threat(view, frozenset(seats), _if_any(route))


@once
def _winning_threat(
    view: View, seats: Collection[Seat], route: Route | None
) -> WinningThreat | None:
    state = _after(view, route)
    if not is_war(view) or winner_of(view, state) is not None:
        return None
    board, sides = state.board, state.sides

    def winner_after(conquests: Iterable[tuple[Piece, Cities]]) -> Power | None:
        after = state.copy()
        for general, cities in conquests:
            for city in members(cities & after.enemy_fortresses(general.power)):
                conquer(after, general.power, city)
        power = winner_of(view, after)
        return None if power is None or state.seat_of(power) in seats else power

    own = (each for each in state.powers if state.seat_of(each) in seats)
    by_stage: dict[str, dict[Piece, Cities]] = {}
    for enemy in sorted({enemy for power in own for enemy in sides.enemies[power]}):
        for general in state.generals(enemy):
            at = state.at[general.number]
            near = board.within(board.entries.get(at, at), _LONGEST_MOVE - 1)  # He must leave it.
            prey = members(near & state.enemy_fortresses(enemy))
            if cities := set_of(city for city in prey if not protectors(state, city)):
                by_stage.setdefault(sides.stage[enemy], {})[general] = cities
    for in_range in by_stage.values():
        if winner_after(in_range.items()) is None:  # This spares nearly every search.
            continue
        for hauls in product(*(_best_hauls(state, general) for general in in_range)):
            plan = list(zip(in_range, hauls, strict=True))
            if (power := winner_after(plan)) is not None:
                needed = set_of(city for _, cities in plan for city in members(cities))
                for city in members(needed):
                    fewer = needed & ~(1 << city)
                    if winner_after((each, cities & fewer) for each, cities in plan) is power:
                        needed = fewer
                return WinningThreat(power.id, board.ids_of(needed))
    return None


def _best_hauls(state: State, general: Piece) -> list[Cities]:
    """What he could conquer in one move, less any haul that is part of another."""
    cities = state.board.by_id
    hauls = {0} | {
        set_of(cities[deed.town.id] for deed in march.news if isinstance(deed, Conquered))
        for _, march in moves(state, general)
    }
    return [a for a in sorted(hauls) if not any(a != b and a & b == a for b in hauls)]


def _after(view: View, route: Route | None) -> State:
    """With the move over, and nobody else's begun."""
    state = state_after(public_state(view), route) if route else public_state(view)
    state.march, state.moved = None, 0
    for piece in state.on_map(state.edition.pieces) if state.face_down else ():
        if state.is_face_down(piece) and prices(state, piece.power)[piece] is not None:
            state.turn_face_up(piece)  # M7.7: before he moves.
    return state


def _enemies_near(state: State, power: Power, near: Cities) -> Iterator[Piece]:
    """One in an off-map box counts as at its way out."""
    for enemy in state.sides.enemies[power]:
        for general in state.generals(enemy):
            city = state.at[general.number]
            if near >> state.board.entries.get(city, city) & 1:
                yield general
