"""What the arena's commands do: play or read a run, follow it, and report."""

import argparse
import sys
import time
from collections.abc import Iterable
from contextlib import closing
from dataclasses import asdict, fields
from itertools import groupby
from math import ceil

from engine.scenarios import find_scenario
from tools.arena import ArenaError, keeping
from tools.arena.chances import Chances
from tools.arena.errors import Errors
from tools.arena.match import Match, SequentialTest
from tools.arena.measure import Deal, Measure
from tools.arena.running import deals_of

MEASURES = {"match": Match, "chances": Chances, "errors": Errors}
_MOST_GAMES_OF_A_TEST = 20_000
_INTERRUPTED = 130


def _test(arguments: argparse.Namespace) -> SequentialTest | None:
    if not arguments.sprt:
        return None
    low, high = arguments.sprt
    if low >= high:
        raise ArenaError("--sprt takes two percentages, the lower first, as in --sprt 50 55")
    return SequentialTest(low / 100, high / 100)


def run(arguments: argparse.Namespace) -> int:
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


def report_again(arguments: argparse.Namespace) -> int:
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
    print("\n".join(measure.report(deals)))
    if test:
        print(f"  {test.summary(deals)}")
    engines = dict.fromkeys(game["engine"] for deal in deals for game in deal)
    changed = " (it changed during the run)" if len(engines) > 1 else ""
    seeds = f"{deals[0][0]['seed']} to {deals[-1][0]['seed']}"
    print(f"  seeds {seeds}; engine {', '.join(engines)}{changed}")
    return status
