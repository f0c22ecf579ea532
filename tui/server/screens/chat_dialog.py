"""The people at a table, and what they have said."""

from collections.abc import Iterator

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.geometry import Size

from engine.core.words import listed
from saves.server.tables import Said
from tui.drawing.text import Row
from tui.play.keys import Key, key
from tui.screens.base import Dialog
from tui.server.connection import presence
from tui.server.connection.base import Connection
from tui.server.connection.keeping import invitation
from tui.server.connection.proposals import Proposals
from tui.server.limits import LONGEST_CHAT_LINE, LONGEST_NAME
from tui.server.screens.seats import SeatsDialog
from tui.server.tables import chat, places, timing
from tui.server.tables.room import Room
from tui.server.typed import plain
from tui.widgets.text import Text, TextField, content, titled
from tui.widgets.text_view import TextView


def chat_row(line: Said) -> Row:
    if not line.name:
        return [(plain(line.text), "italic dim")]
    if line.aside:
        return [
            ("(watching) ", "dim"),
            (f"{plain(line.name)}: ", "lit"),
            (plain(line.text), "text"),
        ]
    return [(f"{plain(line.name)}: ", "bold lit"), (plain(line.text), "text")]


def _dated_rows(lines: tuple[Said, ...]) -> Iterator[Row]:
    for day, when, line in chat.dated(lines):
        if day:
            yield [(" ", ""), (day, "bold dim")]
        yield [(" ", ""), (when and f"{when} ", "dim"), *chat_row(line)]


class ChatView(TextView, can_focus=False):
    """Its lines hang, so that nobody can begin a row with another's name."""

    _chat: tuple[Said, ...] = ()
    _room_for = Size()

    def on_resize(self) -> None:
        """It comes with every new line too."""
        if self.size != self._room_for:
            self._room_for = self.size
            self.scroll_end()

    def follow(self, lines: tuple[Said, ...]) -> None:
        """It stays where it is while it is scrolled back."""
        if lines != self._chat:
            self._chat, at_end = lines, self.scroll_y >= self.max_scroll_y
            self.show(list(_dated_rows(lines)), at=-1 if at_end else None)


class ChatDialog(Dialog):
    AUTO_FOCUS = "TextField"
    closes_on_click = False

    def __init__(self, connection: Connection, room: Room) -> None:
        super().__init__()
        self._connection, self._room = connection, room
        self._people = titled(Text(classes="box"), "At this table", f"code {room.info.code}")
        self._said = ChatView()
        self._field = TextField(connection.chat_draft, limit=LONGEST_CHAT_LINE)
        entry = Horizontal(Text([("› ", "lit")]), self._field)
        self._box = titled(Vertical(self._said, entry, classes="box"), "Chat")
        self._refusal, self._remark = "", ("", "")

    @property
    def _is_here(self) -> bool:
        return self._room is self._connection.room

    def compose_body(self) -> ComposeResult:
        yield self._people
        yield self._box

    def _people_rows(self) -> list[Row]:
        state, room = self._connection.state, self._room
        info, rows = room.info, []
        for place in filter(lambda place: place.player, info.places):
            name = presence.person(state, room, place)
            gap = " " * max(2, LONGEST_NAME // 2 + 2 - len(name[-1][0]))
            note = f"  {', '.join(presence.remarks(room, place))}"
            rows.append([*name, (gap, ""), *presence.seat_names(info, place.seats), (note, "dim")])
        if timing.is_timed(info):
            rows.append([(f"Clock: {timing.terms(info)}", "dim")])
        if watching := presence.watchers(state, room):
            hears = chat.hears_asides(info, self._connection.player_id)
            hidden = "" if hears else " (their chat is hidden: Tab)"
            rows.append([(f"Watching: {listed(watching)}{hidden}", "dim")])
        if info.started and (line := invitation(state, info)[1]):
            rows.append([("For a substitute: ", "dim"), (line, "text")])
        return rows

    def update_body(self) -> None:
        self._people.show(*self._people_rows())
        self._said.follow(self._room.chat_for(self._connection.player_id))
        warning = self._refusal
        if not self._is_here:
            warning = "this table is closed"
        elif len(self._field.value) >= LONGEST_CHAT_LINE:
            warning = f"a line has at most {LONGEST_CHAT_LINE} characters"
        readers = presence.readers(
            self._connection.state, self._room.info, self._connection.player_id
        )
        remark = (warning, "bold warn") if warning else (readers, "dim")
        if remark != self._remark:
            self._remark, self._box.border_subtitle = remark, content([remark])

    def _say(self) -> None:
        text = plain(self._field.value)
        if not (text and self._is_here):
            self.close()
        elif self._connection.say(text):
            self._field.value = self._refusal = ""
            self._said.scroll_end(animate=False, immediate=True)
        else:
            self._refusal = "too many lines: wait a moment"

    def closed(self) -> None:
        self._connection.chat_draft = self._field.value
        self._room.mark_read(self._connection.player_id)

    def _open_seats(self) -> None:
        self.app.open(SeatsDialog(self._connection, self._room))

    def keys(self) -> list[Key]:
        info, here = self._room.info, self._is_here
        keys = [
            key("enter", self._say, "send" if here and self._field.value else ""),
            key("escape", self.close, "close"),
        ]
        if here and places.is_running(info) and places.playing(info, self._connection.player_id):
            keys.append(key("tab", self._open_seats, "seats, resign"))
        elif here and Proposals(self._connection, self._room).steps():
            keys.append(key("tab", self._open_seats, "take a seat"))
        (scroll,) = self._said.keys()
        return [*keys, Key(("up", "down", "pageup", "pagedown"), scroll.act, "↑↓", "scroll")]
