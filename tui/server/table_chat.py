"""What a player hears from the others at his table, and says to them."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import TYPE_CHECKING

from saves.server.tables import Said
from tui.server.limits import Allowance
from tui.server.presence import title_of
from tui.server.tables import places
from tui.server.tables.room import Room

if TYPE_CHECKING:
    from tui.server.connection import Connection


class TableChat(ABC):
    def __init__(self, visit: Connection) -> None:
        self._visit = visit
        self._unread = 0  # Lines of other people.
        self._allowance = Allowance(visit.site.limits.chat_lines_per_minute / 60, 60)

    def enter(self, room: Room) -> None:
        place = places.place_of(room.info, self._visit.player_id)
        missed = room.info.said - place.read if place else 0
        self._unread = sum(bool(line.name) for line in room.chat[-missed:]) if missed else 0

    @abstractmethod
    def hear(self, said: Sequence[Said]) -> None: ...

    def standing_offers(self) -> list[Said]:
        """The next games of this table in which a place waits for him."""
        visit = self._visit
        codes = visit.room.info.sequels.values() if visit.room else ()
        return [
            Said("", f"A place is kept for you in the next game: {title_of(info)}.")
            for info in filter(None, map(visit.site.tables.get, codes))
            if places.is_kept_for(info, visit.player_id)
        ]

    def note(self, words: str) -> None:
        self.hear([Said("", words)])

    def say(self, text: str) -> bool:
        """Says whether it was sent: not if he has said too much of late."""
        visit, room = self._visit, self._visit.room
        assert room
        if not self._allowance.spend():
            return False
        room.say(visit.player.name, text)
        visit.when_shown(room)
        return True
