"""What is said over or instead of a page."""

from collections.abc import Sequence

from engine.core.errors import Refusal
from engine.core.words import capital
from tui.drawing.grid import Box
from tui.drawing.text import Row, Span, width, wrap

SMALLEST = 80, 24
FEWEST_ROWS = SMALLEST[1] - 1  # tmux takes a row of the usual window for its status line.
_WARNING_ROWS = 6


def draw_too_small(box: Box) -> None:
    rows = [
        *wrap([("The window is too small.", "bold warn")], box.width),
        *wrap(
            [
                (
                    f"Casus needs {SMALLEST[0]}x{SMALLEST[1]}; this is {box.width}x{box.height}.",
                    "text",
                )
            ],
            box.width,
        ),
        *wrap([("Enlarge it to play on, or press q to quit.", "dim")], box.width),
    ]
    for y, row in enumerate(rows, max(0, (box.height - len(rows)) // 2)):
        box.write_centred(y, row)


def draw_warning(box: Box, warning: str) -> None:
    """A lasting warning, over the last rows of the box."""
    rows = wrap([(warning, "bold ink on warn")], box.width - 4) if warning else []
    if len(rows) > _WARNING_ROWS:
        more = f"… and {len(rows) - _WARNING_ROWS + 1} more lines"
        rows[_WARNING_ROWS - 1 :] = [[(more, "bold ink on warn")]]
    for y, row in enumerate(rows, box.height - len(rows)):
        banner = box.part(0, y, width(row) + 4, 1).fill("warn")
        banner.write(1, 0, [("! " if y == box.height - len(rows) else "  ", "bold ink"), *row])


def dialog(box: Box, title: str, columns: int, rows: int, note: Sequence[Span] = ()) -> Box:
    """A frame in the middle of the screen, with this much room inside."""
    return box.centred(columns + 4, rows + 2).frame(title, note, style="lit", ground="panel")


def refusal_row(refusal: Refusal) -> Row:
    return [(f"✗ {capital(str(refusal))}", "bold warn")]
