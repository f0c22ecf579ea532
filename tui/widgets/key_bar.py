"""The key bar: only the keys that work now.

Textual's `Footer` mounts a widget for each key anew whenever a label changes, which here is at
nearly every key press. It also cannot drop the least important keys from a narrow window.
"""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from rich.cells import cell_len
from textual import events
from textual.content import Content
from textual.widgets import Static

from tui.drawing.text import Row
from tui.play.keys import Key
from tui.widgets.text import content

_GAP = 2


class _Entry(NamedTuple):
    shown: str
    label: str
    at_right: bool
    clicked: str  # The key that a click on it stands for, if it names just one.

    @property
    def columns(self) -> int:
        return cell_len(f"{self.shown} {self.label}")


class KeyBar(Static):
    def __init__(self, press: Callable[[str], object]) -> None:
        super().__init__()
        self._press = press
        self._entries: list[_Entry] = []

    def show(self, keys: Sequence[Key], own: Callable[[str], str]) -> None:
        """`own` gives the player's own keys for the usual ones."""
        entries = [
            _Entry(own(each.shown), each.label, each.at_right, _only_name(each))
            for each in {each.shown: each for each in keys if each.shown}.values()
            if own(each.shown)
        ]
        if entries != self._entries:
            self._entries = entries
            self.refresh()

    def _placed(self) -> list[tuple[int, _Entry]]:
        """Each entry that finds room, with its column."""
        right = [each for each in self._entries if each.at_right]
        edge = self.size.width + _GAP - sum(each.columns + _GAP for each in right)
        placed, x = [], 0
        for entry in self._entries:
            if not entry.at_right and x + entry.columns + _GAP <= edge:
                placed.append((x, entry))
                x += entry.columns + _GAP
        for entry in right:
            placed.append((edge, entry))
            edge += entry.columns + _GAP
        return placed

    def render(self) -> Content:
        row: Row = []
        end = 0
        for x, entry in self._placed():
            row += [(" " * (x - end) + entry.shown, "bold text"), (f" {entry.label}", "dim")]
            end = x + entry.columns
        return content(row)

    def on_mouse_down(self, event: events.MouseDown) -> None:
        event.stop()
        for x, entry in self._placed():
            if entry.clicked and 0 <= event.x - self.gutter.left - x < entry.columns:
                self._press(entry.clicked)


def _only_name(key: Key) -> str:
    return key.names[0] if key.names and key.shown.lower() in (key.names[0].lower(), "esc") else ""
