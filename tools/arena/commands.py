"""The command line of the arena. docs/benchmarks.md says how it is used."""

import argparse
import sys
import time
from collections.abc import Iterable, Sequence
from contextlib import closing
from dataclasses import asdict, fields
from itertools import groupby
from math import ceil, inf
from pathlib import Path

from engine.core.errors import BadInputError
from engine.scenarios import USUAL_BOT, find_scenario
from tools.arena import ArenaError, keeping
from tools.arena.chances import Chances
from tools.arena.errors import Errors
from tools.arena.match import Match, SequentialTest
from tools.arena.measure import Deal, Measure
from tools.arena.players import FORMS
from tools.arena.running import deals_of
from tools.parallel import add_parallel_flags, positive

FIRST_SEED = 3_000_000  # Training keeps below 2,000,000.
MEASURES = {"match": Match, "chances": Chances, "errors": Errors}
_MOST_GAMES_OF_A_TEST = 20_000
_INTERRUPTED = 130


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
            type=_between(0, 100),
            metavar=("LOW", "HIGH"),
            help="stop once it is decided which of these percentages the first player wins",
        )
    return parser


def _test(arguments: argparse.Namespace) -> SequentialTest | None:
    if not arguments.sprt:
        return None
    low, high = arguments.sprt
    if not 1 <= low < high:
        raise ArenaError("--sprt takes two percentages, the lower first, as in --sprt 50 55")
    return SequentialTest(low / 100, high / 100)


def _run(arguments: argparse.Namespace) -> int:
    scenario, test = find_scenario(arguments.scenario), _test(arguments)
    if scenario.leads_to:
        raise ArenaError(f"{scenario.name} has no winner: use {scenario.leads_to}")
    arguments.scenario = scenario.name
    arguments.options = sorted(scenario.checked_options(arguments.options))
    kind = MEASURES[arguments.measure]
    measure = kind(**{each.name: getattr(arguments, each.name) for each in fields(kind)})
    seatings = measure.seatings()
    games = arguments.games or (_MOST_GAMES_OF_A_TEST if test else arguments.usual_games)
    seeds = range(arguments.seed, arguments.seed + ceil(games / seatings))
    heading = {"measure": arguments.measure, **asdict(measure), "seatings": seatings}
    results = keeping.Results(arguments.keep, heading)
    with closing(
        deals_of(measure, seeds, seatings, results, arguments.jobs, arguments.dask)
    ) as deals:
        return _follow(measure, deals, test)


def _report_again(arguments: argparse.Namespace) -> int:
    heading, rows = keeping.read(arguments.file)
    kind, seatings, test = (
        MEASURES[heading.pop("measure")],
        heading.pop("seatings"),
        _test(arguments),
    )
    if test and kind is not Match:
        raise ArenaError(f"--sprt: {arguments.file} keeps no match")
    games = (row for _, row in sorted(keeping.by_game(rows).items()))
    deals = (list(deal) for _, deal in groupby(games, key=lambda row: row["seed"]))
    return _follow(kind(**heading), (deal for deal in deals if len(deal) == seatings), test)


def _follow(measure: Measure, coming: Iterable[Deal], test: SequentialTest | None) -> int:
    """Take deals until they end, the test is decided or Ctrl+C is pressed. Then report."""
    deals, status, shown = [], 0, time.monotonic()
    live = sys.stderr.isatty()
    try:
        for deal in coming:
            deals.append(deal)
            if test and test.is_decided(deals):
                break
            if time.monotonic() - shown > (1 if live else 15):
                line = "; ".join(each.summary(deals) for each in (measure, test) if each)
                print(
                    f"\r{line}\x1b[K" if live else f"{line}\n", end="", file=sys.stderr, flush=True
                )
                shown = time.monotonic()
    except KeyboardInterrupt:
        status = _INTERRUPTED
    if live:
        print("\r\x1b[K", end="", file=sys.stderr, flush=True)
    if not deals:
        raise ArenaError("no deal has been played to its end")
    print(*measure.report(deals), sep="\n")
    if test:
        print(f"  {test.summary(deals)}")
    engines = dict.fromkeys(game["engine"] for deal in deals for game in deal)
    changed = " (it changed during the run)" if len(engines) > 1 else ""
    seeds = f"{deals[0][0]['seed']} to {deals[-1][0]['seed']}"
    print(f"  seeds {seeds}; engine {', '.join(engines)}{changed}")
    return status


def main(argv: Sequence[str] | None = None) -> int:
    arguments = _parser().parse_args(argv)
    try:
        return _report_again(arguments) if arguments.measure == "report" else _run(arguments)
    except (ArenaError, BadInputError) as error:
        print(f"arena: {error}", file=sys.stderr)
        return 2
