"""A player's stay on the server in plain text: conversations take the place of screens."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from engine.scenarios import SCENARIOS
from engine.shared_table import Snapshot
from saves.server.tables import Said, TableInfo
from saves.settings import FASTEST_PACE, Settings
from tui.drawing.grid import Action
from tui.plain.puzzle import start_puzzle
from tui.play.pacing import Pacing
from tui.play.session import Session
from tui.server.connection.arrival import Arrival
from tui.server.connection.channel import Hosting
from tui.server.connection.clocks import own_time
from tui.server.connection.venue import ServerVenue
from tui.server.plain.chat import PlainChat
from tui.server.plain.door import DoorTalk, tell_personal_code
from tui.server.plain.gathering import GatheringTalk
from tui.server.plain.lines import LineConnection
from tui.server.plain.lobby import LobbyTalk
from tui.server.plain.table import RemoteTableTalk
from tui.server.tables.room import Room

_TURN_BY_TURN = 0  # Among the paces.


class PlainConnection(LineConnection):
    def begin(self, window: tuple[int, int], command: str) -> None:
        self.chat, self._arrival = PlainChat(self), Arrival(self)
        self.resize(window)
        self.do(partial(self._arrival.begin, command))

    @property
    def settings(self) -> Settings:
        """The reader sets his own pace, but bots alone would rush to the end of the game."""
        unattended = self.room and all(place.stand_in for place in self.room.info.places)
        return replace(super().settings, pace=_TURN_BY_TURN if unattended else FASTEST_PACE)

    def note(self, words: str) -> None:
        self.chat.hear([Said("", words)])

    def _entered(self, room: Room) -> None:
        self.chat.enter(room)
        left, _ = own_time(self.state, room.info, self.player_id)
        if left:
            self.note(f"Your clock: {left}.")

    def open_door(self, code: str) -> None:
        self.talk_to(door := DoorTalk(self, self._arrival))
        door.say("Welcome to Casus.")
        if code:
            self._arrival.try_code(code, door.say)

    def show_first_code(self, code: str, then: Action) -> None:
        tell_personal_code(self, code)
        then()

    def show_lobby(self) -> None:
        self.talk_to(LobbyTalk(self, self._arrival))

    def show_hosting(self, hosting: Hosting) -> None:
        first = "Your server is running. Send your friends this line:"
        self.write_lines([first, hosting.line, *hosting.remarks, "Type line to hear it again."])

    def start_puzzle(self, name: str) -> None:
        start_puzzle(self, name)

    def lobby_changed(self) -> None:
        """Its lists are read when they are asked for, but a full disk is news."""
        if self._holds:
            self.redraw()

    def call_to(self, info: TableInfo) -> None:
        if len(info.places) > 1 and not self.is_at(info):
            title = SCENARIOS[info.scenario].title
            self.note(f"A table waits for you: {title}. It is among your games.")

    def _show_room(self, room: Room) -> None:
        if not room.info.started:
            self.talk_to(GatheringTalk(self, self.chat, room))
            return
        venue = ServerVenue(self, room, self._game_in(room))
        session = Session(self, venue, Pacing(), lambda: talk.session_changed())
        self._session, talk = session, RemoteTableTalk(self, self.chat, room, session)
        self.talk_to(talk)
        talk.begin()

    def _leave_room(self) -> None:
        if self.room:
            self.room.mark_read(self.player_id)
        super()._leave_room()

    def room_changed(self, snapshots: Sequence[Snapshot], said: Sequence[Said]) -> None:
        def follow() -> None:
            self.chat.hear(said)
            self.chat.remind(briefly=bool(said))
            if self._session:
                self._session.follow(snapshots)
            elif self.room and self.room.snapshot:
                self._show_room(self.room)

        self.do(follow)
