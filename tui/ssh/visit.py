"""One player's stay on the server: who he is, his settings, and the table that he is at."""

from __future__ import annotations

import time
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from time import monotonic
from typing import TYPE_CHECKING

from engine.core.errors import BadInputError
from engine.scenarios import HUMAN, SCENARIOS
from engine.shared_table import SharedTable, Still
from engine.table import Table
from saves.rounds import Round, with_round
from saves.server.players import AUTOMATIC, Player
from saves.server.tables import Place, Said, TableInfo
from saves.settings import Settings
from saves.store import OpenGame
from themes import DEFAULT_THEME, THEMES
from tui.drawing.grid import Action, Box
from tui.drawing.look import Look
from tui.guard import LOOKED_AWAY_SECONDS
from tui.pacing import Pacing
from tui.page import Audience, Cancellable, Key
from tui.presenter import presenter_for
from tui.screens.dialogs import Message
from tui.ssh import places
from tui.ssh.arrival import Arrival
from tui.ssh.company import Company
from tui.ssh.pages.gathering import GatheringPage
from tui.ssh.pages.lobby import LobbyPage
from tui.ssh.pages.menu_items import menu_items
from tui.ssh.pages.open_table import OpenTablePage
from tui.ssh.remote_session import RemoteSession
from tui.ssh.remote_stack import RemoteStack
from tui.ssh.room import Room
from tui.ssh.screen import BELL, look_for
from tui.ssh.site import Site
from tui.terminal import Abilities
from tui.widgets.menu import Item

if TYPE_CHECKING:
    from tui.ssh.line import Line

_LOBBY_SECONDS = 0.3  # Its changes are gathered for so long.


class Visit(RemoteStack):
    home_name = "Lobby"

    def __init__(self, site: Site, line: Line, abilities: Abilities) -> None:
        self._abilities = abilities
        self._player = Player("", "")  # Until he has logged in.
        self.room: Room | None = None
        self.company = Company(self)
        self.arrival = Arrival(self)
        self._session: RemoteSession | None = None
        self._lobby_timer: Cancellable | None = None
        super().__init__(site, line, self._look_now())

    def begin(self, window: tuple[int, int], command: str) -> None:
        self.resize(window)
        self.do(partial(self.arrival.begin, command))

    def close(self) -> None:
        super().close()
        self._leave_room()
        self.site.depart(self)

    def leave(self) -> None:
        self._remember_table("")
        self.end("Your games are saved. Come back with the same line." * bool(self.player_id))

    def tell(self, title: str, words: str) -> None:
        self.open_page(Message(self, title, [[(words, "text")]]))

    def attempt(self, action: Action) -> None:
        try:
            action()
        except BadInputError as error:
            self.tell("That did not work", str(error))

    # The player and his settings

    @property
    def player(self) -> Player:
        return self.site.roster.players.get(self._player.id, self._player)

    @property
    def player_id(self) -> str:
        return self._player.id

    def log_in(self, player: Player) -> None:
        self.line.logged_in()
        self.store(replace(player, seen=int(time.time())))
        self.site.arrive(self)
        self.site.log(f"{player.name} connects from {self.line.caller.address}")

    def store(self, player: Player) -> None:
        self._player = player
        self.site.roster.store(player)
        self._look = self._look_now()

    @property
    def settings(self) -> Settings:
        return self._player.settings

    def change_settings(self, settings: Settings) -> None:
        if settings != self.settings:
            self.store(replace(self.player, settings=settings))

    @property
    def colours(self) -> str:
        chosen = self._player.colours
        return self._abilities.colours if chosen == AUTOMATIC else chosen

    def _look_now(self) -> Look:
        settings = self.settings
        theme = settings.theme if settings.theme in THEMES else DEFAULT_THEME
        ascii_only = settings.ascii or not self._abilities.unicode
        terminal = replace(self._abilities, colours=self.colours)
        return look_for(theme, terminal, ascii_only=ascii_only)

    def themes(self) -> tuple[str, ...]:
        return THEMES

    def ring(self) -> None:
        """The table rings for him, wherever he is."""

    def rounds(self) -> tuple[Round, ...]:
        return self.player.rounds

    def note_round(self, played: Round) -> None:
        self.store(replace(self.player, rounds=with_round(self.rounds(), played)))

    def more_settings(self) -> list[Item]:
        return menu_items(self)

    @property
    def warning(self) -> str:
        trouble = self.room.trouble if self.room else self.site.trouble
        return trouble and f"The server cannot save ({trouble}). Play goes on when it can."

    # The lobby

    def go_home(self) -> None:
        self._leave_room()
        self._remember_table("")
        self.show_lobby()

    def show_lobby(self) -> None:
        self.go_to(LobbyPage(self))

    def leave_table(self, code: str) -> None:
        release = self.hold()

        async def leave() -> None:
            try:
                await self.site.leave_table(code, self.player_id)
            except BadInputError as error:
                self.do(partial(self.tell, "That did not work", str(error)))
            release()

        self.site.start(leave())

    def lobby_changed(self) -> None:
        def redraw() -> None:
            self._lobby_timer = None

        if self.room is None and self._lobby_timer is None:
            self._lobby_timer = self.after(_LOBBY_SECONDS, redraw)

    def call_to(self, info: TableInfo) -> None:
        """A table has begun to wait for him. Alone against bots he knows that already."""
        here = self.room is not None and self.room.info.code == info.code
        if len(info.places) < 2 and monotonic() - self.last_input < LOOKED_AWAY_SECONDS:
            return
        if self.settings.bell:
            self.line.write(BELL)
        if self.room and not here:
            words = f"Another table waits for you: {SCENARIOS[info.scenario].title}."
            self.do(partial(self.company.hear, [Said("", words)]))

    def open_new_game(self) -> None:
        self.open_page(OpenTablePage(self))

    # Tables

    def open_table(self, info: TableInfo, table: SharedTable | None = None) -> None:
        self.attempt(lambda: self._enter(self.site.new_room(info, table)))

    def play(self, game: OpenGame) -> None:
        """Start this game: alone, or with the people of the table that has just ended."""
        record, room = game.table.record(), self.room
        bots = {seat: holder for seat, holder in record.holders.items() if holder != HUMAN}
        seating = tuple(Place(seats, self.player_id) for seats in game.table.people)
        options = tuple(sorted(record.options))
        info = TableInfo("", record.scenario, options, bots, seating, self.player_id)
        if room is None or len(room.info.places) < 2:
            self.open_table(info, SharedTable(record))
        else:
            self.attempt(lambda: self.enter(room.sequel(info, SharedTable(record))))

    def enter(self, code: str, first: Callable[[Room], object] = lambda room: None) -> None:
        """Go to a table, and there do `first`."""
        release = self.hold()

        async def opened() -> None:
            try:
                room = await self.site.room(code)
            except BadInputError as error:
                self.do(partial(self.room_closed, str(error)))
            else:
                self.do(lambda: self._enter(room, first))
                self.site.close_if_idle(room)
            release()

        self.site.start(opened())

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
                room.tell_guests(f"{self.player.name} is here.")
                self.room = room
                room.guests.append(self)
                self.company.enter()
            self._remember_table(room.info.code)
            self._show_room(room)
            if refusal:
                self.tell("That did not work", refusal)

        self.when_shown(room, arrive)

    def when_shown(self, room: Room, then: Action = lambda: None) -> None:
        """The screen waits for what has just been done to be on disk."""
        release = self.hold()

        def shown() -> None:
            self.do(then)
            release()

        room.when_shown(shown)

    def change_seats(self, how: Callable[[TableInfo], TableInfo], news: str = "") -> None:
        if room := self.room:
            self.attempt(partial(room.change, how, news))
            self.when_shown(room)

    def _show_room(self, room: Room) -> None:
        self._session = None
        if room.info.started:
            table = room.follower()
            game = OpenGame(table, self.site.folder.table(room.info.code))
            self.go_to(presenter_for(table.scenario).table_page(self, game))
        else:
            self.go_to(GatheringPage(self, room))

    def _remember_table(self, code: str) -> None:
        if self.player_id and self.player.table != code:
            self.store(replace(self.player, table=code))

    def _leave_room(self) -> None:
        room, self.room, self._session = self.room, None, None
        if room:
            room.guests.remove(self)
            room.tell_guests(f"{self.player.name} has gone.")
            self.site.close_if_idle(room)

    def room_changed(self, stills: Sequence[Still], said: Sequence[Said]) -> None:
        def follow() -> None:
            if self._session:
                self._session.follow(stills)
            elif self.room and self.room.still:
                self._show_room(self.room)
                self.new_question(unannounced=True)
            self.company.hear(said)

        session = self._session
        if session and stills and not said and self.pages[-1].shows_table:
            self._guarded(lambda: self.redraw() if session.follow(stills) else None)
        else:
            self.do(follow)

    def room_closed(self, why: str) -> None:
        self.do(self.go_home)
        if why:
            self.do(partial(self.tell, "The table is closed", why))

    def session(self, game: OpenGame, pacing: Pacing, changed: Action) -> RemoteSession:
        assert self.room
        self._session = RemoteSession(self, self.room, game, pacing, changed)
        return self._session

    @property
    def own_place(self) -> Place | None:
        return places.playing(self.room.info, self.player_id) if self.room else None

    def audience(self, table: Table) -> Audience:
        """Even at the end nobody is shown another's cards."""
        own = self.own_place.seats if self.own_place else ()
        return Audience(own, own, may_play_on=bool(own))

    # What a table adds to its pages

    def _draw_pages(self, body: Box) -> None:
        super()._draw_pages(self.company.draw_strip(body))
        self.company.draw_news(body)

    def _keys(self) -> list[Key]:
        return [*self.company.keys(), *super()._keys()]

    @property
    def _has_commands(self) -> bool:
        return bool(self.player_id)
