"""A player's record of results, in words. Only he is shown it."""

from collections.abc import Iterator
from typing import NamedTuple

from engine.scenarios import SCENARIOS
from saves.server.players import Player, Tally
from tui.server.state import ServerState
from tui.server.tables.results import BOTS, PEOPLE

NO_RESULTS = "You have finished no game here yet. Practice rounds do not count."


class RecordLine(NamedTuple):
    against: str
    figures: str


def _figures(tallies: list[Tally]) -> str:
    won, lost = sum(each.won for each in tallies), sum(each.lost for each in tallies)
    neither = sum(each.neither for each in tallies)
    return f"won {won}, lost {lost}{f', neither of you won {neither}' if neither else ''}"


def _lines(state: ServerState, tallies: list[Tally]) -> Iterator[RecordLine]:
    """The friend whom he played last comes first."""
    by_rival: dict[str, list[Tally]] = {PEOPLE: [], BOTS: []}
    for each in reversed(tallies):
        by_rival.setdefault(each.against, []).append(each)
    against_bots = by_rival.pop(BOTS)
    yield RecordLine("In all", _figures(by_rival.pop(PEOPLE) + against_bots))
    for rival, own in by_rival.items():
        if rival in state.roster.players:
            yield RecordLine(f"Against {state.name_of(rival)}", _figures(own))
    if against_bots:
        yield RecordLine("Against bots alone", _figures(against_bots))


def record_of(state: ServerState, player: Player) -> dict[str, list[RecordLine]]:
    """By the game's title. Both games together come first, if he has played both."""
    by_game = {
        scenario.title: own
        for name, scenario in SCENARIOS.items()
        if (own := [each for each in player.results if each.game == name])
    }
    if len(by_game) > 1:
        by_game = {"All games": list(player.results), **by_game}
    return {title: list(_lines(state, tallies)) for title, tallies in by_game.items()}
