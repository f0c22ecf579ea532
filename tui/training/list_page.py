"""The list of lessons, with those that are passed."""

from functools import partial
from typing import Any

from saves.lessons import Progress
from tui.drawing.grid import Box
from tui.drawing.text import Row, wrap
from tui.page import Page, Shell
from tui.play.keys import BACK, Key, key
from tui.screens.menu import MenuDialog
from tui.training.course import COURSES, LESSONS, game_of, number_of
from tui.training.lesson import Lesson
from tui.training.table import lesson_page
from tui.training.texts import goal_row, with_keys
from tui.widgets.menu import stepped
from tui.widgets.notices import draw_warning

_WIDEST = 100
_ABOUT = {
    "WW2": "Six countries in two teams, and one card a turn.",
    "Maria": "France and Prussia race for Austria's fortresses.",
}
_AFTERWARDS = {
    "WW2": "That is all of WW2. Now try a round: `Esc`, then Prelude practice.",
    "Maria": "That is all of Maria. Now try a game: `Esc`, New game, Maria's introductory game.",
}


class LessonsPage(Page):
    def __init__(self, shell: Shell, progress: Progress, last: Lesson[Any] | None = None) -> None:
        super().__init__(shell)
        self._progress = progress
        waiting = (each for each in LESSONS if each.id not in progress.passed)
        self._selected = last or next(waiting, LESSONS[0])

    def _start(self, lesson: Lesson[Any]) -> None:
        self.shell.go_to(lesson_page(self.shell, lesson, self._progress))

    def draw(self, box: Box) -> None:
        rows = len(LESSONS) + 2 * len(COURSES)
        room = box.centred(min(box.width, _WIDEST), rows + 6)
        room.write(1, 0, [("Learn by playing", "bold text"), ("  A minute or two each.", "dim")])
        rest = room.part(0, 1)
        for game, course in COURSES.items():
            pane, rest = rest.split_top(len(course) + 2)
            title: Row = [(f" {game} ", "bold text"), (f"{_ABOUT[game]} ", "dim")]
            inside = pane.frame(title, [(f"{self._passed(game)} of {len(course)} passed", "dim")])
            for y, lesson in enumerate(course):
                self._draw_entry(inside.row(y), lesson)
        game = game_of(self._selected)
        notes = [goal_row(self._selected)]
        if self._passed(game) == len(COURSES[game]):
            notes.append(with_keys(_AFTERWARDS[game], self.shell.key_for))
        rest.inset(1).write_rows(row for note in notes for row in wrap(note, rest.width - 2))
        draw_warning(box, self._progress.warning)

    def _passed(self, game: str) -> int:
        return sum(lesson.id in self._progress.passed for lesson in COURSES[game])

    def _draw_entry(self, line: Box, lesson: Lesson[Any]) -> None:
        here = lesson is self._selected
        line = line.fill("raised" if here else line.ground)
        tick = "✓" if lesson.id in self._progress.passed else " "
        lead: Row = [("►" if here else " ", "lit"), (f"{number_of(lesson):>3} ", "dim")]
        title = lesson.title, "bold lit" if here else "bold text"
        line.write(0, 0, [*lead, (f"{tick} ", "bold good"), title])
        line.on_click(partial(self._start, lesson))

    def _move(self, name: str) -> None:
        self._selected = stepped(LESSONS, self._selected, 1 if name == "down" else -1)

    def _switch_game(self) -> None:
        self._selected = COURSES[stepped(tuple(COURSES), game_of(self._selected), 1)][0]

    def keys(self) -> list[Key]:
        shell = self.shell
        return [
            key("enter", partial(self._start, self._selected), "play", commits=True),
            Key(("up", "down"), self._move, "↑↓", "move"),
            key(("tab", "shift+tab"), self._switch_game, "other game"),
            key(BACK, shell.go_home, "home"),
            key("q", lambda: shell.open(MenuDialog(at_home=True)), "menu"),
        ]
