"""The engine and the bots against python-chess, in CPU time."""

from dataclasses import dataclass
from functools import partial
from itertools import count, islice
from random import Random
from statistics import mean
from time import process_time

import chess

from engine.scenarios import SCENARIOS
from tools.benchmarks.figures import Figure
from tools.benchmarks.moments import state_at
from tui.cli.commands.playouts import Plan, play_out

_SLICES = 8  # For each repeat.
_SLICE_SECONDS = 0.05


def chess_plies():
    rng, board = Random(1), chess.Board()
    while True:
        moves = list(board.legal_moves)
        if moves and board.ply() < 200:
            board.push(rng.choice(moves))
            yield board
        else:
            board = chess.Board()


def random_decisions(game, options=()):
    """Setting up, and steps with one option, take time but do not count."""
    rng = Random(1)
    for seed in count(1):
        state = game.setup(options, seed)
        while seats := game.to_act(state):
            legal = game.options(state, seats[0])
            game.apply(state, seats[0], rng.choice(legal))
            if len(legal) > 1:
                yield state


def _calls(function):
    while True:
        yield function()


def rates(works, slices, batch=100):
    """Items a second of each endless iterator. They take turns, so that noise hits all alike."""
    items, seconds = [0] * len(works), [0.0] * len(works)
    for work in works:
        next(work)  # Imports and first calls are not measured.
    for _ in range(slices):
        for index, work in enumerate(works):
            began = process_time()
            while (spent := process_time() - began) < _SLICE_SECONDS:
                items[index] += len(list(islice(work, batch)))
            seconds[index] += spent
    return [number / spent for number, spent in zip(items, seconds, strict=True)]


@dataclass(frozen=True)
class Decisions:
    scenario: str
    at_least: float

    def measure(self, repeats):
        decisions = random_decisions(SCENARIOS[self.scenario].game)
        ours, plies = rates([decisions, chess_plies()], repeats * _SLICES)
        what = f"{self.scenario}: random decisions"
        yield Figure(what, ours, "/s", plies, at_least=self.at_least)


@dataclass(frozen=True)
class DecisionsWithOption:
    """Against the same scenario without it."""

    scenario: str
    option: str
    at_least: float

    def measure(self, repeats):
        game = SCENARIOS[self.scenario].game
        both = [random_decisions(game, (self.option,)), random_decisions(game)]
        ours, without = rates(both, repeats * _SLICES)
        what = f"{self.scenario} with {self.option}: random decisions, against those without"
        yield Figure(what, ours, "/s", without, at_least=self.at_least)


@dataclass(frozen=True)
class Copies:
    scenario: str
    moment: str
    at_least: float

    def measure(self, repeats):
        game = SCENARIOS[self.scenario].game
        state = state_at(self.scenario, self.moment)
        board = next(islice(chess_plies(), 39, None))
        copiers = partial(game.copy, state), partial(board.copy, stack=False)
        ours, boards = rates([_calls(each) for each in copiers], repeats * _SLICES)
        what = f"{self.scenario}: copies of a state in {self.moment.rstrip(',')}"
        yield Figure(what, ours, "/s", boards, at_least=self.at_least)


@dataclass(frozen=True)
class BotGames:
    scenario: str
    level: str
    at_most: float
    games: int = 4  # For each repeat.

    def measure(self, repeats):
        holders = dict.fromkeys(SCENARIOS[self.scenario].game.seats, self.level)
        plan = Plan(self.scenario, frozenset(), holders, 1, None)
        plies, costs = chess_plies(), []
        for number in range(repeats * self.games):
            seconds = play_out(plan, number).cpu_seconds
            costs.append(seconds * rates([plies], 4)[0])
        what = f"{self.scenario}: a game of `{self.level}` bots"
        yield Figure(f"{what}, mean of {len(costs)}", mean(costs), "plies", at_most=self.at_most)
        yield Figure(f"{what}, the longest", max(costs), "plies")
