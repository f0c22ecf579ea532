"""Small dialogs: a message, a question with two answers, a line of text."""

from collections.abc import Callable, Sequence

from textual.app import ComposeResult
from textual.containers import VerticalScroll

from tui.drawing.grid import Action
from tui.drawing.text import Row
from tui.play.keys import BACK, Key, key
from tui.screens.base import Dialog
from tui.widgets.choices import Menu
from tui.widgets.menu import Item
from tui.widgets.text import Text, TextField, titled


class Message(Dialog):
    AUTO_FOCUS = "VerticalScroll"

    def __init__(self, title: str, paragraphs: Sequence[Row]) -> None:
        super().__init__()
        self._box = titled(VerticalScroll(Text(*paragraphs), classes="box"), title)

    def compose_body(self) -> ComposeResult:
        yield self._box

    def keys(self) -> list[Key]:
        return [key((*BACK, "enter", "space", "y", "q"), self.close, "close")]


class Confirm(Message):
    def __init__(self, title: str, question: str, verb: str, action: Action) -> None:
        super().__init__(title, [[(question, "text")]])
        self._verb, self._action = verb, action

    def keys(self) -> list[Key]:
        return [
            key("enter", lambda: self.close(then=self._action), self._verb, commits=True),
            key((*BACK, "q"), self.close, "no"),
        ]


class OneMenu(Dialog):
    """A subclass supplies the items, and the keys that close it."""

    AUTO_FOCUS = "Menu"

    def __init__(self, title: str, note: str, *, digits: bool = True) -> None:
        super().__init__()
        self._menu = titled(Menu(self._items, digits=digits), title, note).add_class("box")

    def _items(self) -> list[Item]:
        raise NotImplementedError

    def compose_body(self) -> ComposeResult:
        yield self._menu

    def update_body(self) -> None:
        self._menu.update_items()


class AskText(Dialog):
    closes_on_click = False

    def __init__(
        self, title: str, text: str, done: Callable[[str], object], limit: int = 60
    ) -> None:
        super().__init__()
        self._field, self._done = titled(TextField(text, limit=limit), title).add_class("box"), done

    def compose_body(self) -> ComposeResult:
        yield self._field

    def _accept(self) -> None:
        self.close(then=lambda: self._done(self._field.value))

    def keys(self) -> list[Key]:
        return [
            key("enter", self._accept, "done", commits=True),
            key("escape", self.close, "cancel"),
        ]
