"""The list of actions with their keys, and asking for a new key."""

from __future__ import annotations

from dataclasses import replace
from functools import partial

from engine.core.errors import BadInputError
from engine.core.words import listed
from saves.keymap import ACTIONS, NAMED_KEYS, checked_key, clashes
from tui.drawing.grid import Box
from tui.drawing.text import Row, wrap
from tui.page import Page, Shell
from tui.play.keys import BACK, Key, key
from tui.widgets.menu import Item, Menu
from tui.widgets.notices import dialog


class KeysPage(Page):
    is_dialog = True

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._menu = Menu(self._items, digits=False)

    def _items(self) -> list[Item]:
        shell, items = self.shell, []
        for action, (usual, does) in ACTIONS.items():
            own = shell.settings.keys.get(action)
            detail: Row = [
                (f"{own or usual:<8}", "bold warn" if own else "bold text"),
                (action, "dim"),
            ]
            items.append(Item(does, detail, partial(shell.open_page, _NewKey(shell, action))))
        usual_keys = replace(shell.settings, keys={})
        return [
            *items,
            Item("Back to the usual keys", choose=partial(shell.change_settings, usual_keys)),
        ]

    def draw(self, box: Box) -> None:
        rows = min(len(ACTIONS) + 1, box.height - 2)
        self._menu.draw(dialog(box, "Keys", 68, rows, [("with their names in config.toml", "dim")]))

    def scroll(self, rows: int) -> None:
        self._menu.move(1 if rows > 0 else -1)

    def keys(self) -> list[Key]:
        return [*self._menu.keys("change"), key(BACK, self.shell.close_page, "back")]


class _NewKey(Page):
    is_dialog = takes_text = True

    def __init__(self, shell: Shell, action: str) -> None:
        super().__init__(shell)
        self._action, self._refusal = action, ""

    def draw(self, box: Box) -> None:
        inside = dialog(box, ACTIONS[self._action].does, 56, 4)
        inside.write(0, 0, [("Press its new key.", "bold text")])
        inside.write_rows(wrap([(self._refusal, "warn")], inside.width), 1)

    def type_text(self, text: str) -> None:
        settings, action = self.shell.settings, self._action
        try:
            keys = {**settings.keys, action: checked_key(text)}
        except BadInputError as error:
            self._refusal = f"✗ That will not do: {error}."
            return
        if taken := [each for each in clashes(keys).get(keys[action], ()) if each != action]:
            self._refusal = (
                f"✗ That is the key for: {listed(ACTIONS[each].does for each in taken)}."
            )
            return
        changed = {each: name for each, name in keys.items() if name != ACTIONS[each].key}
        self.shell.change_settings(replace(settings, keys=changed))
        self.shell.close_page()

    def keys(self) -> list[Key]:
        return [key("escape", self.shell.close_page, "cancel"), Key(NAMED_KEYS, self.type_text)]
