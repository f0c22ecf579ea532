"""The Textual application: a stack of pages on one canvas."""

from __future__ import annotations

import asyncio
import contextlib
import gc
import locale
import os
import signal
import sys
from collections.abc import Callable
from dataclasses import fields, replace
from time import monotonic

from textual import events
from textual.app import App, ComposeResult

from engine.core.contract import Option
from engine.core.errors import BadInputError
from engine.table import BotTask
from saves.settings import Settings, load_settings, store_settings
from saves.store import OpenGame
from themes import DEFAULT_THEME, load_theme
from tui.drawing.canvas import Canvas
from tui.drawing.grid import Action, Grid
from tui.drawing.look import Look
from tui.guard import KeyGuard
from tui.page import Cancellable, Key, Page
from tui.presenter import presenter_for
from tui.widgets.key_bar import draw_key_bar
from tui.widgets.notices import SMALLEST, draw_too_small
from tui.workers import WorkerPool

_WHEEL_ROWS = 3


class Casus(App[None]):
    ENABLE_COMMAND_PALETTE = False
    TITLE = "Casus"
    CSS = "Screen { overflow: hidden; } Canvas { width: 100%; height: 100%; }"

    def __init__(
        self, game: OpenGame | None = None, *, theme: str | None = None, ascii_only: bool = False
    ) -> None:
        super().__init__()
        self._first_game = game
        self._stored, warnings = load_settings()
        try:
            self._stored = replace(self._stored, theme=load_theme(self._stored.theme).name)
        except BadInputError as error:
            warnings.append(f"config.toml: theme: {error}")
            theme = theme or DEFAULT_THEME
        self.warning = warnings[0] if warnings else ""
        self.settings = replace(
            self._stored,
            theme=load_theme(theme or self._stored.theme).name,
            ascii=ascii_only or self._stored.ascii,
        )
        self.pages: list[Page] = []
        self.guard = KeyGuard()
        self.canvas = Canvas()
        self._look = self._look_for(self.settings)
        self._pool = WorkerPool()
        self._window = 0, 0

    def _look_for(self, settings: Settings) -> Look:
        depth = self.console.color_system
        # Sixteen colours cannot tell the spaces apart; the colourless map draws its borders.
        colour = not os.environ.get("NO_COLOR") and depth in ("truecolor", "256")
        return Look(load_theme(settings.theme), settings.ascii, colour, depth == "256")

    def compose(self) -> ComposeResult:
        yield self.canvas

    def on_mount(self) -> None:
        self._event_loop = asyncio.get_running_loop()
        self._window = self.size.width, self.size.height
        if self._first_game:
            self.play(self._first_game)
        else:
            self.go_home()
        self.redraw()

    def shut(self) -> None:
        """Put every game on disk and end the workers."""
        while self.pages:
            self.pages.pop().closed()
        self._pool.close()

    def on_unmount(self) -> None:
        self.shut()

    # Drawing

    @property
    def _fits(self) -> bool:
        return self._window[0] >= SMALLEST[0] and self._window[1] >= SMALLEST[1]

    def redraw(self) -> None:
        if not self.pages:
            return
        grid = Grid(*self._window, self._look)
        if self._fits:
            body, bar = grid.box.split_top(grid.box.height - 1)
            bottom = max(depth for depth, page in enumerate(self.pages) if not page.is_dialog)
            for page in self.pages[bottom:]:
                grid.clicks.clear()
                page.draw(body)
            draw_key_bar(bar, self.pages[-1].keys(), self.press)
        else:
            draw_too_small(grid.box)
        self.canvas.show(grid)

    # Input

    async def on_event(self, event: events.Event) -> None:
        """Input goes straight to the page on top: there is no tree of widgets to route it by."""
        if isinstance(event, events.Resize):
            self._resize(event.size.width, event.size.height)
        if not isinstance(event, events.InputEvent | events.Paste):
            await super().on_event(event)
        elif isinstance(event, events.Key) and event.key in ("ctrl+c", "ctrl+q"):
            self.leave()
        elif self.pages and (self._fits or getattr(event, "key", "") == "q"):
            self._take_input(event)

    def _take_input(self, event: events.Event) -> None:
        page = self.pages[-1]
        if not self._fits:
            self.leave()
        elif isinstance(event, events.Key):
            self._take_key(page, event)
        elif isinstance(event, events.Paste):
            page.type_text(event.text)
        elif isinstance(event, events.MouseScrollDown | events.MouseScrollUp):
            page.scroll(_WHEEL_ROWS if isinstance(event, events.MouseScrollDown) else -_WHEEL_ROWS)
        elif isinstance(event, events.MouseDown) and event.button == 1 and self.canvas.grid:
            if self.guard.admits("click", event.time):
                self.canvas.grid.click(int(event.screen_x), int(event.screen_y))
        else:
            return
        self.redraw()

    def _take_key(self, page: Page, event: events.Key) -> None:
        typed = event.character if event.is_printable else None
        name = typed if typed and typed != " " else event.key
        seen = self.guard.admits(name, event.time)
        working = page.keys()
        found = next((key for key in working if name in key.names), None)
        if found is None and typed:
            page.type_text(typed)
        elif found and (seen or not found.commits):
            self.press(found, name)

    def press(self, key: Key, name: str) -> None:
        self.pages[-1].before_key()
        key.act(name)

    def _resize(self, columns: int, rows: int) -> None:
        fitted, self._window = self._fits, (columns, rows)
        if self.pages and fitted != self._fits:
            self.new_question()
            self.pages[-1].shown() if self._fits else self.pages[-1].covered()
        self.redraw()

    # What pages may ask

    def open_page(self, page: Page) -> None:
        if self.pages:
            self.pages[-1].covered()
        self.pages.append(page)
        self._show_top()

    def close_page(self, then: Action | None = None) -> None:
        self.pages.pop().closed()
        if then:
            then()
        self._show_top()

    def _show_top(self) -> None:
        self.new_question()
        if self._fits:
            self.pages[-1].shown()

    def go_to(self, page: Page) -> None:
        while self.pages:
            self.pages.pop().closed()
        self.open_page(page)

    def go_home(self) -> None:
        from tui.screens.home import HomePage  # A practice round starts without it.

        self.go_to(HomePage(self))

    def play(self, game: OpenGame) -> None:
        self.go_to(presenter_for(game.table.scenario).table_page(self, game))

    def leave(self) -> None:
        self.exit()

    def change_settings(self, settings: Settings) -> None:
        # Only what the player changed is stored, not what a flag set for this run.
        changed = {
            field.name: getattr(settings, field.name)
            for field in fields(settings)
            if getattr(settings, field.name) != getattr(self.settings, field.name)
        }
        if not changed:
            return
        self.settings, self._stored = settings, replace(self._stored, **changed)
        if changed.keys() & {"theme", "ascii"}:
            self._look = self._look_for(settings)
        self.warning = store_settings(self._stored) or self.warning

    def new_question(self, *, unannounced: bool = False) -> None:
        self.guard.new_question(monotonic(), unannounced=unannounced)

    def _then_redraw(self, action: Action) -> None:
        if self.pages:
            action()
            self.redraw()

    def after(self, seconds: float, action: Action) -> Cancellable:
        return self.set_timer(seconds, lambda: self._then_redraw(action))

    def from_thread(self, action: Action) -> None:
        with contextlib.suppress(RuntimeError):  # The program is already ending.
            self._event_loop.call_soon_threadsafe(self.call_next, self._then_redraw, action)

    def think(self, task: BotTask, done: Callable[[Option], object]) -> None:
        def answered(option: Option | None) -> None:
            self.from_thread(lambda: done(option or task.think()))

        self._pool.think(task, answered)


def _takes_unicode() -> bool:
    # In UTF-8 mode, which the C locale turns on, a stream's encoding says nothing of the terminal.
    names = locale.getencoding() + os.environ.get("LC_ALL", "")
    locale_does = sys.platform == "win32" or "utf" in names.lower()
    return locale_does and "utf" in (sys.stdout.encoding or "").lower()


def run_app(game: OpenGame | None, *, theme: str | None, ascii_only: bool) -> int:
    """Show the game, or the home screen, until the player leaves. Returns the exit status."""
    app = Casus(game, theme=theme, ascii_only=ascii_only or not _takes_unicode())

    def hang_up() -> None:
        app.shut()
        os._exit(0)  # There is no terminal left to restore.

    async def run() -> None:
        if sys.platform != "win32":
            loop = asyncio.get_running_loop()
            loop.add_signal_handler(signal.SIGHUP, hang_up)
            loop.add_signal_handler(signal.SIGTERM, app.leave)
            loop.add_signal_handler(signal.SIGINT, app.leave)
        # A full collection takes longer than several frames; spare it all that was imported.
        gc.freeze()
        await app.run_async()

    try:
        asyncio.run(run())
    finally:
        app.shut()
    return app.return_code or 0
