"""A lesson's game: the other seats follow a script, it stops at the goal, and nothing is saved."""

from typing import Any, NoReturn

from engine.core.contract import Seat
from saves.autosave import Autosaver
from saves.store import OpenGame
from tui.drawing.grid import Action
from tui.drawing.text import Row
from tui.lessons.lesson import Lesson
from tui.local_session import LocalSession
from tui.pacing import Pacing
from tui.page import Shell
from tui.session import Mode


class _NoSaver(Autosaver):
    def save(self) -> None:
        pass


def _no_thinking(*_: object) -> NoReturn:
    raise AssertionError("a lesson has a script in place of bots")


class LessonSession(LocalSession):
    saver_type = _NoSaver

    def __init__(
        self, shell: Shell, game: OpenGame, pacing: Pacing, changed: Action, lesson: Lesson[Any]
    ) -> None:
        self._lesson = lesson
        super().__init__(shell, game, pacing, changed, _no_thinking)

    def standstill(self, room: int) -> Row:
        return [("The lesson is over.", "bold text")] if self.mode is Mode.OVER else []

    def _next_seat(self) -> Seat | None:
        return None if self._lesson.ending(self.table) else super()._next_seat()

    def _move_bot(self, seat: Seat) -> None:
        self._others_moved |= not self.table.is_reaction
        self.table.choose(seat, self._lesson.reply(self.table, seat))
