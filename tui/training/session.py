"""A lesson's game: the other seats follow a script, it stops at the goal, and nothing is saved."""

from typing import Any, NoReturn

from engine.core.contract import Seat
from engine.table import Table
from saves.autosave import Autosaver
from saves.store import OpenGame
from tui.drawing.grid import Action
from tui.drawing.text import Row
from tui.play.bot_play import BotPlay
from tui.play.home import Home
from tui.play.pacing import Pacing
from tui.play.session import Mode, Surroundings
from tui.screens.session import ScreenSession
from tui.training.lesson import Lesson


class _NoSaver(Autosaver):
    def save(self) -> None:
        pass


class _Unsaved(Home):
    saver_type = _NoSaver


def _no_thinking(*_: object) -> NoReturn:
    raise AssertionError("a lesson has a script in place of bots")


class _Script(BotPlay):
    def __init__(self, table: Table, lesson: Lesson[Any]) -> None:
        super().__init__(table, _no_thinking)
        self._lesson = lesson

    def next_seat(self) -> Seat | None:
        return None if self._lesson.ending(self._table) else super().next_seat()

    def move(self, seat: Seat, later: Action) -> bool:
        self._table.choose(seat, self._lesson.reply(self._table, seat))
        return True


class LessonSession(ScreenSession):
    thinks_ahead = False  # A lesson has a note in place of hints.

    def __init__(
        self,
        shell: Surroundings,
        game: OpenGame,
        pacing: Pacing,
        changed: Action,
        lesson: Lesson[Any],
    ) -> None:
        self._lesson = lesson
        home = _Unsaved(shell, game, lambda table: _Script(table, lesson))
        super().__init__(shell, home, pacing, changed)

    def standstill(self, room: int) -> Row:
        return [("The lesson is over.", "bold text")] if self.mode is Mode.OVER else []

    def _is_over(self) -> bool:
        return self._lesson.ending(self.table) is not None
