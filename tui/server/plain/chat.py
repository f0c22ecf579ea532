"""The other people at a table, in plain text: who is there, and the chat."""

from collections.abc import Iterator, Sequence

from engine.core.errors import BadInputError
from engine.core.words import capital, listed
from engine.scenarios import SCENARIOS
from saves.server.tables import Said, TableInfo
from tui.plain.question import Command
from tui.server.connection import presence, proposals
from tui.server.connection.keeping import holder_of, invitation
from tui.server.limits import LONGEST_CHAT_LINE
from tui.server.plain.lines import SAY, LineConnection
from tui.server.plain.proposals import HOW_TO_ANSWER
from tui.server.tables import chat, timing
from tui.server.tables.room import Room
from tui.server.typed import plain

_LATEST = 15


def seat_names(info: TableInfo, seats: Sequence[str]) -> str:
    return listed(SCENARIOS[info.scenario].game.seat_names[seat] for seat in seats)


def _spoken(line: Said) -> str:
    """`says` keeps a player's words from passing for the game's."""
    who = f"{plain(line.name)}, watching," if line.aside else plain(line.name)
    return f"{who} says: {plain(line.text)}" if line.name else plain(line.text)


def _with_times(lines: Sequence[Said]) -> Iterator[str]:
    for day, when, line in chat.dated(lines[-_LATEST:]):
        if day:
            yield f"{day}."
        yield f"{when} {_spoken(line)}".lstrip()


class PlainChat:
    def __init__(self, connection: LineConnection) -> None:
        self._connection = connection
        self._asked: dict[str, str] = {}
        self._readers = ""  # Of his lines as a watcher, as he was last told.

    def enter(self, room: Room) -> None:
        self._connection.write_lines(_with_times(room.unread_by(self._connection.player_id)))
        self._asked = {}
        self.remind()
        if proposals.has_seat_to_take(self._connection.state, room, self._connection.player_id):
            self._connection.write_lines(["A seat here wants a player. Type takeover to ask."])

    def remind(self, *, briefly: bool = False) -> None:
        """Of each new proposal that waits for his answer. `briefly`, if he has just heard it."""
        connection, room = self._connection, self._connection.room
        asked = proposals.put_to(connection.state, room.info, connection.player_id) if room else {}
        for kind, words in asked.items():
            if self._asked.get(kind) != words:
                how = HOW_TO_ANSWER[kind]
                connection.write_lines([how if briefly else f"{words} {how}"])
        self._asked = asked

    def hear(self, said: Sequence[Said]) -> None:
        self._connection.write_lines(map(_spoken, said))

    def commands(self) -> list[Command]:
        return [
            Command(
                (SAY,),
                "the table hears them; a watcher's are for watchers",
                self._say,
                "and some words",
            ),
            Command(("chat",), "the latest that was said", self._chat),
            Command(("who",), "who is at the table, and its code", lambda _: self.who()),
        ]

    def _say(self, rest: str) -> None:
        text = plain(rest)
        if not text:
            raise BadInputError("After say, give the words.")
        if len(text) > LONGEST_CHAT_LINE:
            raise BadInputError(f"Not sent: a line has at most {LONGEST_CHAT_LINE} characters.")
        if not self._connection.say(text):
            raise BadInputError("Not sent: too many lines. Wait a moment.")
        connection, room = self._connection, self._connection.room
        if room and chat.speaks_aside(room.info, connection.player_id):
            readers = presence.readers(connection.state, room.info, connection.player_id)
            if readers != self._readers:
                self._readers = readers
                connection.write_lines([f"{capital(readers)}."])

    def _chat(self, rest: str) -> None:
        connection = self._connection
        assert connection.room
        lines = connection.room.chat_for(connection.player_id)
        connection.write_lines(_with_times(lines) if lines else ["Nothing has been said."])

    def who(self) -> Iterator[str]:
        state, room = self._connection.state, self._connection.room
        assert room
        info = room.info
        for place in info.places:
            notes = [f"kept for {holder_of(state, place)}" if place.friend else "open"]
            if place.player:
                notes = [state.name_of(place.player), *presence.remarks(room, place)]
            yield f"{seat_names(info, place.seats)}: {', '.join(notes)}."
        if info.bots:
            yield f"Bots play {seat_names(info, tuple(info.bots))}."
        if info.started and timing.is_timed(info):
            yield timing.rule_words(info)
        if watching := presence.watchers(state, room):
            yield f"Watching: {listed(watching)}."
        yield from invitation(state, info)
        yield f"The table's code is {info.code}"
