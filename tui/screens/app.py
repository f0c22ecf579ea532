"""The app as its screens know it. Home and the server each supply what is abstract here."""

from __future__ import annotations

import asyncio
from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from time import monotonic
from typing import Protocol, TypeVar

from textual import events
from textual.driver import Driver
from textual.strip import Strip
from textual.widget import Widget

from engine.core.contract import Seat
from engine.scenarios import Scenario
from engine.table import Table
from saves.progress import Progress
from saves.settings import Settings
from saves.store import OpenGame
from tui.drawing.grid import Action, Grid
from tui.drawing.look import Look
from tui.drawing.text import Row, wrap
from tui.play.daily import Dailies
from tui.play.guard import KeyGuard
from tui.play.hosting import Reach
from tui.play.keymap import Keymap
from tui.play.keys import Key
from tui.play.pacing import Pacing
from tui.play.studies import Studies
from tui.play.workers import Cancellable
from tui.screens.session import ScreenSession
from tui.terminal.input import key_name
from tui.terminal.screen import TerminalScreen
from tui.widgets.menu import Item
from tui.widgets.pane import strip
from tui.widgets.themed_app import ThemedApp

T = TypeVar("T")

SMALLEST = 80, 24
FEWEST_ROWS = SMALLEST[1] - 1  # tmux takes a row of the usual window for its status line.


@dataclass(frozen=True, slots=True)
class Audience:
    own: tuple[Seat, ...]  # Empty unless one player is looking.
    known: tuple[Seat, ...]  # Whose secrets may be shown.
    may_play_on: bool = True


class Lessons(Protocol):
    @property
    def passed(self) -> Collection[str]: ...

    @property
    def warning(self) -> str:
        """Why it is not kept."""

    def note_passed(self, lesson: str) -> None: ...


class _Timer:
    def __init__(self, handle: asyncio.Handle) -> None:
        self.stop = handle.cancel


class PlayerApp(ThemedApp):
    TITLE = "Casus"
    HORIZONTAL_BREAKPOINTS = [(0, "-narrow"), (112, "-wide"), (170, "-widest")]  # noqa: RUF012
    VERTICAL_BREAKPOINTS = [(0, "-low"), (32, "-tall"), (47, "-tallest")]  # noqa: RUF012

    home_name, new_game_name = "Home", "New game"
    studies: Studies

    def __init__(self, look: Look, driver_class: type[Driver] | None = None) -> None:
        super().__init__(look, driver_class)
        self.guard = KeyGuard()
        self.screens: list[TerminalScreen] = []  # Those that are not closed, from the bottom up.
        self._fitted = True

    # Screens

    def open(self, screen: TerminalScreen) -> None:
        self.top.covered()
        self.screens.append(screen)
        self.push_screen(screen)
        self._show_top()

    def close_top(self, then: Action | None = None) -> None:
        """`then` is done before the screen below hears that it is on top again."""
        self._pop()
        if then:
            then()
        self._show_top()

    def go_to(self, screen: TerminalScreen) -> None:
        """Close every screen and show this one."""
        while self.screens:
            self._pop()
        self.open(screen)

    @contextmanager
    def under_top(self) -> Iterator[None]:
        """Screens that are opened or closed meanwhile are so below the one on top."""
        self.pop_screen()
        top = self.screens.pop()
        try:
            yield
        finally:
            self.open(top)

    def _pop(self) -> None:
        self.pop_screen()
        self.screens.pop().closed()

    def leaving(self, leave: Action) -> None:
        """The player's own wish to leave. A screen with unsaved work asks first."""
        if not any(screen.holds_back(leave) for screen in tuple(self.screens)):
            leave()

    def close_screens(self) -> None:
        """For when the app ends."""
        while self.screens:
            self.screens.pop().closed()

    def _show_top(self) -> None:
        self.new_question()
        if self._fitted:
            self.top.shown()

    # The window

    def window_problem(self) -> list[Row]:
        """Why nothing can be shown in a window of this size."""
        columns, rows = self.size
        if columns >= SMALLEST[0] and rows >= FEWEST_ROWS:
            return []
        return [
            [("The window is too small.", "bold warn")],
            [(f"Casus needs {SMALLEST[0]}x{SMALLEST[1]}; this is {columns}x{rows}.", "text")],
            [("Enlarge it to play on, or press q to quit.", "dim")],
        ]

    def window_changed(self) -> None:
        fitted, self._fitted = self._fitted, not self.window_problem()
        if fitted != self._fitted:
            self.new_question()
            self.top.shown() if self._fitted else self.top.covered()

    def compose_frame(self) -> Sequence[Strip]:
        if self._fitted:
            return super().compose_frame()
        grid = Grid(*self.size, self.look)
        box = grid.box
        rows = [row for each in self.window_problem() for row in wrap(each, box.width)]
        for y, row in enumerate(rows, max(0, (box.height - len(rows)) // 2)):
            box.write_centred(y, row)
        return [strip(grid, y) for y in range(box.height)]

    # Keys

    def take_input(self, event: events.Event) -> bool:
        name = key_name(event) if isinstance(event, events.Key) else ""
        if name in ("ctrl+c", "ctrl+q") or (Keymap({}).usual(name) == "q" and not self._fitted):
            self.leaving(self.leave)
            return True
        return not self._fitted or super().take_input(event)

    def key_for(self, usual: str) -> str:
        """The player's own key for the action that usually has this one."""
        return Keymap(self.settings.keys).own(usual)

    def new_question(self, *, unannounced: bool = False) -> None:
        """Say that a committing key must now come from someone who has seen the screen."""
        self.guard.new_question(monotonic(), unannounced=unannounced)

    def common_keys(self) -> list[Key]:
        """Those of every screen that takes no text."""
        return []

    def after(self, seconds: float, action: Action) -> Cancellable:
        return _Timer(asyncio.get_running_loop().call_later(seconds, self.do, action))

    # What differs between home and a server

    @property
    def settings(self) -> Settings:
        raise NotImplementedError

    def change_settings(self, settings: Settings) -> None:
        raise NotImplementedError

    @property
    def warning(self) -> str:
        """It stays on screen."""
        raise NotImplementedError

    def themes(self) -> tuple[str, ...]:
        raise NotImplementedError

    def more_settings(self) -> list[Item]:
        """The menu's entries for this kind of terminal."""
        return []

    def more_ways_on(self) -> list[Item]:
        """A last screen's entries for this kind of terminal."""
        return []

    def table_widgets(self) -> list[Widget]:
        """What a table's screen has besides the game, such as who else is there."""
        return []

    def news(self) -> list[Row]:
        """What others have just said or done. A screen that has room shows it."""
        return []

    def go_home(self) -> None:
        raise NotImplementedError

    def open_new_game(self) -> None:
        raise NotImplementedError

    def host(self, reach: Reach) -> None:
        """Leave, and start a server. Only at home."""
        raise NotImplementedError

    def open_editor(self, table: Table, seats: Collection[Seat]) -> None:
        """At this table's present turn, with what these seats know. Only at home."""
        raise NotImplementedError

    def play(self, game: OpenGame) -> None:
        raise NotImplementedError

    def open_game(self, game: OpenGame) -> None:
        """Over the screens that are open."""
        raise NotImplementedError

    def prepare(self, make: Callable[[], T], then: Callable[[T], object]) -> None:
        """For work of several frames, which a server keeps off its event loop."""
        then(make())

    def session(self, game: OpenGame, pacing: Pacing, changed: Action) -> ScreenSession:
        raise NotImplementedError

    def audience(self, table: Table) -> Audience:
        """Who is looking at a finished game."""
        raise NotImplementedError

    def ring(self) -> None:
        """The player's turn has come."""

    def leave(self) -> None:
        raise NotImplementedError

    def from_thread(self, action: Action) -> None:
        raise NotImplementedError

    @property
    def lessons(self) -> Lessons:
        raise NotImplementedError

    def open_lessons(self, selected: str = "") -> None:
        raise NotImplementedError

    def open_progress(self, scenario: Scenario) -> None:
        raise NotImplementedError

    def start_lesson(self, name: str) -> None:
        raise NotImplementedError

    def start_puzzle(self, name: str = "") -> None:
        """By its id, or the next one: of a theme, if that is named. Raises BadInputError."""
        raise NotImplementedError

    @property
    def progress(self) -> Progress:
        raise NotImplementedError

    @property
    def dailies(self) -> Dailies:
        raise NotImplementedError
