"""Plain text on standard input and output. A line is read only when a question waits for it."""

import io
import select
import sys
from collections import deque
from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import cached_property
from queue import SimpleQueue
from types import SimpleNamespace
from typing import Any, NamedTuple, TypeAlias, TypeVar

from engine.core.contract import Option
from engine.core.errors import BadInputError
from engine.table import BotTask
from saves.progress import Progress, load_progress
from saves.settings import FASTEST_PACE, Settings, load_settings, store_settings
from saves.store import OpenGame
from tui.drawing.grid import Action
from tui.plain.console import FailureError, complain, say
from tui.plain.crash_recorder import CrashRecorder
from tui.plain.home import HomeTalk
from tui.plain.replay import ReplayTalk
from tui.plain.table import LOOK, TAKE_KEYBOARD, TableTalk
from tui.plain.talk import LONGEST_LINE, PlainShell, Talk
from tui.play.bot_play import BotPlay
from tui.play.daily import Dailies
from tui.play.home import Home
from tui.play.hosting import Reach
from tui.play.pacing import Pacing
from tui.play.replay import ReplaySession
from tui.play.scorekeeper import saved_table, score_rounds_left
from tui.play.session import Replayed, Session
from tui.play.studies import Studies
from tui.play.workers import Cancellable, Job, Task, WorkerPool

T = TypeVar("T")

Opening: TypeAlias = OpenGame | Callable[[PlainShell], object] | None
_LOOKING_SECONDS = 0.05


class _Thought(NamedTuple):
    """A worker's job, whose answer waits until this thread can take it."""

    job: Job[Any]
    done: Callable[[Any], object]
    answer: SimpleQueue[Any]


class PlainTerminal:
    home_name = "Menu"
    warning = ""

    def __init__(self, *, ascii_only: bool) -> None:
        settings, mistakes = load_settings()
        for mistake in mistakes:
            complain(mistake)
        self.settings = replace(settings, pace=FASTEST_PACE)  # The reader sets his own pace.
        self._ascii = ascii_only or settings.ascii
        self._talk: Talk | None = None
        self._jobs: deque[Job[Any]] = deque()
        self._spare = WorkerPool()
        self._ahead: deque[_Thought] = deque()
        self.studies = Studies(self.after, self.think, self._think_while_reading)
        self._unsaved = ""
        self.hosting: Reach | None = None
        self._recorder = CrashRecorder("--plain", looks=LOOK, takes_keyboard=TAKE_KEYBOARD)

    def run(self, game: Opening) -> None:
        try:
            if callable(game):
                game(self)
            else:
                self.play(game) if game else self.go_home()
            if sys.stdin and sys.stdin.isatty():  # A script is not kept waiting for it.
                score_rounds_left(self, saved_table)
            while talk := self._talk:
                self.catch_up()
                self._think_until_a_line_comes()
                if (line := _read_line()) is None:
                    break
                self._recorder.note(line.rstrip("\r\n"))
                self._take_thought(waiting=False)
                talk.take(line)
        except KeyboardInterrupt:
            pass
        except (BadInputError, OSError):
            raise
        except Exception as error:
            report = self._recorder.report(error)
            raise FailureError(". ".join([*self._recorder.partings, report])) from error
        finally:
            self.leave()
            self._spare.close()
        if self._unsaved:
            raise FailureError(self._unsaved)

    def catch_up(self) -> None:
        """Let the bots and hints think, and say all that there is to say."""
        talk = self._talk
        self._do_jobs()
        while self._take_thought(waiting=bool(talk and talk.busy)):
            self._do_jobs()
        if home := self._recorder.home:
            home.flush()
        if talk:
            talk.speak()

    def _do_jobs(self) -> None:
        while self._jobs:
            job = self._jobs.popleft()
            if not job.stopped_at:
                job.done(job.task.think())
            if isinstance(self._talk, TableTalk):
                self._talk.tell_finished_turns()

    def _think_until_a_line_comes(self) -> None:
        """One answer of the worker leads to its next task. Windows cannot watch its input so."""
        while self._ahead and sys.platform != "win32":
            if select.select([sys.stdin], [], [], _LOOKING_SECONDS)[0]:
                return
            self._take_thought(waiting=False)

    # What a conversation asks

    @cached_property
    def progress(self) -> Progress:
        return load_progress()

    @cached_property
    def dailies(self) -> Dailies:
        return Dailies(self.progress, self.play)

    def keep_setting(self, settings: Settings, name: str) -> None:
        self.settings = settings
        if warning := store_settings(settings, [name]):
            complain(warning)

    def write_lines(self, lines: Iterable[str]) -> None:
        say(lines, ascii_only=self._ascii)

    def think(self, task: Task[T], done: Callable[[T | None], object]) -> Job[T]:
        self._jobs.append(job := Job(task, done))
        return job

    def _think_while_reading(
        self, task: Task[T], done: Callable[[T | None], object]
    ) -> Job[T] | None:
        """A pipe leaves no time for it."""
        if not (sys.stdin and sys.stdin.isatty()):
            return None
        answer: SimpleQueue[T | None] = SimpleQueue()
        self._ahead.append(_Thought(job := self._spare.submit(task, answer.put), done, answer))
        return job

    def _take_thought(self, *, waiting: bool) -> bool:
        """Says whether the worker had an answer."""
        while self._ahead and self._ahead[0].job.stopped_at:
            self._ahead.popleft()
        if not self._ahead or (self._ahead[0].answer.empty() and not waiting):
            return False
        thought = self._ahead.popleft()
        thought.done(thought.answer.get())
        return True

    def _think_for_bot(self, task: BotTask, done: Callable[[Option], object]) -> Job[Option]:
        return self.think(task, lambda option: option and done(option))

    def prepare(self, make: Callable[[], T], then: Callable[[T], object]) -> None:
        then(make())

    def play(self, game: OpenGame) -> None:
        self.leave()
        if isinstance(game, Replayed):
            self._recorder.at_replay(game.replay.record())
            self._talk = replay = ReplayTalk(
                self, ReplaySession(self, game, Pacing(), lambda: None)
            )
            replay.begin()
            return
        home = Home(self, game, lambda table: BotPlay(table, self._think_for_bot))
        session = Session(self, home, Pacing(), lambda: talk.session_changed())
        self._recorder.watch(home, session)
        self._talk = talk = TableTalk(self, session)
        talk.begin()

    def go_home(self) -> None:
        self.talk_to(HomeTalk(self, self._host))

    def _host(self, reach: Reach) -> None:
        self.hosting = reach
        self.leave()

    def talk_to(self, talk: Talk) -> None:
        """About anything but a game that is saved."""
        self.leave()
        self._recorder.at_home()
        self._talk = talk

    def leave(self) -> None:
        talk, self._talk = self._talk, None
        if talk:
            talk.close()
        if isinstance(talk, TableTalk) and (home := self._recorder.home):
            self._unsaved = "" if home.saved else home.parting_words
            if home.parting_words:
                self.write_lines([home.parting_words])
            elif not home.table.result:
                self.write_lines(["The game is saved. To go on with it: casus resume --plain"])

    # What a session asks. A typed line is no stray key.

    def new_question(self, *, unannounced: bool = False) -> None:
        pass

    def ring(self) -> None:
        pass

    def after(self, seconds: float, action: Action) -> Cancellable:
        """Before the next line is read."""
        return self.think(SimpleNamespace(think=action), lambda _: None)

    def from_thread(self, action: Action) -> None:
        """A failed save is told with the next news."""


def _read_line() -> str | None:
    """None at the end of input. The rest of an endless line is dropped."""
    line = rest = sys.stdin.readline(LONGEST_LINE) if sys.stdin else ""
    while len(rest) == LONGEST_LINE and not rest.endswith("\n"):
        rest = sys.stdin.readline(LONGEST_LINE)
    return line or None


def run_plain(game: Opening, *, ascii_only: bool) -> Reach | None:
    """No game is the menu. If the player has left in order to host, it returns his choice."""
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(errors="replace")
    terminal = PlainTerminal(ascii_only=ascii_only)
    terminal.run(game)
    return terminal.hosting
