"""What every screen and dialog has: keys behind the guard, and a bar that shows them."""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import dataclass, replace
from typing import Any

from textual import events
from textual.app import ComposeResult
from textual.screen import ModalScreen
from textual.widgets import Input

from engine.core.contract import Seat
from tui.drawing.grid import Action
from tui.play.keymap import Keymap
from tui.play.keys import Key
from tui.screens.app import PlayerApp
from tui.terminal.input import key_name
from tui.terminal.screen import TerminalScreen
from tui.widgets.key_bar import KeyBar
from tui.widgets.menu import Item
from tui.widgets.presenter import Presenter


@dataclass(frozen=True, slots=True)
class Subject:
    """The game on screen, as far as the reference may know it."""

    presenter: Presenter[Any]
    view: Any
    seat: Seat | None
    options: Collection[str]
    in_focus: str = ""  # The rule or card to open at.


class BaseScreen(TerminalScreen):
    """A subclass supplies `compose_body`, `keys` and `update_body`.

    A key that is not among `keys` goes to the widget in focus.
    """

    app: PlayerApp
    shows_table = False  # On a server, the chat is a key away from it.

    def __init__(self) -> None:
        super().__init__()
        self._key_bar = KeyBar(self.press)
        self._click_counts = False

    def compose_body(self) -> ComposeResult:
        yield from ()

    def keys(self) -> list[Key]:
        """In the order of the key bar, which drops the last ones first when it is narrow."""
        raise NotImplementedError

    def update_body(self) -> None:
        """Give each widget what it is to show. It is called after every input and callback."""

    def before_key(self) -> None:
        """One of its keys is about to act."""

    def result_at(self, name: str) -> float | None:
        """When the result was shown, if this key could leave it unread."""
        return None

    def subject(self) -> Subject | None:
        return None

    def menu_entries(self) -> list[Item]:
        """What it adds to the menu and the palette."""
        return []

    def close(self, then: Action | None = None) -> None:
        if self.is_active:
            self.app.close_top(then)

    @property
    def takes_text(self) -> bool:
        """Letters are typed into it, and are no commands."""
        return isinstance(self.focused, Input)

    def compose(self) -> ComposeResult:
        yield from self.compose_body()
        yield self._key_bar

    def update_view(self) -> None:
        self.update_body()
        if self.is_active:
            self._key_bar.show_keys(self.all_keys(), self._keymap.own)

    def all_keys(self) -> list[Key]:
        own = self.keys()
        if self.takes_text:
            return own
        shown = {each.shown for each in own if each.shown}
        return [*own, *(each for each in self.app.common_keys() if each.shown not in shown)]

    def guide_keys(self) -> list[Key]:
        """The key of the reference, for where that opens at the guide."""
        keys = self.app.common_keys()
        return [replace(each, label="guide") for each in keys if "#" in each.names]

    @property
    def _keymap(self) -> Keymap:
        return Keymap({} if self.takes_text else self.app.settings.keys)

    def press(self, name: str, *, seen: bool = True) -> bool:
        """Do what this usual key does, and say whether it is one of the screen's.

        A key that was pressed before the question was `seen` does not answer it.
        """
        found = next((each for each in self.all_keys() if name in each.names), None)
        if found and (seen or not found.commits):
            self.before_key()
            found.act(name)
        return found is not None

    def take_input(self, event: events.Event) -> bool:
        if isinstance(event, events.Key):
            return self._take_key(event)
        if isinstance(event, events.MouseDown):
            self._click_counts = event.button == 1 and self.app.guard.admits("click", event.time)
        return isinstance(event, events.MouseDown | events.MouseUp) and not self._click_counts

    def _take_key(self, event: events.Key) -> bool:
        name = self._keymap.usual(key_name(event))
        seen = self.app.guard.admits(name, event.time, self.result_at(name))
        if self.takes_text and event.is_printable:
            return False
        if self.press(name, seen=seen):
            return True
        if name == "ctrl+l":
            self.app.repaint()
        return self.focused is None


class Dialog(BaseScreen, ModalScreen[None]):
    """It stands over the screen below, and a click beside it closes it."""

    closes_on_click = True

    def on_mouse_down(self, event: events.MouseDown) -> None:
        if self.closes_on_click and self.get_widget_at(*event.screen_offset)[0] is self:
            self.close()
