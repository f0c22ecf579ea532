"""Promises on the map, played out.

The powers concerned make their coming moves under the deal. Each promiser also plans without his
promises, and only where that plan would break one are the two positions compared. So a promise that
stops nothing is worth exactly nothing, and no difference is carried on to grow by chance. Unseen
hands count as expected and no battle is fought, so there is no luck, and asking again is no use.
"""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from engine.bots.maria.evaluation.net import Evaluation, Net
from engine.bots.maria.evaluation.situation import joined, situation_of
from engine.bots.maria.knowledge import Known, known_to
from engine.bots.maria.marching.moving import movers
from engine.bots.maria.marching.planner import Planner
from engine.bots.maria.marching.ways import Way, is_allowed
from engine.bots.maria.skill import NORMAL, Skill
from engine.core.bits import members
from engine.core.contract import Seat
from engine.maria import marching
from engine.maria.advanced.players import players
from engine.maria.advanced_state import Deal, Kind, Term
from engine.maria.board import OFF_MAP
from engine.maria.edition import Piece
from engine.maria.income import income
from engine.maria.piles import draw
from engine.maria.powers import MAJOR_POWERS, Power
from engine.maria.stages import ACTION_STAGES, STAGE_ORDER, Phase, Stage
from engine.maria.state import State
from engine.maria.supply import SUPPLY_RANGE

ON_THE_MAP = Kind.NO_COMBAT, Kind.NO_CONQUEST, Kind.SPARE_TRAINS, Kind.OPEN_SUPPLY
_A_MOVE = marching.GENERAL_PACE + 1

Player = tuple[Seat, ...]


class Restraint(NamedTuple):
    """A move in which a promise could bind."""

    by: Player
    changes: Mapping[Player, float]  # What keeping it does to each one's log odds of winning.


def coming_moves(state: State, last_turn: int) -> Iterator[tuple[int, Stage]]:
    """The movement phases that are not yet over."""
    now = state.turn, STAGE_ORDER[state.stage] + (state.phase in (Phase.COMBAT, Phase.CONQUEST))
    for turn in range(state.turn, last_turn + 1):
        yield from ((turn, each) for each in ACTION_STAGES if (turn, STAGE_ORDER[each]) >= now)


def in_touch(state: State, term: Term, last_turn: int) -> list[Piece]:
    """The generals of both powers that could meet in time. With none, the promise is empty."""
    stages, board = [stage.value for _, stage in coming_moves(state, last_turn)], state.board
    own, other = (state.sides.stage[power] for power in (term.by, term.to))
    if own not in stages or term.to not in state.sides.enemies[term.by]:
        return []
    del stages[len(stages) - stages[::-1].index(own) :]
    reach = _A_MOVE * stages.count(own)
    if term.kind is Kind.NO_CONQUEST:
        aims = members(state.control[term.to])
    else:
        aims, reach = members(state.held[term.to]), reach + 1 + _A_MOVE * stages.count(other)
    aims = [city for city in aims if term.detail in ("", board.towns[city].map)]

    def near(power: Power, cities: Sequence[int], roads: int) -> list[Piece]:
        return [
            general
            for general in state.generals(power)
            if any(board.distances(state.at[general.number])[city] <= roads for city in cities)
        ]

    promisers = near(term.by, aims, reach)
    return promisers + near(term.to, [state.at[each.number] for each in promisers], 2 * _A_MOVE)


class Rehearsal(NamedTuple):
    state: State  # What is hidden in it must follow from what these seats know.
    seats: Player
    skill: Skill
    openly: bool  # They leave their own secrets out of it.

    def restraints(self, terms: Sequence[Term], last_turn: int) -> list[Restraint]:
        state, found = self.state.copy(), list[Restraint]()
        touching = {term: in_touch(state, term, last_turn) for term in terms}
        terms = [term for term in terms if touching[term]]
        generals = {general for each in touching.values() for general in each}
        moves, bound = [*coming_moves(state, last_turn)], {state.seat_of(t.by) for t in terms}
        while moves and not any(state.sides.stage[term.by] == moves[-1][1] for term in terms):
            moves.pop()
        for turn, stage in moves:
            _begin(state, turn, stage)
            for seat in state.goes:
                if not (pieces := _concerned(state, seat, generals)):
                    continue
                mover = next(each for each in players(state) if seat in each)
                own = [term for term in terms if state.seat_of(term.by) == seat]
                # The other side makes the most of what it is promised. The judge is more wary.
                trusted = [term for term in terms if state.seat_of(term.by) not in mover]
                trusted = [] if mover == self.seats else trusted
                ways = self._plan(_under(state, trusted, last_turn), mover, pieces)
                after, held = _after(state, ways), _under(state, [*trusted, *own], last_turn)
                changes = dict.fromkeys(players(state), 0.0)
                if own and _breaks(state, held, ways, pieces):
                    free, after = after, _after(held, self._plan(held, mover, pieces))
                    after.dealings = state.dealings
                    changes = self._changes(free, after)
                if seat in bound:
                    found.append(Restraint(mover, changes))
                state = after
        return found

    def _plan(self, state: State, mover: Player, pieces: tuple[Piece, ...]) -> tuple[Way, ...]:
        openly, pairs = self.openly or mover != self.seats, min(self.skill.pairs, NORMAL.pairs)
        return _planned(known_to(state, self.seats), mover, pieces, pairs, self.skill.net(), openly)

    def _changes(self, free: State, bound: State) -> dict[Player, float]:
        judge = Evaluation(self.skill.net(), free, self.seats, moved=True, openly=self.openly)
        other = situation_of(bound, () if self.openly else self.seats, moved=True)
        claims, changes = judge.claims(joined([judge.now, other])), {}
        for seats in players(free):
            odds = claims.log_odds([power for power in MAJOR_POWERS if power.id in seats])
            changes[seats] = float(odds[1] - odds[0])
        return changes


@lru_cache(maxsize=32)
def _planned(
    known: Known, mover: Player, pieces: tuple[Piece, ...], pairs: int, net: Net, openly: bool
) -> tuple[Way, ...]:
    skill = NORMAL._replace(pairs=pairs, blur=0, net=lambda: net)
    plan = Planner(known.state, mover, pieces, skill, 0, openly=openly).best()
    return plan.ways if plan else ()


def _begin(state: State, turn: int, stage: Stage) -> None:
    """Bring the state to that movement phase. Nothing but the draw happens on the way."""
    is_under_way = (turn, stage) == (state.turn, state.stage)
    if not is_under_way:
        state.resting = state.resting if turn == state.turn else ()
        state.turn, state.stage, state.moved, state.questions = turn, stage, 0, ()
        state.battles, state.haste = (), None
        for power in state.active():
            draw(state, power, income(state, power))
    if not (is_under_way and state.phase is Phase.MOVEMENT):
        state.goes = state.active_seats()
    state.phase = Phase.MOVEMENT
    deals = tuple([deal for deal in state.dealings.deals if deal.last_turn >= turn])
    state.dealings = state.dealings._replace(deals=deals)


def _concerned(state: State, seat: Seat, generals: set[Piece]) -> tuple[Piece, ...]:
    """Those of these generals that the seat may move, with the trains that supply them."""
    free = [each for each in movers(state, seat) if state.at[each.number] != OFF_MAP]
    own = [each for each in free if each in generals]
    roads = state.board.distances
    return *own, *(
        train
        for train in free
        if not train.rank
        and any(
            general.power is train.power
            and roads(state.at[general.number])[state.at[train.number]] <= SUPPLY_RANGE
            for general in own
        )
    )


def _under(state: State, terms: Sequence[Term], last_turn: int) -> State:
    if not terms:
        return state
    state, deal = state.copy(), Deal(0, "", "", last_turn, tuple(terms))
    state.dealings = state.dealings._replace(deals=(*state.dealings.deals, deal))
    return state


def _breaks(free: State, held: State, ways: Sequence[Way], pieces: Sequence[Piece]) -> bool:
    return any(
        not is_allowed(held, way, pieces)
        or any(
            held.rules.spares(held, way.piece.power, city)
            and not free.rules.spares(free, way.piece.power, city)
            for city in members(way.route.deeds)
        )
        for way in ways
    )


def _after(state: State, ways: Sequence[Way]) -> State:
    state = state.copy()
    for piece, route, reenters in ways:
        if reenters:
            state.lift(piece)
            state.place(piece, route.end)
            continue
        march = marching.setting_out(state, piece, forced=route.forced)
        for city in route.path[1:]:
            march = marching.step(state, march, city)
    return state
