"""New games made from an old one: with a new deal, from one of its moves, or with sides changed."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace

from engine.core.contract import Seat
from engine.record import Record
from engine.scenarios import HUMAN
from engine.table import Table


def dealt_anew(
    table: Table, holders: Mapping[Seat, str] | None = None, people: Sequence[Sequence[Seat]] = ()
) -> Table:
    """The same scenario, options, box, hints and pause rule, and the same seats unless given."""
    return Table.new(
        table.scenario.name,
        holders or table.holders,
        options=table.options,
        box=table.scenario.box_for_a_new_deal(table.box),
        people=people or table.people,
        hints=table.record().hints,
        quick=table.quick,
    )


def retried(table: Table, move: int) -> Table:
    """A new game that has come as far as this move."""
    record = replace(table.record(), held=0, resigned=(), stand_in="")
    journal = record.journal[:move]
    return Table(replace(record, position=None, included=0, journal=journal, taken_back=True))


def from_the_other_side(table: Table) -> Table:
    """The same deal for the table's one person, who changes places with the next player."""
    record, seats, (own,) = table.record(), table.game.seats, table.people
    if len(table.game.teams) == 2:  # The sides take turns about.
        other = tuple(seats[(seats.index(seat) + 1) % len(seats)] for seat in own)
    else:
        teams = table.teams
        place = next(place for place, team in enumerate(teams) if own[0] in team)
        other = teams[(place + 1) % len(teams)]
    level = next(holder for seat in (*other, *seats) if (holder := table.holders[seat]) != HUMAN)
    holders = table.holders | dict.fromkeys(own, level) | dict.fromkeys(other, HUMAN)
    deal = Record(record.scenario, record.seed, holders, record.options, (other,), record.start)
    return Table(replace(deal, box=record.box, aided=bool(table.scenario.leads_to)))
