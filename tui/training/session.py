"""A lesson's game: the other seats follow a script, it stops at the goal, and nothing is saved."""

from typing import Any

from engine.core.contract import Option, Seat
from engine.table import Table
from saves.store import OpenGame
from tui.drawing.grid import Action
from tui.drawing.text import Row
from tui.play.pacing import Pacing
from tui.play.session import Mode
from tui.play.surroundings import Surroundings
from tui.play.unsaved import Script, Unsaved
from tui.screens.session import ScreenSession
from tui.training.lesson import Lesson


class _Script(Script):
    def __init__(self, table: Table, lesson: Lesson[Any]) -> None:
        super().__init__(table)
        self._lesson = lesson

    def next_seat(self) -> Seat | None:
        return None if self._lesson.ending(self._table) else super().next_seat()

    def reply(self, seat: Seat) -> Option:
        return self._lesson.reply(self._table, seat)


class LessonSession(ScreenSession):
    thinks_ahead = keeps_score = False  # A lesson has a note in place of hints.

    def __init__(
        self,
        shell: Surroundings,
        game: OpenGame,
        pacing: Pacing,
        changed: Action,
        lesson: Lesson[Any],
    ) -> None:
        self._lesson = lesson
        home = Unsaved(shell, game, lambda table: _Script(table, lesson))
        super().__init__(shell, home, pacing, changed)

    def standstill(self, room: int) -> Row:
        return [("The lesson is over.", "bold text")] if self.mode is Mode.OVER else []

    def _is_over(self) -> bool:
        return self._lesson.ending(self.table) is not None
