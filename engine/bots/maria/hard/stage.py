"""A plan for the whole movement phase: a route for every general, and an order that works."""

from collections.abc import Iterator
from functools import cached_property
from itertools import combinations, islice, product
from operator import itemgetter
from typing import NamedTuple, TypeAlias

from engine.bots.maria import weights
from engine.bots.maria.advanced.campaign import Campaign
from engine.bots.maria.evaluation import Evaluation, Layout
from engine.bots.maria.routes import Route
from engine.core.contract import DONE, Option
from engine.core.piles import with_entry
from engine.maria.board import Cities, set_of
from engine.maria.edition import Piece
from engine.maria.state import State

_BETTER = 1e-6
_SWEEPS = 3
_JOINT_ATTACK, _STACK = 30, 8  # How much sooner such a pair of routes is tried.
_WIDTH = 2


class Way(NamedTuple):
    route: Route
    passed: Cities  # Where no other piece of its own may stand when it moves.
    toll: float

    @property
    def moves(self) -> bool:
        return len(self.route.path) > 1


Ways: TypeAlias = tuple[Way, ...]
"""One for each of `Facts.generals`."""


class Plan(NamedTuple):
    value: float
    ways: Ways
    order: tuple[int, ...]  # Of those who move.


class _Hope(NamedTuple):
    """A change of route that does not pay by itself."""

    rank: int
    end: Cities
    needs: Cities  # Where a colleague would join its attack, or attack a protector for it.
    way: Way


def _way(route: Route) -> Way:
    return Way(route, set_of(route.path[1:-1]), weights.ROAD * (len(route.path) - 1))


class StagePlanner(Campaign):
    """It climbs by changing one general's route, then two at once, while its nodes last."""

    def __init__(self, state: State, evaluation: Evaluation, nodes: int) -> None:
        super().__init__(state, evaluation)
        self._nodes, self._protectors = nodes, evaluation.fronts
        generals, march = self.facts.generals, state.march
        self._staying = tuple(_way(Route((city,), False, 0, 0)) for city in self._now.cities)
        self._leader = generals.index(march.piece) if march and march.piece.rank else None
        self._free = [place for place, each in enumerate(generals) if not state.has_moved(each)]

    @cached_property
    def _choices(self) -> dict[int, list[Way]]:
        return {place: self._choices_of(place) for place in self._free}

    def _choices_of(self, place: int) -> list[Way]:
        """With those that are open only once other generals have marched off."""
        state, general = self.state, self.facts.generals[place]
        if place == self._leader and state.march:
            return [*map(_way, self._routes_of(state, state.march)[len(state.march.path) == 1 :])]
        routes = [] if state.at[general.number] in state.board.entries else self._ways(general)
        near = state.board.within(self._now.cities[place], weights.IMMINENT)
        others = [
            each for each in self._free if each != place and near >> self._now.cities[each] & 1
        ]
        if others and state.at[general.number] not in state.board.entries:
            cleared = state.copy()
            for other in others:
                cleared.lift(self.facts.generals[other])
            known = {(route.end, *route[2:]) for route in routes}
            later = self._all_ways(cleared, general)
            routes = routes + [route for route in later if (route.end, *route[2:]) not in known]
        return [self._staying[place], *map(_way, routes)]

    def best(self) -> Plan | None:
        """None if the general on the march has no road that leads anywhere."""
        leader, ways = self._leader, self._staying
        if leader is not None:
            starts = (
                self._plan(with_entry(ways, leader, way), leader) for way in self._choices[leader]
            )
            if not (start := max(filter(None, starts), default=None)):
                return None
            ways = start.ways
        return self._search(ways, self._now, self._free, leader)

    def next_train(self, options: tuple[Option, ...]) -> Option:
        gain, option = max(
            (each for each in self._train_moves() if each[1] in options), default=(0, DONE)
        )
        return option if gain > 2 * weights.ROAD else DONE

    def after(self, piece: Piece, route: Route, best: Plan) -> float:
        """What the stage is still worth if this move is made next."""
        if not piece.rank:
            base = self._after(self._now, piece, route)
            kept = [
                self._staying[place] if set_of(way.route.path) >> route.end & 1 else way
                for place, way in enumerate(best.ways)
            ]
            starts, free, place = [tuple(kept), self._staying], self._free, None
        else:
            place, base = self.facts.generals.index(piece), self._now
            starts = [with_entry(ways, place, _way(route)) for ways in (best.ways, self._staying)]
            free = [each for each in self._free if each != place]
        ways = next((each for each in starts if self._order(each, place) is not None), starts[-1])
        return self._search(ways, base, free, place).value

    def standing_still(self) -> float:
        trains = tuple(train._replace(may_move=False) for train in self._now.trains)
        return self._value(self._now._replace(trains=trains))

    def alternatives(self, place: int, best: Plan) -> list[Route]:
        """The routes that this general could take at once, the most promising first."""
        ways = [
            way
            for way in self._choices[place]
            if (way.moves or place == self._leader)
            and self._order(with_entry(self._staying, place, way), place) is not None
        ]
        ways.sort(key=lambda way: -self._worth_of(with_entry(best.ways, place, way), self._now))
        return [way.route for way in ways]

    def _search(self, ways: Ways, base: Layout, free: list[int], first: int | None) -> Plan:
        plan = Plan(self._worth_of(ways, base), ways, self._order(ways, first) or ())
        plan, left = self._climb(plan, base, free, first), self._nodes
        while left > 0 and len(free) > 1:
            pairs = list(islice(self._pairs(plan, base, free), max(left // 2, min(left, 60))))
            left -= len(pairs)
            if (better := self._best_of(pairs, plan, base, first)) is plan:
                break
            plan = self._climb(better, base, free, first)
        return plan

    def _climb(self, plan: Plan, base: Layout, free: list[int], first: int | None) -> Plan:
        settled = 0
        for place in free * _SWEEPS:
            changes = [with_entry(plan.ways, place, way) for way in self._choices[place]]
            better = self._best_of(changes, plan, base, first)
            settled, plan = settled + 1 if better is plan else 1, better
            if settled == len(free):
                break
        return plan

    def _best_of(self, changes: list[Ways], plan: Plan, base: Layout, first: int | None) -> Plan:
        rated = [(self._worth_of(ways, base), ways) for ways in changes]
        gains = [each for each in rated if each[0] > plan.value + _BETTER]
        for value, ways in sorted(gains, key=lambda each: -each[0]):
            if (order := self._order(ways, first)) is not None:
                return Plan(value, ways, order)
        return plan

    def _pairs(self, plan: Plan, base: Layout, free: list[int]) -> Iterator[Ways]:
        """Changes for two generals. One that is poor alone is tried early if the other helps it."""
        hopes, pairs = {place: self._hopes(plan, base, place) for place in free}, []
        for one, other in combinations(free, 2):
            for his, hers in product(hopes[one], hopes[other]):
                turn = his.rank * hers.rank
                if his.needs & hers.end or hers.needs & his.end:
                    pairs.append((turn / _JOINT_ATTACK, one, his.way, other, hers.way))
                elif his.end == hers.end:
                    pairs.append((turn / _STACK, one, his.way, other, hers.way))
                elif turn * len(free) <= self._nodes:
                    pairs.append((turn, one, his.way, other, hers.way))
        pairs.sort(key=itemgetter(0))
        return (with_entry(with_entry(plan.ways, a, his), b, hers) for _, a, his, b, hers in pairs)

    def _hopes(self, plan: Plan, base: Layout, place: int) -> list[_Hope]:
        ways = [way for way in self._choices[place] if way != plan.ways[place]]
        ways.sort(key=lambda way: -self._worth_of(with_entry(plan.ways, place, way), base))
        hopes = []
        for rank, way in enumerate(ways, 1):
            end = 1 << way.route.end
            needs = self._protectors(way.route.deeds)
            for army in self.facts.armies if self._fronts & end else ():
                if (around := self.state.board.next_to[army.city]) & end:
                    needs |= around
            if needs or rank**2 <= _WIDTH * self._nodes:
                hopes.append(_Hope(rank, end, needs, way))
        return hopes

    def _plan(self, ways: Ways, first: int | None) -> Plan | None:
        order = self._order(ways, first)
        return None if order is None else Plan(self._worth_of(ways, self._now), ways, order)

    def _worth_of(self, ways: Ways, base: Layout) -> float:
        _, trains, deeds, captures = base
        cities, tolls = [], 0.0
        for (path, _, more_deeds, more_captures), _, toll in ways:
            cities.append(path[-1])
            deeds, captures, tolls = deeds | more_deeds, captures | more_captures, tolls + toll
        return self._value(Layout(tuple(cities), trains, deeds, captures)) - tolls

    def _order(self, ways: Ways, first: int | None) -> tuple[int, ...] | None:
        """M8.3, M8.7. Conquests come last where they can, since they change the facts."""
        at, order = list(self._now.cities), []
        waiting = [place for place, way in enumerate(ways) if way.moves]
        waiting.sort(key=lambda place: (place != first, ways[place].route.deeds != 0))
        if first is not None and first not in waiting:  # He stops here, and holds whom he joins.
            if any(at[place] == at[first] for place in waiting):
                return None
            first = None
        while waiting:
            ready = (
                p for p in waiting if first in (None, p) and self._may_go(p, ways, at, waiting)
            )
            if (place := next(ready, None)) is None:
                return None
            waiting.remove(place)
            order.append(place)
            at[place], first = ways[place].route.end, None
        return tuple(order)

    def _may_go(self, place: int, ways: Ways, at: list[int], waiting: list[int]) -> bool:
        way, generals = ways[place], self.facts.generals
        end, hosts = way.route.end, 0
        for other, city in enumerate(at):
            if other == place:
                continue
            if way.passed >> city & 1:
                return False
            if other in waiting and (city == end or ways[other].passed >> end & 1):
                return False
            if city == end:
                hosts += 1 + (
                    generals[other].power not in self.facts.sides.partners[generals[place].power]
                )
        return hosts < 2
