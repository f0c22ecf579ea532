"""The movement phase. The move that gains most is made first, and trains follow their generals."""

from collections.abc import Iterator
from typing import NamedTuple

from engine.bots.maria import weights
from engine.bots.maria.evaluation import Evaluation, Layout, layout_of
from engine.bots.maria.logistics import Train
from engine.bots.maria.routes import Route, routes
from engine.core.bits import members
from engine.core.contract import DONE, Option
from engine.maria.board import OFF_MAP, City, set_of
from engine.maria.edition import Piece
from engine.maria.marching import setting_out
from engine.maria.movement import FORCE_MARCH, MOVE, REENTER, STOP
from engine.maria.reentry import open_sites
from engine.maria.state import March, State

_WORTH_MOVING = 0.02


class _Plan(NamedTuple):
    gain: float
    route: Route


class Planner:
    """It plans afresh for each road, by the same measure, so a move ends where it set out for."""

    def __init__(self, state: State, evaluation: Evaluation) -> None:
        self.state, self.facts, self._value = state, evaluation.facts, evaluation.value
        self.evaluation = evaluation
        self._fronts_of, self._teamwork = evaluation.fronts, evaluation.farsighted
        self._trains = self.facts.trains
        self._now = layout_of(state, self.facts)
        self._routes: dict[Piece, list[Route]] = {}
        self._behind: dict[tuple[Piece, Piece], list[Route]] = {}
        self._solo_gains: dict[Piece, float] = {}
        self._before = self._now
        if march := state.march:
            # Others' moves are weighed as they were when this one was chosen.
            deeds = self._now.deeds & ~set_of(march.path[:-1])
            self._before = self._with(self._now, march.piece, march.path[0])._replace(deeds=deeds)
        self._fronts = 0
        for army in self.facts.armies:
            self._fronts |= state.board.next_to[army.city]

    def next_piece(self, options: tuple[Option, ...]) -> Option:
        for moves in (self._general_moves, self._train_moves):
            legal = (each for each in moves() if each[1] in options)
            gain, option = max(legal, key=lambda each: each[0], default=(0.0, DONE))
            if gain > _WORTH_MOVING:
                return option
        return DONE

    def best_move(self, options: tuple[Option, ...]) -> tuple[float, Option]:
        """What gains most, for when only a few pieces may move."""
        moves = (*self._general_moves(), *self._train_moves())
        return max((each for each in moves if each[1] in options), default=(0.0, DONE))

    def next_road(self) -> Option:
        march = self.state.march
        assert march
        ways = self._routes_of(self.state, march)[len(march.path) == 1 :]
        if not ways:  # Every road leads back to where it started, having done nothing.
            return self.state.asked[self.state.seat_of(march.piece.power)][1][0]
        path = self._best(march.piece, ways).route.path
        return f"to {self.state.board.ids[path[1]]}" if len(path) > 1 else STOP

    def train_site(self, train: Piece) -> tuple[float, City]:
        """The best city on which to bring a train back, with what the layout is then worth."""
        sites = members(open_sites(self.state, train))
        return max((self._value(self._with(self._now, train, city)), city) for city in sites)

    def _general_moves(self) -> Iterator[tuple[float, Option]]:
        for general in self.facts.generals:
            if ways := self._ways(general):
                gain, route = self._best(general, ways)
                yield gain, f"{FORCE_MARCH if route.forced else MOVE} {general.id}"

    def _train_moves(self) -> Iterator[tuple[float, Option]]:
        state = self.state
        for train in self._trains:
            if ways := self._ways(train):
                yield self._best(train, ways).gain, f"{MOVE} {train.id}"
            if not state.has_moved(train) and open_sites(state, train):
                yield self.reentry_gain(train) - weights.NEW_TRAIN, f"{REENTER} {train.id}"

    def reentry_gain(self, train: Piece) -> float:
        city = self.state.at[train.number]
        gain = self.train_site(train)[0] - self._value(self._with(self._now, train, city))
        return gain + (weights.TRAIN if city == OFF_MAP else -weights.TRAIN)

    def _ways(self, piece: Piece) -> list[Route]:
        if self.state.has_moved(piece) or self.state.at[piece.number] == OFF_MAP:
            return []
        if piece not in self._routes:
            self._routes[piece] = self._all_ways(self.state, piece)
        return self._routes[piece]

    def _best(self, piece: Piece, ways: list[Route]) -> _Plan:
        staying = self._value(self._with(self._now, piece, self.state.at[piece.number]))
        plans = (_Plan(self._worth(piece, route) - staying, route) for route in ways)
        return max(plans, key=lambda plan: plan.gain)

    def _worth(self, piece: Piece, route: Route) -> float:
        layout = self._after(self._now, piece, route)
        value = self._value(layout)
        if piece.rank:
            there = [each for each in self.state.forces.get(route.end, ()) if each != piece]
            if there and there[0] in self.facts.generals:
                value -= self._solo_gain(there[0])  # M8.7: he can no longer move.
            elif self._teamwork:
                value = max([value, *self._with_company(piece, layout, route.end)])
        return value - weights.ROAD * (len(route.path) - 1)

    def _with_company(self, general: Piece, layout: Layout, end: City) -> Iterator[float]:
        """What it is worth if another general gives up his own best move to help this one.

        He may come along from the same stack, join the attack, or attack a protector.
        """
        start = self._before.cities[self.facts.generals.index(general)]
        protectors = self._fronts_of(layout.deeds & ~self._before.deeds)
        for other, city in zip(self.facts.generals, self._now.cities, strict=True):
            ends = protectors | (city == start or self._fronts >> end & 1) << end
            if other == general or not ends:
                continue
            for route in self._ways_behind(other, general):
                if ends >> route.end & 1 and (route.end == end or route.end not in layout.cities):
                    yield self._value(self._after(layout, other, route)) - self._solo_gain(other)

    def _ways_behind(self, follower: Piece, leader: Piece) -> list[Route]:
        """His moves once the leader is out of the way."""
        if self.state.has_moved(follower):
            return []
        if (follower, leader) not in self._behind:
            state = self.state.copy()
            state.lift(leader)
            self._behind[follower, leader] = self._all_ways(state, follower)
        return self._behind[follower, leader]

    def _solo_gain(self, general: Piece) -> float:
        if general not in self._solo_gains:
            march = self.state.march
            ways = self._ways_behind(general, march.piece) if march else self._ways(general)
            layouts = [self._after(self._before, general, route) for route in ways]
            alone = [
                layout
                for layout, route in zip(layouts, ways, strict=True)
                if route.end not in self._before.cities
            ]
            staying = self._value(self._before)
            self._solo_gains[general] = max([staying, *map(self._value, alone)]) - staying
        return self._solo_gains[general]

    def _after(self, layout: Layout, piece: Piece, route: Route) -> Layout:
        cities, trains, deeds, captures = self._with(layout, piece, route.end)
        return Layout(cities, trains, deeds | route.deeds, captures | route.trains)

    def _with(self, layout: Layout, piece: Piece, city: City) -> Layout:
        """With this piece on this city for good."""
        cities, trains, deeds, captures = layout
        if piece.rank:
            place = self.facts.generals.index(piece)
            cities = (*cities[:place], city, *cities[place + 1 :])
        else:
            place = self._trains.index(piece)
            trains = (*trains[:place], Train(piece.power, city, False), *trains[place + 1 :])
        return Layout(cities, trains, deeds, captures)

    def _all_ways(self, state: State, piece: Piece) -> list[Route]:
        """The moves of a piece that has not set out. It force marches only where it must."""
        ways = self._routes_of(state, setting_out(state, piece, forced=False))[1:]
        if piece.rank:
            ends = {route.end for route in ways}
            forced = self._routes_of(state, setting_out(state, piece, forced=True))[1:]
            ways += [route for route in forced if route.end not in ends]
        return ways

    def _routes_of(self, state: State, march: March) -> list[Route]:
        return routes(state, march)
