"""The territory under each cell of a map: that of the nearest town, or spot of scenery."""

import re
from functools import lru_cache
from itertools import cycle

from engine.core.bits import members
from engine.maria.atlas import bounds
from engine.maria.board import Board


@lru_cache(maxsize=8)
def lands_of(board: Board, map_id: str) -> list[list[str | None]]:
    """Row by row. All grow at once, each as a bit for each of its cells."""
    left, top, right, bottom = bounds(board.sectors, map_id)
    width, height = right - left + 1, bottom - top + 1
    stride = width + 1  # The spare column keeps a row's end from touching the next row.
    spots = [(town.at, town.territory) for town in board.towns if town.map == map_id]
    lands: dict[str, int] = {}
    for (x, y), land in (*spots, *board.scenery[map_id].ground):
        if land:
            lands[land] = lands.get(land, 0) | 1 << (y - top) * stride + x - left
    free = inside = int(("0" + "1" * width) * height, 2)
    for cells in lands.values():
        free &= ~cells
    steps = cycle(("across", "down", "across", "slanting"))  # A cell is twice as tall as wide.
    while free:
        step = next(steps)
        for land, cells in lands.items():
            wide = (cells | cells << 1 | cells >> 1) & inside
            tall = 0 if step == "across" else cells if step == "down" else wide
            grown = (wide | tall << stride | tall >> stride) & free
            lands[land], free = cells | grown, free & ~grown
    found: list[str | None] = [None] * (stride * height)
    for land, cells in lands.items():
        for run in re.finditer("1+", f"{cells:b}"[::-1]):
            found[run.start() : run.end()] = [land] * len(run[0])
    for cells in lands.values():  # A tie can leave a sliver one cell wide.
        for sliver in members(cells & ~(cells << 1 | cells >> 1) & inside << 1):
            found[sliver] = found[sliver - 1]
    return [found[start : start + width] for start in range(0, len(found), stride)]
