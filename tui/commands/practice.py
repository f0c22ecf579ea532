"""`casus practice`: straight into a Prelude round against bots."""

from engine.core.names import Names
from engine.scenarios import EVERY_SEAT, HUMAN, SCENARIOS
from engine.table import Table
from saves.settings import load_settings
from saves.store import new_game
from tui.commands.arguments import read_seed
from tui.commands.console import Flags
from tui.commands.interface import open_interface

_ROUNDS = Names(
    "game", ((each, (each.family, each.name)) for each in SCENARIOS.values() if each.leads_to)
)


def run(game: str, seat: str | None, seed: str | None, flags: Flags) -> None:
    scenario = _ROUNDS.find(game)
    settings, _ = load_settings()  # The interface shows the warnings.
    lookup = scenario.game.seat_lookup
    if seat is None:
        own = lookup.get(settings.practice_seat) or scenario.game.seats[0]
    else:
        own = lookup.find(seat)
    holders = {EVERY_SEAT: settings.practice_bots, own: HUMAN}
    open_interface(new_game(Table.new(scenario.name, holders, seed=read_seed(seed))), flags)
