"""A lesson's briefing, with or without its hint. It lies low, so that the map stays in view."""

from typing import Any

from tui.drawing.grid import Action, Box
from tui.drawing.text import Row, wrap
from tui.page import Page, Shell
from tui.play.keys import BACK, Key, key
from tui.training.lesson import Lesson
from tui.training.texts import goal_row, heading, with_keys
from tui.widgets.notices import dialog

_COLUMNS = 76


class NotePage(Page):
    is_dialog = True

    def __init__(self, shell: Shell, lesson: Lesson[Any], leave: Action | None = None) -> None:
        """With a way to leave it opens the lesson, and without one it gives the hint."""
        super().__init__(shell)
        self._leave, with_hint = leave, leave is None
        self._title, self._verb = heading(lesson), "close" if with_hint else "begin"
        paragraphs: list[Row] = [row for text in lesson.briefing for row in ([(text, "text")], [])]
        paragraphs.append(goal_row(lesson))
        if with_hint:
            paragraphs.append([("Hint: ", "bold good"), *with_keys(lesson.hint, shell.key_for)])
        self._rows = [row for paragraph in paragraphs for row in wrap(paragraph, _COLUMNS)]

    def draw(self, box: Box) -> None:
        box.on_click(self.shell.close_page)
        foot = box.part(0, box.height - len(self._rows) - 2).fill("bg")
        note = with_keys(f"`Enter` to {self._verb}", self.shell.key_for)
        dialog(foot, self._title, _COLUMNS, len(self._rows), note).write_rows(self._rows)

    def keys(self) -> list[Key]:
        close = self.shell.close_page
        back = key((*BACK, "q"), self._leave or close, "all lessons" * bool(self._leave))
        return [key(("enter", "space", "i"), close, self._verb), back]
