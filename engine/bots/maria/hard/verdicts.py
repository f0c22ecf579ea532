"""Answers to a decision as chances of winning, each with how far it can be trusted."""

from math import log, sqrt
from statistics import fmean, stdev

from engine.bots.analysis import Z_95, Run, Verdict
from engine.bots.maria.hard import trials, weights
from engine.bots.maria.hard.chances import as_chance
from engine.bots.maria.hard.judge import Judge, Worths, usual_move
from engine.maria.road_to_war.armaments import USE

_REDEALS = 24
_RUNS_TRIED = 8
# An allowance for what the evaluation cannot see: so many units, and this share of a difference.
_DOUBT, _DOUBT_SHARE = 1.5, 0.3
_NEARLY = 1e-6


def by_worth(judge: Judge, worths: Worths, best: Run, real: Run, odds: float) -> list[Verdict]:
    """`odds` are the log odds of winning after the `best`."""
    top = max(worths.values(), default=0.0)
    chances = {run: as_chance(odds + weights.UNIT * (each - top)) for run, each in worths.items()}
    chances[best] = as_chance(odds)
    if real and real not in chances:
        # A free action or a deed. An Armament is taken to be worth its price.
        change = 0.0 if real[0].startswith(USE) else trials.change_by(judge, real)
        chances[real] = max(0.0, chances[best] + change)
    return _ranked(best, chances, {})


def by_trial(judge: Judge, best: Run, real: Run) -> list[Verdict]:
    others = [option for option in judge.options if option != best[0]]
    others = others[:: len(others) // _RUNS_TRIED + 1]
    runs = [trials.gesture(judge, (option,), usual_move) for option in others]
    # The same cards or troops in another order are the same answer, and no news.
    news = {
        tuple(sorted(run)): run for run in runs if sorted(run) not in (sorted(best), sorted(real))
    }
    tried = filter(None, [best, real, *news.values()])
    outcomes = trials.outcomes(judge, tried, judge.nodes(_REDEALS, least=3))
    luck = {}
    for run, chances in outcomes.items():
        gaps = [chance - other for chance, other in zip(chances, outcomes[best], strict=True)]
        luck[run] = Z_95 * stdev(gaps) / sqrt(len(gaps))
    return _ranked(best, {run: fmean(chances) for run, chances in outcomes.items()}, luck)


def _ranked(best: Run, chances: dict[Run, float], luck: dict[Run, float]) -> list[Verdict]:
    """`hard` sees more than the evaluation alone, so nothing is rated above its own move."""
    top = chances[best]
    others = [
        Verdict(run, min(top, chance), luck.get(run, 0.0) + _allowance(top, chance))
        for run, chance in chances.items()
        if run != best
    ]
    return [Verdict(best, top, 0.0), *sorted(others, key=lambda verdict: -verdict.chance)]


def _allowance(top: float, chance: float) -> float:
    odds, doubt = log((top + _NEARLY) / (1 - top + _NEARLY)), weights.UNIT * _DOUBT
    spread = as_chance(odds + doubt) - as_chance(odds - doubt)
    return spread / 2 + _DOUBT_SHARE * abs(top - chance)
