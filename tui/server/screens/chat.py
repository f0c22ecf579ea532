"""What a table with other people adds to the screen: the chat key, news, and who is there."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from saves.server.tables import Said
from tui.drawing.text import Row, wrap
from tui.page import LineField
from tui.play.keys import Key, key
from tui.play.session import Cancellable
from tui.screens.base import BaseScreen
from tui.server.connection import presence
from tui.server.connection.table_chat import TableChat
from tui.server.limits import LONGEST_CHAT_LINE
from tui.server.screens.chat_dialog import ChatPage, chat_row
from tui.server.tables.room import Room

if TYPE_CHECKING:
    from tui.server.screens.connection import ScreenConnection

_STRIP_FROM_ROWS = 40  # A lower window has no row to spare.
_NEWS_SECONDS = 7
_NEWS_COLUMNS, _NEWS_ROWS = 56, 3


class ScreenChat(TableChat):
    _connection: ScreenConnection

    def __init__(self, connection: ScreenConnection) -> None:
        super().__init__(connection)
        self._draft = LineField(limit=LONGEST_CHAT_LINE)  # It outlasts the chat's page.
        self._news: list[Said] = []
        self._timer: Cancellable | None = None

    def enter(self, room: Room) -> None:
        super().enter(room)
        self._news = []

    @property
    def chatting(self) -> bool:
        return any(isinstance(page, ChatPage) for page in self._connection.app.pages)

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
        connection.app.open_page(ChatPage(connection, connection.room, self._draft))

    def keys(self) -> list[Key]:
        room, page = self._connection.room, self._connection.app.top
        if room is None or not (isinstance(page, BaseScreen) and page.shows_table):
            return []
        chat = len(room.info.places) > 1 or len(room.guests) > 1 or self._unread
        label = f"chat ({self._unread})" if self._unread else "chat"
        return [key("c", self._open_chat, label * bool(chat))]

    @property
    def has_strip(self) -> bool:
        room = self._connection.room
        public = room and room.info.started and (len(room.info.places) > 1 or room.info.listed)
        return bool(public) and self._connection.app.size.height >= _STRIP_FROM_ROWS

    def strip(self) -> list[Row]:
        room = self._connection.room
        if not (room and self.has_strip):
            return []
        latest = [("    ", ""), *chat_row(room.chat[-1])] if room.chat else []
        return [[*presence.people_row(self._connection.state, room), *latest]]

    def news(self) -> list[Row]:
        lines = self._news or self.standing_offers()
        rows = [row for line in lines for row in wrap(chat_row(line), _NEWS_COLUMNS, 2)[:2]]
        return rows[-_NEWS_ROWS:]
