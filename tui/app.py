"""The Textual application, as far as it is the same at home and over SSH."""

from engine.scenarios import Scenario
from saves.store import OpenGame
from tui.games.tables import table_screen
from tui.play.keys import Key, key
from tui.screens.app import PlayerApp
from tui.screens.base import BaseScreen


class CasusApp(PlayerApp):
    """Screens that no start needs are imported when they are opened."""

    def show_game(self, game: OpenGame) -> None:
        self.go_to(table_screen(game))

    def open_game(self, game: OpenGame) -> None:
        self.open(table_screen(game))

    def open_lessons(self, selected: str = "") -> None:
        from tui.training.listing import LessonsScreen

        self.go_to(LessonsScreen(selected))

    def open_progress(self, scenario: Scenario) -> None:
        from tui.screens.progress import ProgressScreen

        self.open(ProgressScreen(scenario))

    def start_lesson(self, name: str) -> None:
        from tui.training.course import find_lesson
        from tui.training.table import lesson_screen

        self.go_to(lesson_screen(find_lesson(name)))

    def start_puzzle(self, name: str = "") -> None:
        from tui.training.puzzle import puzzle_screen

        self.go_to(puzzle_screen(self.progress, name))

    def common_keys(self) -> list[Key]:
        return [
            key("#", self._look_up, "look up"),
            key((":", "ctrl+p"), self._open_palette, "commands"),
        ]

    def _look_up(self) -> None:
        from tui.screens.reference import ReferenceDialog

        screens = (each for each in reversed(self.screens) if isinstance(each, BaseScreen))
        subject = next(filter(None, (each.subject() for each in screens)), None)
        self.open(ReferenceDialog(subject))

    def _open_palette(self) -> None:
        from tui.screens.palette import PaletteDialog

        below = self.top
        assert isinstance(below, BaseScreen)
        self.open(PaletteDialog(below))
