"""What a player can do about the seats at his table, and what he is asked first."""

from __future__ import annotations

import time
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING

from engine.core.contract import Seat
from engine.scenarios import USUAL_BOT
from saves.server.tables import TableInfo
from tui.server import presence
from tui.server.tables import absence, places
from tui.server.tables.room import Room

if TYPE_CHECKING:
    from tui.server.connection import Connection
    from tui.server.state import ServerState

RESIGNING = (
    "You give up this game for good. If a team-mate or two rivals are left, "
    "a bot plays your seats for them. Otherwise the game ends."
)


def leaving_question(site: ServerState, code: str) -> str:
    info = site.tables.get(code)
    if info is None or places.is_running(info):
        return "Resign this game, and take it off your list for good?"
    return "Take this table off your list for good? The last to leave it deletes it."


def sit_down(visit: Connection, seats: tuple[Seat, ...], room: Room) -> None:
    """He may be on his way to that room still. Raises BadInputError."""
    own = places.place_of(room.info, visit.player_id)
    if own is None or own.left or own in places.expected(room.info):
        visit.site.tables.check_allowance(visit.player_id)
    how = partial(places.seated, player=visit.player_id, seats=seats)
    room.change(how, f"{visit.player.name} takes {presence.seats_named(room.info, seats)}.")


def can_take_kept_place(visit: Connection, room: Room) -> bool:
    own = places.playing(room.info, visit.player_id)
    return bool(own and (own.kept or own.left) and not room.info.outcome)


def take_kept_place(visit: Connection, room: Room) -> None:
    """If he has one there. Raises BadInputError."""
    own = places.playing(room.info, visit.player_id)
    if own and can_take_kept_place(visit, room):
        sit_down(visit, own.seats, room)


def start_with_bots(visit: Connection) -> None:
    _change(visit, partial(places.filled_with_bots, player=visit.player_id))


def hand_over(visit: Connection, level: str) -> None:
    """Give his own seats to a bot."""
    how = partial(places.with_stand_in, player=visit.player_id, level=level)
    _change(visit, how, f"A bot plays for {visit.player.name} now.")


def can_take_back(visit: Connection) -> bool:
    place = visit.own_place
    return bool(place and (place.stand_in or place.bot_reacts))


def take_back(visit: Connection) -> None:
    """The others hear of it only if they knew of the bot."""
    place = visit.own_place
    news = f"{visit.player.name} is playing again." if place and place.stand_in else ""
    _change(visit, partial(places.with_stand_in, player=visit.player_id, level=""), news)


@dataclass(frozen=True, slots=True)
class Replacement:
    """A bot for somebody whom the table waits for. Ask `question`, and then call `carry_out`."""

    visit: Connection
    room: Room
    player: str

    @property
    def label(self) -> str:
        if self.player == absence.UNNAMED:
            return "Let a bot answer the reaction"
        return f"Let a bot play for {self.visit.site.name_of(self.player)}"

    @property
    def not_until(self) -> str:
        """When it will be possible, or nothing if it is."""
        return absence.why_not_yet(self.room.info, self.visit.player_id, self.player, _now())

    def question(self) -> str:
        """Raises BadInputError if it is not possible now."""
        info = self.room.info
        absence.overdue(info, self.visit.player_id, self.player, _now())
        waited = f"The table has waited over {absence.limit_words(evening=info.evening)}"
        if self.player == absence.UNNAMED:
            return (
                f"{waited} for a reaction. Let the {USUAL_BOT} bot answer that player's reactions "
                "until they are back? They are told, and nobody learns who it is."
            )
        name = self.visit.site.name_of(self.player)
        return (
            f"{waited} for {name}. Let the {USUAL_BOT} bot play those seats? "
            f"{name} is told, and can take them back."
        )

    def carry_out(self) -> None:
        self.visit.attempt(self._replace)

    def _replace(self) -> None:
        visit, room, now = self.visit, self.room, _now()
        absent = absence.overdue(room.info, visit.player_id, self.player, now).player
        notice, news = self._notice(), ""
        if self.player != absence.UNNAMED:
            news = f"{visit.player.name} has given {visit.site.name_of(absent)}'s seat to a bot."
        room.change(
            lambda info: absence.replaced(info, visit.player_id, self.player, now, notice), news
        )
        room.when_shown(partial(_tell_absent, visit.site, room, absent, notice))
        visit.when_shown(room)

    def _notice(self) -> str:
        info, name = self.room.info, self.visit.player.name
        waited = (
            f"Your game of {presence.title_of(info)} waited for you for over "
            f"{absence.limit_words(evening=info.evening)}"
        )
        if self.player == absence.UNNAMED:
            return (
                f"{waited}, so {name} let a bot answer your reactions until your next move. "
                "The others do not know whose they are."
            )
        return f"{waited}, so {name} gave your seat to a bot. You can take it back while it runs."


def replacements(visit: Connection, room: Room) -> list[Replacement]:
    awaited = absence.awaited_by(room.info, visit.player_id)
    return [Replacement(visit, room, player) for player in awaited]


def _tell_absent(site: ServerState, room: Room, player: str, notice: str) -> None:
    """He may not be at his keyboard, so the notice also stays for his next visit."""
    if (visit := site.visits.get(player)) and not room.closed:
        visit.do(partial(visit.notify, notice))


def _now() -> int:
    return int(time.time())


def resign(visit: Connection) -> None:
    how = partial(places.resigned, player=visit.player_id)
    _change(visit, how, f"{visit.player.name} has resigned.")


def _change(visit: Connection, how: Callable[[TableInfo], TableInfo], news: str = "") -> None:
    if room := visit.room:
        visit.attempt(partial(room.change, how, news))
        visit.when_shown(room)
