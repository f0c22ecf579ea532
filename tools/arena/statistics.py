"""Intervals and the sequential test. The unit is a deal, since its games are not independent.

A deal's score is the share of its games that a player won. Both the interval and the test come
from the likelihood of the scores' mean, with their distribution otherwise left free.
"""

from collections import Counter
from collections.abc import Sequence
from math import log, log1p, sqrt
from typing import NamedTuple

from scipy.optimize import brentq, minimize_scalar
from scipy.special import chdtri, stdtrit

WRONG = 0.05  # How often an interval may miss, and how often the test may err either way.
BOUND = log((1 - WRONG) / WRONG)
_EDGE = 1e-9


def _misfit(scores: Counter[float], mean: float) -> float:
    """The log likelihood that is lost by holding the mean to this value."""

    def gain(tilt: float) -> float:
        return -sum(count * log1p(tilt * (score - mean)) for score, count in scores.items())

    tilts = (_EDGE - 1) / (1 - mean), (1 - _EDGE) / mean
    best = minimize_scalar(gain, bounds=tilts, method="bounded", options={"xatol": _EDGE})
    return max(0.0, -float(best.fun))


def interval(scores: Sequence[float]) -> tuple[float, float]:
    """Where the true mean lies, with 95% confidence."""
    counts, mean = Counter(scores), min(1 - _EDGE, max(_EDGE, sum(scores) / len(scores)))

    def excess(value: float) -> float:
        return 2 * _misfit(counts, value) - chdtri(1, WRONG)

    low = brentq(excess, _EDGE, mean) if excess(_EDGE) > 0 else 0.0
    high = brentq(excess, mean, 1 - _EDGE) if excess(1 - _EDGE) > 0 else 1.0
    return low, high


def log_likelihood_ratio(scores: Sequence[float], low: float, high: float) -> float:
    """For a mean of `high` against one of `low`. The test is decided at `BOUND` or `-BOUND`."""
    counts = Counter(scores)
    return _misfit(counts, low) - _misfit(counts, high)


class Estimate(NamedTuple):
    mean: float
    error: float | None  # Half the 95% interval. Groups that all agree give none.


def grouped_mean(groups: Sequence[Sequence[float]]) -> Estimate:
    """The mean of all values, where those of one group, such as a game, may be correlated."""
    groups = [group for group in groups if group]
    count, values = len(groups), sum(map(len, groups))
    mean = sum(map(sum, groups)) / values
    squares = sum((sum(group) - mean * len(group)) ** 2 for group in groups)
    if squares < _EDGE:
        return Estimate(mean, None)
    spread = sqrt(squares * count / (count - 1)) / values
    return Estimate(mean, float(stdtrit(count - 1, 1 - WRONG / 2)) * spread)
