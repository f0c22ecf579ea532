"""The key bar: only the keys that work now."""

from collections.abc import Callable
from functools import partial

from tui.drawing.grid import Box
from tui.drawing.text import Row, width
from tui.page import Key

_GAP = 2


def _hint(key: Key) -> Row:
    return [(key.shown, "bold text"), (f" {key.label}", "dim")]


def draw_key_bar(box: Box, keys: list[Key], press: Callable[[Key, str], object]) -> None:
    box = box.fill("panel").inset(1)

    def put(x: int, key: Key) -> int:
        end = box.write(x, 0, _hint(key))
        if key.shown.lower() in (key.names[0].lower(), "esc"):
            box.part(x, 0, end - x).on_click(partial(press, key, key.names[0]))
        return end + _GAP

    shown = list({key.shown: key for key in keys if key.shown}.values())
    right = [key for key in shown if key.at_right]
    edge = x = box.width + _GAP - sum(width(_hint(key)) + _GAP for key in right)
    for key in right:
        x = put(x, key)
    x = 0
    for key in shown:
        if not key.at_right and x + width(_hint(key)) + _GAP <= edge:
            x = put(x, key)
