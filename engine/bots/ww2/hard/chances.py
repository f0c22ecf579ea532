"""The chance of winning, from the lead and the points still expected."""

from math import exp, log1p, sqrt, tanh

from engine.bots.ww2 import timing
from engine.bots.ww2.hard import evaluation
from engine.bots.ww2.hard.holdings import Holdings
from engine.bots.ww2.hard.weights import Weights
from engine.ww2 import turn
from engine.ww2.countries import COUNTRIES, Country, Team
from engine.ww2.state import Phase, State

_BRINK = 22  # A lead from which a sudden end is in sight.
_FAR_AHEAD = 999  # A box can make leads that `exp` cannot take.


def omens(holdings: Holdings, state: State) -> dict[str, float]:
    """What the log odds of the Axis are a weighted sum of."""
    moment = evaluation.moment_of(state)
    lead, future = evaluation.lead(state), evaluation.future(holdings, state, moment)
    rounds = sum(moment.scorings) / len(COUNTRIES)
    pace, this_round = 0, 0
    fronts = evaluation.fronts_of(holdings.weights, state, moment)
    for country, front in zip(state.edition.countries, fronts, strict=True):
        income = front.income if country.team is Team.AXIS else -front.income
        pace += income
        if moment.scorings[country.controller] > turn.ROUNDS - state.round:
            this_round += income
    at_the_check = lead + this_round
    return {
        "lead": lead,
        "future": future,
        "both_late": (lead + future) * _lateness(rounds),
        "brink": _beyond(at_the_check + pace * min(1.0, rounds), _BRINK),
        "over_the_brink": _beyond(at_the_check, turn.WINNING_LEAD - 2),
        "season": timing.annuity(round(rounds)) / timing.annuity(turn.ROUNDS),
        "early": (rounds / turn.ROUNDS) ** 2,
    }


def _lateness(rounds: float) -> float:
    return 1 / sqrt(rounds + 0.1) - 1 / sqrt(turn.ROUNDS + 0.1)


def _beyond(lead: float, mark: int) -> float:
    """By how much either side's lead passes the mark, with the corner rounded."""
    lead = max(-_FAR_AHEAD, min(_FAR_AHEAD, lead))
    return 2 * (log1p(exp((lead - mark) / 2)) - log1p(exp((-lead - mark) / 2)))


def chance(holdings: Holdings, state: State, country: Country) -> float:
    if state.phase is Phase.WAR and not state.asked:
        return float(turn.outcome(state).winner == country.team.id)
    weights, seen = holdings.weights, omens(holdings, state)
    log_odds = sum(weights.get(f"chance.{name}") * amount for name, amount in seen.items())
    return (1 + tanh(log_odds / 2 if country.team is Team.AXIS else -log_odds / 2)) / 2


def per_point(weights: Weights, state: State, chance: float) -> float:
    """What a point is worth, in chance, to a side that has this one."""
    slope = weights.get("chance.future")
    slope += weights.get("chance.both_late") * _lateness(turn.ROUNDS - state.round + 0.5)
    return slope * max(0.005, chance * (1 - chance))
