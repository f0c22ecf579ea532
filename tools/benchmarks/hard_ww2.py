"""WW2's `hard`: its strength, and how true its chances are.

Run by hand: `python -m tools.benchmarks.hard_ww2`. It takes about half an hour on one core.
"""

import argparse
import sys
from dataclasses import dataclass, field
from random import Random

from engine.bots.ww2.hard import ANALYST
from tools.benchmarks.figures import Figure, table
from tools.benchmarks.fitting import calibration
from tools.benchmarks.hard_ww2_games import begins_a_turn
from tools.benchmarks.hard_ww2_rivals import RIVALS
from tools.benchmarks.strength import GAME, share

FIRST_SEED = 2_000_000  # The fit and all tuning used seeds below 10,000.
TARGET = 70  # Per cent of the games against `normal`.
_TURNS_BETWEEN_CHANCES = 5


@dataclass
class Played:
    hard: str | None  # Its side.
    winner: str = ""
    chances: list = field(default_factory=list)  # With the side of the seat that was told each.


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
                option = ANALYST.choose(GAME, seen, seat, rng, effort)
            else:
                option = RIVALS[rival](GAME, seen, seat, rng)
        GAME.apply(state, seat, option)
    played.winner = GAME.result(state).winner
    return played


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


@dataclass(frozen=True)
class FullEffort:
    games: int = 4

    def measure(self, repeats):
        seeds = range(FIRST_SEED + 1000, FIRST_SEED + 1000 + self.games // 2)
        games = [play(seed, side, effort=1) for seed in seeds for side in GAME.sides]
        yield _strength(games, "normal", 1)


BENCHMARKS = {
    "normal": [Strength("normal", 40, at_least=TARGET)],
    "full": [FullEffort()],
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
