"""Answers to a decision as chances of winning, each with how far it can be trusted."""

from math import log, sqrt
from statistics import fmean, stdev

from engine.bots.analysis import Z_95, Run, Verdict
from engine.bots.maria import trials
from engine.bots.maria.choices import usual_choice
from engine.bots.maria.deliberation import Deliberation
from engine.bots.maria.trials import as_chance
from engine.maria.road_to_war.armaments import USE

_HANDS_A_REDEAL = 20
_RUNS_TRIED = 8
# An allowance for what the evaluation cannot see: in log odds, and as a share of a difference.
_DOUBT, _DOUBT_SHARE = 0.04, 0.3
_NEARLY = 1e-6
_SURE = 4.0


def by_worth(
    thought: Deliberation, worths: dict[Run, float], best: Run, real: Run
) -> list[Verdict]:
    """`worths` are the log odds of winning, as the player's temper sees them."""
    judge, top = thought.evaluation, max(worths.values())
    # The best move is what the evaluation expects, but a duel has news for it.
    is_news = thought.state.battle is not None
    shift = judge.standing() - (
        float(judge.log_odds(judge.now)[0]) if is_news or top > _SURE else top
    )
    chances = {run: as_chance(each + shift) for run, each in worths.items()}
    chances[best] = max(chances.values())
    if real and real not in chances:
        # A free action or a deed. An Armament is taken to be worth its price.
        change = 0.0 if real[0].startswith(USE) else trials.change_by(thought, real)
        chances[real] = max(0.0, chances[best] + change)
    return _ranked(best, chances, {})


def by_trial(thought: Deliberation, best: Run, real: Run) -> list[Verdict]:
    others = [option for option in thought.options if option != best[0]]
    others = others[:: len(others) // _RUNS_TRIED + 1]
    runs = [trials.gesture(thought, (option,), usual_choice) for option in others]
    # The same cards or troops in another order are the same answer, and no news.
    news = {
        tuple(sorted(run)): run for run in runs if sorted(run) not in (sorted(best), sorted(real))
    }
    tried = filter(None, [best, real, *news.values()])
    outcomes = trials.outcomes(thought, tried, max(3, thought.skill.hands // _HANDS_A_REDEAL))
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
    odds, doubt = log((top + _NEARLY) / (1 - top + _NEARLY)), _DOUBT
    spread = as_chance(odds + doubt) - as_chance(odds - doubt)
    return spread / 2 + _DOUBT_SHARE * abs(top - chance)
