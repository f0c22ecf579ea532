"""Practice rounds: which there are, and one set up as the player last had it."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace

from engine.core.box import Box
from engine.core.contract import Seat
from engine.core.errors import BadInputError
from engine.core.names import Names
from engine.practice.deal import Deal, read_code
from engine.practice.spelling import LONG, SHORT, bare
from engine.scenarios import EVERY_SEAT, HUMAN, SCENARIOS, USUAL_BOT, Scenario
from engine.table import Table
from saves.boxes import box_files, installed_box
from saves.settings import Settings
from tui.play.boxes import Chooser
from tui.play.seating import with_partners

TOTAL_WAR = "total-war"
ROUNDS = tuple(scenario for scenario in SCENARIOS.values() if scenario.leads_to)

_BY_NAME = Names("game", ((each, (each.family, each.name, each.leads_to or "")) for each in ROUNDS))


def practice_round(name: str | None) -> Scenario:
    return ROUNDS[0] if name is None else _BY_NAME.find(name)


def practice_seat(scenario: Scenario, settings: Settings) -> Seat:
    maria = scenario.family == "maria"
    seat = settings.practice_maria_seat if maria else settings.practice_seat
    return scenario.game.seat_lookup.get(seat) or scenario.game.seats[0]


def with_practice_seat(scenario: Scenario, settings: Settings, seat: Seat) -> Settings:
    if scenario.family == "maria":
        return replace(settings, practice_maria_seat=seat)
    return replace(settings, practice_seat=seat)


def practice_options(scenario: Scenario, settings: Settings) -> tuple[str, ...]:
    return (TOTAL_WAR,) if settings.practice_total_war and TOTAL_WAR in scenario.options else ()


def practice_level(scenario: Scenario, settings: Settings) -> str:
    return settings.practice_bots if settings.practice_bots in scenario.levels else USUAL_BOT


def practice_table(
    scenario: Scenario,
    settings: Settings,
    seat: Seat | None = None,
    seed: int | None = None,
    options: Sequence[str] | None = None,
    box: Box | None = None,
) -> Table:
    """What is not given is as in the settings. Raises BadInputError if their box is unusable."""
    box = Chooser(scenario, settings).box() if box is None else box
    options = practice_options(scenario, settings) if options is None else options
    own = with_partners(scenario, options, [seat or practice_seat(scenario, settings)])
    holders = {EVERY_SEAT: practice_level(scenario, settings), **dict.fromkeys(own, HUMAN)}
    return Table.new(scenario.name, holders, options=options, seed=seed, box=box)


def coded_deal(written: str, settings: Settings) -> Deal:
    """A code that was made with a box finds it among the player's. Raises BadInputError."""
    *before, last = written.split() or [""]
    ends_a_line = len(bare(last)) == SHORT and len(bare("".join(before))) > LONG  # A daily deal's.
    return read_code(last if ends_a_line else written, _boxes_at_hand(settings))


def _boxes_at_hand(settings: Settings) -> Iterator[Box]:
    for scenario in ROUNDS:
        with suppress(BadInputError):
            yield Chooser(scenario, settings).box()
    for name in box_files():
        with suppress(BadInputError):
            yield installed_box(name)


def check_agrees(
    deal: Deal, scenario: Scenario | None, seat: str | None = None, options: Sequence[str] = ()
) -> None:
    """What a command line says besides a deal must be true of it. Raises BadInputError."""
    own = deal.scenario
    if scenario and scenario is not own:
        raise BadInputError(f"this deal is a round of {own.name}, not of {scenario.name}")
    if seat is not None and own.game.seat_lookup.find(seat) not in deal.seats:
        raise BadInputError(f"--as: this deal is played as {own.game.name_of(deal.seats)}")
    if other := own.checked_options(options) - deal.set_up.options:
        raise BadInputError(f"--{min(other)}: this deal is played without it")
