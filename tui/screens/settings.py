"""The settings, with a sample of the theme, and the keys."""

from __future__ import annotations

from dataclasses import replace
from functools import partial
from typing import Any

from engine.core.errors import BadInputError
from engine.core.words import listed
from saves.keymap import ACTIONS, NAMED_KEYS, checked_key, clashes
from tui.drawing.grid import Box
from tui.drawing.text import Row, chip, joined, wrap
from tui.pacing import PACES
from tui.page import BACK, Key, Page, Shell, key
from tui.widgets.menu import Item, Menu, stepped
from tui.widgets.notices import dialog, draw_warning
from tui.widgets.sample import draw_sample

_COLUMNS, _ROWS = 100, 34
_MENU_ROWS = 11
_EXPLAINED = {
    "Theme": "Your own themes are listed too, if you have any.",
    "Characters": "ASCII is for terminals that draw suits or borders out of line.",
    "Bots move": "How long each move of the others stays on screen.",
    "Reduced motion": "Nothing moves by itself: the others' moves are shown all together.",
    "Bell": "It rings when your turn comes and you have been waiting.",
    "Confirmations": "Ask before a move that is probably a slip.",
    "Keys": "Give any action another key.",
}


def quick_settings(shell: Shell) -> list[Item]:
    settings = shell.settings

    def theme(step: int) -> None:
        shell.change_settings(
            replace(settings, theme=stepped(shell.themes(), settings.theme, step))
        )

    def pace(step: int) -> None:
        shell.change_settings(replace(settings, pace=(settings.pace + step) % len(PACES)))

    return [
        Item("Theme", [(settings.theme, "text")], change=theme),
        _switch(shell, "Characters", "ascii", "ASCII", "Unicode"),
        Item("Bots move", [(PACES[settings.pace][0], "text")], change=pace),
    ]


def _switch(shell: Shell, label: str, name: str, yes: str = "on", no: str = "off") -> Item:
    now = getattr(shell.settings, name)
    flipped: dict[str, Any] = {name: not now}
    return Item(
        label,
        [(yes if now else no, "text")],
        change=lambda step: shell.change_settings(replace(shell.settings, **flipped)),
    )


class SettingsPage(Page):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._menu = Menu(self._items)

    def _items(self) -> list[Item]:
        shell = self.shell
        changed = f"{len(shell.settings.keys)} changed" if shell.settings.keys else "the usual ones"
        return [
            *quick_settings(shell),
            _switch(shell, "Reduced motion", "reduced_motion"),
            _switch(shell, "Bell", "bell"),
            _switch(shell, "Confirmations", "confirmations"),
            Item("Keys", [(changed, "text")], lambda: shell.open_page(KeysPage(shell))),
        ]

    def draw(self, box: Box) -> None:
        top, bottom = box.centred(_COLUMNS, _ROWS).split_top(_MENU_ROWS)
        inside = top.frame("Settings", style="lit")
        self._menu.draw(inside.part(0, 0, None, inside.height - 2))
        about = _EXPLAINED[self._items()[self._menu.selected].label]
        inside.write(1, inside.height - 1, [(about, "dim")])
        sample = bottom.frame("How it looks")
        sample.write(0, 0, _swatches())
        draw_sample(sample.part(0, 1))
        draw_warning(box, self.shell.warning)

    def keys(self) -> list[Key]:
        return [*self._menu.keys(), key((*BACK, "q"), self.shell.close_page, "back")]


def _swatches() -> Row:
    suits = [("♠", "spades"), ("♥", "hearts"), ("♣", "clubs"), ("♦", "diamonds")]
    verdicts = [("✓ good", "good"), ("! doubtful", "warn"), ("✗ bad", "bad"), ("dimmed", "dim")]
    seats = [chip(seat.title(), seat) for seat in ("prussia", "france", "japan")]
    return joined([[each] for each in (*seats, *suits, *verdicts)], " ")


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
