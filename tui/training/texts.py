"""A lesson's words as styled rows."""

from collections.abc import Callable
from typing import Any

from tui.drawing.text import Row
from tui.training.course import number_of
from tui.training.lesson import Lesson


def with_keys(text: str, key_for: Callable[[str], str]) -> Row:
    """What stands in backticks is a usual key, and is shown as the player's own."""
    parts = enumerate(text.split("`"))
    return [(key_for(part), "bold lit") if n % 2 else (part, "text") for n, part in parts if part]


def heading(lesson: Lesson[Any]) -> str:
    return f"Lesson {number_of(lesson)}: {lesson.title}"


def goal_row(lesson: Lesson[Any]) -> Row:
    return [("Goal: ", "bold warn"), (lesson.goal, "bold text")]
