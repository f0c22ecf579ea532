"""Fitting chances of winning to the results of games."""

import numpy as np

_NEWTON_STEPS = 25
_DIGITS = 3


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
