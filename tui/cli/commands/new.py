"""`casus new`: a new save, with no interface."""

import os
from pathlib import Path

from engine.core.errors import BadInputError
from engine.scenarios import EVERY_SEAT, HUMAN, USUAL_BOT, find_scenario
from saves.store import OpenGame
from tui.cli.commands.arguments import new_table, read_seats
from tui.cli.commands.step import let_bots_play, save
from tui.plain.console import Flags, say


def run(
    name: str,
    path: Path,
    seats: list[str],
    players: int | None,
    seed: str | None,
    flags: Flags,
    *,
    quick: bool,
) -> None:
    scenario = find_scenario(name)
    assigned = read_seats(seats)
    if players is None and HUMAN not in scenario.holders(assigned, USUAL_BOT).values():
        assigned.insert(0, (EVERY_SEAT, HUMAN))
    table = new_table(scenario, flags.options, assigned, players, seed, quick=quick)
    if os.path.lexists(path):
        raise BadInputError(f"{path}: this exists already, and a new game would overwrite it")
    let_bots_play(table)
    save(OpenGame(table, path))
    say([f"Wrote {path}"], ascii_only=flags.ascii)
