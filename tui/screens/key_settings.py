"""The list of actions with their keys, and asking for a new key."""

from __future__ import annotations

from dataclasses import replace
from functools import partial

from textual import events
from textual.app import ComposeResult

from engine.core.errors import BadInputError
from engine.core.words import listed
from saves.keymap import ACTIONS, NAMED_KEYS, checked_key, clashes, keyless
from tui.drawing.text import Row
from tui.play.keys import BACK, Key, key
from tui.screens.base import Dialog
from tui.screens.dialogs import OneMenu
from tui.widgets.menu import Item
from tui.widgets.text import Text, titled

_ASKED: Row = [("Press its new key.", "bold text")]


class KeysDialog(OneMenu):
    def __init__(self) -> None:
        super().__init__("Keys", "with their names in config.toml", digits=False)
        self._menu.update_items()

    def _items(self) -> list[Item]:
        items, changed = [], self.app.settings.keys
        for action, (usual, does, _) in ACTIONS.items():
            own = "none" if action in keyless(changed) else changed.get(action)
            detail = [(f"{own or usual:<8}", "bold warn" if own else "bold text"), (action, "dim")]
            items.append(Item(does, detail, partial(self._ask, action)))
        return [*items, Item("Back to the usual keys", choose=self._use_usual_keys)]

    def _ask(self, action: str) -> None:
        self.app.open(NewKeyDialog(action))

    def _use_usual_keys(self) -> None:
        self.app.change_settings(replace(self.app.settings, keys={}))

    def keys(self) -> list[Key]:
        return [*self._menu.keys("change"), key(BACK, self.close, "back")]


class NewKeyDialog(Dialog):
    takes_text = True

    def __init__(self, action: str) -> None:
        super().__init__()
        self._action = action
        self._text = titled(Text(_ASKED, classes="box"), ACTIONS[action].does)

    def compose_body(self) -> ComposeResult:
        yield self._text

    def take_input(self, event: events.Event) -> bool:
        if isinstance(event, events.Paste):
            self._take(event.text)
        elif isinstance(event, events.Key) and event.is_printable and event.character:
            self._take(event.character)
        else:
            return super().take_input(event)
        return True

    def _take(self, name: str) -> None:
        settings, action = self.app.settings, self._action
        try:
            keys = {**settings.keys, action: checked_key(name)}
        except BadInputError as error:
            self._text.show(_ASKED, [(f"✗ That will not do: {error}.", "warn")])
            return
        if taken := [each for each in clashes(keys).get(keys[action], ()) if each != action]:
            others = listed(ACTIONS[each].does for each in taken)
            self._text.show(_ASKED, [(f"✗ That is the key for: {others}.", "warn")])
            return
        changed = {each: own for each, own in keys.items() if own != ACTIONS[each].key}
        self.app.change_settings(replace(settings, keys=changed))
        self.close()

    def keys(self) -> list[Key]:
        return [key("escape", self.close, "cancel"), Key(NAMED_KEYS, self._take)]
