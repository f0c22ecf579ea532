"""A decision's options as a numbered list, or side by side as words or small cards."""

from collections.abc import Callable, Iterable
from functools import partial

from tui.drawing.grid import Box
from tui.drawing.text import Row, first_that_fits, width
from tui.widgets.menu import first_visible, number_chip

CARD_HEIGHT = 4


def numbered_row(index: int, selected: int, words: Row) -> Row:
    return [("►" if index == selected else " ", "lit"), number_chip(index), (" ", ""), *words]


def draw_numbered(
    box: Box,
    count: int,
    selected: int,
    wordings: Callable[[int], Iterable[Row]],
    click: Callable[[int], object],
) -> None:
    """Each option that is in view has a row, with the first of its wordings that fits."""
    first = first_visible(selected, count, box.height)
    for index in range(first, min(count, first + box.height)):
        line = box.row(index - first).fill("raised" if index == selected else "bg")
        rows = (numbered_row(index, selected, words) for words in wordings(index))
        line.write(0, 0, first_that_fits(line.width, *rows))
        line.on_click(partial(click, index))


def draw_inline(
    box: Box, options: Iterable[Row], click: Callable[[int], object], gap: int = 1
) -> int:
    """No option is split between two rows. Returns the number of rows used."""
    x = y = 0
    for index, row in enumerate(options):
        if x + width(row) > box.width:
            x, y = 0, y + 1
        box.part(x, y, width(row), 1).on_click(partial(click, index))
        x = box.write(x, y, row) + gap
    return y + 1


def draw_small_card(slot: Box, title: Row, face: Row, note: Row, *, selected: bool) -> None:
    ground = "raised" if selected else "panel"
    slot.frame(title, style="lit" if selected else "dim", heavy=selected, ground=ground)
    inside = Box(slot.grid, slot.x + 1, slot.y + 1, slot.width - 2, CARD_HEIGHT - 2, ground)
    inside.write_centred(0, face)
    inside.write_centred(1, note)
