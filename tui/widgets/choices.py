"""Lists to choose from: plain ones, and menus whose entries can be chosen or changed."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import lru_cache, partial

from rich.cells import set_cell_size
from rich.segment import Segment
from textual import events
from textual.content import Content
from textual.strip import Strip
from textual.widgets import OptionList

from tui.drawing.text import Row, Span, chip, width
from tui.play.keys import Key, hint, key, numbered, stepping
from tui.terminal.option_list import LinewiseOptionList
from tui.widgets.menu import Item, number_chip
from tui.widgets.text import content


@lru_cache(maxsize=512)
def _prompt(*row: Span) -> Content:
    return content([(" ", ""), *row])


class Choices(LinewiseOptionList):
    """The selected entry has a pointer, so that it shows without colours too.

    One of the class `one-of-several` shows its selection only while it has the focus.
    """

    def __init__(self, *, id: str | None = None, classes: str | None = None) -> None:
        super().__init__(markup=False, id=id, classes=classes)
        self._rows: list[Row] = []
        self._wanted = 0
        self._spaced = False

    @property
    def selected(self) -> int:
        return self._wanted if self.highlighted is None else self.highlighted

    @selected.setter
    def selected(self, index: int) -> None:
        self._wanted = self.highlighted = index

    def show(self, rows: Sequence[Row], *, spaced: bool = False) -> None:
        """The selection keeps its number. `spaced` leaves a blank line between the entries."""
        if rows == self._rows and spaced == self._spaced:
            return
        old, self._rows = self._rows, list(rows)
        if len(rows) == len(old) and spaced == self._spaced:
            for index, row in enumerate(rows):
                if row != old[index]:
                    self.replace_prompt(index, _prompt(*row))
            return
        selected, top, self._spaced = self.selected, self.scroll_y, spaced
        prompts: list[Content | None] = [_prompt(*row) for row in rows]
        if spaced:
            prompts = [each for prompt in prompts for each in (prompt, None)][:-1]
        self.set_options(prompts)
        self.scroll_y, self.highlighted = top, selected
        self.refresh()

    def step(self, by: int) -> None:
        """It stops at either end."""
        self.selected = max(0, self.selected + by)

    def render_line(self, y: int) -> Strip:
        place = self.option_at(y)
        if place is None:
            return Strip.blank(self.size.width, self.visual_style.rich_style)
        line = super().render_line(y)
        if place != (self.highlighted, 0) or (
            self.has_class("one-of-several") and not self.has_focus
        ):
            return line
        return Strip.join([Strip([Segment("►", next(iter(line)).style)]), line.crop(1)])


def _first_numbered(items: Sequence[Item]) -> int:
    return len([each for each in items if each.letter])


class Menu(Choices):
    """Its screen adds `keys()` to its own, and calls `update_items()` from `update_view`."""

    def __init__(
        self,
        items: Callable[[], list[Item]],
        *,
        digits: bool = True,
        own_key: Callable[[str], str] = str,
        id: str | None = None,
    ) -> None:
        super().__init__(id=id)
        self._items, self._digits, self._own_key = items, digits, own_key
        self.details_at = self._clicked_at = 0  # Columns.

    def update_items(self, *, spaced: bool = False) -> None:
        items = self._items()
        column = max((width([(item.label, "")]) for item in items if item.detail), default=0) + 2
        self.details_at = (5 if self._digits else 2) + column
        first = _first_numbered(items)
        rows = [self._row(index, item, column) for index, item in enumerate(items, -first)]
        self.show(rows, spaced=spaced)

    def _row(self, index: int, item: Item, column: int) -> Row:
        usable = bool(item.choose or item.change)
        lead: Row = [number_chip(index, usable=usable), (" ", "")] if self._digits else [(" ", "")]
        if item.letter:
            lead[0] = chip(self._own_key(item.letter), "lit")
        label = set_cell_size(item.label, column) if item.detail else item.label
        if item.change and not item.choose:
            return [*lead, (label, "bold"), ("◄ ", ""), *item.detail, (" ►", "")]
        return [*lead, (label, "bold"), *item.detail]

    def activate(self, index: int, step: int = 1) -> None:
        items = self._items()
        if index < len(items):
            self.selected, item = index, items[index]
            if item.choose:
                item.choose()
            elif item.change:
                item.change(step)

    def keys(self, enter: str = "choose") -> list[Key]:
        """`enter` is what the key bar says of Enter."""
        items = self._items()
        if not items:
            return []
        selected = min(self.selected, len(items) - 1)
        item = items[selected]
        keys = [
            key(
                "enter",
                partial(self.activate, selected),
                enter if item.choose else "",
                commits=True,
            ),
            *self.shortcuts(self.activate),
            hint("↑↓", "move"),
            key("tab", self.action_cursor_down),
            key("shift+tab", self.action_cursor_up),
        ]
        if change := item.change:
            keys.append(stepping(change, ("left", "right"), "←→", "change"))
        return keys

    def shortcuts(self, choose: Callable[[int], object]) -> list[Key]:
        """The digits, and then each letter."""
        items = self._items()
        first = _first_numbered(items)
        labels = [each.label for each in items[first:]] if self._digits else []
        digits = numbered(
            len(labels), lambda place: choose(first + place), "go", commits=True, entries=labels
        )
        letters = (
            replace(key(each.letter, partial(choose, index), commits=True), entries=[each.label])
            for index, each in enumerate(items[:first])
        )
        return [digits, *letters]

    def on_click(self, event: events.Click) -> None:
        self._clicked_at = event.x - self.gutter.left

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        """Only a click gets here: Enter is among `keys`, where the guard sees it."""
        event.stop()
        self.activate(event.option_index, -1 if 0 <= self._clicked_at - self.details_at < 2 else 1)
