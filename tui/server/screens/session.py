"""What the table's page shows, and which keys it has, while a remote game waits for others."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from engine.core.words import capital, listed
from saves.store import OpenGame
from tui.drawing.grid import Action
from tui.drawing.text import Row, first_that_fits, width
from tui.play.keys import Key, key
from tui.play.pacing import Pacing
from tui.screens.session import ScreenSession
from tui.server import presence, seats
from tui.server.tables.room import Room
from tui.server.venue import ServerVenue

if TYPE_CHECKING:
    from tui.server.screens.connection import ScreenConnection


class ServerScreenSession(ScreenSession):
    def __init__(
        self, visit: ScreenConnection, room: Room, game: OpenGame, pacing: Pacing, changed: Action
    ) -> None:
        self._visit, self._room = visit, room
        super().__init__(visit, ServerVenue(visit, room, game), pacing, changed)

    def waiting_keys(self) -> list[Key]:
        visit, keys = self._visit, super().waiting_keys()
        if self._room.info.outcome and self.standstill(0):
            keys.append(key("enter", visit.go_home, "lobby", commits=True))
        elif seats.can_take_back(visit) and not self._room.info.outcome:
            take_back = partial(seats.take_back, visit)
            keys.insert(0, key("t", take_back, "take my seat back from the bot"))
        return keys

    def _waiting_row(self, columns: int) -> Row:
        visit, room = self._visit, self._room
        info, site = room.info, visit.site
        if info.outcome:
            return [(f"{capital(info.outcome)}.", "bold warn")]
        awaited = presence.awaited_in_public(info)
        names = listed(site.name_of(place.player) for place in awaited) or "any reactions"
        short: Row = [(f"Waiting for {names}", "bold text")]
        words = short
        if len(awaited) == 1:
            own = tuple(seat for seat in awaited[0].seats if seat in info.waiting)
            away = [(", who is away", "warn")] * (not room.is_here(awaited[0].player))
            words = [*short, (" (", "dim"), *presence.seat_names(info, own), (")", "dim"), *away]
        company = [] if visit.company.has_strip else presence.company_row(site, room)
        gap = max(3, columns - width(words) - width(company))
        return first_that_fits(columns, [*words, (" " * gap, ""), *company], words, short)
