"""Jumps in the longest replay, against ordinary frames of the same screen."""

from dataclasses import dataclass
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from engine.table import Table
from saves.store import OpenGame, write_game
from tests.terminal import CASUS, Terminal
from tools.benchmarks.figures import Figure
from tools.benchmarks.interface import Samples
from tools.benchmarks.scripts import Kind

_SEEDS = 10


def _random_game(scenario, options, seed):
    table, rng = Table.new(scenario, {"all": "random"}, options=options, seed=seed), Random(seed)
    while table.to_act:
        table.choose(table.to_act[0], rng.choice(table.option_ids(table.to_act[0])))
    return table


@dataclass(frozen=True)
class Jumps:
    scenario: str
    options: tuple[str, ...]
    at_most: float

    def measure(self, repeats):
        games = (_random_game(self.scenario, self.options, seed) for seed in range(_SEEDS))
        table, samples = max(games, key=lambda each: len(each.record().journal)), Samples()
        with TemporaryDirectory() as home:
            write_game(OpenGame(table, save := Path(home, "game.toml")))
            with Terminal([*CASUS, "replay", save], home) as terminal:
                terminal.wait_for("Replay", "q menu")
                for digit in "9172638405" * repeats:
                    samples.time_key(terminal, digit, Kind.SCROLL)
                    for _ in range(2):  # The map cursor, on and off.
                        samples.time_key(terminal, "m", Kind.CURSOR)
        moves = len(table.record().journal)
        what = f"{self.scenario}: a jump in a replay of {moves:,} moves, the slowest"
        usual = samples.percentile(50, Kind.CURSOR)
        yield Figure(what, max(samples.times[Kind.SCROLL]), "ms", usual, self.at_most)
