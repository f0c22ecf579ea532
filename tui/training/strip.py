"""The strip that a lesson adds to the table screen: its goal, and what to do or how it went."""

from collections.abc import Callable
from typing import Any, NamedTuple

from saves.keymap import ACTIONS
from tui.drawing.grid import Box
from tui.drawing.text import Row, chip, width, wrap
from tui.training.course import number_of
from tui.training.lesson import Ending, Lesson, Step
from tui.training.texts import goal_row, with_keys
from tui.widgets.pane import Pane

ROWS = 3
RETRY = ACTIONS["retry"].key
_WIDEST_TEXT = 118


class Goal(NamedTuple):
    words: Row
    keys: Row


class GoalLine(Pane[Goal]):
    def paint(self, box: Box, shown: Goal) -> None:
        if box.write(0, 0, shown.words) + width(shown.keys) <= box.width:
            box.write_right(0, shown.keys)


class Guidance(Pane[tuple[Row, str]]):
    """Words beside a bar of a colour."""

    def paint(self, box: Box, shown: tuple[Row, str]) -> None:
        words, colour = shown
        box.part(0, 0, 1).fill(colour)
        box.part(2, 0).write_rows(wrap(words, min(box.width - 2, _WIDEST_TEXT)))


class LessonStrip:
    """Two panes, so that the first can leave the map in sight beside it."""

    def __init__(self, lesson: Lesson[Any], key_for: Callable[[str], str]) -> None:
        self._lesson, self._key_for = lesson, key_for
        self.panes = self.goal, self.guidance = GoalLine(), Guidance()

    def place(self, *, on_screen: bool) -> None:
        for pane in self.panes:
            pane.set_class(not on_screen, "-empty")

    def show(self, said: Step[Any] | Ending[Any] | None, *, short: bool = False) -> None:
        if said is None:
            for pane in self.panes:
                pane.show(None)
            return
        label, colour = f"Lesson {number_of(self._lesson)}", "lit"
        if isinstance(said, Ending):
            label, colour = ("✓ Passed", "good") if said.passes else ("✗ Not yet", "bad")
        goal: Row = [chip(label, colour), (" ", ""), *goal_row(self._lesson), (" ", "")]
        self.goal.show(Goal(goal, with_keys(f" `i` hint  `{RETRY}` retry ", self._key_for)))
        self.guidance.show((with_keys(said.text, self._key_for), colour))
        if short:
            self.goal.styles.max_width = width(goal)
