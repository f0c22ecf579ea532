"""The strip that a lesson adds to the table screen: its goal, and what to do or how it went."""

from collections.abc import Callable
from typing import Any

from saves.keymap import ACTIONS
from tui.drawing.text import Row, chip, width
from tui.training.course import number_of
from tui.training.lesson import Ending, Lesson, Step
from tui.training.texts import goal_row, instruction
from tui.widgets.text import Text

ROWS = 3
RETRY = ACTIONS["retry"].key


class LessonStrip:
    """Two widgets, so that the first can leave the map in sight beside it."""

    def __init__(self, lesson: Lesson[Any], key_for: Callable[[str], str]) -> None:
        self._lesson, self._key_for = lesson, key_for
        self._goal, self._guidance = Text(classes="goal"), Text(classes="guidance")
        self.widgets = self._goal, self._guidance

    def hide(self, *, keep_room: bool = False) -> None:
        for widget in self.widgets:
            widget.show([]) if keep_room else widget.show()

    def show(self, said: Step[Any] | Ending[Any], columns: int) -> None:
        """With no `columns` the first row ends with the goal."""
        label, colour = f"Lesson {number_of(self._lesson)}", "lit"
        if isinstance(said, Ending):
            label, colour = ("✓ Passed", "good") if said.passes else ("✗ Not yet", "bad")
        goal: Row = [chip(label, colour), (" ", ""), *goal_row(self._lesson), (" ", "")]
        keys = instruction(f" `i` hint  `{RETRY}` retry ", self._key_for)
        if (gap := columns - width(goal) - width(keys)) >= 0:
            goal += [(" " * gap, ""), *keys]
        self._goal.set_class(not columns, "-short").show(goal)
        self._guidance.update_classes({f"-{each}": each == colour for each in ("good", "bad")})
        self._guidance.show(instruction(said.text, self._key_for))
