"""Practice rounds: which there are, and one set up as the player last had it."""

from dataclasses import replace

from engine.core.contract import Seat
from engine.core.names import Names
from engine.scenarios import EVERY_SEAT, HUMAN, SCENARIOS, USUAL_BOT, Scenario
from engine.table import Table
from saves.settings import Settings
from tui.seating import with_partners

ROUNDS = tuple(scenario for scenario in SCENARIOS.values() if scenario.leads_to)

_BY_NAME = Names("game", ((each, (each.family, each.name)) for each in ROUNDS))


def practice_round(name: str | None) -> Scenario:
    return ROUNDS[0] if name is None else _BY_NAME.find(name)


def practice_seat(scenario: Scenario, settings: Settings) -> Seat:
    game = scenario.game
    return game.seat_lookup.get(settings.practice_seat) or game.seats[0]


def with_practice_seat(scenario: Scenario, settings: Settings, seat: Seat) -> Settings:
    return replace(settings, practice_seat=seat)


def practice_level(scenario: Scenario, settings: Settings) -> str:
    return settings.practice_bots if settings.practice_bots in scenario.levels else USUAL_BOT


def practice_table(
    scenario: Scenario, settings: Settings, seat: Seat | None = None, seed: int | None = None
) -> Table:
    own = with_partners(scenario, (), [seat or practice_seat(scenario, settings)])
    holders = {EVERY_SEAT: practice_level(scenario, settings), **dict.fromkeys(own, HUMAN)}
    return Table.new(scenario.name, holders, seed=seed)
