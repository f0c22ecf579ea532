"""A lesson on the real table screen of its game."""

from dataclasses import replace
from functools import partial
from typing import Any

from textual.app import ComposeResult
from textual.widget import Widget

from saves.store import OpenGame, new_game
from tui.games.maria.advanced.table import AdvancedTable
from tui.games.maria.focus import Focus
from tui.games.maria.table import MariaTable
from tui.games.ww2.table import WW2Table
from tui.play.keys import BACK, Key, key
from tui.play.session import Mode
from tui.screens.app import SMALLEST
from tui.screens.menu import MenuDialog
from tui.screens.session import ScreenSession
from tui.screens.table import TableScreen
from tui.training import strip
from tui.training.course import following
from tui.training.lesson import Ending, Lesson, Step
from tui.training.note import NoteDialog
from tui.training.session import LessonSession
from tui.widgets.menu import Item

_WATCH = Step[Any]("Watch what follows. `Space` goes on without waiting.")


class LessonTable(TableScreen):
    gives_tips = False  # They would compete with the lesson's own.
    map_shrinks = False

    def __init__(self, game: OpenGame, lesson: Lesson[Any], briefed: bool) -> None:
        self.lesson, self._briefed = lesson, briefed
        self.said: Step[Any] | Ending[Any] = lesson.steps[0]
        self._on_top = False
        super().__init__(game)
        self._strip_above = strip.LessonStrip(lesson, self.app.key_for)
        self._strip_over_map = strip.LessonStrip(lesson, self.app.key_for)

    def _open_session(self, game: OpenGame) -> ScreenSession:
        return LessonSession(self.app, game, self.pacing, self._changed, self.lesson)

    def _finish(self) -> None:
        """The table stays on screen, so that the player sees what came of the move."""
        ending = self.lesson.ending(self.table)
        assert ending, "a lesson has an ending for every finished game"
        self.said = ending
        if ending.passes:
            self.app.lessons.note_passed(self.lesson.id)

    def shown(self) -> None:
        super().shown()
        self._on_top = True
        if not self._briefed:
            self._briefed = True
            self.app.open(NoteDialog(self.lesson, self._open_list))

    def covered(self) -> None:
        super().covered()
        self._on_top = False

    # Panes

    def compose_body(self) -> ComposeResult:
        yield from (each.add_class("extra") for each in self._strip_above.widgets)
        yield from super().compose_body()

    def notices(self) -> list[Widget]:
        return [*super().notices(), *self._strip_over_map.widgets]

    @property
    def _covers_map(self) -> bool:
        """If the map cannot shrink, the strip covers its foot, where no lesson plays."""
        rows = self.app.size.height - len(self._strips) - strip.ROWS
        return not self.map_shrinks and rows < SMALLEST[1]

    def update_panes(self) -> None:
        self._follow()
        above, over_map = self._strip_above, self._strip_over_map
        if self._on_top and not self._covers_map:
            above.show(self.said, self.app.size.width)
        else:
            above.hide(keep_room=not self._covers_map)
        if self._on_top and self._covers_map and not self.roaming:
            over_map.show(self.said, 0 if self.lesson.piece_under_strip else SMALLEST[0])
        else:
            over_map.hide()
        super().update_panes()

    def _follow(self) -> None:
        if self.session.mode is Mode.DECIDING:
            drafting = self.decision.prompt.asking if self.decision else None
            self.said = self.lesson.step(self.table, drafting)
        elif self.session.mode is Mode.WATCHING:
            self.said = _WATCH

    # Keys

    def keys(self) -> list[Key]:
        retry = key(strip.RETRY, self._retry, "retry")
        if self.session.mode is not Mode.OVER or self.roaming:
            unnamed = self._covers_map and self.lesson.piece_under_strip  # The strip has no room.
            hint = key("i", self._hint, "hint" if unnamed else "")
            return [hint, *super().keys(), retry]  # A payment has an `i` too.
        lessons = key(BACK, self._open_list, "all lessons")
        if not (isinstance(self.said, Ending) and self.said.passes):
            own = [key(("enter", strip.RETRY), self._retry, "try again", commits=True), lessons]
        elif after := following(self.lesson):
            own = [
                key("enter", partial(self.app.start_lesson, after.id), "next lesson", commits=True),
                retry,
                lessons,
            ]
        else:
            own = [key(("enter", *BACK), self._open_list, "all lessons", commits=True), retry]
        return own + self._common_keys()

    def menu_entries(self) -> list[Item]:
        return []

    def _open_menu(self) -> None:
        self.app.open(MenuDialog(saved=None, first=[Item("All lessons", choose=self._open_list)]))

    def _hint(self) -> None:
        self.app.open(NoteDialog(self.lesson))

    def _retry(self) -> None:
        self.app.go_to(lesson_screen(self.lesson, briefed=True))

    def _open_list(self) -> None:
        self.app.open_lessons("" if self.lesson.id in self.app.lessons.passed else self.lesson.id)


class _WorldLesson(LessonTable, WW2Table):
    pass


class _MariaLesson(LessonTable, MariaTable):
    map_shrinks = True

    def _focus(self) -> Focus:
        focus = super()._focus()
        named = self.said.in_view if isinstance(self.said, Step) else ()
        kept = focus.map.keep_in_view
        scene = replace(focus.map, keep_in_view=(*kept[:1], *named, *kept[1:]))
        return replace(focus, map=scene, subject=(focus.subject, named))


class _PoliticsLesson(LessonTable, AdvancedTable):
    map_shrinks = True


_SCREENS: dict[str, type[LessonTable]] = {
    "prelude": _WorldLesson,
    "ww2": _WorldLesson,
    "maria-intro": _MariaLesson,
    "maria": _PoliticsLesson,
}


def lesson_screen(lesson: Lesson[Any], *, briefed: bool = False) -> LessonTable:
    game = new_game(lesson.new_table())
    return _SCREENS[game.table.scenario.name](game, lesson, briefed)
