"""The steps of a turn in their order, with the present one lit."""

from collections.abc import Iterable, Sequence

from tui.drawing.grid import Box
from tui.drawing.text import Row, first_that_fits, joined


def steps_row(names: Iterable[str], now: str, between: str = " › ") -> Row:
    steps = ([(f"►{name}", "bold lit") if name == now else (name, "dim")] for name in names)
    return joined(steps, between)


def draw_steps(box: Box, title: str, names: Sequence[str], now: str) -> None:
    inside = box.frame(title)
    wordings = steps_row(names, now), steps_row(names, now, "›")
    inside.write(0, 0, first_that_fits(inside.width, *wordings))
