"""`casus practice`: straight into a Prelude round against bots."""

from saves.settings import load_settings
from saves.store import new_game
from tui.cli.commands.arguments import read_seed
from tui.cli.commands.interface import open_interface
from tui.plain.console import Flags
from tui.play.practice import practice_round, practice_table


def run(game: str, seat: str | None, seed: str | None, flags: Flags) -> None:
    scenario = practice_round(game)
    settings, _ = load_settings()  # The interface shows the warnings.
    own = None if seat is None else scenario.game.seat_lookup.find(seat)
    table = practice_table(scenario, settings, own, read_seed(seed), flags.options)
    open_interface(new_game(table), flags)
