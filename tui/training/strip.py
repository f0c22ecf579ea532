"""The strip that a lesson adds to the table screen: its goal, and what to do or how it went."""

from collections.abc import Callable
from typing import Any

from saves.keymap import ACTIONS
from tui.drawing.grid import Box
from tui.drawing.text import Row, chip, width, wrap
from tui.training.course import number_of
from tui.training.lesson import Ending, Lesson, Step
from tui.training.texts import goal_row, with_keys

ROWS = 3
RETRY = ACTIONS["retry"].key
_WIDEST_TEXT = 118


def draw_strip(
    box: Box, lesson: Lesson[Any], said: Step[Any] | Ending[Any], key_for: Callable[[str], str]
) -> None:
    label, colour = f"Lesson {number_of(lesson)}", "lit"
    if isinstance(said, Ending):
        label, colour = ("✓ Passed", "good") if said.passes else ("✗ Not yet", "bad")
    if not lesson.piece_under_strip:
        box.fill("panel")
    goal: Row = [chip(label, colour), (" ", ""), *goal_row(lesson), (" ", "")]
    box.part(0, 0, width(goal), 1).fill("panel").write(0, 0, goal)
    keys = with_keys(f" `i` hint  `{RETRY}` retry ", key_for)
    if width(goal) + width(keys) <= box.width:
        box.part(box.width - width(keys), 0, None, 1).fill("panel").write(0, 0, keys)
    box.part(0, 1, 1).fill(colour)
    text = box.part(1, 1).fill("panel").part(1, 0)
    text.write_rows(wrap(with_keys(said.text, key_for), min(text.width, _WIDEST_TEXT)))
