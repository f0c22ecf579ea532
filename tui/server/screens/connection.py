"""A visit on the full screen: the `Shell` of a remote player's pages."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from time import monotonic
from typing import TYPE_CHECKING

from textual import events

from engine.scenarios import SCENARIOS
from engine.shared_table import Snapshot
from engine.table import Table
from saves.rounds import Round, with_round
from saves.server.tables import Said, TableInfo
from saves.settings import Settings, settings_data
from saves.store import OpenGame
from themes import THEMES
from tui.drawing.grid import Action, Box
from tui.page import Audience, Key, Page
from tui.play.guard import LOOKED_AWAY_SECONDS
from tui.play.pacing import Pacing
from tui.play.session import Cancellable
from tui.screens.dialogs import Message
from tui.server.input_logs import Steps
from tui.server.screen import BELL
from tui.server.screens.company import ScreenChat
from tui.server.screens.door import DoorPage, PersonalCodePage
from tui.server.screens.gathering import GatheringPage
from tui.server.screens.lobby import LobbyPage
from tui.server.screens.menu_items import menu_items
from tui.server.screens.open_table import OpenTablePage
from tui.server.screens.session import ServerScreenSession
from tui.server.screens.stack import RemoteStack
from tui.server.state import ServerState
from tui.server.tables.room import Room
from tui.terminal.abilities import Abilities
from tui.terminal.input import written
from tui.widgets.menu import Item
from tui.widgets.presenter import presenter_for

if TYPE_CHECKING:
    from tui.server.transport.channel import Channel

_LOBBY_SECONDS = 0.3  # Its changes are gathered for so long.


class ScreenConnection(RemoteStack):
    company: ScreenChat

    def __init__(self, site: ServerState, line: Channel, abilities: Abilities) -> None:
        super().__init__(site, line, abilities)
        self.company = ScreenChat(self)
        self._lobby_timer: Cancellable | None = None

    # What a visit shows

    def open_door(self, code: str, *, invited: bool) -> None:
        self.go_to(door := DoorPage(self, invited=invited))
        if code:
            door.try_code(code)

    def show_first_code(self, code: str, then: Action) -> None:
        self.go_to(PersonalCodePage(self, code, then))

    def show_lobby(self) -> None:
        self.go_to(LobbyPage(self))

    def _show_room(self, room: Room) -> None:
        if room.info.started:
            game = self._game_in(room)
            self.go_to(presenter_for(game.table.scenario).table_page(self, game))
        else:
            self.go_to(GatheringPage(self, room))

    def tell(self, title: str, words: str) -> None:
        with self._under_typing():
            self.open_page(Message(self, title, [[(words, "text")]]))

    def go_to(self, page: Page) -> None:
        with self._under_typing():
            super().go_to(page)

    @contextmanager
    def _under_typing(self) -> Iterator[None]:
        """What others cause appears below a line that is being typed, which keeps the keys."""
        is_typing = self.pages and self.pages[-1].is_dialog and self.pages[-1].takes_text
        typing = self.pages.pop() if is_typing else None
        yield
        if typing:
            self.open_page(typing)

    def notify(self, words: str) -> None:
        """It must not take the keyboard from him while he types."""
        if self.pages and self.pages[-1].takes_text:
            self.company.note(words)
        else:
            super().notify(words)

    def lobby_changed(self) -> None:
        def redraw() -> None:
            self._lobby_timer = None

        if self.room is None and self._lobby_timer is None:
            self._lobby_timer = self.after(_LOBBY_SECONDS, redraw)

    def call_to(self, info: TableInfo) -> None:
        """Alone against bots he knows that already."""
        if len(info.places) < 2 and monotonic() - self.last_input < LOOKED_AWAY_SECONDS:
            return
        if self.settings.bell:
            self.line.write(BELL)
        if self.room and not self.is_at(info):
            words = f"Another table waits for you: {SCENARIOS[info.scenario].title}."
            self.do(partial(self.company.note, words))

    def room_changed(self, stills: Sequence[Snapshot], said: Sequence[Said]) -> None:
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

    # What pages may ask

    def open_new_game(self) -> None:
        self.open_page(OpenTablePage(self))

    def session(self, game: OpenGame, pacing: Pacing, changed: Action) -> ServerScreenSession:
        assert self.room
        self._session = session = ServerScreenSession(self, self.room, game, pacing, changed)
        return session

    def audience(self, table: Table) -> Audience:
        """Even at the end nobody is shown another's cards."""
        own = self.own_place.seats if self.own_place else ()
        return Audience(own, own, may_play_on=bool(own))

    def themes(self) -> tuple[str, ...]:
        return THEMES

    def change_settings(self, settings: Settings) -> None:
        if settings != self.settings:
            self.store(replace(self.player, settings=settings))

    def more_settings(self) -> list[Item]:
        return menu_items(self)

    def rounds(self) -> tuple[Round, ...]:
        return self.player.rounds

    def note_round(self, played: Round) -> None:
        self.store(replace(self.player, rounds=with_round(self.rounds(), played)))

    # For a report

    def _take_input(self, event: events.Event) -> bool:
        if (given := written(event)) and not self.company.chatting:
            self._note(given)
        return super()._take_input(event)

    def _steps(self) -> Steps:
        steps = self._trail.steps(self._session, plain=False) if self._session else Steps()
        seen = {"size": self._window, "settings": settings_data(self.settings)}
        return replace(steps, circumstances=seen)

    # What a table adds to its pages

    def _draw_pages(self, body: Box) -> None:
        super()._draw_pages(self.company.draw_strip(body))
        self.company.draw_news(body)

    def _keys(self) -> list[Key]:
        return [*self.company.keys(), *super()._keys()]

    @property
    def _has_commands(self) -> bool:
        return bool(self.player_id)
