"""What is said over or instead of a page."""

from engine.core.errors import Refusal
from engine.core.words import capital
from tui.drawing.grid import Box
from tui.drawing.text import Row, width, wrap

SMALLEST = 80, 24
_WARNING_ROWS = 6


def draw_warning(box: Box, warning: str) -> None:
    """A lasting warning, over the last rows of the box."""
    rows = wrap([(warning, "bold ink on warn")], box.width - 4) if warning else []
    if len(rows) > _WARNING_ROWS:
        more = f"… and {len(rows) - _WARNING_ROWS + 1} more lines"
        rows[_WARNING_ROWS - 1 :] = [[(more, "bold ink on warn")]]
    for y, row in enumerate(rows, box.height - len(rows)):
        banner = box.part(0, y, width(row) + 4, 1).fill("warn")
        banner.write(1, 0, [("! " if y == box.height - len(rows) else "  ", "bold ink"), *row])


def refusal_row(refusal: Refusal) -> Row:
    return [(f"✗ {capital(str(refusal))}", "bold warn")]
