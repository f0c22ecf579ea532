"""`casus play`: a new game."""

from engine.scenarios import find_scenario
from saves.store import new_game
from tui.cli.commands.arguments import first_team, new_table, read_seats
from tui.cli.commands.interface import open_interface
from tui.plain.console import Flags


def run(
    name: str,
    seats: list[str],
    players: int | None,
    seed: str | None,
    flags: Flags,
    *,
    hints: bool,
    quick: bool,
) -> None:
    scenario = find_scenario(name)
    assigned = read_seats(seats) if seats or players is not None else [first_team(scenario)]
    table = new_table(scenario, flags.options, assigned, players, seed, hints=hints, quick=quick)
    open_interface(new_game(table), flags)
