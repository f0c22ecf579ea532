"""Choosing how to be told of one's turn: a channel, an address on it, and the code."""

from collections.abc import Callable
from functools import partial

from textual.app import ComposeResult
from textual.containers import Vertical

from engine.core.errors import BadInputError
from tui.drawing.grid import Action
from tui.play.keys import BACK, Key, key
from tui.screens.base import Dialog
from tui.server.connection.base import Connection
from tui.server.notices.addresses import LONGEST_ADDRESS
from tui.server.notices.channels import NoticeChannel
from tui.server.notices.contacts import PURPOSE
from tui.widgets.choices import Menu
from tui.widgets.menu import Item
from tui.widgets.text import Text, TextField, titled


class NoticeFieldDialog(Dialog):
    """It stays open, with what was typed, if `take` refuses that."""

    AUTO_FOCUS = "TextField"
    closes_on_click = False

    def __init__(
        self,
        title: str,
        about: Callable[[], str],
        take: Callable[[str], object],
        then: Action | None = None,
    ) -> None:
        super().__init__()
        self._title, self._about, self._take, self._then = title, about, take, then
        self._words, self._field, self._remark = Text(), TextField(limit=LONGEST_ADDRESS), Text()
        self._refusal = self._refused = ""  # Why, and what stood in the field.

    def compose_body(self) -> ComposeResult:
        yield titled(Vertical(self._words, self._field, self._remark, classes="box"), self._title)

    def update_body(self) -> None:
        refused = self._refusal and self._field.value == self._refused
        self._words.show([(self._about(), "text")])
        self._remark.show([(f"✗ {self._refusal}", "bold warn")] if refused else [])

    def _submit(self) -> None:
        if not self._field.value.strip():
            return
        try:
            self._take(self._field.value)
        except BadInputError as error:
            self._refusal, self._refused = str(error), self._field.value
        else:
            self.close(then=self._then)

    def keys(self) -> list[Key]:
        return [key("enter", self._submit, "done", commits=True), key("escape", self.close, "back")]


class NoticesDialog(Dialog):
    AUTO_FOCUS = "Menu"

    def __init__(self, connection: Connection) -> None:
        super().__init__()
        self._connection, self._player = connection, connection.player_id
        self._contacts = connection.state.notifier.contacts
        self._about, self._menu = Text(), Menu(self._items)

    def compose_body(self) -> ComposeResult:
        yield titled(Vertical(self._about, self._menu, classes="box"), "Notices of my turn")

    def update_body(self) -> None:
        standing = self._contacts.standing(self._player)
        self._about.show([(f"{standing} ", "bold text"), (PURPOSE, "text")], [])
        self._menu.update_items()

    def _items(self) -> list[Item]:
        contacts = self._contacts
        items = [Item("Back", choose=self.close)]
        for name, channel in contacts.channels.items():
            items.append(Item(f"Send them by {name}", choose=partial(self._ask_address, channel)))
        if contacts.awaits_code(self._player):
            items.append(Item("Type the code", choose=self._ask_code))
        if contacts.of(self._player):
            items.append(Item("Stop them", choose=partial(contacts.stop, self._player)))
        return items

    def _ask_address(self, channel: NoticeChannel) -> None:
        take = partial(self._contacts.ask, self._player, channel, tried=self._refresh_all)
        title = f"Notices by {channel.name}"
        self.app.open(NoticeFieldDialog(title, lambda: channel.question, take, self._ask_code))

    def _refresh_all(self) -> None:
        self._connection.do(lambda: None)

    def _ask_code(self) -> None:
        self._menu.selected = 0
        about = partial(self._contacts.about_code, self._player)
        take = partial(self._contacts.confirm, self._player)
        self.app.open(NoticeFieldDialog("Type the code", about, take))

    def keys(self) -> list[Key]:
        return [*self._menu.keys(), key((*BACK, "q"), self.close, "back")]
