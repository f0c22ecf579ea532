"""The command line of the arena. docs/benchmarks.md says how it is used."""

import argparse
import os
import sys
from collections.abc import Sequence
from math import inf
from pathlib import Path

if __name__ == "__main__":
    # Before numpy is loaded: with one job, idle BLAS threads would count as a player's time.
    os.environ.update(OMP_NUM_THREADS="1", OPENBLAS_NUM_THREADS="1")

from engine.core.errors import BadInputError
from engine.scenarios import USUAL_BOT
from tools.arena import ArenaError
from tools.arena.commands import report_again, run
from tools.arena.games import FIRST_SEED
from tools.arena.players import FORMS
from tools.parallel import add_parallel_flags, positive


def _between(low: float, high: float):
    def number(text: str) -> float:
        if not low < float(text) < high:
            raise argparse.ArgumentTypeError(f"expected a number between {low} and {high}")
        return float(text)

    return number


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="python -m tools.arena", epilog=f"A player is {FORMS}.")
    commands = parser.add_subparsers(dest="measure", required=True)

    def command(name: str, about: str, games: int) -> argparse.ArgumentParser:
        sub = commands.add_parser(name, help=about, description=about, epilog=parser.epilog)
        sub.set_defaults(usual_games=games, sprt=None)
        sub.add_argument("scenario")
        sub.add_argument(
            "-o",
            "--option",
            dest="options",
            action="append",
            default=[],
            metavar="NAME",
            help="an option of the scenario, such as total-war",
        )
        sub.add_argument("--games", type=positive, metavar="N", help=f"default: {games}")
        sub.add_argument("--seed", type=int, default=FIRST_SEED, help="the first (%(default)s)")
        sub.add_argument("--keep", type=Path, metavar="FILE", help="keep each game, and resume")
        add_parallel_flags(sub)
        return sub

    match = command("match", "the first player on each side in turn, against the second", 400)
    match.add_argument("first")
    match.add_argument("second")
    match.add_argument(
        "--prelude-only",
        action="store_true",
        help="the second player plays all but the first's Prelude",
    )
    match.add_argument(
        "--as",
        dest="sides",
        action="append",
        default=[],
        metavar="SIDE",
        help="the first player takes only these sides",
    )
    chances = command("chances", "how true the analyst's chances are, by tenths", 1000)
    chances.add_argument("--random-prelude", action="store_true", help="play the Prelude at random")
    errors = command("errors", "how often a loss is within its stated error of a long run", 25)
    errors.add_argument("--effort", type=_between(0, inf), default=1.0, help="of the short run (1)")
    errors.add_argument("--decisions", type=positive, default=4, metavar="N", help="a game (4)")
    for sub in (chances, errors):
        sub.add_argument("player", nargs="?", default=USUAL_BOT, help="in every seat (%(default)s)")
    report = commands.add_parser("report", help="report a kept run again, without play")
    report.add_argument("file", type=Path)
    for sub in (match, report):
        sub.add_argument(
            "--sprt",
            nargs=2,
            type=_between(0.1, 99.9),
            metavar=("LOW", "HIGH"),
            help="stop once it is decided which of these percentages the first player wins",
        )
    return parser


def main(argv: Sequence[str] | None = None) -> int:
    arguments = _parser().parse_args(argv)
    try:
        return report_again(arguments) if arguments.measure == "report" else run(arguments)
    except (ArenaError, BadInputError) as error:
        print(f"arena: {error}", file=sys.stderr)
        return 2


if __name__ == "__main__":
    sys.exit(main())
