"""A connection on the full screen. It runs an app of its own."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from time import monotonic

from textual import events

from engine.scenarios import SCENARIOS
from engine.shared_table import Snapshot
from saves.server.tables import Said, TableInfo
from saves.settings import settings_data
from tui.drawing.grid import Action
from tui.plain.crash_recorder import InputLog
from tui.play.guard import LOOKED_AWAY_SECONDS
from tui.play.workers import Cancellable
from tui.screens.dialogs import Message
from tui.server.connection.arrival import Arrival
from tui.server.connection.base import Connection
from tui.server.connection.channel import ClientChannel, Hosting
from tui.server.connection.client import paragraphs
from tui.server.screens.app import RemoteApp, look_of
from tui.server.screens.door import DoorScreen, PersonalCodeScreen
from tui.server.screens.gathering import GatheringScreen
from tui.server.screens.hosting import HostingDialog
from tui.server.screens.lobby import LobbyScreen
from tui.server.state import ServerState
from tui.server.tables.room import Room
from tui.terminal.abilities import Abilities
from tui.terminal.remote_driver import GIVE_BACK, TAKE_OVER

_LOBBY_SECONDS = 0.3  # Its changes are gathered for so long.
_LONGEST_HOLD = 1.0
_BELL = "\a"


class ScreenConnection(Connection):
    def __init__(self, state: ServerState, channel: ClientChannel, abilities: Abilities) -> None:
        super().__init__(state, channel, abilities)
        self._arrival = Arrival(self)
        self._last_input = monotonic()
        self._lobby_timer: Cancellable | None = None

    def begin(self, window: tuple[int, int], command: str) -> None:
        self.app = RemoteApp(self, window, first=partial(self._arrival.begin, command))
        self.channel.write(TAKE_OVER)
        self.state.run_app(self.app.run_beside_others())

    def say_goodbye(self, words: str) -> None:
        self.channel.write(GIVE_BACK + paragraphs(words))

    def _close_view(self) -> None:
        with self.app.entered():
            self.app.exit()
            self.app.close_screens()

    # Input and output

    def receive(self, data: bytes) -> None:
        with self.app.entered(changing=False):  # Or the view is updated before each key as well.
            super()._guarded(partial(self._read, data))

    def _take_events(self, found: Sequence[events.Event]) -> None:
        if self.channel.allows_events(len(found)):
            self._last_input = monotonic()
            for event in found:
                self.app.receive(event)

    def resize(self, window: tuple[int, int]) -> None:
        self._guarded(partial(self.app.set_window, window))

    def _guarded(self, action: Action) -> None:
        with self.app.entered():
            super()._guarded(action)

    def _work(self) -> None:
        self.app.wake()

    def hold(self) -> Action:
        """So no half-way frame flashes up while a move is written, and keys typed ahead count.

        It ends by itself if the disk is slow.
        """
        let_go = self.app.hold()
        timer = self.after(_LONGEST_HOLD, let_go)

        def release() -> None:
            timer.stop()
            let_go()

        return release

    def new_question(self, *, unannounced: bool = False) -> None:
        self.app.new_question(unannounced=unannounced)

    def player_changed(self) -> None:
        if not self.closed:
            self.app.change_look(look_of(self))

    # What a connection shows

    def open_door(self, code: str) -> None:
        self.app.go_to(door := DoorScreen(self._arrival))
        if code:
            self._arrival.try_code(code, door.code_judged)

    def show_first_code(self, code: str, then: Action) -> None:
        self.app.go_to(PersonalCodeScreen(code, then))

    def show_lobby(self) -> None:
        self.app.go_to(LobbyScreen(self, self._arrival))

    def show_hosting(self, hosting: Hosting) -> None:
        self.app.open(HostingDialog(hosting))

    def start_puzzle(self, name: str) -> None:
        self.app.start_puzzle(name)

    def _entered(self, room: Room) -> None:
        self.app.chat.enter(room)

    def note(self, words: str) -> None:
        self.app.chat.hear([Said("", words)])

    def _show_room(self, room: Room) -> None:
        if room.info.started:
            self.app.show_game(self._game_in(room))
        else:
            self.app.go_to(GatheringScreen(self, room))

    def tell(self, title: str, words: str) -> None:
        with self.app.under_typing():
            self.app.open(Message(title, [[(words, "text")]]))

    def notify(self, words: str) -> None:
        """It must not take the keyboard from him while he types."""
        if self.app.is_typing:
            self.note(words)
        else:
            super().notify(words)

    def hurry(self, words: str) -> None:
        if self.settings.bell:
            self.channel.write(_BELL)
        super().hurry(words)

    def lobby_changed(self) -> None:
        def redraw() -> None:
            self._lobby_timer = None

        if self.room is None and self._lobby_timer is None:
            self._lobby_timer = self.after(_LOBBY_SECONDS, redraw)

    def call_to(self, info: TableInfo) -> None:
        """Alone against bots he knows that already."""
        if len(info.places) < 2 and monotonic() - self._last_input < LOOKED_AWAY_SECONDS:
            return
        if self.settings.bell:
            self.channel.write(_BELL)
        if self.room and not self.is_at(info):
            words = f"Another table waits for you: {SCENARIOS[info.scenario].title}."
            self.do(partial(self.note, words))

    def room_changed(self, snapshots: Sequence[Snapshot], said: Sequence[Said]) -> None:
        def follow() -> None:
            if self._session:
                self._session.follow(snapshots)
            elif self.room and self.room.snapshot:
                self._show_room(self.room)
                self.new_question(unannounced=True)
            self.app.chat.hear(said)

        session = self._session
        if session and snapshots and not said and self.app.shows_table:
            self._guarded(lambda: self.redraw() if session.follow(snapshots) else None)
        else:
            self.do(follow)

    def _steps(self) -> InputLog:
        seen = {"size": self.app.window, "settings": settings_data(self.settings)}
        return replace(self._input_log.steps(self._session, plain=False), circumstances=seen)
