"""The settings, with a sample of the theme."""

from __future__ import annotations

from dataclasses import replace
from typing import Any

from tui.drawing.grid import Box
from tui.drawing.text import Row, chip, joined
from tui.page import Page, Shell
from tui.play.keys import BACK, Key, key
from tui.play.pacing import PACES
from tui.screens.key_settings import KeysPage
from tui.widgets.menu import Item, Menu, stepped
from tui.widgets.notices import draw_warning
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
