"""A road as cells: braille dots, two by four to a cell, or ASCII strokes."""

from functools import cache, lru_cache

from engine.maria.atlas import Cell
from tui.games.maria.map.sheet import Sheet

_BLANK_BRAILLE = 0x2800
_DOTS = ((0x01, 0x02, 0x04, 0x40), (0x08, 0x10, 0x20, 0x80))  # By column and row in the cell.


@lru_cache(maxsize=4096)
def trace(start: Cell, end: Cell, main: bool, ascii_only: bool) -> dict[Cell, str]:
    """The cells between two cities, in order. A main road is doubled."""
    start, end = sorted((start, end))
    if ascii_only:
        cells = _strokes(start, end, main)
        return {at: glyph for at, glyph in cells.items() if at not in (start, end)}
    left, top = start
    dots = _braille(end[0] - left, end[1] - top, main)
    return {(left + x, top + y): glyph for x, y, glyph in dots}


def merged(one: str, other: str) -> str:
    """The glyph of a cell that two roads share."""
    return other if one.isascii() else chr(ord(one) | ord(other))


@cache
def _braille(columns: int, rows: int, main: bool) -> tuple[tuple[int, int, str], ...]:
    """Counted from the road's start, since many roads have the same shape."""
    across, down = 2 * columns, 4 * rows
    steps = max(abs(across), abs(down), 1)
    beside = (0, 1) if abs(across) >= abs(down) else (1, 0)
    offsets = ((0, 0), beside) if main else ((0, 0),)
    dots: dict[Cell, int] = {}
    for step in range(steps + 1):
        column = (2 * across * step + steps) // (2 * steps)
        row = 1 + (2 * down * step + steps) // (2 * steps)
        for right, below in offsets:
            x, y = column + right, row + below
            at = x >> 1, y >> 2
            dots[at] = dots.get(at, _BLANK_BRAILLE) | _DOTS[x & 1][y & 3]
    ends = (0, 0), (columns, rows)
    return tuple([(*at, chr(code)) for at, code in dots.items() if at not in ends])


def _strokes(start: Cell, end: Cell, main: bool) -> dict[Cell, str]:
    across, down = end[0] - start[0], end[1] - start[1]
    steep = 2 * across < 3 * abs(down)
    if main:
        glyphs = "="
    elif steep:
        glyphs = "|" if 2 * across < abs(down) else "\\" if down > 0 else "/"
    else:  # From the top of a cell to its bottom.
        glyphs = ("`" if down > 0 else "'") + ("." if across < 3 * abs(down) else "-.")
    steps, cells = max(abs(down) if steep else across, 1), {}
    for step in range(steps):
        x, y = start[0] + 0.5 + across * step / steps, start[1] + 0.5 + down * step / steps
        cells[int(x), int(y)] = glyphs[int(y % 1 * len(glyphs))]
    return cells


@lru_cache(maxsize=8)
def road_rows(sheet: Sheet) -> tuple[int, ...]:
    """For each row, a bit for each column that a road runs through."""
    rows = [0] * sheet.height
    for road in sheet.roads:
        for x, y in trace(sheet.at[road.a], sheet.at[road.b], road.main, False):
            rows[y] |= 1 << x
    return tuple(rows)
