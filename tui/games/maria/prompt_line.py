"""The line that asks, and what is written over it or above it."""

from tui.drawing.grid import Box
from tui.drawing.text import Row, chip, width, wrap
from tui.games.maria.gestures.base import Gesture
from tui.games.maria.names import NAMES

_MOST_ROWS = 3


def draw_prompt(line: Box, gesture: Gesture) -> None:
    line, who = line.fill("raised"), gesture.page.presenter.seat_chip(gesture.seat)
    if gesture.names_its_power and gesture.power != gesture.seat:
        who = chip(NAMES[gesture.power], gesture.power)
    x = line.write(0, 0, [who, (" ", "")])
    x = line.write(x, 0, gesture.question(line.width - x))
    if x + width(aside := gesture.aside()) + 3 <= line.width:
        line.write_right(0, aside, 1)


def write_upward(line: Box, row: Row, ground: str = "bg") -> int:
    """What is too long for its line also takes the ones above it. Returns how many it took."""
    rows = wrap(row, line.width - 2)[:_MOST_ROWS]
    top = line.y + 1 - len(rows)
    Box(line.grid, line.x, top, line.width, len(rows)).fill(ground).inset(1).write_rows(rows)
    return len(rows)
