"""The home screen."""

from functools import partial

from saves.lessons import Progress
from saves.listing import SavedGame, latest_unfinished
from tui.drawing.grid import Box
from tui.drawing.text import Row, chip, width
from tui.games.logo import draw_logo
from tui.page import Page, Shell
from tui.play.keys import Key, key
from tui.screens.help import RulesDialog
from tui.screens.menu import MenuDialog
from tui.screens.practice_pane import PracticePane
from tui.screens.saved_games import SavedGamesPage, describe, open_replays, resume
from tui.widgets.menu import Item, Menu
from tui.widgets.notices import draw_warning

_WIDEST = 110
_LEARN = "L", "l"  # Shown as a capital, since the small letter looks like the digit.


class HomePage(Page):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._latest: SavedGame | None = None
        self._menu = Menu(self._items)
        self._practice = PracticePane(shell, self._menu)
        self._progress = Progress()
        self._offering = self._progress.take_offer()

    def shown(self) -> None:
        self._latest = latest_unfinished()

    def _items(self) -> list[Item]:
        shell, latest = self.shell, self._latest

        def about(text: str) -> Row:
            return [(text, "dim")]

        items = self._practice.items()
        if latest:
            items.append(Item("Continue", about(describe(latest)), partial(resume, shell, latest)))
        return [
            *items,
            Item("New game", about("alone or with friends"), shell.open_new_game),
            Item(
                "Saved games",
                about("resume, rename or delete"),
                lambda: shell.open_page(SavedGamesPage(shell)),
            ),
            Item("Rules", about("in our own words"), lambda: shell.open(RulesDialog())),
            Item("Learn", about("thirteen short lessons"), self._open_lessons),
            Item("Replay", about("watch a game again"), partial(open_replays, shell)),
        ]

    def _open_lessons(self) -> None:
        from tui.training.list_page import LessonsPage  # Home starts without the lessons.

        self.shell.open_page(LessonsPage(self.shell, self._progress))

    def _start_first_lesson(self) -> None:
        from tui.training.course import LESSONS
        from tui.training.table import lesson_page

        self.shell.go_to(lesson_page(self.shell, LESSONS[0], self._progress))

    def draw(self, box: Box) -> None:
        roomy, count = box.height >= 34, len(self._items())
        rows = max(13, 2 * count + 1) if roomy else count + 2
        top, bottom = box.split_top(box.height - rows - roomy)
        draw_logo(top)
        if self._offering:
            self._draw_offer(top.row(top.height - 2))
        draw_warning(top, self.shell.warning)
        panes = bottom.part(max(0, (box.width - _WIDEST) // 2), 0, _WIDEST, rows)
        left, right = panes.split_left(panes.width - (40 if panes.width > 100 else 26))
        left.frame("Play")
        self._menu.draw(left.inset(1, 1), spacing=2 if roomy else 1)
        self._practice.draw(right)

    def _draw_offer(self, line: Box) -> None:
        offer: Row = [("New here? Press ", "bold text"), chip("L", "lit")]
        offer += [(" to play the first lesson. It takes a minute.", "bold text")]
        banner = line.centred(width(offer) + 4, 1).fill("raised")
        banner.write_centred(0, offer)
        banner.on_click(self._start_first_lesson)

    def keys(self) -> list[Key]:
        shell = self.shell
        start, digits, move, _ = self._menu.keys("start")
        return [
            start,
            key(_LEARN, self._start_first_lesson, "first lesson")
            if self._offering
            else key(_LEARN, self._open_lessons, "lessons"),
            digits,
            *self._practice.keys(),
            move,
            key("?", lambda: shell.open(RulesDialog()), "help"),
            key("q", lambda: shell.open(MenuDialog(at_home=True)), "settings, quit"),
        ]
