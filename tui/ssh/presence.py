"""Who is at a table and whom it waits for, in words."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from engine.core.words import listed
from engine.scenarios import SCENARIOS
from saves.server.tables import Place, TableInfo
from tui.drawing.text import Row, first_that_fits, joined, width
from tui.presenter import presenter_for
from tui.ssh import places
from tui.ssh.room import Room
from tui.ssh.site import Site

if TYPE_CHECKING:
    from tui.ssh.visit import Visit


def seat_names(info: TableInfo, seats: tuple[str, ...]) -> Row:
    names = presenter_for(SCENARIOS[info.scenario]).short_names
    return joined(([(names[seat], f"bold {seat}")] for seat in seats), ", ")


def state_of(room: Room, place: Place) -> str:
    if place.resigned:
        return "resigned"
    return "a bot plays" if place.stand_in else "" if room.is_here(place.player) else "away"


def person(site: Site, room: Room, place: Place) -> Row:
    here = room.is_here(place.player)
    mark = ("● ", "good") if here else ("○ ", "dim")
    return [mark, (site.name_of(place.player), "text" if here else "dim")]


def _with_state(site: Site, room: Room, place: Place) -> Row:
    return person(site, room, place) + [(" (bot)", "dim")] * bool(place.stand_in)


def watchers(site: Site, room: Room) -> list[str]:
    ids = (guest.player_id for guest in room.guests)
    return [site.name_of(each) for each in ids if not places.place_of(room.info, each)]


def company_row(site: Site, room: Room) -> Row:
    people = [_with_state(site, room, place) for place in room.info.places if place.player]
    watching = len(watchers(site, room))
    return joined([*people, [(f"{watching} watching", "dim")] * bool(watching)])


def awaited_in_public(info: TableInfo) -> list[Place]:
    """B99: who is asked for a reaction is a secret."""
    waiting = () if info.secret_wait else info.waiting
    return [place for place in info.places if not set(waiting).isdisjoint(place.seats)]


def waiting_row(visit: Visit, room: Room, columns: int) -> Row:
    info, site = room.info, visit.site
    awaited = awaited_in_public(info)
    names = listed(site.name_of(place.player) for place in awaited) or "any reactions"
    short: Row = [(f"Waiting for {names}", "bold text")]
    words = short
    if len(awaited) == 1:
        seats = tuple(seat for seat in awaited[0].seats if seat in info.waiting)
        away = [(", who is away", "warn")] * (not room.is_here(awaited[0].player))
        words = [*short, (" (", "dim"), *seat_names(info, seats), (")", "dim"), *away]
    company = [] if visit.company.has_strip else company_row(site, room)
    gap = max(3, columns - width(words) - width(company))
    return first_that_fits(columns, [*words, (" " * gap, ""), *company], words, short)


def hand_over(visit: Visit, level: str, player: str | None = None) -> None:
    """Give his own seats to a bot, or another's. No level takes them back."""
    site, player = visit.site, player or visit.player_id
    name = site.name_of(player)
    news = f"A bot plays for {name} now." if level else f"{name} is playing again."
    visit.change_seats(partial(places.with_stand_in, player=player, level=level), news)
