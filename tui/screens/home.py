"""The home screen."""

from functools import partial

from saves.store import latest_unfinished
from tui.drawing.grid import Box
from tui.drawing.text import Row
from tui.page import Key, Page, Shell, key
from tui.screens.help import open_rules
from tui.screens.menu import MenuPage
from tui.screens.practice_pane import PracticePane
from tui.screens.saved_games import SavedGamesPage, describe, resume
from tui.widgets.logo import draw_logo
from tui.widgets.menu import Item, Menu
from tui.widgets.notices import draw_warning

_WIDEST = 110


class HomePage(Page):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._latest = latest_unfinished()
        self._menu = Menu(self._items)
        self._practice = PracticePane(shell, self._menu)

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
            Item("Rules", about("numbered, in our own words"), partial(open_rules, shell)),
        ]

    def draw(self, box: Box) -> None:
        roomy = box.height >= 34
        rows = 13 if roomy else 8
        top, bottom = box.split_top(box.height - rows - roomy)
        draw_logo(top)
        draw_warning(top, self.shell.warning)
        panes = bottom.part(max(0, (box.width - _WIDEST) // 2), 0, _WIDEST, rows)
        left, right = panes.split_left(panes.width - (40 if panes.width > 100 else 26))
        left.frame("Play")
        self._menu.draw(left.inset(1, 1), spacing=2 if roomy else 1)
        self._practice.draw(right)

    def keys(self) -> list[Key]:
        shell = self.shell
        start, digits, move, _ = self._menu.keys("start")
        return [
            start,
            digits,
            *self._practice.keys(),
            move,
            key("?", partial(open_rules, shell), "help"),
            key("q", lambda: shell.open_page(MenuPage(shell, at_home=True)), "settings, quit"),
        ]
