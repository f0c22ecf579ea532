"""A menu in one row. It leaves the left and right arrows to its screen."""

from dataclasses import replace
from functools import partial

from textual import events

from tui.drawing.text import Row, width
from tui.play.keys import TABS, Key, key, numbered, stepping
from tui.widgets.menu import Item, number_chip
from tui.widgets.text import Text


class MenuBar(Text):
    def __init__(self, items: list[Item]) -> None:
        super().__init__()
        self._items, self._selected = items, 0
        self._show_entries()

    def _choose(self, index: int) -> None:
        if action := self._items[index].choose:
            action()

    def _move(self, step: int) -> None:
        self._selected = (self._selected + step) % len(self._items)
        self._show_entries()

    def keys(self) -> list[Key]:
        labels, chosen = [item.label for item in self._items], self._selected
        enter = key("enter", partial(self._choose, chosen), "go", commits=True)
        return [  # The row itself names the entries and their digits.
            replace(enter, entries=[labels[chosen]]),
            numbered(len(labels), self._choose, commits=True, entries=labels),
            stepping(self._move, (*TABS, "up", "down")),
        ]

    def _entry(self, index: int) -> Row:
        pointer, style = ("►", "bold lit") if index == self._selected else (" ", "text")
        return [(pointer, "lit"), number_chip(index), (f" {self._items[index].label}   ", style)]

    def _show_entries(self) -> None:
        self.show([span for index in range(len(self._items)) for span in self._entry(index)])

    def on_click(self, event: events.Click) -> None:
        end = 0
        for index in range(len(self._items)):
            end += width(self._entry(index))
            if event.x < end:
                self._choose(index)
                break
