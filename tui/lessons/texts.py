"""A lesson's words as styled rows."""

from typing import Any

from tui.drawing.text import Row
from tui.lessons.course import number_of
from tui.lessons.lesson import Lesson


def with_keys(text: str) -> Row:
    """What stands in backticks is a key."""
    parts = enumerate(text.split("`"))
    return [(part, "bold lit" if index % 2 else "text") for index, part in parts if part]


def heading(lesson: Lesson[Any]) -> str:
    return f"Lesson {number_of(lesson)}: {lesson.title}"


def goal_row(lesson: Lesson[Any]) -> Row:
    return [("Goal: ", "bold warn"), (lesson.goal, "bold text")]
