"""Who has won a table's game, and each player's record of results."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from engine.core.contract import Seat
from engine.scenarios import SCENARIOS
from engine.table import Table
from saves.server.players import Player, Tally
from saves.server.tables import Place, TableInfo
from tui.server.roster import Roster
from tui.server.tables import places

PEOPLE, BOTS = "people", "bots"


def winners(info: TableInfo, table: Table) -> tuple[Seat, ...]:
    """Of a game that has just ended. Nobody wins a practice round, or one that is called off."""
    if table.scenario.leads_to:
        return ()
    if result := table.result:
        return table.game.teams[result.winner] if result.winner else ()
    if not places.outcome_by_resigning(info, table, str):
        return ()
    return tuple(seat for team in places.standing(info, table.teams) for seat in team)


def has_won(info: TableInfo, place: Place) -> bool:
    """Whoever resigns has lost, however his side fares."""
    return not place.resigned and not set(place.seats).isdisjoint(info.winners)


def counts_for(info: TableInfo, place: Place) -> bool:
    has_opponents = bool(info.bots or info.places[1:])
    return bool(info.winners) and has_opponents and place in places.who_played(info)


def _tallies(info: TableInfo, own: Place) -> Iterator[Tally]:
    scenario, won = SCENARIOS[info.scenario], has_won(info, own)
    side = set(scenario.game.side_of(own.seats))
    rivals = [place for place in places.who_played(info) if side.isdisjoint(place.seats)]
    for rival in rivals:
        tally = Tally(scenario.family, rival.player)
        if won == has_won(info, rival):
            yield tally._replace(neither=1)
        else:
            yield tally._replace(won=1) if won else tally._replace(lost=1)
    overall = Tally(scenario.family, PEOPLE if rivals else BOTS)
    yield overall._replace(won=1) if won else overall._replace(lost=1)


def _with_result(player: Player, info: TableInfo, own: Place, most_rivals: int) -> Player:
    tallies = {(each.game, each.against): each for each in player.results}
    for new in _tallies(info, own):
        if old := tallies.pop((new.game, new.against), None):
            sums = old.won + new.won, old.lost + new.lost, old.neither + new.neither
            new = Tally(new.game, new.against, *sums)
        tallies[new.game, new.against] = new
    for key in [key for key in tallies if key[1] not in (PEOPLE, BOTS)][:-most_rivals]:
        del tallies[key]
    return replace(player, results=tuple(tallies.values()))


def _with_a_result(info: TableInfo) -> Iterator[Place]:
    """A substitute does not spare the loss of one who had resigned."""
    for place in info.places:
        if counts_for(info, place):
            yield place
        if info.winners:
            yield from (Place(place.seats, player, resigned=True) for player in place.gave_up)


def count(
    roster: Roster, info: TableInfo, is_stored: Callable[[str], bool], most_rivals: int
) -> None:
    """Once for each player, however often it is called: so a restart makes up for a kill."""
    for place in _with_a_result(info):
        player = roster.players.get(place.player)
        if player and info.code not in player.counted:
            counted = (*filter(is_stored, player.counted), info.code)
            roster.store(replace(_with_result(player, info, place, most_rivals), counted=counted))
