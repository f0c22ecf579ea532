"""Where the panes go. It depends on the window alone, so nothing jumps between decisions."""

from dataclasses import dataclass

from tui.drawing.grid import Box
from tui.games.ww2.map_data import SIZES, largest_that_fits

_SIDEBAR = 38
_SMALLEST_HAND = 6
_USUAL_HAND = 8
_TALLEST_HAND = 10
_COUNTRIES_FRAME = 3  # With its heading.
_BESIDE_HAND_FROM = 112


@dataclass(slots=True)
class Layout:
    top: Box
    map: Box
    prompt: Box
    hand: Box
    line: Box  # Under the hand: the opening hand, the counts, or the last entry of the log.
    place: Box | None = None
    countries: Box | None = None
    table: Box | None = None
    log: Box | None = None


def lay_out(box: Box, countries: int = 6) -> Layout:
    countries_rows = countries + _COUNTRIES_FRAME
    least = 1 + 1 + _SMALLEST_HAND + 1  # The top, prompt, hand and the line under it.
    map_width, map_height = SIZES[largest_that_fits(box.width, box.height - least)]
    spare = max(0, box.height - least - map_height)  # If a row is short, the line gives way.

    def take(rows: int, *, all_or_none: bool = False) -> int:
        nonlocal spare
        taken = 0 if all_or_none and spare < rows else min(rows, spare)
        spare -= taken
        return taken

    hand_rows = _SMALLEST_HAND + take(_USUAL_HAND - _SMALLEST_HAND)
    top_rows = 1 + (take(2, all_or_none=True) if box.width >= 118 else 0)
    sidebar = box.width - map_width >= _SIDEBAR
    band_rows = 0 if sidebar or spare < 5 else take(max(countries_rows, spare - 3))
    place_rows = take(1)
    hand_rows += take(_TALLEST_HAND - _USUAL_HAND)

    top, rest = box.split_top(top_rows)
    middle, rest = rest.split_top(map_height + spare)
    band, rest = rest.split_top(band_rows)
    place, rest = rest.split_top(place_rows)
    prompt, rest = rest.split_top(1)
    hand, line = rest.split_top(hand_rows)
    layout = Layout(top, middle, prompt, hand, line, place if place_rows else None)
    if sidebar:
        layout.map, side = middle.split_left(max(map_width + 1, box.width - 60))
        if side.height >= 22:
            layout.countries, side = side.split_top(countries_rows)
        layout.table, layout.log = side.split_top(max(4, side.height * 2 // 5))
    elif band_rows:
        if band_rows >= countries_rows and box.width >= 110:
            layout.countries, band = band.split_left(37)
        layout.table, layout.log = band.split_left(band.width * 2 // 5)
    elif box.width >= _BESIDE_HAND_FROM and hand_rows >= _USUAL_HAND:
        layout.hand, side = hand.split_left(box.width * 13 // 20)
        layout.table, layout.log = side.part(0, 0, None, 4), side.part(0, 3)  # One border for both.
    return layout
