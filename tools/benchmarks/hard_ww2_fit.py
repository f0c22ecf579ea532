"""Fit the evaluation of WW2's `hard` to self-play, and write its table of weights.

Run by hand: `python -m tools.benchmarks.hard_ww2_fit`. It takes about 25 minutes on one core.
"""

import argparse
from collections import defaultdict
from functools import partial
from itertools import groupby
from pathlib import Path

import numpy as np

from engine.bots.ww2 import BOTS
from engine.bots.ww2.hard import chances, evaluation
from engine.bots.ww2.hard.holdings import Holdings
from engine.bots.ww2.hard.instinct import Instinct
from engine.bots.ww2.hard.weights import Terms, Tides, Weights
from engine.ww2.countries import COUNTRIES, EVERY_COUNTRY
from engine.ww2.turn import ROUNDS, outcome
from tests.terminal import ROOT
from tools.benchmarks.fitting import fit_logistic, rounded
from tools.benchmarks.hard_ww2_games import kept, self_play

TABLE = ROOT / "engine" / "bots" / "ww2" / "hard" / "fitted.toml"
GENERATIONS = 300, 250, 550  # Games. `normal` plays the first lot, and the latest fit each other.
DISCOUNT = 0.95 ** (1 / len(COUNTRIES))  # For each turn of the war.
STRIDE = 3  # Turns from one row to the next: neighbouring turns say much the same.
TRACE = 0.55  # The lambda of LSTD: how far a surprise is blamed on earlier rows.
CAUTION = 800  # How much evidence it takes to move a weight by its spread.
SPREADS = {"in": 1.0, "hand": 1.0, "spare": 0.7, "table": 2.5}  # Points, by kind of weight.
HELD_AT = 0.25
NEGLIGIBLE = 0.1  # Points: a smaller correction for one card or space is left out.


class Sum:
    """A sum of unknown weights, each times a number. The evaluation builds it by arithmetic."""

    __slots__ = ("parts",)

    def __init__(self, *parts):
        self.parts = parts  # Pairs of a factor and a name, a number or another sum.

    def __add__(self, other):
        return Sum((1, self), (1, other)) if other else self

    def __sub__(self, other):
        return Sum((1, self), (-1, other))

    def __rsub__(self, other):
        return Sum((1, other), (-1, self))

    def __mul__(self, factor):
        return Sum((float(factor), self)) if factor else 0.0

    __radd__, __rmul__ = __add__, __mul__

    def __truediv__(self, divisor):
        return self * (1 / divisor)

    def amounts(self):
        """The factor of each name, and under "" what remains if all the weights are 0."""
        found, waiting = defaultdict(float), [(1.0, self)]
        while waiting:
            scale, whole = waiting.pop()
            for factor, part in whole.parts:
                if type(part) is Sum:
                    waiting.append((scale * factor, part))
                elif type(part) is str:
                    found[part] += scale * factor
                else:
                    found[""] += scale * factor * part
        return found


class Unknowns:
    def get(self, name, default):
        return Sum((1, name))


UNKNOWN = Weights(Unknowns())


def amounts(state):
    holdings = Holdings(UNKNOWN, state, COUNTRIES)
    return evaluation.future(holdings, state, evaluation.moment_of(state)).amounts()


def tabulated(game, seed):
    """The names that occur, and their amounts turn by turn. A full game ends in a row of zeros."""
    states = game.turns[seed % STRIDE :: STRIDE]
    rows = [amounts(state) for state in states]
    if game.end.round == ROUNDS:
        rows, states = [*rows, {}], [*states, game.end]
    names = sorted({name for row in rows for name in row})
    table = np.array([[row.get(name, 0.0) for name in names] for row in rows], dtype=np.float32)
    leads = np.array([evaluation.lead(state) for state in states])
    return (
        names,
        table,
        leads,
        np.array([sum(evaluation.moment_of(state).scorings) for state in states]),
    )


def spread(name):
    """How far from its first guess a weight is expected to lie."""
    group, _, term = name.partition(".")
    if group == "axis":
        return 10.0 if not getattr(Tides(), term) else 0.7
    if "_" in group:
        return SPREADS[group.partition("_")[2]]
    guess = abs(getattr(Terms(), term))
    return (0.3 * guess + 0.2 if guess else 0.7) * (1.5 if group == "all" else 0.6)


def against_sense(points):
    """The terms that have changed sign, each held at a small share of its first guess instead.

    They predict by what comes with them, and a bot that believed them would shun enemy homes.
    """
    held = {}
    for term, guess in Terms()._asdict().items():
        if guess * (guess + points.get(f"all.{term}", 0)) < 0:
            held |= {f"{country.seat}.{term}": 0.0 for country in EVERY_COUNTRY}
            held[f"all.{term}"] = (HELD_AT - 1) * guess
    return held


def fit_points(tables, held):
    """Least-squares temporal differences: a turn's future is the next one's, and what it scored."""
    names = sorted({name for own, *_ in tables for name in own})
    column = {name: index for index, name in enumerate(names)}
    left, right = np.zeros((len(names),) * 2), np.zeros(len(names))
    for own, table, leads, turns_left in tables:
        discounts = DISCOUNT ** -np.diff(turns_left)
        drops = table[:-1] - discounts[:, None] * table[1:]
        traces = table[:-1].astype(float)
        for turn in range(1, len(traces)):
            traces[turn] += TRACE * discounts[turn - 1] * traces[turn - 1]
        columns = [column[name] for name in own]
        left[np.ix_(columns, columns)] += traces.T @ drops
        right[columns] += traces.T @ np.diff(leads)
    left += np.diag([CAUTION / spread(name) ** 2 if name else 0 for name in names])
    for name, weight in (held | {"": 1.0}).items():
        if name in column:
            left[column[name]] = 0
            left[column[name], column[name]], right[column[name]] = 1, weight
    solved = np.linalg.solve(left, right)[1:]
    return {
        name: weight
        for name, weight in rounded(names[1:], solved, 2).items()
        if abs(weight) >= (NEGLIGIBLE if "_" in name.partition(".")[0] else 0.01)
    }


def fit_chances(points, games):
    """From what one seat knows, which is a different seat from turn to turn."""
    weights, rows, won = Weights(points), [], []
    for number, game in enumerate(games):
        for turn, state in list(enumerate(game.turns))[number % 5 :: 5]:
            seeing = COUNTRIES[(number + turn // 5 * 2) % len(COUNTRIES)]
            rows.append(chances.omens(Holdings(weights, state, (seeing,)), state))
            won.append(outcome(game.end).winner == "axis")
    return {f"chance.{name}": each for name, each in fit_logistic(rows, won, pull=3.0).items()}


def as_toml(weights):
    lines = ["# Written by tools/benchmarks/hard_ww2_fit.py: corrections to those of weights.py."]
    pairs = sorted((*name.split("."), weight) for name, weight in weights.items())
    for group, own in groupby(pairs, key=lambda each: each[0]):
        lines += ["", f"[{group}]", *[f"{name} = {weight}" for _, name, weight in own]]
    return "\n".join(lines) + "\n"


def fit(generations, folder=None):
    bot, everything, tables = BOTS["normal"], [], []
    for size in generations:
        seeds = range(len(tables), len(tables) + size)
        games = [kept(folder, f"game-{seed}", partial(self_play, bot, seed)) for seed in seeds]
        for seed, game in zip(seeds, games, strict=True):
            tables.append(kept(folder, f"table-{seed}", partial(tabulated, game, seed)))
        everything += games
        points = fit_points(tables, {})
        bot = Instinct(Weights(points))
        print(f"{len(tables)} games: {len(points)} weights", flush=True)
    points = fit_points(tables, against_sense(points))
    return points | fit_chances(points, everything)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--keep", type=Path, metavar="DIR", help="store the games, to resume a run")
    TABLE.write_text(as_toml(fit(GENERATIONS, parser.parse_args().keep)), encoding="utf-8")


if __name__ == "__main__":
    main()
