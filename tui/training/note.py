"""A lesson's briefing, with or without its hint. It lies low, so that the map stays in view."""

from typing import Any

from textual.app import ComposeResult

from tui.drawing.grid import Action
from tui.drawing.text import Row
from tui.play.keys import BACK, Key, key
from tui.screens.base import Dialog
from tui.training.lesson import Lesson
from tui.training.texts import goal_row, heading, instruction
from tui.widgets.text import Text, content, titled


class NoteDialog(Dialog):
    def __init__(self, lesson: Lesson[Any], leave: Action | None = None) -> None:
        """With a way to leave it opens the lesson, and without one it gives the hint."""
        super().__init__()
        self._leave, self._verb = leave, "begin" if leave else "close"
        paragraphs: list[Row] = [row for text in lesson.briefing for row in ([(text, "text")], [])]
        paragraphs.append(goal_row(lesson))
        if not leave:
            paragraphs.append(
                [("Hint: ", "bold good"), *instruction(lesson.hint, self.app.key_for)]
            )
        self._box = titled(Text(*paragraphs, classes="box"), heading(lesson))
        self._box.border_subtitle = content(
            instruction(f"`Enter` to {self._verb}", self.app.key_for)
        )

    def compose_body(self) -> ComposeResult:
        yield self._box

    def on_click(self) -> None:
        self.close()

    def keys(self) -> list[Key]:
        back = key((*BACK, "q"), self._leave or self.close, "all lessons" if self._leave else "")
        return [key(("enter", "space", "i"), self.close, self._verb), back]
