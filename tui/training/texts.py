"""A lesson's words as styled rows."""

from collections.abc import Callable
from typing import Any

from tui.drawing.text import Row
from tui.training.course import number_of
from tui.training.lesson import Lesson
from tui.widgets.manual import with_keys


def instruction(text: str, key_for: Callable[[str], str]) -> Row:
    return with_keys([(text, "text")], key_for, "bold lit")


def heading(lesson: Lesson[Any]) -> str:
    return f"Lesson {number_of(lesson)}: {lesson.title}"


def goal_row(lesson: Lesson[Any]) -> Row:
    return [("Goal: ", "bold warn"), (lesson.goal, "bold text")]
