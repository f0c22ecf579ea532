"""One player's stay on the server: who he is, and the table that he is at.

`screens/` shows it on the full screen, and `plain/` in lines of text.
"""

import asyncio
from abc import abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cached_property, partial
from typing import TypeVar

from engine.core.contract import Seat
from engine.core.errors import BadInputError
from engine.core.words import capital, stopped
from engine.shared_table import SharedTable, Snapshot
from saves.progress import Progress
from saves.server.players import AUTOMATIC, Player
from saves.server.tables import Place, Said, TableInfo
from saves.settings import Settings
from saves.store import OpenGame
from tui.drawing.grid import Action
from tui.plain.crash_recorder import InputLog
from tui.play.scorekeeper import score_rounds_left
from tui.play.session import Session
from tui.server import codes, keys
from tui.server.connection.channel import ClientChannel, Hosting
from tui.server.connection.client import Client
from tui.server.connection.clocks import Countdown
from tui.server.connection.daily import ServerDailies
from tui.server.connection.presence import seats_named
from tui.server.connection.rounds_left import own_table
from tui.server.input_logs import RemoteInputLog
from tui.server.services import Connected
from tui.server.state import ServerState
from tui.server.tables import places
from tui.server.tables.room import Room
from tui.server.typed import plain
from tui.terminal.abilities import Abilities

T = TypeVar("T")


class Connection(Client):
    home_name = "Lobby"

    def __init__(self, state: ServerState, channel: ClientChannel, abilities: Abilities) -> None:
        super().__init__(state, channel, abilities)
        self.room: Room | None = None
        self.chat_draft = ""  # A line that he has begun and put aside.
        self.known_code = ""  # The digest of a personal code that was given or shown here.
        self._player = Player("", "")  # Until he has logged in.
        self._session: Session | None = None
        self.countdown = Countdown(state.clock, lambda: self.do(lambda: None))
        self._input_log = RemoteInputLog()
        self._notices: dict[str, str] = {}  # Left for him while he was away, by table.

    def close(self) -> None:
        super().close()
        self.countdown.stop()
        for step in (self._close_view, self._leave_room):
            try:
                step()
            except Exception as error:  # It must not keep him listed as present.
                self.state.report(error, "on closing a connection")
        self.state.depart(self)

    def leave(self, *, ascii_only: bool = True) -> None:
        """Plain text has a daily deal's line in ASCII, which a screen reader can say."""
        self._remember_table("")
        if not self.player_id:
            self.end("")
            return
        line = self.dailies.parting_line(ascii_only=ascii_only)
        way_back = "" if self.channel.caller.hosting else " Come back with the same line."
        self.end("\n".join([*line, f"Your games are saved.{way_back}"]))

    def _report(self, error: Exception) -> None:
        self.state.report(error, f"in a connection from {self.channel.caller.address}", self._steps)
        if not self.closed:  # Or a fault in showing his table would meet him at every visit.
            self._remember_table("")

    def _read(self, data: bytes) -> None:
        self.state.notifier.hear_from(self.player_id)
        super()._read(data)

    def note_input(self, given: str) -> None:
        """For a report. What is typed elsewhere than at a game may be a name or a code."""
        if self._session:
            self._input_log.note(self._session, given)

    # What the full screen and plain text each do in their own way

    @abstractmethod
    def begin(self, window: tuple[int, int], command: str) -> None: ...

    @abstractmethod
    def open_door(self, code: str) -> None:
        """Ask a newcomer for a code or a name. `code` came with his command."""

    @abstractmethod
    def show_first_code(self, code: str, then: Action) -> None:
        """The personal code of a newcomer who has no key."""

    @abstractmethod
    def show_lobby(self) -> None: ...

    @abstractmethod
    def show_hosting(self, hosting: Hosting) -> None: ...

    @abstractmethod
    def start_puzzle(self, name: str) -> None:
        """From the lobby. Raises BadInputError."""

    @abstractmethod
    def _entered(self, room: Room) -> None: ...

    @abstractmethod
    def _show_room(self, room: Room) -> None: ...

    @abstractmethod
    def _close_view(self) -> None: ...

    @abstractmethod
    def _steps(self) -> InputLog:
        """Those that repeat a fault."""

    @abstractmethod
    def tell(self, title: str, words: str) -> None: ...

    @abstractmethod
    def note(self, words: str) -> None:
        """Among the table's news, for him alone."""

    @abstractmethod
    def lobby_changed(self) -> None: ...

    @abstractmethod
    def call_to(self, info: TableInfo) -> None:
        """A table has begun to wait for him."""

    @abstractmethod
    def room_changed(self, snapshots: Sequence[Snapshot], said: Sequence[Said]) -> None: ...

    def new_question(self, *, unannounced: bool = False) -> None:
        """Only keys need guarding. Plain text notices by itself that a line was overtaken."""

    def ring(self) -> None:
        """`call_to` rings for him, wherever he is."""

    def notify(self, words: str) -> None:
        """Of what another player has done to his seat."""
        self.tell("Your seat", words)

    def hurry(self, words: str) -> None:
        """His time at some table is running out."""
        self.note(words)

    def refuse(self, why: str) -> None:
        self.tell("That did not work", stopped(capital(why)))

    def prepare(self, make: Callable[[], T], then: Callable[[T], object]) -> None:
        """On a thread, so that no table waits. It is dropped if he is moved elsewhere meanwhile."""
        room = self.room
        self.when_done(
            asyncio.to_thread(make), lambda made: self.room is room and then(made), self.refuse
        )

    def attempt(self, action: Action) -> None:
        try:
            action()
        except BadInputError as error:
            self.refuse(str(error))

    @property
    def warning(self) -> str:
        trouble = self.room.trouble if self.room else self.state.trouble
        return trouble and f"The server cannot save ({trouble}). Play goes on when it can."

    # The player

    @property
    def player(self) -> Player:
        return self.state.roster.players.get(self._player.id, self._player)

    @property
    def player_id(self) -> str:
        return self._player.id

    @property
    def settings(self) -> Settings:
        return self.player.settings

    @property
    def key(self) -> str | None:
        return self.channel.caller.key

    @cached_property
    def progress(self) -> Progress:
        return self.state.roster.progress_of(
            self.player, partial(self.state.played_by, self.player.id)
        )

    @cached_property
    def dailies(self) -> ServerDailies:
        return ServerDailies(self.state, self.player_id, self.progress, self.play, self.enter)

    @property
    def ascii_only(self) -> bool:
        return self.player.settings.ascii or not self.abilities.unicode

    @property
    def colours(self) -> str:
        chosen = self.player.colours
        return self.abilities.colours if chosen == AUTOMATIC else chosen

    def log_in(self, player: Player) -> None:
        self.channel.logged_in()
        now = self.state.clock.now()
        self.store(replace(keys.used(player, self.key, now), seen=now))
        self.state.arrive(self)
        self.state.notifier.hear_from(player.id)
        self._notices = self.state.tables.notices_for(player.id)
        self.state.log(f"{player.name} connects from {self.channel.caller.address}")

    def with_progress(self, then: Action) -> None:
        """A long file is read in steps, between which the others play on."""

        async def read() -> None:
            while not self.progress.is_read:
                await asyncio.sleep(0)
                self.progress.read_on()

        def go_on(_: None = None) -> None:
            if warning := self.progress.warning:
                self.state.log(f"{self.state.folder.progress(self.player_id)}: {warning}")
            then()
            score_rounds_left(self, partial(own_table, self.state, self.player_id))

        go_on() if self.progress.is_read else self.when_done(read(), go_on, self.refuse)

    def tell_notices(self) -> None:
        """Once he has arrived, since going to a screen closes what was said before."""
        notices, self._notices = self._notices, {}
        if messages := self.player.messages:
            self.store(replace(self.player, messages=()))
            self.notify(plain(" ".join(messages)))
        for code, words in notices.items():
            self.notify(plain(words))
            self.state.start(self.state.tables.mark_told(code, self.player_id))

    def store(self, player: Player) -> None:
        """Make it from `self.player` on the spot, or it undoes what another window has stored."""
        self._player = player
        self.state.roster.store(player)
        self.player_changed()
        for other in self._other_windows():
            other.do(other.player_changed)

    def player_changed(self) -> None:
        """In this window or another. Plain text looks at his settings as it needs them."""

    def _other_windows(self) -> list[Connected]:
        return [each for each in self.state.windows_of(self.player_id) if each is not self]

    def keep_setting(self, settings: Settings, name: str) -> None:
        own = replace(self.player.settings, **{name: getattr(settings, name)})
        self.store(replace(self.player, settings=own))

    def rename(self, written: str) -> None:
        self.store(self.state.roster.renamed(self.player, written))

    def renew_code(self, show: Callable[[str], object]) -> None:
        def renewed(code: str) -> None:
            self.known_code = codes.digest(code)
            show(code)

        self.when_done(self.state.roster.renew_code(self.player_id), renewed, self.refuse)

    # Tables

    @property
    def own_place(self) -> Place | None:
        return places.playing(self.room.info, self.player_id) if self.room else None

    @property
    def table_code(self) -> str:
        return self.room.info.code if self.room else ""

    def is_at(self, info: TableInfo) -> bool:
        return self.room is not None and self.room.info.code == info.code

    def go_home(self) -> None:
        self._leave_room()
        self._remember_table("")
        self.show_lobby()

    def leave_table(self, code: str) -> None:
        self.when_done(self.state.tables.leave(code, self.player_id), lambda _: None, self.refuse)

    def open_table(self, info: TableInfo, table: SharedTable | None = None) -> None:
        self.attempt(lambda: self._enter(self.state.tables.new(info, table)))

    def play(self, game: OpenGame, *, swapped: bool = False) -> None:
        """Start this game: alone, or once the people of the table that has just ended agree.

        If it is `swapped`, its people are that table's places in their order, with new seats.
        """
        record, room, people = game.table.record(), self.room, game.table.people
        info = places.new_info(
            record.scenario, record.options, record.holders, people, self.player_id, record.box
        )
        # A lone player's seed may be short.
        if room is None or places.is_solitary(room.info) or len(people) < 2:
            self.open_table(info, SharedTable(record))
            return
        seating = people if swapped else tuple(place.seats for place in room.info.places)
        wanted = zip(seating, (place.player for place in room.info.places), strict=True)
        own = next((seats for seats, player in wanted if player == self.player_id), ())

        def sit(sequel: Room) -> None:
            """If another has offered him other seats, he sees them first."""
            if (place := places.place_of(sequel.info, self.player_id)) and place.seats == own:
                self.take_kept_place(sequel)

        self.attempt(lambda: self.enter(room.sequel(info, SharedTable(record), seating), sit))

    def enter(self, code: str, first: Callable[[Room], object] = lambda room: None) -> None:
        """Go to a table, and there do `first`."""
        then = partial(self._enter, first=first)
        self.when_done(self.state.tables.open(code), then, self.room_closed)

    def _enter(self, room: Room, first: Callable[[Room], object] = lambda room: None) -> None:
        refusal = ""
        try:
            first(room)
        except BadInputError as error:
            refusal = str(error)

        def arrive() -> None:
            if room.closed:
                self.room_closed(room.why_closed)
                return
            if room is not self.room:
                self._leave_room()
                if not room.is_here(self.player_id):
                    room.tell_guests(f"{self.player.name} is here.")
                self.room = room
                room.guests.append(self)
                self._entered(room)
            self._remember_table(room.info.code)
            self._session = None
            self._show_room(room)
            if refusal:
                self.refuse(refusal)
            self.tell_notices()

        self.when_shown(room, arrive)

    def when_shown(self, room: Room, then: Action = lambda: None) -> None:
        """The screen waits for what has just been done to be on disk."""
        release = self.hold()

        def shown() -> None:
            self.do(then)
            release()

        room.when_shown(shown)

    def begin_session(self, session: Session) -> None:
        """It is kept up with his table."""
        self._session = session

    def _game_in(self, room: Room) -> OpenGame:
        return OpenGame(room.follower(self.player_id), self.state.folder.table(room.info.code))

    def _remember_table(self, code: str) -> None:
        """A window that leaves its table keeps the way back to another window's."""
        code = code or next(filter(None, (each.table_code for each in self._other_windows())), "")
        if self.player_id and self.player.table != code:
            self.store(replace(self.player, table=code))

    def _leave_room(self) -> None:
        room, self.room, self._session = self.room, None, None
        if room:
            room.guests.remove(self)
            if not room.is_here(self.player_id):
                room.tell_guests(f"{self.player.name} has gone.")
            self.state.tables.close_if_idle(room)

    def may_speak(self) -> bool:
        """It uses up a line of what all his windows together may say."""
        return self.state.chat_allowances[self.player_id].spend()

    def say(self, text: str) -> bool:
        """To his table. Says whether it was sent: not if he has said too much of late."""
        assert self.room
        if not self.may_speak():
            return False
        self.room.say(self.player_id, text)
        self.when_shown(self.room)
        return True

    def room_closed(self, why: str) -> None:
        self.do(self.go_home)
        if why:
            self.do(partial(self.tell, "The table is closed", why))
        self.do(self.tell_notices)

    # Sitting down

    def sit_down(self, seats: tuple[Seat, ...], room: Room) -> None:
        """He may be on his way to that room still. Raises BadInputError."""
        own = places.place_of(room.info, self.player_id)
        if own is None or own.left or own in places.expected(room.info):
            self.state.tables.check_allowance(self.player_id)
        how = partial(places.seated, player=self.player_id, seats=seats, name=self.player.name)
        room.change(how, f"{self.player.name} takes {seats_named(room.info, seats)}.")

    def can_take_kept_place(self, room: Room) -> bool:
        own = places.playing(room.info, self.player_id)
        return bool(own and (own.kept or own.left) and not room.info.outcome)

    def take_kept_place(self, room: Room) -> None:
        """If he has one there. Raises BadInputError."""
        own = places.playing(room.info, self.player_id)
        if own and self.can_take_kept_place(room):
            self.sit_down(own.seats, room)

    def join(self, code: str) -> None:
        """Take the one open place. Among several, or to see a box first, he sits at the table."""

        def sit(room: Room) -> None:
            self.take_kept_place(room)
            free = [] if room.info.box else places.open_to(room.info, self.player.name)
            if len(free) == 1 and not places.place_of(room.info, self.player_id):
                self.sit_down(free[0].seats, room)

        self.enter(code, sit)
