"""How a window of any size is shared among the panes of WW2's table."""

from functools import lru_cache
from typing import Literal, NamedTuple

from tui.games.ww2.map_data import SIZES, largest_that_fits

_SHEET_COLUMNS, _WIDEST_SHEET, _SHEET_ROWS = 40, 60, 8
_COLUMNS_FOR_TWO = 100  # The hand, and a pane beside it.
_COLUMNS_FOR_NEWS = 158
_TALLEST_MAP = 4  # Columns for each of its rows.

# Each spare row goes to the first of these that has fewer rows than it names.
_WISHES = (("hand", 5), ("news", 2), ("hand", 9), ("map", 1), ("hand", 10), ("preview", 3))
_LUXURIES = (("map", 3), ("news", 3), ("hand", 11), ("map", 6), ("preview", 4), ("news", 4))


class Shares(NamedTuple):
    """In rows. The map has all that is left."""

    news: int
    preview: int
    hand: int
    sheet: Literal["by-map", "by-hand", "below", "hidden"]
    sheet_size: int  # Its columns by the map, or its rows below the hand.
    news_by_hand: bool
    map_spares: int  # What it could give up, and still show its smallest drawing.

    def idle_rows(self, columns: int) -> int:
        """What the map could give up and keep its drawing, with one row of legend."""
        rows = self.map_spares + SIZES["small"][1]
        return max(0, rows - SIZES[largest_that_fits(columns, rows)][1] - 1)

    def with_hand(self, rows: int) -> "Shares":
        """As far as the map can spare them."""
        more = max(0, min(rows - self.hand, self.map_spares))
        return self._replace(hand=self.hand + more, map_spares=self.map_spares - more)


@lru_cache(maxsize=32)
def shares(columns: int, rows: int, cards: int, *, prelude: bool) -> Shares:
    """The largest drawing of the map comes first, then the sheet of countries, then comfort.

    In the Prelude the cards lie open, so the preview's rows go to the opening hand.
    """
    rows -= 2  # The top line and the prompt line.
    has = {"news": 1, "preview": 2, "hand": max(4, -(-cards // 2))}
    if prelude:
        has |= {"preview": 0, "hand": 6}
    with_sheet = has["news"] + has["preview"] + _SHEET_ROWS
    drawn_columns, drawn_rows = SIZES[largest_that_fits(columns, rows - with_sheet)]
    spare = rows - drawn_rows - sum(has.values())
    fits_by_hand = columns >= _COLUMNS_FOR_TWO and rows - drawn_rows >= with_sheet
    room = min(columns - drawn_columns, max(_SHEET_COLUMNS, columns // 4), _WIDEST_SHEET)
    sheet: Literal["by-map", "by-hand", "below", "hidden"] = "hidden"
    size = 0
    if room >= _SHEET_COLUMNS and (columns >= _COLUMNS_FOR_NEWS or not fits_by_hand):
        sheet, size, columns = "by-map", room, columns - room
    elif fits_by_hand:
        sheet = "by-hand"
    elif spare >= _SHEET_ROWS:
        sheet, size = "below", _SHEET_ROWS + (spare - _SHEET_ROWS) // 3
        spare -= size
    if fits_by_hand:
        spare -= max(0, _SHEET_ROWS - has["hand"])
        has["hand"] = max(has["hand"], _SHEET_ROWS)
        if sheet == "by-map" and not prelude:
            spare += has.pop("news")
    if prelude and sheet == "by-map":  # The opening hand stands below the sheet.
        del has["preview"]
    has["map"] = 0
    tallest = ("map", columns // _TALLEST_MAP - drawn_rows)
    opening_hand = (("preview", 1),)
    for pane, wish in (*opening_hand, *_WISHES, *_LUXURIES, tallest, ("hand", 16), ("news", 5)):
        if pane in has and (more := min(spare, wish - has[pane])) > 0:
            has[pane] += more
            spare -= more
    if spare < 0 and cards > _SHEET_ROWS:  # Before the war there is no news worth a card.
        has["news"] = 0
    elif spare < 0:
        has["preview"] = max(0, has.get("preview", 0) - 1)
    map_rows = drawn_rows + has["map"] + max(0, spare)
    return Shares(
        has.get("news", 0),
        has.get("preview", 0),
        has["hand"],
        sheet,
        size,
        news_by_hand="news" not in has,
        map_spares=map_rows - SIZES["small"][1],
    )
