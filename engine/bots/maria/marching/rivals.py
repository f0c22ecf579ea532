"""The moves that a hint compares, each rated by the layout that the phase would then end in."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from engine.bots.analysis import Run
from engine.bots.maria.beliefs import beliefs_of
from engine.bots.maria.deliberation import Deliberation
from engine.bots.maria.marching.foresight import Foresight
from engine.bots.maria.marching.moving import movers, plan_ahead, planner_of
from engine.bots.maria.marching.planner import Plan
from engine.bots.maria.marching.ways import Way, as_run, in_order, way_in
from engine.bots.maria.skill import NORMAL
from engine.core.contract import DONE, Choice
from engine.core.words import counted
from engine.maria import marching
from engine.maria.board import OFF_MAP
from engine.maria.edition import Piece
from engine.maria.stacks import enter
from engine.maria.state import State
from engine.maria.transfers import TRANSFER

_ALTERNATIVES = 2
_PLAYED_OUT = 0.5  # What battles that are played out count for, beside the evaluation's guess.


class Line(NamedTuple):
    worth: float  # The log odds of winning, as the player's temper sees them.
    ways: tuple[Way, ...]  # All that move in the rest of the phase. The answer's own is the first.


def after(state: State, ways: Iterable[Way]) -> State:
    """The map once these moves are made. One whose end is not free is left out."""
    state = state.copy()
    state.march = None
    for piece, route, reenters in ways:
        there = state.forces.get(route.end, ())
        is_taken = route.trains >> route.end & 1
        if there and not is_taken and not (piece.rank and there[0].rank and len(there) == 1):
            continue
        if reenters:
            if state.at[piece.number] != OFF_MAP:
                state.lift(piece)
            enter(state, piece, route.end)
            continue
        march = marching.setting_out(state, piece, forced=route.forced)
        enemies = state.enemy_pieces(piece.power)
        for city in route.path[1:]:
            if city == route.end or city not in state.forces or enemies >> city & 1:
                march = marching.step(state, march, city)
    return state


class Rivals:
    """For a seat that has a piece to move."""

    def __init__(self, thought: Deliberation) -> None:
        state = self._state = thought.state
        self._thought, self._pieces = thought, movers(state, thought.seat)
        hasty = NORMAL._replace(blur=0, net=thought.skill.net)
        self._planner = planner_of(state, thought.seats, self._pieces, hasty)
        self._foresight = Foresight(self._planner.judge, state, beliefs_of(state, thought.seats))

    def planned(self) -> tuple[dict[Run, Line], Plan]:
        """The move of `hard`, then other moves of the same piece, and ending the phase."""
        plan = plan_ahead(self._thought) or Plan(0.0, ())
        march, ways = self._state.march, plan.ways
        if march and not (ways and ways[0].piece == march.piece):
            ways = self._planner.layouts.ways[self._number_staying(march.piece)], *ways
        best = self._run(ways[0]) if ways else (DONE,)
        lines = {best: self._line(ways)} if best else {}
        tried = self._others(ways[0]) if ways else (way for _, way in self._single_moves())
        runs = ((run, way) for way in tried if (run := self._run(way)))
        for run, way in islice(runs, _ALTERNATIVES):
            lines[run] = self._best_after(way, plan)
        if not march:
            lines.setdefault((DONE,), self._line(()))
        return lines, plan

    def played(self, run: Run, plan: Plan) -> Line | None:
        """With the best that could still follow it."""
        way = way_in(self._state, run)
        return self._best_after(way, plan) if way else None

    def last_moves(self, count: int) -> dict[Run, Line]:
        """The best few, the best first, if the phase ended after one move."""
        runs = ((run, way) for _, way in self._single_moves() if (run := self._run(way)))
        lines = {run: self._line((way,)) for run, way in islice(runs, count)}
        lines[DONE,] = self._line(())
        return dict(sorted(lines.items(), key=lambda each: -each[1].worth))

    def last_move(self, run: Run) -> Line | None:
        way = way_in(self._state, run)
        return self._line((way,)) if way else None

    def _run(self, way: Way) -> Run:
        return as_run(self._thought.game, self._state, self._thought.seat, way)

    def _number_staying(self, piece: Piece) -> int:
        return int(self._planner.layouts.staying[self._pieces.index(piece)])

    def _single_moves(self) -> list[tuple[float, Way]]:
        found = (each for piece in self._pieces for each in self._planner.single(piece))
        return sorted(found, key=lambda each: -each[0])

    def _others(self, planned: Way) -> Iterator[Way]:
        """One for each other end."""
        ends = {planned.route.end}
        for _, way in self._planner.alone(planned.piece):
            if way.route.end not in ends and (way.moves or self._state.march):
                ends.add(way.route.end)
                yield way

    def _best_after(self, first: Way, plan: Plan) -> Line:
        """The rest of the plan may still serve, or a new one may do better."""
        layouts = self._planner.layouts
        known = tuple([layouts.ways[layouts.number_of(way)] for way in plan.ways])
        anew = self._planner.best(first, like=plan._replace(ways=known))
        found = self._as_much_of(known, first), anew.ways if anew else ()
        sequels = (tuple([way for way in ways if way.piece != first.piece]) for ways in found)
        lines = [self._line((first, *sequel)) for sequel in dict.fromkeys(sequels)]
        return max(lines, key=lambda each: each.worth)

    def _as_much_of(self, ways: Sequence[Way], first: Way) -> tuple[Way, ...]:
        """Those that can still be made after the first, in an order that works."""
        staying = self._planner.layouts.ways
        chosen = {each: staying[self._number_staying(each)] for each in self._pieces}
        chosen[first.piece], order = first, tuple[Way, ...]()
        for way in (each for each in (*ways, *ways) if each.piece != first.piece):
            if works := in_order(self._state, [*(chosen | {way.piece: way}).values()], first):
                chosen[way.piece], order = way, works
        return order

    def _line(self, ways: Sequence[Way]) -> Line:
        layouts, judge = self._planner.layouts, self._planner.judge
        numbers = layouts.staying.copy()
        for way in ways:
            numbers[self._pieces.index(way.piece)] = layouts.number_of(way)
        layout = layouts.positions(numbers[:, None])
        outlook = judge.outlook(layout)
        worth = float(judge.log_odds(layout, outlook)[0] - layouts.tolls[numbers].sum())
        return Line(worth + _PLAYED_OUT * self._foresight.change(layout, outlook), tuple(ways))


def transfer_before(state: State, plan: Plan) -> Choice | None:
    """M9.3: what the plan shifts within the stack that its first move parts."""
    force = state.forces.get(state.at[plan.ways[0].piece.number], ()) if plan.ways else ()
    for taker, troops in () if state.march or len(force) < 2 else plan.troops:
        if taker in force and (more := troops - state.troops[taker.number]) > 0:
            giver = next(each for each in force if each != taker)
            short = f"Transfer {counted(more, 'troop')} from {giver.name} to {taker.name}"
            return Choice(f"{TRANSFER}{giver.id} {taker.id} {more}", short)
    return None
