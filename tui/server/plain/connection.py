"""A player's stay on the server in plain text: conversations take the place of pages."""

from __future__ import annotations

from collections import deque
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from textual import events

from engine.scenarios import SCENARIOS
from engine.shared_table import Snapshot
from saves.server.tables import Said, TableInfo
from saves.settings import FASTEST_PACE, Settings
from tui.drawing.ascii import spelt_in_ascii, to_console_font
from tui.drawing.grid import Action
from tui.drawing.text import harmless
from tui.plain.speech import sentence
from tui.plain.talk import Talk
from tui.play.pacing import Pacing
from tui.play.session import Session
from tui.server.connection.base import Connection
from tui.server.connection.keyboard import Keyboard
from tui.server.connection.venue import ServerVenue
from tui.server.input_logs import Steps
from tui.server.plain.chat import PlainChat
from tui.server.plain.door import DoorTalk, tell_personal_code
from tui.server.plain.gathering import GatheringTalk
from tui.server.plain.lobby import LobbyTalk
from tui.server.plain.table import RemoteTableTalk
from tui.server.plain.typist import Typist
from tui.server.state import ServerState
from tui.server.tables.room import Room
from tui.terminal.abilities import Abilities

if TYPE_CHECKING:
    from tui.server.transport.channel import Channel

_TURN_BY_TURN = 0  # Among the paces.


class PlainConnection(Connection):
    chat: PlainChat

    def __init__(
        self,
        state: ServerState,
        channel: Channel,
        abilities: Abilities,
        *,
        terminal: bool,
        echo: bool,
    ) -> None:
        super().__init__(state, channel, abilities)
        self.chat = PlainChat(self)
        self.talk: Talk | None = None
        self._lines: deque[str] = deque()  # Typed, and waiting for their question.
        self._newline = "\r\n" if terminal else "\n"
        self._echoes, self._holds = echo, 0
        self._typist = Typist(self._echo, self._as_shown)
        self._keyboard = Keyboard(self._take_keys, abilities.encoding)
        self._warned = ""

    @property
    def settings(self) -> Settings:
        """The reader sets his own pace, but bots alone would rush to the end of the game."""
        unattended = self.room and all(place.stand_in for place in self.room.info.places)
        return replace(super().settings, pace=_TURN_BY_TURN if unattended else FASTEST_PACE)

    def say_goodbye(self, words: str) -> None:
        self.write_lines(filter(None, [words]))

    def close(self) -> None:
        self._keyboard.stop()
        super().close()

    def _close_view(self) -> None:
        talk, self.talk = self.talk, None
        if talk:
            talk.close()

    def _talk_to(self, talk: Talk) -> None:
        self._close_view()
        self.talk = talk

    def new_question(self, *, unannounced: bool = False) -> None:
        """A typed line is no stray key."""

    # Input and output

    def _read(self, data: bytes) -> None:
        self._keyboard.feed(data)

    def _take_keys(self, keys: list[events.Event]) -> None:
        self._guarded(lambda: self._take_lines(self._typist.take(keys)))

    def _take_lines(self, lines: list[str]) -> None:
        self._lines += lines
        if self._typist.interrupted:
            self.leave()
        elif lines or self._typist.ended:
            self.channel.allows_events(len(lines), waiting=len(self._lines))
            self.redraw()

    def end_of_input(self) -> None:
        """What was typed is still answered."""
        self.receive(b"\n" * bool(self._typist.unfinished))
        self._typist.ended = True
        self.redraw()

    def _echo(self, text: str) -> None:
        self.channel.write(text * self._echoes)

    def _as_shown(self, text: str) -> str:
        if self.ascii_only:
            return spelt_in_ascii(text)
        return to_console_font(text) if self._abilities.console else text

    def write_lines(self, lines: Iterable[str]) -> None:
        text = self._as_shown("".join(harmless(line) + self._newline for line in lines))
        if text and not self.closed:
            typed = self._typist.echoed if self._echoes else ""  # It is shown again below the news.
            self.channel.write(self._newline * bool(typed) + text + typed)

    def hold(self) -> Action:
        """With no time limit: a line that was typed ahead must not land on the old question."""
        self._holds += 1

        def release() -> None:
            self._holds -= 1
            self.redraw()

        return release

    def _work(self) -> None:
        """One line at a time, and then the other players have their turn."""
        talk = self.talk
        if self._holds:
            self._warn()
        if self._holds or talk is None or not self.keeps_up():
            return
        self._warned = ""
        talk.speak()
        if talk.busy:
            return
        if self._lines:
            line = self._lines.popleft()
            if not self.chat.is_chat(line):
                self._note(line)
            talk.take(line)
            self.redraw()
        elif self._typist.ended:
            self.leave()

    def _warn(self) -> None:
        """Or he would wait for the disk in silence."""
        if self.warning not in ("", self._warned):
            self._warned = self.warning
            self.write_lines([self.warning])

    def _steps(self) -> Steps:
        return self._trail.steps(self._session, plain=True) if self._session else Steps()

    def tell(self, title: str, words: str) -> None:
        self.write_lines([sentence(words)])

    # What a connection shows

    def open_door(self, code: str, *, invited: bool) -> None:
        self._talk_to(door := DoorTalk(self, invited=invited))
        door.say("Welcome to Casus.")
        if code:
            door.try_code(code)

    def show_first_code(self, code: str, then: Action) -> None:
        tell_personal_code(self, code)
        then()

    def show_lobby(self) -> None:
        self._talk_to(LobbyTalk(self))

    def lobby_changed(self) -> None:
        """Its lists are read when they are asked for, but a full disk is news."""
        if self._holds:
            self.redraw()

    def call_to(self, info: TableInfo) -> None:
        if len(info.places) > 1 and not self.is_at(info):
            title = SCENARIOS[info.scenario].title
            self.chat.note(f"A table waits for you: {title}. It is among your games.")

    def _show_room(self, room: Room) -> None:
        if not room.info.started:
            self._talk_to(GatheringTalk(self, room))
            return
        venue = ServerVenue(self, room, self._game_in(room))
        session = Session(self, venue, Pacing(), lambda: talk.session_changed())
        self._session, talk = session, RemoteTableTalk(self, room, session)
        self._talk_to(talk)
        talk.begin()

    def _leave_room(self) -> None:
        if self.room:
            self.room.mark_read(self.player_id)
        super()._leave_room()

    def room_changed(self, snapshots: Sequence[Snapshot], said: Sequence[Said]) -> None:
        def follow() -> None:
            self.chat.hear(said)
            if self._session:
                self._session.follow(snapshots)
            elif self.room and self.room.snapshot:
                self._show_room(self.room)

        self.do(follow)
