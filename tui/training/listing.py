"""The list of lessons, with those that are passed."""

from functools import partial
from typing import Any

from textual.app import ComposeResult

from tui.drawing.text import Row
from tui.play.keys import BACK, TABS, Key, key, stepping
from tui.screens.base import BaseScreen
from tui.screens.menu import MenuDialog
from tui.training.course import COURSES, LESSONS, game_of, number_of
from tui.training.lesson import Lesson
from tui.training.texts import goal_row, instruction
from tui.widgets.choices import Choices
from tui.widgets.menu import stepped
from tui.widgets.text import Banner, Text, content, titled

_ABOUT = {
    "WW2": "Six countries in two teams, and one card a turn.",
    "Maria": "France and Prussia race for Austria's fortresses.",
}
_AFTERWARDS = {
    "WW2": "That is all of WW2. Now try a round: `Esc`, then Prelude practice.",
    "Maria": "That is all of Maria. Now try a game: `Esc`, {}, Maria's introductory game.",
}


class LessonsScreen(BaseScreen):
    AUTO_FOCUS = ""

    def __init__(self, selected: str = "") -> None:
        """Unless a lesson is named, it opens on the first that is not passed."""
        super().__init__()
        self._progress = self.app.lessons
        waiting = [each for each in LESSONS if each.id not in self._progress.passed]
        named = [each for each in LESSONS if each.id == selected]
        self._selected = (named or waiting or LESSONS)[0]
        self._lists = {game: self._course_list(game) for game in COURSES}
        self._notes, self._warning = Text(id="goal"), Banner()

    def _passed(self, game: str) -> int:
        return sum(lesson.id in self._progress.passed for lesson in COURSES[game])

    def _entry(self, lesson: Lesson[Any]) -> Row:
        tick = "✓" if lesson.id in self._progress.passed else " "
        number = f"{number_of(lesson):>3} "
        return [(number, "dim"), (f"{tick} ", "bold good"), (lesson.title, "bold")]

    def _course_list(self, game: str) -> Choices:
        course = COURSES[game]
        choices = titled(Choices(id=game), "", f"{self._passed(game)} of {len(course)} passed")
        choices.border_title = content([(game, ""), (f" {_ABOUT[game]}", "dim")])
        choices.show(list(map(self._entry, course)))
        return choices

    def compose_body(self) -> ComposeResult:
        yield Text([("Learn by playing", "bold text"), ("  A minute or two each.", "dim")])
        yield from self._lists.values()
        yield self._notes
        yield self._warning

    def update_body(self) -> None:
        selected, game = self._selected, game_of(self._selected)
        for name, choices in self._lists.items():
            choices.highlighted = COURSES[name].index(selected) if name == game else None
        notes = [goal_row(selected)]
        if self._passed(game) == len(COURSES[game]):
            afterwards = _AFTERWARDS[game].format(self.app.new_game_name)
            notes.append(instruction(afterwards, self.app.key_for))
        self._notes.show(*notes)
        self._warning.warn(self._progress.warning or self.app.warning)

    def on_option_list_option_selected(self, event: Choices.OptionSelected) -> None:
        self.app.start_lesson(COURSES[event.option_list.id or ""][event.option_index].id)

    def _move(self, step: int) -> None:
        self._selected = stepped(LESSONS, self._selected, step)

    def _switch_game(self) -> None:
        self._selected = COURSES[stepped(tuple(COURSES), game_of(self._selected), 1)][0]

    def keys(self) -> list[Key]:
        app = self.app
        return [
            key("enter", partial(app.start_lesson, self._selected.id), "play", commits=True),
            stepping(self._move, ("up", "down"), "↑↓", "move"),
            key(TABS, self._switch_game, "other game"),
            key(BACK, app.go_home, app.home_name.lower()),
            key("q", lambda: app.open(MenuDialog(at_home=True)), "menu"),
        ]
