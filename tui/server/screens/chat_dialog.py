"""The people at a table, and what they have said."""

from __future__ import annotations

from typing import TYPE_CHECKING

from engine.core.words import listed
from saves.server.tables import Said
from tui.drawing.grid import Box
from tui.drawing.text import Row, wrap
from tui.page import LineField, Page
from tui.play.keys import Key, key
from tui.server.connection import presence
from tui.server.limits import LONGEST_CHAT_LINE, LONGEST_NAME
from tui.server.screens.seats import SeatsPage
from tui.server.tables import places
from tui.server.tables.room import Room
from tui.server.typed import plain

if TYPE_CHECKING:
    from tui.server.screens.connection import ScreenConnection

_COLUMNS, _ROWS = 84, 28


def chat_row(line: Said) -> Row:
    if not line.name:
        return [(plain(line.text), "italic dim")]
    return [(f"{plain(line.name)}: ", "bold lit"), (plain(line.text), "text")]


def draw_chat(box: Box, chat: tuple[Said, ...], back: int = 0) -> int:
    """Scrolled `back` so many rows. Returns how far back it really is."""
    rows = [row for line in chat for row in wrap(chat_row(line), box.width, 2)]
    back = max(0, min(back, len(rows) - box.height))
    box.write_rows(rows[max(0, len(rows) - back - box.height) :])
    return back


class ChatPage(Page):
    is_dialog = takes_text = True

    def __init__(self, connection: ScreenConnection, room: Room, draft: LineField) -> None:
        super().__init__(connection.app)
        self._connection, self._room = connection, room
        self._field = draft
        self._back = 0
        self._remark = ""

    def _people(self) -> list[Row]:
        state, room = self._connection.state, self._room
        info, rows = room.info, []
        for place in filter(lambda place: place.player, info.places):
            name = presence.person(state, room, place)
            gap = " " * max(2, LONGEST_NAME // 2 + 2 - len(name[-1][0]))
            note = f"  {', '.join(presence.remarks(room, place))}"
            rows.append([*name, (gap, ""), *presence.seat_names(info, place.seats), (note, "dim")])
        if watching := presence.watchers(state, room):
            rows.append([(f"Watching: {listed(watching)}", "dim")])
        return rows

    def draw(self, box: Box) -> None:
        outer, people = box.centred(_COLUMNS, _ROWS), self._people()
        top, bottom = outer.split_top(len(people) + 2)
        note = [(f"code {self._room.info.code}", "dim")]
        top.frame("At this table", note, style="lit", ground="panel").write_rows(people)
        full = len(self._field.text) >= LONGEST_CHAT_LINE
        remark = f"a line has at most {LONGEST_CHAT_LINE} characters" if full else self._remark
        if self._room is not self._connection.room:
            remark = "this table is closed"
        note = [(remark, "bold warn") if remark else ("everyone here reads it", "dim")]
        inside = bottom.frame("Chat", note, style="lit", ground="panel")
        said, line = inside.split_top(inside.height - 1)
        self._back = draw_chat(said, self._room.chat, self._back)
        line.fill("raised").write(0, 0, [("› ", "lit"), *self._field.row(line.width - 2)])

    def type_text(self, text: str) -> None:
        self._field.add(text)

    def scroll(self, rows: int) -> None:
        self._back = max(0, self._back - rows)

    def _say(self) -> None:
        connection, text = self._connection, plain(self._field.text)
        if not text or self._room is not connection.room:
            connection.app.close_page()
        elif connection.chat.say(text):
            self._field.text, self._back, self._remark = "", 0, ""
        else:
            self._remark = "too many lines: wait a moment"

    def closed(self) -> None:
        self._room.mark_read(self._connection.player_id)

    def keys(self) -> list[Key]:
        connection, info = self._connection, self._room.info
        steps = {"up": -1, "down": 1, "pageup": -10, "pagedown": 10}
        here = self._room is connection.room
        running = here and places.is_running(info) and places.playing(info, connection.player_id)
        seats = key(
            "tab",
            lambda: connection.app.open_page(SeatsPage(connection, self._room)),
            "seats, resign",
        )
        return [
            key("enter", self._say, "send" if here and self._field.text else ""),
            key("escape", connection.app.close_page, "close"),
            *[seats] * bool(running),
            Key(tuple(steps), lambda name: self.scroll(steps[name]), "↑↓", "scroll"),
            *self._field.keys(),
        ]
