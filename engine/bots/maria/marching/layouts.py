"""A way for each piece, as the position that the movement phase would end in."""

from collections.abc import Sequence

import numpy as np

from engine.bots.maria.evaluation.arrays import REAL, Array
from engine.bots.maria.evaluation.net import Evaluation
from engine.bots.maria.evaluation.situation import Situation
from engine.bots.maria.marching.ways import Way
from engine.core.bits import members
from engine.maria.board import OFF_MAP, set_of
from engine.maria.cards import SUITS
from engine.maria.conquest import protectors
from engine.maria.powers import FRANCE, PRUSSIA
from engine.maria.state import State

_A_ROAD = 0.001  # In log odds, so that nobody marches for nothing.
_IN_A_BOX = 0.5  # He is judged as if he had left it, so he must.
_A_TRAIN = 5.5  # In points, since cards give no change.
_TRAINS_FOLLOW = 2  # By so many roads.


class Layouts:
    """A choice is a column with a row for each piece: the number of its way, among `ways`."""

    def __init__(self, judge: Evaluation, state: State, by_piece: Sequence[Sequence[Way]]) -> None:
        terrain, now = judge.terrain, judge.now
        self.now, self._terrain = now, terrain
        ways = self.ways = [way for each in by_piece for way in each]
        bounds = np.cumsum([0, *map(len, by_piece)])
        self.numbers = [np.arange(*bounds[row : row + 2]) for row in range(len(by_piece))]
        self.staying = bounds[:-1]
        self.pieces = np.array([each[0].piece.number for each in by_piece])
        self.ends = np.array([way.route.end for way in ways])
        self.ends[self.staying] = now.at[self.pieces, 0]
        self.tolls = _A_ROAD * np.array([len(way.route.path) - 1.0 for way in ways])
        boxed = [each for each in self.staying if ways[each].route.end in state.board.entries]
        self.tolls[boxed] = _IN_A_BOX
        self._takers = np.zeros((len(terrain.fortresses), len(ways)), np.uint8)  # The heir, plus 1.
        self._captures = np.zeros((len(terrain.power), len(ways)), bool)
        self._forfeits = np.zeros((len(now.aside), len(ways)), bool)
        self._bills = np.zeros((len(now.aside), len(ways)), REAL)
        self._protected = np.zeros((len(terrain.fortresses), 1), bool)
        self._note_deeds(state)
        self.marks = (self._takers > 0) & self._protected
        self._slack = np.zeros_like(now.train_slack)
        for each in by_piece:
            if not each[0].piece.rank and state.at[each[0].piece.number] != OFF_MAP:
                self._slack[each[0].piece.power] = _TRAINS_FOLLOW

    def _note_deeds(self, state: State) -> None:
        place_of, heirs, touched = self._terrain.place_of, self.now.heir[..., 0], 0
        aside = state.standing.set_aside
        for number, (piece, route, reenters) in enumerate(self.ways):
            power = piece.power
            for city in members(route.deeds):
                if not state.rules.spares(state, power, city):
                    self._takers[place_of[city], number] = heirs[power, place_of[city]] + 1
                    touched |= 1 << city
                    if state.sides.patron[power] is FRANCE and state.board.bohemia >> city & 1:
                        self._forfeits[FRANCE, number] = True  # A13.2
            for city in members(route.trains):
                self._captures[state.forces[city][0].number, number] = True
            if reenters:
                self._bills[power, number] = _A_TRAIN
            if power is PRUSSIA and aside[power] and set_of(route.path[1:]) & ~state.homes[power]:
                self._forfeits[power, number] = True  # A12.4
        for city in members(touched):
            self._protected[place_of[city]] = bool(protectors(state, city))

    def number_of(self, way: Way) -> int:
        """That of the way with the same outcome, or else with the same end."""
        (_, _, deeds, trains, _), end = way.route, way.route.end

        def likeness(number: int) -> tuple[bool, ...]:
            piece, route, reenters = self.ways[number]
            same = piece == way.piece, route.end == end, reenters == way.reenters
            return *same, (route.deeds, route.trains) == (deeds, trains), not route.needs

        return max(range(len(self.ways)), key=likeness)

    def positions(self, choices: Array, *, trains_follow: bool = False) -> Situation:
        now = self.now
        at = now.at.repeat(choices.shape[1], 1)
        at[self.pieces] = self.ends[choices]
        at[self._captures[:, choices].any(1)] = self._terrain.nowhere
        takers = self._takers[:, choices].max(1)
        batch = now._replace(
            at=at,
            holder=np.where((takers > 0) & ~self._protected, takers - 1, now.holder),
            questioned=now.questioned | (takers > 0) & self._protected,
            train_slack=self._slack if trains_follow else now.train_slack,
        )
        if (bills := self._bills[:, choices].sum(1)).any():
            points = np.maximum(0, now.points - bills[:, None] / len(SUITS))
            batch = batch._replace(cards=now.cards - bills, points=points)
        if now.aside.any():
            back = now.aside * self._forfeits[:, choices].any(1)
            batch = batch._replace(aside=now.aside - back, markers=now.markers + back)
        return batch
