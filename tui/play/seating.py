"""Who can sit where, when an option gives one player several seats."""

from collections.abc import Collection, Iterable, Mapping
from functools import cache

from engine.core.box import NO_BOX, Box
from engine.core.contract import Seat
from engine.core.words import listed
from engine.scenarios import HUMAN, SCENARIOS, Scenario

Seating = tuple[tuple[Seat, ...], ...]


@cache
def _players(scenario: str, options: frozenset[str]) -> Seating:
    game = SCENARIOS[scenario].game
    return game.players(game.setup(options, 0))


def players(scenario: Scenario, options: Iterable[str]) -> Seating:
    """The seats, grouped as the rules give them to one player."""
    return _players(scenario.name, scenario.checked_options(options))


def with_partners(
    scenario: Scenario, options: Iterable[str], seats: Collection[Seat]
) -> tuple[Seat, ...]:
    """These seats, and those that go with them."""
    own = (group for group in players(scenario, options) if not set(group).isdisjoint(seats))
    return tuple(seat for group in own for seat in group)


def seatings(scenario: Scenario, options: Collection[str], box: Box = NO_BOX) -> dict[int, Seating]:
    """The scenario's usual seatings, less those that would split a player's seats."""
    reseated = scenario.game_with(box).reseated
    return {
        count: tuple(tuple(map(reseated, seats)) for seats in people)
        for count, people in scenario.seatings.items()
        if all(len(with_partners(scenario, options, seats)) == len(seats) for seats in people)
    }


def halved(scenario: Scenario, options: Iterable[str], holders: Mapping[Seat, str]) -> list[str]:
    """A sentence for each player of the rules whose seats a person shares with a bot."""
    names, found = scenario.game.seat_names, []
    for seats in players(scenario, options):
        own = [names[seat] for seat in seats if holders[seat] == HUMAN]
        bots = [names[seat] for seat in seats if holders[seat] != HUMAN]
        if own and bots:
            found.append(
                f"{listed(own)} and {listed(bots)} belong to one player, "
                f"but here a bot plays {listed(bots)}."
            )
    return found
