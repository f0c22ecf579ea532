"""Reading how a game is set up: scenario, options and seats. Several kinds of file hold that."""

from collections.abc import Mapping

from engine.core.contract import Seat
from engine.core.errors import BadInputError
from engine.core.fields import Fields
from engine.core.names import fold, names_of
from engine.scenarios import HUMAN, SCENARIOS, Scenario


def read_scenario(fields: Fields) -> Scenario:
    return SCENARIOS[fields.named("scenario", names_of("scenario", SCENARIOS))]


def read_options(fields: Fields, scenario: Scenario) -> tuple[str, ...]:
    checked = fields.each("options", lambda option: scenario.checked_options([option]))
    return tuple(sorted(frozenset[str]().union(*checked)))


def seats_of(scenario: Scenario) -> list[Seat]:
    """Without loading the game, which a list of tables or of rounds does not need."""
    return [seat for person in next(iter(scenario.seatings.values())) for seat in person]


def read_seat(name: str, scenario: Scenario) -> Seat:
    return name if name in seats_of(scenario) else scenario.game.seat_lookup.find(name)


def read_holders(fields: Fields, scenario: Scenario) -> dict[Seat, str]:
    def seat_or_team(name: str) -> str:
        scenario.holders([(name, HUMAN)], HUMAN)  # It refuses an unknown one.
        return scenario.game.seat_lookup.get(name) or fold(name)

    seats = fields.table("seats", seat_or_team, strict=True)
    players = names_of("player", (HUMAN, *scenario.levels))
    return scenario.holders([(name, seats.named(name, players)) for name in seats], HUMAN)


def read_people(
    fields: Fields, scenario: Scenario, holders: Mapping[Seat, str]
) -> tuple[tuple[Seat, ...], ...]:
    written = fields.raw("people", [])
    with fields.blaming("people"):
        if not isinstance(written, list) or not all(
            isinstance(person, list) and all(isinstance(seat, str) for seat in person)
            for person in written
        ):
            raise BadInputError("expected a list of seats for each person")
        people = [[read_seat(name, scenario) for name in person] for person in written]
        seated = [seat for person in people for seat in person]
        if len(set(seated)) < len(seated):
            raise BadInputError("a seat is named twice")
    # The seats rule, so that editing one line hands a seat to a bot or to a person.
    humans = [seat for seat in holders if holders[seat] == HUMAN]
    if people:
        people += [[seat] for seat in humans if seat not in seated]
    kept = (tuple(seat for seat in person if seat in humans) for person in people)
    return tuple(filter(None, kept))
