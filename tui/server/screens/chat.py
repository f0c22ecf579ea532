"""What a table with other people adds to the screen: the chat key, news, and who is there."""

from collections.abc import Sequence

from saves.server.tables import Said
from tui.drawing.text import Row, wrap
from tui.play.keys import Key, key
from tui.play.workers import Cancellable
from tui.screens.app import PlayerApp
from tui.screens.base import BaseScreen
from tui.server.connection import presence, proposals
from tui.server.connection.base import Connection
from tui.server.screens.chat_dialog import ChatDialog, chat_row
from tui.server.tables import places
from tui.server.tables.room import Room

_STRIP_FROM_ROWS = 40  # A lower window has no row to spare.
_NEWS_SECONDS = 7
_NEWS_COLUMNS, _NEWS_ROWS = 56, 3


class ScreenChat:
    def __init__(self, connection: Connection, app: PlayerApp) -> None:
        self._connection, self._app = connection, app
        self._unread = 0  # Lines of other people.
        self._news: list[Said] = []
        self._timer: Cancellable | None = None

    def enter(self, room: Room) -> None:
        self._unread, self._news = len(room.unread_by(self._connection.player_id)), []

    @property
    def chatting(self) -> bool:
        return any(isinstance(each, ChatDialog) for each in self._app.screens)

    def hear(self, said: Sequence[Said]) -> None:
        if not said or self.chatting:
            return
        self._unread += sum(bool(line.name) for line in said)
        self._news = [*self._news, *said][-_NEWS_ROWS:]
        if self._timer:
            self._timer.stop()
        self._timer = self._connection.after(_NEWS_SECONDS, self._news.clear)

    def _open_chat(self) -> None:
        connection = self._connection
        assert connection.room
        self._unread, self._news = 0, []
        self._app.open(ChatDialog(connection, connection.room))

    def keys(self) -> list[Key]:
        room, top = self._connection.room, self._app.top
        if room is None or not (isinstance(top, BaseScreen) and top.shows_table):
            return []
        company = len(room.info.places) > 1 or len(room.guests) > 1 or self._unread
        label = f"chat ({self._unread})" if self._unread else "chat"
        return [key("c", self._open_chat, label if company else "")]

    @property
    def has_strip(self) -> bool:
        room = self._connection.room
        public = room and room.info.started and (len(room.info.places) > 1 or room.info.listed)
        return bool(public) and self._app.size.height >= _STRIP_FROM_ROWS

    def strip(self) -> list[Row]:
        room = self._connection.room
        if not (room and self.has_strip):
            return []
        lines = room.chat_for(self._connection.player_id)
        latest = [("    ", ""), *chat_row(lines[-1])] if lines else []
        return [[*presence.people_row(self._connection.state, room), *latest]]

    def _standing_offers(self) -> list[Said]:
        """The next games of this table in which a place waits for him."""
        connection = self._connection
        codes = connection.room.info.sequels.values() if connection.room else ()
        return [
            Said("", f"A place is kept for you in the next game: {presence.title_of(info)}.")
            for info in filter(None, map(connection.state.tables.get, codes))
            if places.is_kept_for(info, connection.player_id)
        ]

    def _standing_questions(self) -> list[Said]:
        connection, room = self._connection, self._connection.room
        if room is None:
            return []
        asked = proposals.put_to(connection.state, room.info, connection.player_id)
        keys = "A" if room.info.outcome else "c, Tab"
        questions = [f"{words} Answer under {keys}." for words in asked.values()]
        if proposals.has_seat_to_take(connection.state, room, connection.player_id):
            questions.append("A seat here wants a player. Take it over under c, Tab.")
        return [Said("", words) for words in questions]

    def news(self) -> list[Row]:
        lines = self._news or [*self._standing_questions(), *self._standing_offers()]
        rows = [row for line in lines for row in wrap(chat_row(line), _NEWS_COLUMNS, 2)[:2]]
        return rows[-_NEWS_ROWS:]
