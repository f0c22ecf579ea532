"""The key bar: only the keys that work now.

Textual's `Footer` mounts a widget for each key anew whenever a label changes, which here is at
nearly every key press. It also cannot drop the least important keys from a narrow window.
"""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from rich.cells import cell_len

from tui.drawing.grid import Box
from tui.play.keys import Key
from tui.widgets.pane import Pane

_GAP = 2


class _Entry(NamedTuple):
    shown: str
    label: str
    at_right: bool
    clicked: str  # The key that a click on it stands for, if it names just one.

    @property
    def columns(self) -> int:
        return cell_len(f"{self.shown} {self.label}")


class KeyBar(Pane[list[_Entry]]):
    def __init__(self, press: Callable[[str], object]) -> None:
        super().__init__()
        self._press = press

    def show_keys(self, keys: Sequence[Key], own: Callable[[str], str]) -> None:
        """`own` gives the player's own keys for the usual ones."""
        self.show(
            [
                _Entry(own(each.shown), each.label, each.at_right, _only_name(each))
                for each in {each.shown: each for each in keys if each.shown}.values()
                if own(each.shown)
            ]
        )

    def paint(self, box: Box, shown: list[_Entry]) -> None:
        box.on_click(lambda: None)  # It is no click beside a dialog.
        bar = box.inset(1)
        for x, entry in _placed(shown, bar.width):
            place = bar.part(x, 0, entry.columns)
            place.write(0, 0, [(entry.shown, "bold text"), (f" {entry.label}", "dim")])
            if entry.clicked:
                place.on_click(partial(self._press, entry.clicked))


def _placed(entries: list[_Entry], room: int) -> list[tuple[int, _Entry]]:
    """Each entry that finds room, with its column."""
    right = [each for each in entries if each.at_right]
    edge = room + _GAP - sum(each.columns + _GAP for each in right)
    placed, x = [], 0
    for entry in entries:
        if not entry.at_right and x + entry.columns + _GAP <= edge:
            placed.append((x, entry))
            x += entry.columns + _GAP
    for entry in right:
        placed.append((edge, entry))
        edge += entry.columns + _GAP
    return placed


def _only_name(key: Key) -> str:
    return key.names[0] if key.names and key.shown.lower() in (key.names[0].lower(), "esc") else ""
