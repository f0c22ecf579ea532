"""The Textual application: a stack of pages on one canvas."""

from __future__ import annotations

import asyncio
import contextlib
import gc
import sys
from collections.abc import Callable, Iterator
from time import monotonic
from typing import TypeVar

from textual import events
from textual.app import App, ComposeResult
from textual.driver import Driver

from engine.table import Table
from saves.rounds import Round, load_rounds, store_round
from saves.settings import Settings, settings_data
from saves.store import OpenGame
from tui.drawing.canvas import Canvas, send_colours
from tui.drawing.grid import Action
from tui.drawing.look import Look
from tui.page import Audience, Opening
from tui.page_stack import PageStack
from tui.play.bot_play import BotPlay
from tui.play.guard import LOOKED_AWAY_SECONDS
from tui.play.home import Home
from tui.play.pacing import Pacing
from tui.play.preferences import Preferences
from tui.play.session import Cancellable, Mode, Replayed
from tui.play.user_themes import theme_names
from tui.play.workers import Job, Task, WorkerPool
from tui.screens.session import LOOK, TAKE_KEYBOARD, ScreenSession
from tui.terminal.abilities import Abilities
from tui.terminal.console import complain
from tui.terminal.crash_recorder import CrashRecorder
from tui.terminal.input import written
from tui.widgets.menu import Item
from tui.widgets.presenter import presenter_for

T = TypeVar("T")

_USUAL_THRESHOLD = 700  # Python's own, for collecting garbage.


class Casus(App[None], PageStack):
    ENABLE_COMMAND_PALETTE = False
    TITLE = "Casus"
    CSS = "Screen { overflow: hidden; } Canvas { width: 100%; height: 100%; }"

    home_name = "Home"

    def __init__(
        self, game: Opening = None, *, theme: str | None = None, ascii_only: bool = False
    ) -> None:
        App.__init__(self, driver_class=_driver())
        self._terminal = Abilities.here()
        send_colours(self.console, self._terminal.colours)
        self._first_game = game
        self._preferences = Preferences(theme, ascii_only)
        PageStack.__init__(self, self._chosen_look())
        self.canvas = Canvas()
        self._pool = WorkerPool()
        self._recorder = CrashRecorder(looks=LOOK, takes_keyboard=TAKE_KEYBOARD)
        self.fault = ""  # What the player is told of an unexpected error.

    @property
    def settings(self) -> Settings:
        return self._preferences.settings

    @property
    def warning(self) -> str:
        parting = "" if self._recorder.session else "".join(self._recorder.partings[-1:])
        return parting or self._preferences.warning

    def _chosen_look(self) -> Look:
        theme = self._preferences.read_theme()
        return Look.of(theme, self._terminal, ascii_only=self.settings.ascii)

    def compose(self) -> ComposeResult:
        yield self.canvas

    def on_mount(self) -> None:
        self._event_loop = asyncio.get_running_loop()
        self._window = self.size.width, self.size.height
        if callable(self._first_game):
            self.go_to(self._first_game(self))
        elif self._first_game:
            self.play(self._first_game)
        else:
            self.go_home()
        self.redraw()

    def on_ready(self) -> None:
        # A full collection takes longer than several frames; spare it all that was imported.
        if not self.is_headless:
            gc.freeze()
        gc.set_threshold(_USUAL_THRESHOLD)

    def redraw(self) -> None:
        if self.pages:
            self.canvas.show(self._frame())

    async def on_event(self, event: events.Event) -> None:
        """There is no tree of widgets to route input by."""
        if isinstance(event, events.Resize):
            self._set_window(event.size.width, event.size.height)
            self.redraw()
        if not isinstance(event, events.InputEvent | events.Paste):
            await super().on_event(event)
        elif isinstance(event, events.Key) and event.key == "ctrl+z" and self._has_job_control:
            from tui.terminal.signals import suspend

            suspend(self)
        elif not self.fault:
            self._note(event)
            if self._take_input(event):
                self.redraw()

    def _note(self, event: events.Event) -> None:
        session, given = self._recorder.session, written(event)
        # Bots play on by themselves when the report is repeated.
        hurries = session and session.mode is Mode.WATCHING and len(self.pages) == 1
        if given and not (hurries and given in ("space", "enter")):
            self._recorder.note(given)

    # Stopping and ending

    @property
    def _has_job_control(self) -> bool:
        return sys.platform != "win32" and not self.is_headless

    @contextlib.contextmanager
    def stepped_aside(self) -> Iterator[None]:
        if home := self._recorder.home:
            home.flush()
        with self.suspend():
            yield
        self.new_question()

    def _handle_exception(self, error: Exception) -> None:
        """Textual's own shows a traceback with every local variable, the hands among them."""
        if not self.fault:
            self.fault = self._recorder.report(
                error, size=self._window, settings=settings_data(self.settings)
            )
        super()._handle_exception(error)

    def take_leave(self) -> int:
        """Once the terminal is restored, say what went wrong. Gives the exit status."""
        self._recorder.let_go()
        for message in filter(None, (*self._recorder.partings, self.fault)):
            complain(message)
        return self.return_code or int(self._recorder.lost_moves)

    def _print_error_renderables(self) -> None:
        if not self.fault:
            super()._print_error_renderables()

    def shut(self) -> None:
        """Put every game on disk and end the workers."""
        self.close_pages()
        self._pool.close()

    def on_unmount(self) -> None:
        self.shut()

    # What pages may ask

    def go_home(self) -> None:
        from tui.screens.home import HomePage  # A practice round starts without it.

        self._recorder.at_home()
        self.go_to(HomePage(self))

    def open_new_game(self) -> None:
        from tui.screens.new_game import NewGamePage

        self.open_page(NewGamePage(self))

    def play(self, game: OpenGame) -> None:
        self.go_to(presenter_for(game.table.scenario).table_page(self, game))

    def session(self, game: OpenGame, pacing: Pacing, changed: Action) -> ScreenSession:
        if isinstance(game, Replayed):
            from tui.screens.replay_session import ReplaySession

            self._recorder.at_replay(game.replay.record())
            return ReplaySession(self, game, pacing, changed, self._frame)
        home = Home(self, game, lambda table: BotPlay(table, self.think))
        self._recorder.watch(home, session := ScreenSession(self, home, pacing, changed))
        return session

    def audience(self, table: Table) -> Audience:
        own = table.people[0] if len(table.people) == 1 else ()
        # A practice round can be played on, so its secrets are kept. A game's are laid open.
        return Audience(own, own if table.scenario.leads_to else table.game.seats)

    def themes(self) -> tuple[str, ...]:
        return theme_names()

    def ring(self) -> None:
        if self.settings.bell and self.guard.idle_for(monotonic()) > LOOKED_AWAY_SECONDS:
            self.bell()

    def more_settings(self) -> list[Item]:
        return []

    def leave(self) -> None:
        self.exit()

    def change_settings(self, settings: Settings) -> None:
        before = self.settings
        self._preferences.change(settings)
        if (before.theme, before.ascii) != (settings.theme, settings.ascii):
            self._look = self._chosen_look()

    def _then_redraw(self, action: Action) -> None:
        if self.pages:
            action()
            self.redraw()

    def after(self, seconds: float, action: Action) -> Cancellable:
        return self.set_timer(seconds, lambda: self._then_redraw(action))

    def from_thread(self, action: Action) -> None:
        with contextlib.suppress(RuntimeError):  # The program is already ending.
            self._event_loop.call_soon_threadsafe(self.call_next, self._then_redraw, action)

    def think(self, task: Task[T], done: Callable[[T | None], object]) -> Job[T]:
        def answered(answer: T | None) -> None:
            self.from_thread(lambda: job.stopped_at or done(answer))

        job = self._pool.submit(task, answered)
        return job

    def rounds(self) -> tuple[Round, ...]:
        return load_rounds()

    def note_round(self, played: Round) -> None:
        if not_stored := store_round(played):
            self._preferences.warn(not_stored)


def _driver() -> type[Driver] | None:
    if sys.platform == "win32":
        return None  # Textual's own.
    from tui.terminal.posix_driver import PosixDriver

    return PosixDriver


def run_app(game: Opening, *, theme: str | None, ascii_only: bool) -> int:
    """Show the game, or the home screen, until the player leaves. Returns the exit status."""
    app = Casus(game, theme=theme, ascii_only=ascii_only or not Abilities.here().unicode)
    try:
        asyncio.run(app.run_async())
    finally:
        app.shut()
    return app.take_leave()
