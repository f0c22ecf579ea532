"""`hard`: the likeliest gestures are played out in the same invented deals, and compared."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from math import sqrt
from random import Random
from statistics import fmean
from typing import Any

from engine.bots.analysis import Verdict
from engine.bots.ww2.hard import chances
from engine.bots.ww2.hard.gestures import Gesture, first_gesture, gestures
from engine.bots.ww2.hard.holdings import Holdings
from engine.bots.ww2.hard.instinct import Instinct
from engine.bots.ww2.hard.playouts import Deal
from engine.bots.ww2.hard.weights import Weights, fitted
from engine.core.contract import Game, Option, Seat
from engine.prelude.procedure import Play
from engine.ww2.countries import BY_SEAT
from engine.ww2.effects.targeting import PickSpace
from engine.ww2.play_step import WITHDRAW, PlayStep
from engine.ww2.state import State

NODES = 6000  # For a card, at full effort,
_FOR_A_PLACE = 0.3  # and the share of that for a place.
_RIVALS = 5
_SHOWN = 3
_IN_DOUBT = 4.0  # Points: a gesture that seems this much worse than the best is not played out.
_PLAYOUT_NOISE = 4.5  # Points: the usual spread of the difference between two playouts,
_INSTINCT_NOISE = 2.2  # and of the evaluation's error about it.
_Z_95 = 1.96


@dataclass(slots=True)
class _Trial:
    gesture: Gesture
    outcomes: list[float] = field(default_factory=list)  # The chance reached in each deal.


class _Contest:
    """Beliefs about gestures: the evaluation's, moved by each deal that is played out."""

    def __init__(self, entrants: Sequence[Gesture], per_point: float) -> None:
        self.trials = [_Trial(each) for each in entrants]
        self._per_point = per_point

    def edge(self, trial: _Trial, over: _Trial) -> tuple[float, float]:
        """How much better its chance is than the other's, and the standard error of that."""
        if trial is over:
            return 0.0, 0.0
        guess = (trial.gesture.gain - over.gesture.gain) * self._per_point
        gaps = [own - other for own, other in zip(trial.outcomes, over.outcomes, strict=False)]
        trust = (_PLAYOUT_NOISE / _INSTINCT_NOISE) ** 2  # The deals that the guess is worth.
        edge = (trust * guess + sum(gaps)) / (trust + len(gaps))
        squares = trust * (_PLAYOUT_NOISE * self._per_point) ** 2
        squares += sum((gap - edge) ** 2 for gap in gaps)
        return edge, sqrt(squares) / (trust + len(gaps))

    def ranked(self) -> list[_Trial]:
        """Each is compared with one that has been through every deal."""
        anchor = max(self.trials, key=lambda trial: len(trial.outcomes))
        return sorted(self.trials, key=lambda trial: -self.edge(trial, anchor)[0])

    def contenders(self, among: list[_Trial]) -> list[_Trial]:
        best = max(among, key=lambda trial: self.edge(trial, among[0])[0])
        edges = [self.edge(trial, best) for trial in among]
        return [
            trial for trial, (edge, error) in zip(among, edges, strict=True) if edge >= -1.5 * error
        ]


class WW2Analyst:
    def __init__(self, weights: Weights | None = None) -> None:
        self._given = weights

    @property
    def _weights(self) -> Weights:
        return self._given or fitted()

    def chance(self, game: Game[Any, Any], state: State, seat: Seat) -> float:
        country = BY_SEAT[seat]
        holdings = Holdings(self._weights, state, (country,))
        return chances.chance(self._weights, holdings, state, country)

    def choose(
        self, game: Game[Any, Any], state: State, seat: Seat, rng: Random, effort: float
    ) -> Option:
        instinct, (decision, options) = Instinct(self._weights), state.asked[seat]
        if len(options) == 1 or not isinstance(decision, PlayStep | Play | PickSpace):
            return instinct(game, state, seat, rng)
        search = instinct.search(game, state, seat)
        candidates = search.guide.candidates(state, seat)
        if len(candidates) == 1:
            return candidates[0]
        found = [each for option in candidates for each in gestures(search, state, seat, option)]
        found.sort(key=lambda each: -each.gain)
        entrants = [each for each in found[:_RIVALS] if each.gain > found[0].gain - _IN_DOUBT]
        if len({each.run[0] for each in entrants}) == 1:
            return entrants[0].run[0]
        nodes = effort * NODES * (_FOR_A_PLACE if isinstance(decision, PickSpace) else 1)
        contest = self._contest(game, state, seat, rng, entrants, nodes, dropping=True)
        return contest.ranked()[0].gesture.run[0]

    def weigh(
        self,
        game: Game[Any, Any],
        state: State,
        seat: Seat,
        rng: Random,
        effort: float,
        played: Sequence[Option] = (),
    ) -> list[Verdict]:
        search = Instinct(self._weights).search(game, state, seat)
        candidates = search.guide.candidates(state, seat)
        found = [each for option in candidates for each in gestures(search, state, seat, option)]
        ceiling = max(each.gain for each in found)
        if len(found) < _SHOWN:
            # What the guide leaves out is worse for a reason that the evaluation may not see.
            for option in game.options(state, seat):
                if option not in candidates and option != WITHDRAW:
                    best = max(gestures(search, state, seat, option), key=lambda each: each.gain)
                    found.append(best._replace(gain=min(best.gain, ceiling)))
        entrants = sorted(found, key=lambda each: -each.gain)[: _SHOWN + 1]
        mine = first_gesture(search, state, seat, tuple(played)) if played else None
        if mine:
            # A gesture that an enemy cut short stands for every way to finish it.
            same = [each for each in found if each.run[: len(mine.run)] == mine.run]
            mine = mine._replace(
                gain=max([each.gain for each in same] or [min(mine.gain, ceiling)])
            )
            entrants = [*[each for each in entrants if each not in same], mine]
        contest = self._contest(game, state, seat, rng, entrants, effort * NODES, dropping=False)
        ranked = contest.ranked()
        top = fmean([self.chance(game, state, seat), *ranked[0].outcomes])
        verdicts = []
        for place, trial in enumerate(ranked):
            if place < _SHOWN or (mine and trial.gesture.run == mine.run):
                edge, error = contest.edge(trial, ranked[0])
                verdicts.append(Verdict(trial.gesture.run, max(0.0, top + edge), _Z_95 * error))
        return verdicts

    def _contest(
        self,
        game: Game[Any, Any],
        state: State,
        seat: Seat,
        rng: Random,
        entrants: Sequence[Gesture],
        nodes: float,
        *,
        dropping: bool,
    ) -> _Contest:
        per_point = chances.per_point(self._weights, state, self.chance(game, state, seat))
        contest = _Contest(entrants, per_point)
        running = contest.trials
        while nodes > 0 and len(running) > 1:
            deal = Deal(game, self._weights, game.redeal(state, (seat,), rng), seat)
            for trial in running:
                trial.outcomes.append(deal.chance_after(trial.gesture.run))
            nodes -= deal.nodes
            if dropping:
                running = contest.contenders(running)
        return contest
