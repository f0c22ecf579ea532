"""A line to type in, and under it the entries that match."""

from abc import ABC, abstractmethod
from functools import partial
from typing import Generic, TypeVar

from tui.drawing.grid import Box
from tui.drawing.text import Row, width
from tui.page import LineField, Page, Shell
from tui.play.keys import Key, key
from tui.widgets.menu import first_visible

Entry = TypeVar("Entry")


class SearchPage(Page, ABC, Generic[Entry]):
    is_dialog = takes_text = True
    verb = "open"

    def __init__(self, shell: Shell, text: str = "") -> None:
        super().__init__(shell)
        self.field = LineField(text, limit=40)
        self._fresh = bool(text)  # It was filled in for him, and his first letter replaces it.
        self._selected = 0
        self._found: tuple[str | None, list[Entry]] = None, []

    @abstractmethod
    def search(self, text: str) -> list[Entry]: ...

    @abstractmethod
    def row(self, entry: Entry) -> tuple[Row, Row]:
        """Its left and its right part."""

    @abstractmethod
    def take(self, entry: Entry) -> None: ...

    @property
    def matches(self) -> list[Entry]:
        if self._found[0] != self.field.text:
            self._found, self._selected = (self.field.text, self.search(self.field.text)), 0
        return self._found[1]

    @property
    def selected(self) -> Entry | None:
        return self.matches[self._selected] if self.matches else None

    def draw_search(self, box: Box) -> None:
        line = box.row(0).fill("raised")
        line.write(0, 0, [("› ", "lit"), *self.field.row(box.width - 2)])
        matches, room = self.matches, box.height - 1
        if not matches:
            box.write(1, 1, [("Nothing matches.", "dim")])
        first = first_visible(self._selected, len(matches), room)
        for index, entry in enumerate(matches[first : first + room], first):
            here, (left, right) = index == self._selected, self.row(entry)
            line = box.row(1 + index - first)
            left = [(text, "bold lit") for text, _ in left] if here else left
            line.part(0, 0, line.width - width(right) - 1).write(
                0, 0, [("►" if here else " ", "lit"), *left]
            )
            line.write_right(0, right)
            line.on_click(
                partial(self.take, entry) if here else partial(self.scroll, index - self._selected)
            )

    def type_text(self, text: str) -> None:
        if self._fresh:
            self.field.text, self._fresh = "", False
        self.field.add(text)

    def scroll(self, rows: int) -> None:
        self._selected = max(0, min(len(self.matches) - 1, self._selected + rows))

    def keys(self) -> list[Key]:
        steps = {"up": -1, "down": 1, "shift+tab": -1, "tab": 1, "pageup": -10, "pagedown": 10}
        entry = self.selected
        return [
            *([] if entry is None else [key("enter", partial(self.take, entry), self.verb)]),
            Key(tuple(steps), lambda name: self.scroll(steps[name]), "↑↓", "move"),
            key("escape", self.shell.close_page, "close"),
            *self.field.keys(),
        ]
