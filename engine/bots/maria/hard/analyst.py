"""Which search answers each kind of decision, for `hard`, for hints and for the coach."""

from collections.abc import Sequence
from math import sqrt
from random import Random
from statistics import fmean, stdev
from typing import Any

from engine.bots.analysis import Verdict
from engine.bots.maria import housekeeping
from engine.bots.maria.advanced import politics
from engine.bots.maria.advanced.interests import interests_of
from engine.bots.maria.hard import duel, lookahead, moves, weights
from engine.bots.maria.hard.chances import as_chance, standing
from engine.bots.maria.hard.judge import Judge, Run, Worths
from engine.bots.maria.hard.stakes import in_politics
from engine.bots.maria.weights import ATTACKER
from engine.core.contract import Game, Option, Seat
from engine.maria.combat import Duel
from engine.maria.movement import Movement, NextRoad
from engine.maria.politics.bidding import Bid
from engine.maria.politics.picking import CarryOut, Pick
from engine.maria.powers import Power
from engine.maria.state import State
from engine.maria.winter import Recruit

_VERDICTS = 3
_REDEALS = 24
_RUNS_TRIED = 8
_Z = 1.96
_LEAST_ERROR = 0.005  # What the evaluation cannot see.
_DOUBT, _DOUBT_SHARE = 1.5, 0.3  # Of a difference in worth.


class MariaAnalyst:
    def chance(self, game: Game[Any, Any], state: State, seat: Seat) -> float:
        return lookahead.chance(game, state, game.player_at(state, seat))

    def choose(
        self, game: Game[Any, Any], state: State, seat: Seat, rng: Random, effort: float
    ) -> Option:
        judge = Judge(game, state, seat, rng, effort)
        if game.answers(state, seat) or len(judge.options) == 1:
            return judge.usual()
        match state.asked[seat][0]:
            case Movement() if moves.is_planned(judge):
                return moves.next_piece(judge)
            case NextRoad() if moves.is_planned(judge):
                return moves.next_road(judge)
            case Duel():
                if any(o.startswith("use ") for o in judge.options) and (
                    u := judge.usual()
                ).startswith("use "):
                    return u
                worths = duel.worths(judge)
                return max(worths, key=worths.__getitem__)[0]
            case Recruit(power=power):
                prices = judge.prices
                temper = ATTACKER._replace(
                    recruit=min(
                        4,
                        weights.RECRUIT
                        * prices.troop[power]
                        / prices.point[power]
                        * weights.OWN_CARDS
                        / weights.TROOPS,
                    )
                )
                return housekeeping.recruits(state, power, judge.options, temper)
            case Bid(power=power) if weights.POLITICS and not any(
                o.startswith("use ") for o in judge.options
            ):
                interests = in_politics(interests_of(state, judge.seats), judge.prices, power)
                return politics.bid(state, interests, power, judge.options, rng)
            case Pick(power=power) if weights.POLITICS:
                interests = in_politics(interests_of(state, judge.seats), judge.prices, power)
                return politics.pick(state, interests, power)
            case CarryOut() as decision if weights.POLITICS:
                interests = in_politics(
                    interests_of(state, judge.seats), judge.prices, Power[seat.upper()]
                )
                return politics.carry_out(state, interests, decision, judge.options)
        return judge.usual()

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
        real = lookahead.gesture(judge, played, complete=False)
        first = self.choose(game, state, seat, rng, effort)
        if isinstance(state.asked[seat][0], Movement | NextRoad) and moves.is_planned(judge):
            worths = moves.worths(judge, real)
            best = max(worths, key=lambda run: (run[0] == first, worths[run]), default=())
            if best[:1] != (first,):
                best = lookahead.gesture(judge, (first,), complete=True)
            verdicts = _by_worth(judge, {best: 0.0} | worths | {best: 0.0}, real)
        else:
            verdicts = _by_lookahead(judge, first, real)
        return [
            each for place, each in enumerate(verdicts) if place < _VERDICTS or each.run == real
        ]


def _by_worth(judge: Judge, worths: Worths, real: Run) -> list[Verdict]:
    odds, unit = standing(judge.state, judge.seats), 0.05
    top, verdicts = max(worths.values()), []
    if real and real not in worths:
        worths = worths | {real: top}
    for run, worth in sorted(worths.items(), key=lambda each: -each[1]):
        after, doubt = odds + unit * (worth - top), unit * (_DOUBT + _DOUBT_SHARE * (top - worth))
        error = (as_chance(after + doubt) - as_chance(after - doubt)) / 2
        verdicts.append(Verdict(run, as_chance(after), error * bool(verdicts)))
    return verdicts


def _by_lookahead(judge: Judge, first: Option, real: Run) -> list[Verdict]:
    others = [option for option in judge.options if option != first]
    options = [first, *others[:: len(others) // _RUNS_TRIED + 1]]
    runs = [lookahead.gesture(judge, (option,), complete=True) for option in options]
    outcomes = lookahead.outcomes(judge, filter(None, [*runs, real]), judge.nodes(_REDEALS, 3))
    best = outcomes[runs[0]]
    verdicts = []
    for run, chances in outcomes.items():
        gaps = [chance - other for chance, other in zip(chances, best, strict=True)]
        error = _LEAST_ERROR + _Z * stdev(gaps) / sqrt(len(gaps))
        verdicts.append(Verdict(run, min(fmean(best), fmean(chances)), error * bool(verdicts)))
    return sorted(verdicts, key=lambda verdict: -verdict.chance)
