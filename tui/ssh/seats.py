"""What a player can do about the seats at his table, and what he is asked first."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from engine.core.contract import Seat
from saves.server.tables import TableInfo
from tui.ssh import places, presence
from tui.ssh.room import Room

if TYPE_CHECKING:
    from tui.ssh.visit import Visit

RESIGNING = (
    "You give up this game for good. If a team-mate or two rivals are left, "
    "a bot plays your seats for them. Otherwise the game ends."
)


def leaving_question(info: TableInfo) -> str:
    if places.is_running(info):
        return "Resign this game, and take it off your list for good?"
    return "Take this table off your list for good? The last to leave it deletes it."


def sit_down(visit: Visit, seats: tuple[Seat, ...], room: Room) -> None:
    """He may be on his way to that room still. Raises BadInputError."""
    if not places.place_of(room.info, visit.player_id):
        visit.site.tables.check_allowance(visit.player_id)
    how = partial(places.seated, player=visit.player_id, seats=seats)
    room.change(how, f"{visit.player.name} takes {presence.seats_named(room.info, seats)}.")


def start_with_bots(visit: Visit) -> None:
    _change(visit, partial(places.filled_with_bots, player=visit.player_id))


def hand_over(visit: Visit, level: str, player: str | None = None) -> None:
    """Give his own seats to a bot, or another's. No level takes them back."""
    player = player or visit.player_id
    name = visit.site.name_of(player)
    news = f"A bot plays for {name} now." if level else f"{name} is playing again."
    _change(visit, partial(places.with_stand_in, player=player, level=level), news)


def resign(visit: Visit) -> None:
    how = partial(places.resigned, player=visit.player_id)
    _change(visit, how, f"{visit.player.name} has resigned.")


def _change(visit: Visit, how: Callable[[TableInfo], TableInfo], news: str = "") -> None:
    if room := visit.room:
        visit.attempt(partial(room.change, how, news))
        visit.when_shown(room)
