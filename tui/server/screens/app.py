"""The app of a remote player. All that it stores or starts goes through his connection."""

from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from dataclasses import replace
from functools import cache, partial
from typing import TypeVar, cast

from textual import events
from textual.driver import Driver
from textual.widget import Widget

from engine.table import Table
from saves.progress import Progress
from saves.settings import Settings
from saves.store import OpenGame
from themes import DEFAULT_THEME, THEMES, load_theme
from tui.app import CasusApp
from tui.drawing.grid import Action
from tui.drawing.look import Look
from tui.drawing.text import Row
from tui.play.daily import Dailies
from tui.play.keys import Key, key
from tui.play.pacing import Pacing
from tui.play.session import Replayed
from tui.screens.app import SMALLEST, Audience
from tui.screens.base import BaseScreen
from tui.screens.replay_session import ScreenReplaySession
from tui.screens.session import ScreenSession
from tui.screens.table import TableScreen
from tui.server.connection.after_game import after_game
from tui.server.connection.base import Connection
from tui.server.connection.clocks import shown_to
from tui.server.screens.after_game import AfterGameDialog
from tui.server.screens.chat import ScreenChat
from tui.server.screens.lessons import PlayerLessons
from tui.server.screens.menu_items import menu_items
from tui.server.screens.open_table import OpenTableScreen
from tui.server.screens.session import ServerScreenSession
from tui.terminal.abilities import Abilities
from tui.terminal.input import written
from tui.terminal.remote_driver import RemoteDriver, resized
from tui.terminal.screen import TerminalScreen
from tui.widgets.menu import Item
from tui.widgets.text import Text

T = TypeVar("T")


def look_of(connection: Connection) -> Look:
    theme = connection.settings.theme if connection.settings.theme in THEMES else DEFAULT_THEME
    terminal = replace(connection.abilities, colours=connection.colours)
    return _look_for(theme, terminal, ascii_only=connection.ascii_only)


@cache
def _look_for(theme: str, terminal: Abilities, *, ascii_only: bool) -> Look:
    """Players with the same look share all that has been drawn in it."""
    return Look.of(load_theme(theme), terminal, ascii_only=ascii_only)


class PeopleStrip(Text):
    """Who is at the table, and the last line of the chat."""


class RemoteApp(CasusApp):
    home_name, new_game_name = "Lobby", "Open a table"

    def __init__(self, connection: Connection, window: tuple[int, int], *, first: Action) -> None:
        self.connection, self.window, self._first = connection, window, first
        driver = partial(RemoteDriver, connection.channel.write, self._drawn_window)
        super().__init__(look_of(connection), cast(type[Driver], driver))
        self.chat = ScreenChat(connection, self)
        self.studies = connection.studies

    def on_mount(self) -> None:
        self.do(self._first)

    def report_fault(self, error: Exception) -> None:
        self.connection.fail(error)

    def is_ready_for_frame(self) -> bool:
        return self.connection.keeps_up()

    def take_input(self, event: events.Event) -> bool:
        if (given := written(event)) and not self.chat.chatting:
            self.connection.note_input(given)
        return super().take_input(event)

    # The window

    @property
    def _too_large(self) -> bool:
        columns, rows = self.connection.state.limits.window
        return self.window[0] > columns or self.window[1] > rows

    @property
    def _drawn_window(self) -> tuple[int, int]:
        return SMALLEST if self._too_large else self.window

    def set_window(self, window: tuple[int, int]) -> None:
        self.window = window
        self.post_message(resized(self._drawn_window))

    def window_problem(self) -> list[Row]:
        if not self._too_large:
            return super().window_problem()
        columns, rows = self.connection.state.limits.window
        words = (
            f"The window is too large: this server draws at most {columns}x{rows}. "
            "Make it smaller to play on, or press q to quit."
        )
        return [[(words, "bold warn")]]

    # What others cause

    @property
    def is_typing(self) -> bool:
        return isinstance(self.top, BaseScreen) and self.top.takes_text

    @property
    def shows_table(self) -> bool:
        return isinstance(self.top, BaseScreen) and self.top.shows_table

    @property
    def _replaying(self) -> bool:
        tables = (each for each in self.screens if isinstance(each, TableScreen))
        return any(isinstance(each.session, ScreenReplaySession) for each in tables)

    def under_typing(self) -> AbstractContextManager[None]:
        """What others cause appears below a line that is being typed, which keeps the keys."""
        return self.under_top() if self.is_typing and self.top.is_modal else nullcontext()

    def go_to(self, screen: TerminalScreen) -> None:
        with self.under_typing():
            super().go_to(screen)

    def common_keys(self) -> list[Key]:
        if not self.connection.player_id:
            return []
        keys, after = self.chat.keys(), after_game(self.connection)
        if after and self.shows_table:
            keys.append(key("A", lambda: self.open(AfterGameDialog(after)), "after the game"))
            if not self._replaying:
                keys.append(key("R", partial(after.open_replay, self.show_game), "replay"))
        return [*keys, *super().common_keys()]

    def more_ways_on(self) -> list[Item]:
        after = after_game(self.connection)
        if not (after and after.room.info.places[1:]):
            return []
        return [Item("After the game", choose=lambda: self.open(AfterGameDialog(after)))]

    def table_widgets(self) -> list[Widget]:
        return [PeopleStrip()]

    def update_view(self) -> None:
        super().update_view()
        if room := self.connection.room:
            self.connection.countdown.follow(shown_to(room.info, self.connection.player_id))
        for widget in self.visible_screens[0].children:
            if isinstance(widget, PeopleStrip):
                widget.show(*self.chat.strip())

    def news(self) -> list[Row]:
        """In a replay they would hide its caption."""
        return [] if self._replaying else self.chat.news()

    # What screens may ask

    @property
    def settings(self) -> Settings:
        return self.connection.settings

    def change_settings(self, settings: Settings) -> None:
        if settings != self.settings:
            self.connection.store(replace(self.connection.player, settings=settings))

    @property
    def warning(self) -> str:
        return self.connection.warning

    def themes(self) -> tuple[str, ...]:
        return THEMES

    def more_settings(self) -> list[Item]:
        return menu_items(self, self.connection)

    def go_home(self) -> None:
        self.connection.go_home()

    def open_new_game(self) -> None:
        self.open(OpenTableScreen(self.connection))

    def play(self, game: OpenGame) -> None:
        self.connection.play(game)

    def prepare(self, make: Callable[[], T], then: Callable[[T], object]) -> None:
        self.connection.prepare(make, then)

    def session(self, game: OpenGame, pacing: Pacing, changed: Action) -> ScreenSession:
        connection = self.connection
        if isinstance(game, Replayed):
            own = self.audience(game.table).own
            cards_open = bool(connection.room and connection.room.info.cards_open and not game.back)
            return ScreenReplaySession(
                self, game, pacing, changed, only_as=own, cards_open=cards_open
            )
        assert connection.room
        session = ServerScreenSession(
            self, connection, self.chat, connection.room, game, pacing, changed
        )
        connection.begin_session(session)
        return session

    def audience(self, table: Table) -> Audience:
        """Even at the end nobody is shown another's cards, until all have agreed to that."""
        after, place = after_game(self.connection), self.connection.own_place
        own = after.seats if after else place.seats if place else ()
        sees_all = after and after.cards_open and not table.scenario.leads_to
        return Audience(own, table.game.seats if sees_all else own, may_play_on=bool(own))

    def leave(self) -> None:
        self.connection.leave(ascii_only=self.look.ascii)

    def from_thread(self, action: Action) -> None:
        self.connection.from_thread(action)

    @property
    def lessons(self) -> PlayerLessons:
        return PlayerLessons(self.connection)

    @property
    def progress(self) -> Progress:
        return self.connection.progress

    @property
    def dailies(self) -> Dailies:
        return self.connection.dailies
