"""Which search answers each kind of decision, for `hard`, for hints and for the coach."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random
from typing import Any

from engine.bots.analysis import VERDICTS, Run, Verdict
from engine.bots.maria.hard import council, duel, moves, trials, verdicts, weights
from engine.bots.maria.hard.chances import standing
from engine.bots.maria.hard.judge import Judge, answer_to_offer
from engine.bots.maria.hard.road_to_war import search as road
from engine.core.contract import Game, Option, Seat
from engine.maria.combat import Duel
from engine.maria.movement import Movement, NextRoad
from engine.maria.road_to_war.armaments import USE
from engine.maria.state import State


class MariaAnalyst:
    def chance(self, game: Game[Any, Any], state: State, seat: Seat) -> float:
        return trials.chance(game, state, game.player_at(state, seat))

    def choose(
        self, game: Game[Any, Any], state: State, seat: Seat, rng: Random, effort: float
    ) -> Option:
        if game.answers(state, seat):
            return answer_to_offer(game, state, seat, rng)
        return _choice(Judge(game, state, seat, rng, effort))

    def weigh(
        self,
        game: Game[Any, Any],
        state: State,
        seat: Seat,
        rng: Random,
        effort: float,
        played: Sequence[Option] = (),
    ) -> list[Verdict]:
        judge = Judge(game, state, seat, rng, effort)
        if road.is_searched(judge):
            return road.verdicts(judge, played)
        best, real, deals = _best(judge), trials.gesture(judge, played), rng.getstate()
        found = _verdicts(judge, best, ())[:VERDICTS]
        if not real or any(each.run == real for each in found):
            return found
        # It is weighed apart, on the same deals, so that it cannot shift the others.
        rng.setstate(deals)
        again = _verdicts(judge, best, real)
        own = next(each for each in again if each.run == real)
        chance = max(0.0, found[0].chance - (again[0].chance - own.chance))
        return sorted([*found, replace(own, chance=chance)], key=lambda each: -each.chance)


def _choice(judge: Judge) -> Option:
    if len(judge.options) == 1:
        return judge.options[0]
    if road.is_searched(judge):
        return road.choice(judge)
    armed = any(option.startswith(USE) for option in judge.options)
    if armed and (usual := judge.usual()).startswith(USE):
        return usual
    match judge.decision:
        case Movement() if moves.is_planned(judge):
            return moves.next_piece(judge)
        case NextRoad() if moves.is_planned(judge):
            return moves.next_road(judge)
        case Duel():
            worths = duel.worths(judge)
            return max(worths, key=worths.__getitem__)[0]
    return council.choice(judge)


def _best(judge: Judge) -> Run:
    def hard(game: Game[Any, Any], state: State, seat: Seat, rng: Random) -> Option:
        return _choice(Judge(game, state, seat, rng, judge.effort))

    return trials.gesture(judge, (_choice(judge),), hard)


def _verdicts(judge: Judge, best: Run, real: Run) -> list[Verdict]:
    """The first is always for the `best`, which is the move of `hard`."""
    odds = standing(judge.state, judge.seats)
    match judge.decision:
        case Movement() | NextRoad() if moves.is_planned(judge):
            worths = moves.worths(judge, real)
        case Duel():
            worths = duel.worths(judge, real)
            odds += weights.UNIT * max(worths.values())
        case _:
            return verdicts.by_trial(judge, best, real)
    return verdicts.by_worth(judge, worths, best, real, odds)
