"""Turning `--seed`, `--seat` and `--players` into a table."""

from collections.abc import Sequence

from engine.core.contract import Seat
from engine.core.errors import BadInputError
from engine.core.names import fold
from engine.scenarios import EVERY_SEAT, HUMAN, USUAL_BOT, Scenario
from engine.table import Table
from saves.format import checked_seed
from tui.cli.commands import box
from tui.plain.console import Flags
from tui.play.seating import seatings, with_partners

Assignment = tuple[str, str]


def read_seed(written: str | None) -> int | None:
    try:
        return None if written is None else checked_seed(written)
    except BadInputError as error:
        raise BadInputError(f"--seed: {error}") from None


def read_seats(written: Sequence[str]) -> list[Assignment]:
    for each in written:
        if "=" not in each:
            raise BadInputError(f"--seat: expected NAME=WHO, as in all=easy, not {each[:60]!r}")
    return [(name, who) for name, _, who in (each.partition("=") for each in written)]


def first_team(scenario: Scenario) -> Assignment:
    return next(iter(scenario.game.teams)), HUMAN


def new_table(
    scenario: Scenario,
    flags: Flags,
    seats: Sequence[Assignment],
    players: int | None,
    seed: str | None,
    *,
    hints: bool = False,
    quick: bool = False,
) -> Table:
    """Seats that nothing gives to anyone go to the usual bot."""
    options, given = flags.options, box.given(flags, scenario)
    usual = seatings(scenario, options, given)
    most = max(usual, default=1)
    if players not in (None, 1, *usual):
        game = (
            scenario.name
            if usual.keys() == scenario.seatings.keys()
            else f"{scenario.name} with these options"
        )
        raise BadInputError(f"--players: {game} is for 1 to {most} people")
    if players is not None:
        seats = [first_team(scenario) if players == 1 else (EVERY_SEAT, HUMAN), *seats]
    holders = scenario.holders(seats, USUAL_BOT)
    unnamed = {seat for seat, holder in scenario.holders(seats, HUMAN).items() if holder == HUMAN}
    for seat in with_partners(scenario, options, [s for s in holders if holders[s] == HUMAN]):
        holders[seat] = HUMAN if seat in unnamed else holders[seat]
    humans = tuple(seat for seat in holders if holders[seat] == HUMAN)
    by_all = (EVERY_SEAT, HUMAN) in ((fold(name), fold(who)) for name, who in seats)
    if players is None and by_all and len(humans) == len(holders):
        players = most
    seating: Sequence[Sequence[Seat]] = [humans] if players == 1 else usual.get(players or 0, ())
    people = ([seat for seat in person if seat in humans] for person in seating)
    return Table.new(
        scenario.name,
        holders,
        options=options,
        seed=read_seed(seed),
        box=given,
        people=filter(None, people),
        hints=hints,
        quick=quick,
    )
