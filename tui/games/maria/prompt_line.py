"""The line that asks, and what is written over it or above it."""

from tui.drawing.grid import Box
from tui.drawing.text import Row, chip, width, wrap
from tui.games.maria.draft_views.base import DraftView
from tui.games.maria.names import NAMES
from tui.play.drafts.base import MoveDraft

_MOST_ROWS = 3


def draw_prompt(line: Box, shown: DraftView[MoveDraft]) -> None:
    draft = shown.draft
    line, who = line.fill("raised"), shown.page.presenter.seat_chip(draft.seat)
    if shown.names_its_power and draft.power != draft.seat:
        who = chip(NAMES[draft.power], draft.power)
    x = line.write(0, 0, [who, (" ", "")])
    x = line.write(x, 0, shown.question(line.width - x))
    if x + width(aside := shown.aside()) + 3 <= line.width:
        line.write_right(0, aside, 1)


def write_upward(line: Box, row: Row, ground: str = "bg") -> int:
    """What is too long for its line also takes the ones above it. Returns how many it took."""
    rows = wrap(row, line.width - 2)[:_MOST_ROWS]
    top = line.y + 1 - len(rows)
    Box(line.grid, line.x, top, line.width, len(rows)).fill(ground).inset(1).write_rows(rows)
    return len(rows)
