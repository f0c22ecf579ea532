"""The app at home: saves, settings and workers are this machine's."""

import asyncio
import contextlib
import gc
import sys
from collections.abc import Callable, Collection, Iterator
from functools import partial
from itertools import chain
from time import monotonic
from typing import TypeAlias, TypeVar

from textual import events
from textual.driver import Driver

from engine.core.contract import Seat
from engine.table import Table
from saves.lessons import PassedLessons
from saves.progress import Progress, load_progress
from saves.settings import Settings, settings_data
from saves.store import OpenGame
from tui.app import CasusApp
from tui.drawing.grid import Action
from tui.drawing.look import Look
from tui.plain.console import complain, say
from tui.plain.crash_recorder import CrashRecorder
from tui.play.bot_play import BotPlay
from tui.play.daily import Dailies
from tui.play.guard import LOOKED_AWAY_SECONDS
from tui.play.home import Home
from tui.play.hosting import Reach
from tui.play.pacing import Pacing
from tui.play.preferences import Preferences
from tui.play.scorekeeper import saved_table, score_rounds_left
from tui.play.session import Mode, Replayed
from tui.play.studies import Studies
from tui.play.user_themes import theme_names
from tui.play.workers import Job, Task, WorkerPool
from tui.screens.app import Audience
from tui.screens.base import BaseScreen
from tui.screens.preloading import all_that_a_game_opens, all_that_home_opens
from tui.screens.session import LOOK, TAKE_KEYBOARD, ScreenSession
from tui.terminal.abilities import Abilities
from tui.terminal.input import written

T = TypeVar("T")

Opening: TypeAlias = OpenGame | Callable[[], BaseScreen] | None
"""What the program shows first: a game, a screen, or home."""

_USUAL_THRESHOLD = 700  # Python's own, for collecting garbage.
_PRELOAD_PAUSE = 0.001
_THREAD_TURN = 0.0005  # Seconds for which writing a save may keep a frame waiting.


class LocalApp(CasusApp):
    def __init__(
        self, game: Opening = None, *, theme: str | None = None, ascii_only: bool = False
    ) -> None:
        self._terminal = Abilities.here()
        self._preferences = Preferences(theme, ascii_only)
        super().__init__(self._chosen_look(), _driver())
        self._first_game = game
        self._lessons: PassedLessons | None = None
        self._progress: Progress | None = None
        self._dailies: Dailies | None = None
        self._pool, self._spare = WorkerPool(), WorkerPool()
        self.studies = Studies(self.after, self.think, partial(self._think_in, self._spare))
        self._recorder = CrashRecorder(looks=LOOK, takes_keyboard=TAKE_KEYBOARD)
        self.hosting: Reach | None = None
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

    def on_mount(self) -> None:
        self._event_loop = asyncio.get_running_loop()
        if callable(self._first_game):
            self.go_to(self._first_game())
        elif self._first_game:
            self.play(self._first_game)
        else:
            self.go_home()

    def on_ready(self) -> None:
        if not self.is_headless:
            imports = all_that_a_game_opens() if self._first_game else all_that_home_opens()
            self._preload(chain(imports, self._catching_up()))

    def _catching_up(self) -> Iterator[object]:
        while not self.progress.is_read:
            self.progress.read_on()
            yield True
        self.do(partial(score_rounds_left, self, saved_table))

    def _preload(self, steps: Iterator[object]) -> None:
        """Between inputs."""
        if not (self.frame and self.is_idle) or next(steps, None):
            self._event_loop.call_later(_PRELOAD_PAUSE, self._preload, steps)
        else:
            # A full collection takes longer than several frames; spare it all that was imported.
            gc.freeze()
            gc.set_threshold(_USUAL_THRESHOLD)
            sys.setswitchinterval(_THREAD_TURN)

    def take_input(self, event: events.Event) -> bool:
        if isinstance(event, events.Key) and event.key == "ctrl+z" and self._has_job_control:
            from tui.terminal.signals import suspend

            suspend(self)
            return True
        self._note(event)
        return super().take_input(event)

    def _note(self, event: events.Event) -> None:
        session, given = self._recorder.session, written(event)
        # Bots play on by themselves when the report is repeated.
        hurries = session and session.mode is Mode.WATCHING and len(self.screens) == 1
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
        self.repaint()

    def report_fault(self, error: Exception) -> None:
        settings = settings_data(self.settings)
        self.fault = self._recorder.report(error, size=tuple(self.size), settings=settings)

    def take_leave(self) -> int:
        """Once the terminal is restored, say what went wrong. Gives the exit status."""
        self._recorder.let_go()
        if self._dailies and (line := self._dailies.parting_line(ascii_only=self.look.ascii)):
            with contextlib.suppress(OSError):  # The terminal may have gone.
                say(line, ascii_only=False)
        for message in filter(None, (*self._recorder.partings, self.fault)):
            complain(message)
        return self.return_code or int(self._recorder.lost_moves)

    def shut(self) -> None:
        """Put every game on disk and end the workers."""
        self.close_screens()
        self._pool.close()
        self._spare.close()

    def on_unmount(self) -> None:
        self.shut()

    # What screens may ask

    def go_home(self) -> None:
        from tui.home_screen import HomeScreen  # A practice round starts without it.

        self._recorder.at_home()
        self._lessons = PassedLessons()  # Another window may have added to either.
        self.progress.refresh()
        self.go_to(HomeScreen(offering=self._lessons.take_offer()))

    def open_new_game(self) -> None:
        from tui.screens.new_game import NewGameScreen

        self.open(NewGameScreen())

    def open_editor(self, table: Table, seats: Collection[Seat]) -> None:
        from tui.editor.opening import from_game
        from tui.editor.screen import EditorScreen

        self.open(EditorScreen(from_game(table, seats)))

    def host(self, reach: Reach) -> None:
        self.hosting = reach
        self.leave()

    def play(self, game: OpenGame) -> None:
        self.show_game(game)

    def session(self, game: OpenGame, pacing: Pacing, changed: Action) -> ScreenSession:
        if isinstance(game, Replayed):
            from tui.screens.replay_session import ScreenReplaySession

            self._recorder.at_replay(game.replay.record())
            return ScreenReplaySession(self, game, pacing, changed)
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

    def leave(self) -> None:
        self.exit()

    def change_settings(self, settings: Settings) -> None:
        before = self.settings
        self._preferences.change(settings)
        if (before.theme, before.ascii) != (settings.theme, settings.ascii):
            self.change_look(self._chosen_look())

    def from_thread(self, action: Action) -> None:
        with contextlib.suppress(RuntimeError):  # The program is already ending.
            self._event_loop.call_soon_threadsafe(self.do, action)

    def think(self, task: Task[T], done: Callable[[T | None], object]) -> Job[T]:
        return self._think_in(self._pool, task, done)

    def _think_in(
        self, pool: WorkerPool, task: Task[T], done: Callable[[T | None], object]
    ) -> Job[T]:
        def answered(answer: T | None) -> None:
            self.from_thread(lambda: job.stopped_at or done(answer))

        job = pool.submit(task, answered)
        return job

    @property
    def lessons(self) -> PassedLessons:
        self._lessons = self._lessons or PassedLessons()
        return self._lessons

    @property
    def progress(self) -> Progress:
        self._progress = self._progress or load_progress()
        return self._progress

    @property
    def dailies(self) -> Dailies:
        self._dailies = self._dailies or Dailies(self.progress, self.play)
        return self._dailies


def _driver() -> type[Driver] | None:
    if sys.platform == "win32":
        return None  # Textual's own.
    from tui.terminal.posix_driver import PosixDriver

    return PosixDriver


def run_app(game: Opening, *, theme: str | None, ascii_only: bool) -> int | Reach:
    """Show the game, or the home screen, until the player leaves. Returns the exit status.

    If he has left in order to host, it returns his choice instead.
    """
    app = LocalApp(game, theme=theme, ascii_only=ascii_only or not Abilities.here().unicode)
    try:
        asyncio.run(app.run_async())
    finally:
        app.shut()
    return app.take_leave() or app.hosting or 0
