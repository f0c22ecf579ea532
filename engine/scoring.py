"""The scale of the coach's score. It knows nothing but the numbers of each decision."""

from math import exp, log

from engine.study import about_equal

_NEVER_SURE = 0.001  # It keeps the log odds of a certainty finite.
_LEAST_UNSEEN, _WORST = 0.04, 1.5  # Slips. At an even chance 0.04 is one point.
_CARELESS = 0.12  # Slips of so much a turn score 37.


def slip(best: float, played: float, error: float) -> float:
    """What an answer loses beyond its error. In log odds, it means as much in a rout."""
    lost = _log_odds(best) - _log_odds(min(best, played + error))
    return 0.0 if about_equal(best, played, error) and lost < _LEAST_UNSEEN else min(lost, _WORST)


def score(slips: float, turns: int) -> int:
    """From 0 to 100, by the sum of a player's slips and the turns in which he had a decision."""
    return min(99, round(100 * exp(-slips / turns / _CARELESS))) if slips else 100


def _log_odds(chance: float) -> float:
    return log((chance + _NEVER_SURE) / (1 - chance + _NEVER_SURE))
