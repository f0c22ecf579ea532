"""A player's SSH keys. Choosing one removes it."""

from functools import partial

from tui.play.keys import BACK, Key, key
from tui.screens.dialogs import Confirm, OneMenu
from tui.server.connection.base import Connection
from tui.server.connection.own_keys import HOW_TO_ADD, OwnKey, own_keys
from tui.widgets.menu import Item


class OwnKeysDialog(OneMenu):
    def __init__(self, connection: Connection) -> None:
        super().__init__("My SSH keys", HOW_TO_ADD)
        self._connection = connection

    def _ask(self, own: OwnKey) -> None:
        self._connection.attempt(
            lambda: self.app.open(Confirm("Remove this key?", own.question(), "remove", own.remove))
        )

    def _items(self) -> list[Item]:
        items = [
            Item(each.label, [(each.remark, "dim")], partial(self._ask, each))
            for each in own_keys(self._connection)
        ]
        return [Item("Back", choose=self.close), *(items or [Item("You have none.")])]

    def keys(self) -> list[Key]:
        enter = "remove" if self._menu.selected else "choose"
        return [*self._menu.keys(enter), key((*BACK, "q"), self.close, "back")]
