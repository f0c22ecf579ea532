"""The menu on `q`: settings, home and quit."""

from tui.drawing.grid import Box
from tui.page import Page, Shell
from tui.play.keys import BACK, Key, key
from tui.screens.about import open_about
from tui.screens.dialogs import Message
from tui.screens.settings import SettingsPage, quick_settings
from tui.widgets.menu import Item, Menu
from tui.widgets.notices import dialog


class MenuPage(Page):
    is_dialog = True

    def __init__(
        self, shell: Shell, *, at_home: bool = False, saved: bool = True, assumed: str = ""
    ) -> None:
        super().__init__(shell)
        self._at_home, self._assumed = at_home, assumed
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
            *([Item("What was assumed", choose=self._tell_assumed)] if self._assumed else []),
            Item("About", choose=lambda: open_about(shell)),
            Item("Quit", choose=shell.leave),
        ]

    def _tell_assumed(self) -> None:
        self.shell.open_page(Message("About this position", [[(self._assumed, "text")]]))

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
