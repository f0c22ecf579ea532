"""A menu in one row. It leaves the left and right arrows to its page."""

from collections.abc import Callable
from functools import partial

from engine.core.words import lower_first
from tui.drawing.grid import Box
from tui.drawing.text import Row
from tui.play.keys import Key, key, numbered
from tui.widgets.menu import Item, number_chip

_STEPS = {"tab": 1, "shift+tab": -1, "up": -1, "down": 1}
_GAP = 3


class MenuBar:
    def __init__(self, items: Callable[[], list[Item]]) -> None:
        self._items = items
        self._selected = 0

    def _choose(self, index: int) -> None:
        if action := self._items()[index].choose:
            action()

    def _move(self, name: str) -> None:
        self._selected = (self._selected + _STEPS[name]) % len(self._items())

    def keys(self) -> list[Key]:
        labels, chosen = [item.label for item in self._items()], self._selected
        return [
            key("enter", partial(self._choose, chosen), lower_first(labels[chosen]), commits=True),
            numbered(len(labels), self._choose, "go", commits=True, entries=labels),
            Key(tuple(_STEPS), self._move),
        ]

    def draw(self, bar: Box) -> None:
        x = 0
        for index, item in enumerate(self._items()):
            here = index == self._selected
            lead: Row = [("►" if here else " ", "lit"), number_chip(index)]
            end = bar.write(x, 0, [*lead, (f" {item.label}", "bold lit" if here else "text")])
            bar.part(x, 0, end - x).on_click(partial(self._choose, index))
            x = end + _GAP
