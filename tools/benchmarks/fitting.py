"""Fitting chances of winning to the results of games, and checking them by tenths of the scale."""

from math import exp
from typing import NamedTuple

import numpy as np

from tools.benchmarks.figures import Figure

_NEWTON_STEPS = 25
_DIGITS = 3


def logistic(log_odds):
    return 1 / (1 + exp(-log_odds))


def fit_logistic(rows, won, *, prior=None, pull=1.0):
    """The weights whose sum over a row is the log odds of its result.

    A row maps names to amounts. `pull` draws each weight towards its `prior`, or towards 0.
    """
    prior = prior or {}
    names = sorted({name for row in rows for name in row} | set(prior))
    amounts = np.array([[row.get(name, 0.0) for name in names] for row in rows])
    results, start = np.array(won, dtype=float), np.array([prior.get(name, 0.0) for name in names])
    weights = np.zeros(len(names))
    for _ in range(_NEWTON_STEPS):
        chances = (1 + np.tanh(amounts @ weights / 2)) / 2
        slope = amounts.T @ (results - chances) - pull * (weights - start)
        curve = (amounts.T * (chances * (1 - chances))) @ amounts + pull * np.eye(len(names))
        weights += np.linalg.solve(curve, slope)
    return rounded(names, weights)


def rounded(names, weights, digits=_DIGITS):
    """So that a table is short, and comes out the same on another machine."""
    return {name: round(float(each), digits) for name, each in zip(names, weights, strict=True)}


class Tenth(NamedTuple):
    number: int  # From 0 to 9.
    moments: int
    said: float
    happened: float


def tenths(chances, won):
    """Those tenths of the scale into which any of the chances fall."""
    bins = [[] for _ in range(10)]
    for chance, result in zip(chances, won, strict=True):
        bins[min(9, int(10 * chance))].append((chance, result))
    return [
        Tenth(number, len(pairs), *map(float, np.mean(pairs, axis=0)))
        for number, pairs in enumerate(bins)
        if pairs
    ]


def calibration(scenario, chances, won, at_most=10):
    """A figure for each tenth: how far what was said lies from what happened."""
    for number, moments, said, happened in tenths(chances, won):
        what = (
            f"{scenario}: {moments:,} chances of {10 * number}% to {10 * number + 10}%, "
            f"said {said:.0%}, won {happened:.0%}"
        )
        yield Figure(what, 100 * abs(said - happened), "points", at_most=at_most)
