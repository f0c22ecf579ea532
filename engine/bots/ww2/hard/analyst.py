"""`hard`: the likeliest gestures are played out in the same invented deals, and compared."""

from collections.abc import Callable, Sequence
from random import Random
from statistics import fmean
from typing import Any

from engine.bots.analysis import VERDICTS, Z_95, Verdict
from engine.bots.ww2.hard import chances
from engine.bots.ww2.hard.contest import NODES_A_PLAYOUT, Contest, Entrant
from engine.bots.ww2.hard.gestures import Gesture, first_gesture, gestures
from engine.bots.ww2.hard.holdings import Holdings
from engine.bots.ww2.hard.instinct import Glance, Instinct, careful_glance
from engine.bots.ww2.hard.playouts import Deal
from engine.bots.ww2.hard.weights import Weights, fitted
from engine.core.contract import DEFER, SKIP, Game, Option, Seat
from engine.core.machine import subject
from engine.core.piles import ids
from engine.prelude.procedure import Play
from engine.ww2.countries import BY_SEAT
from engine.ww2.effects.targeting import PickSpace
from engine.ww2.play_step import REALLOCATE, WITHDRAW, PlayStep
from engine.ww2.reallocation import Fetch
from engine.ww2.state import State

NODES = 5500  # At full effort,
_SHARES = {PlayStep: 1.0, Play: 1.0, Fetch: 0.3, PickSpace: 0.25}  # and each decision's share.
_MOST_RIVALS = 6
_LEAST_DEALS = 2  # With fewer for each rival, luck would pick among them.
_IN_DOUBT = 5.5  # Points: a gesture that seems this much worse than the best is not played out.


class WW2Analyst:
    def __init__(self, load_weights: Callable[[], Weights] = fitted) -> None:
        self._weights = load_weights

    def chance(self, game: Game[Any, Any], state: State, seat: Seat) -> float:
        country = BY_SEAT[seat]
        return chances.chance(Holdings(self._weights(), state, (country,)), state, country)

    def choose(
        self, game: Game[Any, Any], state: State, seat: Seat, rng: Random, effort: float
    ) -> Option:
        nodes = effort * NODES * _SHARES.get(type(state.asked[seat][0]), 0)
        if nodes < 2 * NODES_A_PLAYOUT:
            return Instinct(self._weights())(game, state, seat, rng)
        glance = careful_glance(game, self._weights(), state, seat)
        candidates = glance.guide.candidates(state, seat)
        if len(candidates) == 1:
            return candidates[0]
        best, *others = _sensible(gestures(glance, state, seat, candidates), state, seat)
        others = [each for each in others if each.gain > best.gain - _IN_DOUBT]
        room = min(_MOST_RIVALS, max(2, int(nodes / NODES_A_PLAYOUT / _LEAST_DEALS)))
        rivals = [best, *[each for each in others if not _is_idle(each, state, seat)]][:room]
        if len({each.run[0] for each in rivals}) == 1:
            return best.run[0]
        contest = self._contest(game, state, seat, rivals)
        ranked = contest.run(self._dealer(game, state, seat, rng), nodes, dropping=True)
        return ranked[0].gesture.run[0]

    def weigh(
        self,
        game: Game[Any, Any],
        state: State,
        seat: Seat,
        rng: Random,
        effort: float,
        played: Sequence[Option] = (),
    ) -> list[Verdict]:
        glance = careful_glance(game, self._weights(), state, seat)
        found = _answers(glance, state, seat)
        by_use = sorted(found[1:], key=lambda each: _is_idle(each, state, seat))
        contest = self._contest(game, state, seat, [found[0], *by_use[:VERDICTS]])
        ranked = contest.run(self._dealer(game, state, seat, rng), effort * NODES, dropping=False)
        best, told = ranked[0], ranked[:VERDICTS]
        if played:
            own = first_gesture(glance, state, seat, tuple(played))
            # A gesture that an enemy cut short stands for every way to finish it.
            same = [each.gesture for each in ranked] + found
            same = [each for each in same if each.run[: len(own.run)] == own.run]
            own = own._replace(gain=same[0].gain if same else min(own.gain, found[0].gain))
            known = next((each for each in ranked if each.gesture in same[:1]), None)
            entrant = Entrant(own, known.playouts) if known else contest.late_entry(own)
            place = told.index(known) if known in told else len(told)
            told[place : place + 1] = [entrant]
            best = told[0]
        top, verdicts = fmean([self.chance(game, state, seat), *best.outcomes]), []
        for entrant in told:
            edge, error = contest.edge(entrant, best)
            chance, playouts = max(0.0, top + min(0.0, edge)), tuple(entrant.playouts)
            verdicts.append(Verdict(entrant.gesture.run, chance, Z_95 * error, playouts))
        return sorted(verdicts, key=lambda each: -each.chance)

    def _contest(
        self, game: Game[Any, Any], state: State, seat: Seat, rivals: Sequence[Gesture]
    ) -> Contest:
        chance = self.chance(game, state, seat)
        return Contest(rivals, chances.per_point(self._weights(), state, chance))

    def _dealer(
        self, game: Game[Any, Any], state: State, seat: Seat, rng: Random
    ) -> Callable[[], Deal]:
        return lambda: Deal(game, self._weights(), game.redeal(state, (seat,), rng), seat)


def _answers(glance: Glance, state: State, seat: Seat) -> list[Gesture]:
    """The best first, and enough of them for a hint."""
    candidates = glance.guide.candidates(state, seat)
    found = _sensible(gestures(glance, state, seat, candidates), state, seat)
    if len(found) >= VERDICTS:
        return found
    # What the guide leaves out is no better, for a reason that the evaluation may not see.
    legal = glance.game.options(state, seat)
    rest = [each for each in legal if each not in (*candidates, WITHDRAW, DEFER)]
    others = gestures(glance, state, seat, rest)
    return found + [each._replace(gain=min(each.gain, found[0].gain)) for each in others]


def _sensible(found: list[Gesture], state: State, seat: Seat) -> list[Gesture]:
    """Without any reallocation for a card that it holds already."""
    held = ids(state.hands[BY_SEAT[seat]])
    return [
        each for each in found if each.run[0] != REALLOCATE or subject(each.run[-1]) not in held
    ]


def _is_idle(gesture: Gesture, state: State, seat: Seat) -> bool:
    """Whether it wastes a card, so that only luck could make it win a playout."""
    playing = isinstance(state.asked[seat][0], PlayStep)
    return gesture.run[-1] == SKIP or (playing and gesture.run[0].startswith("discard "))
