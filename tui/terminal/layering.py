"""Lines of a screen from the widgets on it. What is covered is not rendered.

Textual would render every widget near a change, its containers too, and cut up all their lines.
"""

from __future__ import annotations

from collections.abc import Collection, Iterator, Mapping

from textual.geometry import Region
from textual.strip import Strip
from textual.widget import Widget


def compose(
    widgets: Mapping[Widget, tuple[Region, Region]], rows: Collection[int], width: int
) -> dict[int, list[Strip]]:
    """The pieces of each row, from the left. `widgets` has region and clip, from the front."""
    free = dict.fromkeys(rows, (1 << width) - 1)  # A bit for each column that is still empty.
    pieces: dict[int, dict[int, Strip]] = {y: {} for y in rows}
    for widget, (region, clip) in widgets.items():
        left, top, right, bottom = region.intersection(clip).corners
        columns = (1 << right) - (1 << left)
        if not (seen := [y for y in range(top, bottom) if free.get(y, 0) & columns]):
            continue
        crop = Region.from_corners(left, seen[0], right, seen[-1] + 1)
        lines = widget.render_lines(crop.translate(-region.offset))
        for y in seen:
            for start, end in _runs(free[y] & columns):
                pieces[y][start] = lines[y - seen[0]].crop(start - left, end - left)
            free[y] &= ~columns
    return {y: [row[x] for x in sorted(row)] for y, row in pieces.items()}


def _runs(bits: int) -> Iterator[tuple[int, int]]:
    """Where each run of ones starts and ends."""
    while bits:
        first = bits & -bits
        carried = bits + first
        yield first.bit_length() - 1, (carried & -carried).bit_length() - 1
        bits &= carried
