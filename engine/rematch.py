"""New games made from an old one: with a new deal, from one of its moves, or with sides changed."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace

from engine.core.contract import Seat
from engine.core.errors import BadInputError
from engine.record import Record
from engine.scenarios import HUMAN, USUAL_BOT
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


def _opposite(table: Table, own: Sequence[Seat]) -> tuple[Seat, ...]:
    """The seats of the next player."""
    seats, teams = table.game.seats, table.teams
    if len(table.game.teams) == 2:  # The sides take turns about.
        return tuple(seats[(seats.index(seat) + 1) % len(seats)] for seat in own)
    place = next(place for place, team in enumerate(teams) if own[0] in team)
    return teams[(place + 1) % len(teams)]


def _holders_for(table: Table, people: Sequence[Sequence[Seat]]) -> dict[Seat, str]:
    """The bots that these people displace take the seats that they leave."""
    taken = [seat for person in people for seat in person]
    levels = (table.holders[seat] for seat in (*taken, *table.game.seats))
    level = next((each for each in levels if each != HUMAN), USUAL_BOT)
    bots = {seat: level if each == HUMAN else each for seat, each in table.holders.items()}
    return bots | dict.fromkeys(taken, HUMAN)


def from_the_other_side(table: Table) -> Table:
    """The same deal for the table's one person, who changes places with the next player."""
    record, (own,) = table.record(), table.people
    people = (_opposite(table, own),)
    holders = _holders_for(table, people)
    deal = Record(record.scenario, record.seed, holders, record.options, people, record.start)
    return Table(replace(deal, box=record.box, aided=bool(table.scenario.leads_to)))


def with_sides_swapped(table: Table, people: Sequence[tuple[Seat, ...]]) -> Table:
    """A new deal, whose people are these in the same order. Team-mates stay together."""
    if len(people) == 1 and len(people[0]) == len(table.game.seats):
        raise BadInputError("You played every side, so there are none to swap.")
    opposite = [_opposite(table, person) for person in people]
    are_rivals = all(sum(bool({*team} & {*each}) for each in people) < 2 for team in table.teams)
    collide = len({seat for each in opposite for seat in each}) < sum(map(len, opposite))
    swapped = [*people[1:], people[0]] if collide or (people[1:] and are_rivals) else opposite
    return dealt_anew(table, _holders_for(table, swapped), swapped)
