"""What a player hears from the others at his table, and says to them."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Sequence

from saves.server.tables import Said
from tui.server.connection.base import Connection
from tui.server.connection.presence import title_of
from tui.server.limits import Allowance
from tui.server.tables import places
from tui.server.tables.room import Room


class TableChat(ABC):
    def __init__(self, connection: Connection) -> None:
        self._connection = connection
        self.draft = ""  # A line that he has begun and put aside.
        self._unread = 0  # Lines of other people.
        self._allowance = Allowance(connection.state.limits.chat_lines_per_minute / 60, 60)

    def enter(self, room: Room) -> None:
        place = places.place_of(room.info, self._connection.player_id)
        missed = room.info.said - place.read if place else 0
        self._unread = sum(bool(line.name) for line in room.chat[-missed:]) if missed else 0

    @abstractmethod
    def hear(self, said: Sequence[Said]) -> None: ...

    def standing_offers(self) -> list[Said]:
        """The next games of this table in which a place waits for him."""
        connection = self._connection
        codes = connection.room.info.sequels.values() if connection.room else ()
        return [
            Said("", f"A place is kept for you in the next game: {title_of(info)}.")
            for info in filter(None, map(connection.state.tables.get, codes))
            if places.is_kept_for(info, connection.player_id)
        ]

    def say(self, text: str) -> bool:
        """Says whether it was sent: not if he has said too much of late."""
        connection, room = self._connection, self._connection.room
        assert room
        if not self._allowance.spend():
            return False
        room.say(connection.player.name, text)
        connection.when_shown(room)
        return True
