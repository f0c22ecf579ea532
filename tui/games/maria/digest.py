"""How many rows the digest takes from Maria's map, and what it leaves out."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from engine.core.words import counted
from tui.drawing.text import joined, wrap
from tui.play.news.items import Item, News, Rank
from tui.widgets.since_your_turn import Told, item_row

HIGH_ROWS = 44
_MOST_ROWS = {HIGH_ROWS: 8, 34: 5, 27: 3, 0: 2}  # By the rows of the table.
_READ_ROWS, _FEW_ITEMS = 2, 3
_UNFRAMED_ROWS, _FRAME = 5, 2
_FRILLS = 44  # The columns of its heading, and of its count of what is left out.


class Room(NamedTuple):
    columns: int
    table_rows: int
    roomy: bool
    yields_to_work: bool  # The work pane lies under the map.
    is_handing_over: bool
    has_been_read: bool


def rows_wanted(told: Told, room: Room) -> int:
    """Whatever else wants the room, what has just swayed the war is told."""
    fresh = [item for item in told.news.items if item.is_fresh]
    if not fresh:
        return _usual_rows(told, room)
    if (rows := _rows_for(fresh, room)) > _UNFRAMED_ROWS:
        rows = rows + _FRAME if room.roomy else _UNFRAMED_ROWS
    return max(rows, _usual_rows(told, room))


def _rows_for(items: Sequence[Item], room: Room) -> int:
    words = joined((item_row(item, short=True) for item in items), " · ")
    return len(wrap([("-" * _FRILLS, ""), *words], room.columns))


def _usual_rows(told: Told, room: Room) -> int:
    """Enough for the losses, conquests and battles, as far as the map can spare them."""
    if room.yields_to_work:
        return _READ_ROWS if told.moment else 1
    if told.moment or (room.is_handing_over and not room.roomy):
        rows = _rows_for(_down_to(told.news, Rank.BATTLE), room) + _FRAME
        return max(_MOST_ROWS[HIGH_ROWS], min(rows, room.table_rows // 2))
    most = next(rows for least, rows in _MOST_ROWS.items() if room.table_rows >= least)
    if not told.has_side:
        return most
    if room.has_been_read:
        return min(most, _READ_ROWS)
    if room.table_rows >= HIGH_ROWS and len(told.news.items) > _FEW_ITEMS:
        return most
    return min(most, _rows_for(_down_to(told.news, Rank.UPHEAVAL), room))


def _down_to(news: News, rank: Rank) -> Sequence[Item]:
    """The first few items, and as many more as it takes to have all of this rank or worse."""
    counts = (count for count, item in enumerate(news.moments, 1) if item.rank <= rank)
    return news.moments[: max((_FEW_ITEMS, *counts))]


def with_rest_counted(told: Told) -> Told:
    """Where there is much to tell, the others' plain moves are only counted."""
    news = told.news
    if told.moment or len(news.items) <= _FEW_ITEMS or not news.rest:
        return told
    words = counted(len(news.rest), "lesser deed") + (f" (key {told.key})" if told.key else "")
    rest = Item(Rank.REST, words, words, news.since)
    return told._replace(news=replace(news, rest=(rest,)))
