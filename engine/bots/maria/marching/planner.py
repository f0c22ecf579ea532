"""A plan for a whole movement phase. It climbs by changing one route, or two at once."""

from collections.abc import Callable, Collection, Iterator, Sequence
from random import Random
from typing import NamedTuple

import numpy as np

from engine.bots.maria.beliefs import beliefs_of
from engine.bots.maria.evaluation.arrays import Array
from engine.bots.maria.evaluation.net import Evaluation
from engine.bots.maria.evaluation.outlook import Outlook
from engine.bots.maria.evaluation.promised import FREE
from engine.bots.maria.evaluation.supply import supply_of
from engine.bots.maria.marching.foresight import Foresight
from engine.bots.maria.marching.layouts import Layouts
from engine.bots.maria.marching.teamwork import Teamwork
from engine.bots.maria.marching.ways import Way, in_order, is_allowed, ways_of
from engine.bots.maria.skill import Skill
from engine.core.contract import Seat
from engine.maria.board import OFF_MAP, set_of
from engine.maria.edition import MOST_TROOPS, Piece
from engine.maria.state import State

_BETTER = 1e-4
_IN_DOUBT = 0.6  # A layout that seems worse by more has no battle played out.
_PLAYED_OUT = 0.5  # What battles that are played out count for, beside the evaluation's guess.


class Plan(NamedTuple):
    value: float  # The log odds of winning.
    ways: tuple[Way, ...]  # Of the pieces that move, in their order.
    troops: tuple[tuple[Piece, int], ...] = ()  # Of those who take some from a stack that parts.


class _Choice(NamedTuple):
    value: float
    ways: Array
    outlook: Outlook


class Planner:
    def __init__(
        self,
        state: State,
        seats: Collection[Seat],
        pieces: Sequence[Piece],
        skill: Skill,
        seed: int,
        *,
        openly: bool = False,
    ) -> None:
        """`pieces` may move, and there is at least one."""
        self._state, self._skill, self._pieces = state, skill, pieces
        judge = self.judge = Evaluation(skill.net(), state, seats, moved=True, openly=openly)
        self._foresight = Foresight(judge, state, beliefs_of(state, seats))
        yielding = set_of(city for each in pieces if (city := state.at[each.number]) != OFF_MAP)
        layouts = self.layouts = Layouts(
            judge, state, [ways_of(state, p, yielding) for p in pieces]
        )
        self._biases = -layouts.tolls
        if skill.blur:
            rng = Random(seed)
            self._biases += [skill.blur * (2 * rng.random() - 1) for _ in layouts.ways]
        self._gains = np.zeros(len(layouts.ways))
        self._allowed: dict[int, bool] = {}
        self._first: int | None = None
        self._tried: list[tuple[Array, Array]] = []

    def best(self, first: Way | None = None, like: Plan | None = None) -> Plan | None:
        """With this move made first, if that can be. `like` is a plan to start from."""
        layouts, march, ways = self.layouts, self._state.march, self.layouts.staying.copy()
        rows = list(range(len(self._pieces)))
        leader = first or march
        self._first = row = self._pieces.index(leader.piece) if leader else None
        if row is not None:
            rows.remove(row)
            ways[row] = layouts.number_of(first) if first else next(self._ranked(row), ways[row])
            if self._ordered(ways) is None:
                return None
        for way in like.ways if like else ():
            kept, place = ways.copy(), self._pieces.index(way.piece)
            kept[place] = layouts.ways.index(way)
            ways = kept if place != row and self._ordered(kept) is not None else ways
        choice = self._climb(ways, rows if first or row is None else [row, *rows])
        value = choice.value - self._biases[choice.ways].sum() - layouts.tolls[choice.ways].sum()
        return Plan(float(value), self._ordered(choice.ways) or (), self._transfers(choice))

    def alone(
        self, piece: Piece, is_wanted: Callable[[Way], bool] = bool
    ) -> Iterator[tuple[float, Way]]:
        """What each of its moves would gain if no other piece moved, the best first."""
        self._first = row = self._pieces.index(piece)
        for number in self._ranked(row, is_wanted):
            yield float(self._gains[number]), self.layouts.ways[number]

    def single(self, piece: Piece) -> list[tuple[float, Way]]:
        """What each of its moves would gain as the phase's last. Some may not be allowed."""
        row, start = self._pieces.index(piece), self._judged(self.layouts.staying)
        numbers = self.layouts.numbers[row][1:]
        values, _ = self._values(start, self._changes(start.ways, [row], numbers[None]))
        ways = [self.layouts.ways[number] for number in numbers]
        return [*zip((values[1:] - values[0]).tolist(), ways, strict=True)]

    def _ranked(self, row: int, is_wanted: Callable[[Way], bool] = bool) -> Iterator[int]:
        start = self._judged(self.layouts.staying, trains_follow=True)
        choices = self._changes(start.ways, [row], self.layouts.numbers[row][None])
        values, _ = self._values(start, choices, trains_follow=True)
        self._gains[choices[row, 1:]] = values[1:] - values[0]
        for ways in choices[:, 1 + np.argsort(-values[1:], kind="stable")].T:
            if is_wanted(self.layouts.ways[ways[row]]) and self._ordered(ways) is not None:
                yield int(ways[row])

    def _climb(self, ways: Array, rows: list[int]) -> _Choice:
        """The generals go first, as if their trains could follow. Then they think again."""
        generals = [row for row in rows if self._pieces[row].rank]
        trains = [row for row in rows if row not in generals]
        choice = self._sweep(self._judged(ways, trains_follow=True), generals, trains_follow=True)
        choice = self._together(choice, generals, trains_follow=True)
        choice = self._sweep(self._judged(choice.ways), trains)
        if self._skill.sweeps == 1:
            choice = self._sweep(choice, self._let_down(choice, generals))
        for sweep in range(1, self._skill.sweeps):
            before, self._tried = choice, []
            choice = self._sweep(choice, generals)
            if sweep == 1 or choice is not before:
                choice = self._sweep(self._together(choice, generals), trains)
            if choice is before:
                break
        return self._by_its_battles(choice) if self._skill.finalists else choice

    def _let_down(self, choice: _Choice, rows: list[int]) -> list[int]:
        """The generals whom their trains could not safely follow."""
        generals, layout = self.layouts.pieces[rows], self.layouts.positions(choice.ways[:, None])
        terrain = self.judge.terrain
        supply = supply_of(terrain, layout, terrain.generals, FREE)
        at_risk = terrain.generals[(supply.cut_off | supply.abroad & (supply.raided > 0))[:, 0]]
        return [row for row, general in zip(rows, generals, strict=True) if general in at_risk]

    def _sweep(self, choice: _Choice, rows: list[int], *, trains_follow: bool = False) -> _Choice:
        for row in rows:
            numbers = self.layouts.numbers[row]
            choices = self._changes(choice.ways, [row], numbers[None])
            choice, values = self._best_of(choice, choices, trains_follow=trains_follow)
            self._gains[numbers] = values[1:] - values.max()
        return choice

    def _together(
        self, choice: _Choice, rows: list[int], *, trains_follow: bool = False
    ) -> _Choice:
        if not self._skill.pairs or len(rows) < 2:
            return choice
        teamwork = Teamwork(self.judge.terrain, self.layouts)
        for place, one in enumerate(rows[:-1], 1):
            changes = [
                self._changes(choice.ways, [one, other], pairs)[:, 1:]
                for other in rows[place:]
                for pairs in teamwork.pairs(one, other, self._gains, self._skill.pairs)
            ]
            if changes:
                choices = np.hstack([choice.ways[:, None], *changes])
                choice, _ = self._best_of(choice, choices, trains_follow=trains_follow)
        return choice

    @staticmethod
    def _changes(ways: Array, rows: list[int], numbers: Array) -> Array:
        """The first is no change."""
        choices = ways[:, None].repeat(1 + numbers.shape[1], 1)
        choices[rows, 1:] = numbers
        return choices

    def _judged(self, ways: Array, *, trains_follow: bool = False) -> _Choice:
        layout = self.layouts.positions(ways[:, None], trains_follow=trains_follow)
        outlook = self.judge.outlook(layout)
        value = self.judge.log_odds(layout, outlook)[0] + self._biases[ways].sum()
        return _Choice(float(value), ways, outlook)

    def _values(
        self, choice: _Choice, choices: Array, *, trains_follow: bool = False
    ) -> tuple[Array, Outlook]:
        batch = self.layouts.positions(choices, trains_follow=trains_follow)
        ends = self.layouts.ends[choices[(choices != choices[:, :1]).any(1)]]
        cities = ends[:, :2].ravel().tolist() if ends.size else [self.judge.terrain.nowhere]
        if ends.size and set(cities) == {self.judge.terrain.nowhere}:
            cities = ends.ravel().tolist()
        outlook = self.judge.around(cities, batch, choice.outlook)
        values = self.judge.log_odds(batch, outlook) + self._biases[choices].sum(0)
        return values.round(5), outlook

    def _best_of(
        self, choice: _Choice, choices: Array, *, trains_follow: bool
    ) -> tuple[_Choice, Array]:
        values, outlook = self._values(choice, choices, trains_follow=trains_follow)
        if not trains_follow:
            self._tried.append((choices, values))
        for place in np.argsort(-values, kind="stable"):
            if values[place] < values[0] + _BETTER:
                break
            if self._ordered(choices[:, place]) is not None:
                own = Outlook._make(each[..., place, None] for each in outlook)
                return _Choice(float(values[place]), choices[:, place], own), values
        return choice, values

    def _ordered(self, numbers: Array) -> tuple[Way, ...] | None:
        ways = [self.layouts.ways[number] for number in numbers]
        for number, way in zip(numbers.tolist(), ways, strict=True):
            if number not in self._allowed:
                self._allowed[number] = is_allowed(self._state, way, self._pieces)
            is_idle = not way.moves and (self._first is None or way is not ways[self._first])
            if not (self._allowed[number] or is_idle):
                return None
        return in_order(self._state, ways, None if self._first is None else ways[self._first])

    def _by_its_battles(self, best: _Choice) -> _Choice:
        """The best layout for each set of battles, judged again with those played out."""
        layouts, tried = self.layouts, [(best.ways[:, None], np.array([best.value])), *self._tried]
        choices, values = (np.hstack(each) for each in zip(*tried, strict=True))
        fronts = Teamwork(self.judge.terrain, layouts).fronts(choices)
        finalists: dict[bytes, _Choice] = {}
        for place in np.argsort(-values, kind="stable"):
            if len(finalists) >= self._skill.finalists or values[place] < best.value - _IN_DOUBT:
                break
            kind = fronts[:, place].tobytes()
            if kind not in finalists and self._ordered(choices[:, place]) is not None:
                choice = self._judged(choices[:, place])
                change = self._foresight.change(
                    layouts.positions(choice.ways[:, None]), choice.outlook
                )
                finalists[kind] = choice._replace(value=choice.value + _PLAYED_OUT * change)
        return max(finalists.values(), key=lambda each: each.value, default=best)

    def _transfers(self, choice: _Choice) -> tuple[tuple[Piece, int], ...]:
        """M9.3"""
        state, ends, found = self._state, self.layouts.ends[choice.ways].tolist(), []
        end_of = dict(zip(self._pieces, ends, strict=True))
        for force in () if state.march or not self._skill.pairs else state.forces.values():
            one, other = force[0], force[-1]
            if one.power is other.power and end_of.get(one, ends) != end_of.get(other, ends):
                total = state.troops[one.number] + state.troops[other.number]
                shares = np.arange(max(1, total - MOST_TROOPS), min(total - 1, MOST_TROOPS) + 1)
                batch = self.layouts.positions(choice.ways[:, None]).varied(
                    len(shares) + 1, "troops"
                )
                batch.troops[[one.number, other.number], 1:] = shares, total - shares
                outlook = self.judge.around([state.at[one.number]], batch, choice.outlook)
                share = int(shares[self.judge.log_odds(batch, outlook)[1:].argmax()])
                found += [(one, share), (other, total - share)]
        return tuple(found)
