"""What the table's page shows, and which keys it has, while a remote game waits for others."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from engine.core.words import capital, listed
from tui.drawing.text import Row, clip, first_that_fits, width
from tui.page import Key, key
from tui.ssh import presence, seats
from tui.ssh.remote_session import RemoteSession

if TYPE_CHECKING:
    from tui.ssh.pages.visit import ScreenVisit


class ScreenSession(RemoteSession):
    _visit: ScreenVisit

    def standstill(self, room: int) -> Row:
        if not self._still:
            return []
        stop, info = self.own_stop, self._room.info
        if not room:
            return [("", "")]
        if stop:
            happened: Row = [(stop.happened, "bold text")]
            return first_that_fits(
                room,
                [*happened, (" You have no reaction. The others cannot tell.", "bold lit")],
                [*clip(happened, room - 13), (" No reaction.", "bold lit")],
            )
        if info.outcome:
            return [(f"{capital(info.outcome)}.", "bold warn")]
        return self._waiting_row(room)

    def waiting_keys(self) -> list[Key]:
        visit, stop = self._visit, self.own_stop
        if stop and self.standstill(0):
            passing = partial(self.pass_stop, stop)
            return [
                key(("p", "enter", "space"), passing, "pass", commits=True),
                key("P", self.pass_this_turn, "pass this turn", commits=True),
            ]
        keys = [] if self.standstill(0) else super().waiting_keys()
        if self._room.info.outcome and self.standstill(0):
            keys.append(key("enter", visit.go_home, "lobby", commits=True))
        elif seats.can_take_back(visit) and not self._room.info.outcome:
            take_back = partial(seats.take_back, visit)
            keys.insert(0, key("t", take_back, "take my seat back from the bot"))
        return keys

    def _waiting_row(self, columns: int) -> Row:
        visit, room = self._visit, self._room
        info, site = room.info, visit.site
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
