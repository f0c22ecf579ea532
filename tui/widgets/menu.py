"""A list of entries that can be chosen or changed: menus and forms alike."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import TypeVar

from tui.drawing.grid import Action, Box
from tui.drawing.text import Row, Span, chip, width
from tui.play.keys import DIGITS, Key, key, numbered

T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class Item:
    label: str
    detail: Sequence[Span] = ()
    choose: Action | None = None
    change: Callable[[int], object] | None = None  # By one step, left or right.


def stepped(values: Sequence[T], present: T, step: int) -> T:
    place = values.index(present) if present in values else 0
    return values[(place + step) % len(values)]


def number_chip(index: int, *, usable: bool = True) -> Span:
    digit = DIGITS[index] if index < len(DIGITS) else " "
    return chip(digit, "lit") if usable and digit != " " else (f" {digit} ", "dim")


def first_visible(selected: int, count: int, room: int) -> int:
    """Where a list must start for the selected entry to be in view."""
    return max(0, min(selected - room // 2, count - room))


class Menu:
    def __init__(self, items: Callable[[], list[Item]], *, digits: bool = True) -> None:
        self._items = items
        self._digits = digits
        self.selected = 0

    def activate(self, index: int) -> None:
        self.selected = index
        item = self._items()[index]
        if item.choose:
            item.choose()
        elif item.change:
            item.change(1)

    def move(self, step: int) -> None:
        self.selected = (self.selected + step) % max(1, len(self._items()))

    def keys(self, enter: str = "choose") -> list[Key]:
        items = self._items()
        if not items:
            return []
        self.selected = min(self.selected, len(items) - 1)
        item = items[self.selected]
        keys = [
            key(
                "enter",
                partial(self.activate, self.selected),
                enter if item.choose else "",
                commits=True,
            ),
            numbered(
                len(items) * self._digits,
                self.activate,
                "go",
                commits=True,
                entries=[each.label for each in items],
            ),
            Key(("up", "down"), lambda name: self.move(1 if name == "down" else -1), "↑↓", "move"),
            Key(("tab", "shift+tab"), lambda name: self.move(1 if name == "tab" else -1)),
        ]
        if change := item.change:
            keys.append(
                Key(
                    ("left", "right"),
                    lambda name: change(1 if name == "right" else -1),
                    "←→",
                    "change",
                )
            )
        return keys

    def draw(self, box: Box, *, spacing: int = 1, focused: bool = True) -> None:
        items = self._items()
        column = min(box.width // 2, max((width([(item.label, "")]) for item in items), default=0))
        room = (box.height + spacing - 1) // spacing
        first = first_visible(self.selected, len(items), room)
        for index, item in list(enumerate(items))[first : first + room]:
            here = focused and index == self.selected
            line = box.row((index - first) * spacing).fill("raised" if here else box.ground)
            lead: Row = [("►" if here else " ", "lit")]
            lead += [number_chip(index), (" ", "")] if self._digits else [(" ", "")]
            x = line.write(0, 0, lead)
            label = line.part(x, 0, column if item.detail else None)
            label.write(0, 0, [(item.label, "bold lit" if here else "bold text")])
            line.on_click(partial(self.activate, index))
            _draw_detail(line.part(x + column + 2, 0), item, here)


def _draw_detail(box: Box, item: Item, here: bool) -> None:
    if item.change is None or item.choose:
        box.write(0, 0, item.detail)
        return
    arrows = "lit" if here else "line"
    box.write(0, 0, [("◄ ", arrows), *item.detail, (" ►", arrows)])
    box.part(0, 0, 2).on_click(partial(item.change, -1))
