"""A table as a save. A save has the seed, and so tells every card, even those yet to be drawn."""

from collections.abc import Callable
from dataclasses import replace

from engine.core.errors import BadInputError
from engine.core.words import listed
from engine.record import Record
from engine.scenarios import HUMAN
from engine.table import Table
from saves.server.tables import Play, TableInfo
from saves.store import OpenGame, fresh_path
from tui.server.tables import places


def resigned_seats(info: TableInfo, table: Table) -> tuple[str, ...]:
    """Those whose giving up has ended the game, as a save names them."""
    if table.scenario.leads_to or table.result or not places.outcome_by_resigning(info, table, str):
        return ()
    left = {seat for team in places.standing(info, table.teams) for seat in team}
    resigned = (seat for place in info.places if place.resigned for seat in place.seats)
    return tuple(seat for seat in resigned if seat not in left)


def _at_one_keyboard(info: TableInfo, record: Record, held: int) -> Record:
    """In a game that goes on, bots keep the seats of those who have resigned."""
    gone = [] if info.outcome else [place for place in info.places if place.resigned]
    people = tuple(place.seats for place in info.places if place not in gone)
    bots = {seat: place.stand_in for place in gone for seat in place.seats}
    return replace(
        record,
        holders={**record.holders, **bots, **{seat: HUMAN for each in people for seat in each}},
        people=people,
        quick=len(people) > 1 and not info.discreet,
        held=0 if info.outcome else held or record.held,
    )


def as_save(info: TableInfo, play: Play, name_of: Callable[[str], str]) -> OpenGame:
    """It plays the whole journal, so a server calls it on a thread. Raises BadInputError."""
    if play.record is None:
        raise BadInputError("that table has no game yet: it is waiting for players")
    table = Table(_at_one_keyboard(info, play.record, play.held))
    table.resigned = resigned_seats(info, table) if info.outcome else ()
    names = listed(name_of(place.player) for place in info.places if place.player)
    return OpenGame(table, fresh_path(info.scenario), names and f"{names}, online")
