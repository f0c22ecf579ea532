"""A save as a table. Its game stays unseen until every place is taken."""

from collections.abc import Mapping
from dataclasses import replace

from engine.core.contract import Seat
from engine.core.errors import BadInputError
from engine.table import Table
from saves.server.tables import Place, TableInfo
from tui.server.tables import places


def as_table(table: Table, kept_for: Mapping[Seat, str], now: int) -> TableInfo:
    """It has no code yet. A place is open unless a player is named for its first seat."""
    if table.result:
        raise BadInputError("that game is over, so there is nothing to play. Try 'casus replay'.")
    if not table.people:
        raise BadInputError("bots hold every seat of that game, so nobody could sit down.")

    def place(seats: tuple[Seat, ...]) -> Place:
        player = kept_for.get(seats[0])
        return Place(seats, player, kept=True, waited_since=now) if player else Place(seats)

    record, owner = table.record(), next(iter(kept_for.values()), "")
    info = places.new_info(
        record.scenario, record.options, record.holders, table.people, owner, record.box
    )
    return replace(
        info,
        places=tuple(map(place, table.people)),
        discreet=len(table.people) > 1 and not record.quick,
        hints=record.hints,
        imported=True,
    )


def news(table: Table) -> str:
    return (
        f"The host has made this table from a save, at {table.progress}. "
        "Take the seats that you had. Whoever has that file can see every card."
    )
