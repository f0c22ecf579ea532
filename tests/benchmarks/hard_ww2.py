"""WW2's `hard`: its strength, its thinking time and memory, and how true its chances are.

Run by hand: `python -m tests.benchmarks.hard_ww2`. It takes about half an hour on one core.
"""

import argparse
import sys
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, field
from multiprocessing import get_context
from random import Random
from statistics import quantiles
from time import process_time

import psutil

from engine.bots.ww2.hard import ANALYST
from engine.ww2.state import Phase
from tests.benchmarks.figures import Figure, table
from tests.benchmarks.fitting import calibration
from tests.benchmarks.hard_ww2_games import begins_a_turn
from tests.benchmarks.hard_ww2_rivals import RIVALS
from tests.benchmarks.speed import _rates, chess_plies
from tests.benchmarks.strength import GAME, share

FIRST_SEED = 2_000_000  # The fit and all tuning used seeds below 10,000.
TARGET = 70  # Per cent of the games against `normal`.
_TURNS_BETWEEN_CHANCES = 5


@dataclass
class Played:
    hard: str | None  # Its side.
    winner: str = ""
    chances: list = field(default_factory=list)  # With the side of the seat that was told each.
    turns: Counter = field(default_factory=Counter)  # Seconds of thought in each of its turns.
    reactions: list = field(default_factory=list)  # Seconds for each, and those of `normal`.


def play(seed, hard, rival="normal", effort=0.1, options=()):
    state, rng, played, turn = GAME.setup(options, seed), Random(seed), Played(hard), seed
    while seats := GAME.to_act(state):
        seat = seats[0]
        decision, legal = state.asked[seat]
        side, option = "axis" if seat in GAME.teams["axis"] else "allies", legal[0]
        if len(legal) > 1:
            seen = GAME.redeal(state, (seat,), rng)
            turn += begins_a_turn(decision)
            if begins_a_turn(decision) and turn % _TURNS_BETWEEN_CHANCES == 0:
                played.chances.append((ANALYST.chance(GAME, seen, seat), side))
            if side == hard:
                option = _timed_choice(played, seen, seat, rng, effort)
            else:
                option = RIVALS[rival](GAME, seen, seat, rng)
        GAME.apply(state, seat, option)
    played.winner = GAME.result(state).winner
    return played


def _timed_choice(played, state, seat, rng, effort):
    began = process_time()
    option = ANALYST.choose(GAME, state, seat, rng, effort)
    seconds = process_time() - began
    if GAME.is_reaction(state):
        began = process_time()
        RIVALS["normal"](GAME, state, seat, Random(0))
        played.reactions.append((seconds, process_time() - began))
    mover = state.turn if state.phase is Phase.WAR else state.prelude.turn
    if seat == GAME.seats[mover]:
        played.turns[GAME.progress(state) if state.round else len(state.prelude.track)] += seconds
    return option


def _wins(games):
    return sum(game.winner == game.hard for game in games)


def match(games, rival, effort, options=()):
    """Each deal is played once from each side."""
    played = []
    for seed in range(FIRST_SEED, FIRST_SEED + games // 2):
        played += [play(seed, side, rival, effort, options) for side in GAME.sides]
        print(f"{rival}: {_wins(played)} of {len(played)}", file=sys.stderr, flush=True)
    return played


def _strength(games, rival, effort, options=(), at_least=None):
    wins, as_axis = _wins(games), _wins(game for game in games if game.hard == "axis")
    what = (
        f"{' '.join(('ww2', *options))}: `hard` at effort {effort:g} beats `{rival}` in "
        f"{share(wins, len(games))}, {as_axis} as the Axis"
    )
    return Figure(what, 100 * wins / len(games), "%", at_least=at_least)


@dataclass(frozen=True)
class Strength:
    rival: str
    games: int  # For each repeat.
    options: tuple[str, ...] = ()
    at_least: float | None = None

    def measure(self, repeats):
        games = match(repeats * self.games, self.rival, 0.1, self.options)
        yield _strength(games, self.rival, 0.1, self.options, self.at_least)


@dataclass(frozen=True)
class Calibration:
    """Among equals, since the chances know nothing of who holds the seats."""

    games: int = 40  # For each repeat.

    def measure(self, repeats):
        games = [play(FIRST_SEED + number, None) for number in range(repeats * self.games)]
        told = [(chance, side == game.winner) for game in games for chance, side in game.chances]
        yield from calibration("ww2", *zip(*told, strict=True))


def _think(number):
    game = play(FIRST_SEED + 1000 + number // 2, GAME.sides[number % 2], effort=1)
    return game, _rates([chess_plies()], 8)[0], psutil.Process().memory_info().rss


@dataclass(frozen=True)
class Thinking:
    """Whole games at full effort, in a process of their own."""

    games: int = 4

    def measure(self, repeats):
        with ProcessPoolExecutor(1, get_context("spawn")) as worker:
            results = list(worker.map(_think, range(self.games)))
        turns = [each * plies for game, plies, _ in results for each in game.turns.values()]
        reactions = [pair for game, _, _ in results for pair in game.reactions]
        yield _strength([game for game, _, _ in results], "normal", 1)
        what = f"ww2: `hard`'s thinking for a turn, 95th percentile of {len(turns)}"
        yield Figure(what, quantiles(turns, n=20)[-1], "plies", at_most=60_000)
        yield Figure("ww2: the same, the longest", max(turns), "plies")
        what = f"ww2: for a reaction, against `normal`, 95th percentile of {len(reactions)}"
        hard, normal = (1000 * quantiles(each, n=20)[-1] for each in zip(*reactions, strict=True))
        yield Figure(what, hard, "ms", normal)
        memory = max(rss for _, _, rss in results) / 1e6
        yield Figure("ww2: memory of the process that thinks", memory, "MB", at_most=150)


BENCHMARKS = {
    "normal": [Strength("normal", 40, at_least=TARGET)],
    "thinking": [Thinking()],
    "chances": [Calibration()],
    "rivals": [Strength(rival, 6) for rival in ("easy", "rush", "never-attack")],
    "variants": [Strength("normal", 6, (option,)) for option in ("no-prelude", "total-war")],
}


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"of: {', '.join(BENCHMARKS)}")
    parser.add_argument("--repeats", type=int, default=5, metavar="N", help="default: 5")
    arguments = parser.parse_args()
    if arguments.repeats < 1 or not set(arguments.names) <= set(BENCHMARKS):
        parser.error(f"--repeats is at least 1, and the names are: {', '.join(BENCHMARKS)}")
    missed = False
    for name in arguments.names or BENCHMARKS:
        figures = [each for part in BENCHMARKS[name] for each in part.measure(arguments.repeats)]
        print(table(figures), end="\n\n", flush=True)
        missed |= any(figure.missed for figure in figures)
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
