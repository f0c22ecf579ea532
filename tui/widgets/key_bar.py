"""The key bar: only the keys that work now."""

from collections.abc import Callable
from functools import partial

from tui.drawing.grid import Box
from tui.drawing.text import Row, width
from tui.page import Key

_GAP = 2


def draw_key_bar(
    box: Box, keys: list[Key], press: Callable[[Key, str], object], own: Callable[[str], str]
) -> None:
    """`own` gives the player's own keys for the usual ones."""
    box = box.fill("panel").inset(1)

    def hint(key: Key) -> Row:
        return [(own(key.shown), "bold text"), (f" {key.label}", "dim")]

    def put(x: int, key: Key) -> int:
        end = box.write(x, 0, hint(key))
        if key.shown.lower() in (key.names[0].lower(), "esc"):
            box.part(x, 0, end - x).on_click(partial(press, key, key.names[0]))
        return end + _GAP

    shown = list({key.shown: key for key in keys if key.shown}.values())
    right = [key for key in shown if key.at_right]
    edge = x = box.width + _GAP - sum(width(hint(key)) + _GAP for key in right)
    for key in right:
        x = put(x, key)
    x = 0
    for key in shown:
        if not key.at_right and x + width(hint(key)) + _GAP <= edge:
            x = put(x, key)
