"""The menu on `q`: settings, home and quit."""

from tui.drawing.grid import Box
from tui.page import BACK, Key, Page, Shell, key
from tui.screens.about import open_about
from tui.screens.settings import SettingsPage, quick_settings
from tui.widgets.menu import Item, Menu
from tui.widgets.notices import dialog


class MenuPage(Page):
    is_dialog = True

    def __init__(self, shell: Shell, *, at_home: bool = False, saved: bool = True) -> None:
        super().__init__(shell)
        self._at_home = at_home
        self._note = "" if at_home else "the game is saved" if saved else "the game is NOT saved"
        self._menu = Menu(self.items)

    def items(self) -> list[Item]:
        shell = self.shell
        return [
            Item("Back", choose=shell.close_page),
            *quick_settings(shell),
            *shell.more_settings(),
            *([] if self._at_home else [Item(shell.home_name, choose=shell.go_home)]),
            Item("All settings", choose=lambda: shell.open_page(SettingsPage(shell))),
            Item("About", choose=lambda: open_about(shell)),
            Item("Quit", choose=shell.leave),
        ]

    def draw(self, box: Box) -> None:
        box.on_click(self.shell.close_page)
        note = [(self._note, "dim")] if self._note else []
        above = box.part(0, 0, None, box.height - 3)  # Clear of the prompt line at 80x24.
        self._menu.draw(dialog(above, "Menu", 38, len(self.items()), note))

    def keys(self) -> list[Key]:
        return [
            *self._menu.keys(),
            key(BACK, self.shell.close_page, "back"),
            key("q", self.shell.leave, "quit"),
        ]
