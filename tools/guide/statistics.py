"""Means and differences whose errors allow for the turns of one game being alike."""

from collections.abc import Mapping
from typing import TypeAlias, TypeVar

import numpy as np
from numpy.typing import NDArray

from engine.bots.analysis import Z_95
from engine.guide.ww2.figures import LEAST_CHANGE, Estimate

Column: TypeAlias = NDArray[np.float64]
Games: TypeAlias = NDArray[np.int64]  # The number of each case's game.
Name = TypeVar("Name")

_SURE = 3.0  # Standard errors, in each half. Chance passes that about 4 times in a million.
_FEWEST_GAMES = 12  # With a fact and without it, in each half.


class TooFewGamesError(Exception):
    """Some figure has no case at all."""


def _by_game(values: Column, games: Games) -> Column:
    sums = np.zeros((games.max() + 1, *values.shape[1:]))
    np.add.at(sums, games, values)
    return sums


def mean(values: Column, games: Games | None = None) -> Estimate:
    if not len(values):
        raise TooFewGamesError
    spread = values - values.mean()
    spread = spread if games is None else _by_game(spread, games)
    error = Z_95 * np.sqrt((spread**2).sum()) / len(values)
    return Estimate(round(float(values.mean()), 1), round(float(error), 1))


def slopes(values: Column, facts: Column, given: Column, games: Games) -> tuple[Column, Column]:
    """What each column of `facts` adds once `given` is allowed for, and its standard error."""
    both = np.column_stack([values, facts])
    both = both - given @ np.linalg.lstsq(given, both, rcond=None)[0]
    rest, facts = both[:, :1], both[:, 1:]
    weights = np.maximum((facts**2).sum(axis=0), 1e-6)
    found = (facts * rest).sum(axis=0) / weights
    misses = _by_game(facts * (rest - facts * found), games)
    return found, np.sqrt((misses**2).sum(axis=0)) / weights


def holds(values: Column, facts: Column, given: Column, games: Games) -> NDArray[np.bool_]:
    """For each fact: whether even and odd games each show, alone, a clear change the same way."""
    signs = []
    for half in games % 2 == 0, games % 2 == 1:
        if not half.any():
            return np.zeros(facts.shape[1], dtype=bool)
        change, error = slopes(values[half], facts[half], given[half], games[half])
        sides = [(_by_game(side[half], games[half]) > 0).sum(axis=0) for side in (facts, 1 - facts)]
        is_clear = np.abs(change) >= np.maximum(_SURE * error, LEAST_CHANGE)
        signs.append(np.where(is_clear & (np.minimum(*sides) >= _FEWEST_GAMES), np.sign(change), 0))
    return np.asarray(signs[0] * signs[1] > 0)


def standing_out(
    values: Column, facts: Mapping[Name, Column], given: Column, games: Games, most: int
) -> dict[Name, float]:
    """The facts that explain most, one by one, so that none is named for going with another."""
    left, taken = dict(facts), {}
    while left and len(taken) < most:
        table, known = np.column_stack([*left.values()]), np.column_stack([given, *taken.values()])
        if not (passed := holds(values, table, known, games)).any():
            break
        change, _ = slopes(values, table, known, games)
        name = list(left)[int(np.where(passed, np.abs(change) * table.std(axis=0), 0).argmax())]
        taken[name] = left.pop(name)
    together = np.linalg.lstsq(np.column_stack([*taken.values(), given]), values, rcond=None)[0]
    changes = {name: round(float(each), 1) for name, each in zip(taken, together, strict=False)}
    return {name: change for name, change in changes.items() if abs(change) >= LEAST_CHANGE}
