"""`casus simulate`: bots play many games."""

import math
import os
import secrets
import sys
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, closing, suppress
from dataclasses import dataclass, field
from pathlib import Path
from statistics import NormalDist
from typing import Any

import typer

from engine.core.errors import BadInputError
from engine.core.shuffle import SEED_BITS
from engine.core.words import counted
from engine.scenarios import HUMAN, USUAL_BOT, checked_effort, find_scenario
from tui.cli.commands import box
from tui.cli.commands.arguments import read_seats, read_seed
from tui.cli.commands.playouts import Plan, Playout, play_all
from tui.plain.console import FailureError, Flags, say, say_json

_Z_95 = NormalDist().inv_cdf(0.975)
_CARDS_NAMED = 12


def plan(
    name: str,
    flags: Flags,
    seats: list[str],
    seed: str | None,
    save_to: Path | None,
    effort: float,
) -> Plan:
    checked_effort(effort, "--effort")
    scenario = find_scenario(name)
    holders = scenario.holders(read_seats(seats), USUAL_BOT)
    if HUMAN in holders.values():
        levels = ", ".join(scenario.levels)
        raise BadInputError(f"--seat: only bots play in a simulation. Choose from: {levels}.")
    if save_to and os.path.lexists(save_to) and not save_to.is_dir():
        raise BadInputError(f"--save-to: {save_to} is not a folder")
    chosen = read_seed(seed)
    chosen = secrets.randbits(SEED_BITS) if chosen is None else chosen
    options = scenario.checked_options(flags.options)
    return Plan(
        scenario.name, options, holders, chosen, save_to, effort, box.given(flags, scenario)
    )


def run(plan: Plan, games: int, jobs: int | None, *, as_json: bool) -> None:
    """On Ctrl+C it reports the games that have ended."""
    tally = _Tally()
    with suppress(KeyboardInterrupt), ExitStack() as stack:
        playouts: Iterable[Playout]
        playouts = stack.enter_context(closing(play_all(plan, games, jobs or _cores())))
        if sys.stderr.isatty():
            bar = typer.progressbar(playouts, length=games, show_pos=True, file=sys.stderr)
            playouts = stack.enter_context(bar)
        for playout in playouts:
            tally.add(playout)
    report = tally.report(plan, games)
    if as_json:
        say_json(report)
    else:
        say(_lines(report))
    if tally.ended < games:
        raise FailureError("interrupted")


def wilson_interval(wins: int, games: int) -> tuple[float, float]:
    """Where the true rate of wins lies, with 95% confidence."""
    if not games:
        return 0.0, 1.0
    square = _Z_95**2
    centre = (wins + square / 2) / (games + square)
    spread = _Z_95 * math.sqrt(wins * (games - wins) / games + square / 4) / (games + square)
    return max(0.0, round(centre - spread, 4)), min(1.0, round(centre + spread, 4))


def _cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


@dataclass
class _Tally:
    ended: int = 0
    finished: int = 0
    decisions: int = 0
    seconds: float = 0.0
    wins: Counter[str | None] = field(default_factory=Counter)
    cards_used: set[str] = field(default_factory=set)

    def add(self, playout: Playout) -> None:
        self.ended += 1
        self.finished += playout.finished
        self.decisions += playout.decisions
        self.seconds += playout.cpu_seconds
        self.wins[playout.winner] += 1
        self.cards_used |= playout.cards_used

    def report(self, plan: Plan, games: int) -> dict[str, Any]:
        game = find_scenario(plan.scenario).game_with(plan.box)
        wins = {side: self.wins[side] for side in game.sides}
        never_used = {card.id for card in game.cards(plan.options)} - self.cards_used
        return {
            "scenario": plan.scenario,
            "seed": str(plan.seed),
            "games": games,
            "finished": self.finished,
            "wins": wins,
            "intervals": {side: wilson_interval(wins[side], self.finished) for side in wins},
            "decisions": self.decisions,
            "cpu_seconds": round(self.seconds, 4),
            "cards_never_used": sorted(never_used),
        }


def _lines(report: dict[str, Any]) -> Iterator[str]:
    games, finished, unseen = report["games"], report["finished"], report["cards_never_used"]
    played = f"{finished} of {counted(games, 'game')} finished"
    yield f"{report['scenario']}: {played}, seed {report['seed']}"
    width = max(map(len, report["wins"]), default=0)
    for side, wins in report["wins"].items():
        low, high = report["intervals"][side]
        rate = f"{wins / max(1, finished):6.1%}  (95% interval {low:.1%} to {high:.1%})"
        yield f"  {side:{width}}  won {wins:{len(str(games))}}  {rate}"
    yield f"{report['decisions']:,} decisions in {report['cpu_seconds']:.1f} CPU seconds"
    which = f": {', '.join(unseen)}" if len(unseen) <= _CARDS_NAMED else " (--json names them)"
    yield f"{counted(len(unseen), 'card')} never used{which}" if unseen else "Every card was used"
