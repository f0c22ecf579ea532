"""The menu on `q` during a lesson."""

from tui.drawing.grid import Action
from tui.page import Shell
from tui.screens.menu import MenuPage
from tui.widgets.menu import Item


class LessonMenu(MenuPage):
    def __init__(self, shell: Shell, open_list: Action) -> None:
        super().__init__(shell)
        self._note, self._open_list = "", open_list

    def items(self) -> list[Item]:
        back, *others = super().items()
        return [back, Item("All lessons", choose=self._open_list), *others]
