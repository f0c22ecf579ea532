"""The entries of menus and forms, and what lists share."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TypeVar

from tui.drawing.grid import Action
from tui.drawing.text import Span, chip
from tui.play.keys import DIGITS

T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class Item:
    label: str
    detail: Sequence[Span] = ()
    choose: Action | None = None
    change: Callable[[int], object] | None = None  # By one step, left or right.
    letter: str = ""  # Its key, in place of a number. Such entries come first.


def stepped(values: Sequence[T], present: T, step: int) -> T:
    place = values.index(present) if present in values else 0
    return values[(place + step) % len(values)]


def number_chip(index: int, *, usable: bool = True) -> Span:
    digit = DIGITS[index] if index < len(DIGITS) else " "
    return chip(digit, "lit") if usable and digit != " " else (f" {digit} ", "dim")


def first_visible(selected: int, count: int, room: int) -> int:
    """Where a list must start for the selected entry to be in view."""
    return max(0, min(selected - room // 2, count - room))
