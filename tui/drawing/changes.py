"""What must be sent to a terminal to turn one frame into the next."""

import re
from collections.abc import Iterator
from itertools import groupby
from operator import ne
from typing import NamedTuple

from rich.segment import Segment

from tui.drawing.grid import Grid

# A run of changed cells. Rewriting a short gap costs less than moving the cursor over it.
_CHANGED = re.compile(rb"\x01(?:\x00{0,2}\x01)*")


class Run(NamedTuple):
    y: int
    x: int
    right: int


def alike(old: Grid, new: Grid) -> bool:
    """Whether the new frame can be had by patching the old."""
    return old.look is new.look and (old.box.width, old.box.height) == (
        new.box.width,
        new.box.height,
    )


def changes(old: Grid, new: Grid) -> Iterator[Run]:
    for y, (was, now) in enumerate(zip(old.characters, new.characters, strict=True)):
        was_styled, now_styled = old.styles[y], new.styles[y]
        same_text, same_styles = was == now, was_styled == now_styled
        if same_text and same_styles:
            continue
        if not (all(was) and all(now)):  # A wide character must not be split.
            yield Run(y, 0, len(now))
            continue
        differing = 0 if same_text else _differing(was, now)
        differing |= 0 if same_styles else _differing(was_styled, now_styled)
        for run in _CHANGED.finditer(differing.to_bytes(len(now))):
            yield Run(y, *run.span())


def _differing(was: list[str], now: list[str]) -> int:
    """A byte for each cell."""
    return int.from_bytes(bytes(map(ne, was, now)))


def segments(grid: Grid, run: Run) -> Iterator[Segment]:
    y, x, right = run
    look, characters = grid.look, grid.characters[y]
    for style, same in groupby(grid.styles[y][x:right]):
        end = x + len(list(same))
        cells = characters[x:end]
        if look.ascii and "" in cells:
            cells = [cell or " " for cell in cells]
        text = look.glyphs("".join(cells))
        yield Segment(text, look.blank_style(style) if text.isspace() else look.style(style))
        x = end
