"""The pane that tells what has happened since the player's last turn, worst first."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.core.words import counted
from tui.drawing.grid import Action, Box
from tui.drawing.text import Row, clip, joined, width, wrap
from tui.play.news.items import Item, News, Rank
from tui.widgets.pane import Pane

_FRAMED_FROM = 6  # Rows.
_INKS = {Rank.LOSS: "bold bad", Rank.SETBACK: "warn", Rank.RACE: "dim", Rank.REST: "dim"}


class Told(NamedTuple):
    news: News
    has_side: bool  # A spectator has neither a turn nor losses.
    key: str  # The player's own for stepping through the items, if he has one.
    moment: Item | None = None  # The one that the map shows.
    welcome: Row | None = None  # It stands in place of the news,
    heading: str = ""  # and this in place of their title.
    briefer: tuple[Row, ...] = ()  # The welcome for ever smaller panes.

    @property
    def title(self) -> str:
        return self.heading or ("Since your turn" if self.has_side else "Lately")


def item_row(item: Item, *, short: bool = False, lit: bool = False) -> Row:
    mark = "►" if lit else "✗ " if item.rank is Rank.LOSS else ""
    ink = "bold lit" if lit else _INKS.get(item.rank, "bold warn" if item.answers else "text")
    when = "Just now: " if item.answers else ""
    return [(mark + when + (item.short if short else item.text), ink)]


def _more(left_out: Sequence[Item], key: str) -> Row:
    losses = sum(item.rank is Rank.LOSS for item in left_out)
    words = f"{len(left_out)} more"
    if losses:
        words += f", with {counted(losses, 'loss')}"
    return [(words + (f" (key {key})" if key else ""), "bold bad" if losses else "dim")]


def _lead(told: Told) -> list[Row]:
    has_worse = any(item.rank <= Rank.SETBACK or item.answers for item in told.news.items)
    return [[("No losses", "good")]] if told.has_side and not has_worse else []


def _urgent(news: News) -> int:
    """How many items it takes to tell every urgent one."""
    return max((count for count, item in enumerate(news.items, 1) if item.is_urgent), default=0)


def urgent_rows(told: Told, columns: int) -> int:
    """The height at which a pane of this width leaves out nothing urgent."""
    items, count = told.news.moments, _urgent(told.news)
    parts = [item_row(item, short=True) for item in items[:count]]
    more = [_more(items[count:], told.key)] if items[count:] else []
    return len(wrap(joined([*_lead(told), *parts, *more], " · "), columns - 2))


def news_rows(told: Told, columns: int, height: int, heading: Row | None = None) -> list[Row]:
    """In as much detail as there is room for. What is left out is counted."""
    items, heading, lead = told.news.moments, heading or [], _lead(told)
    if told.welcome:
        wordings = [wrap(each, columns) for each in (told.welcome, *told.briefer)]
        return next((each for each in wordings if len(each) <= height), wordings[-1])

    def parts(first: int, end: int, *, short: bool = True) -> list[Row]:
        rows = [item_row(item, short=short, lit=item == told.moment) for item in items[first:end]]
        if left_out := items[:first] + items[end:]:
            rows.append(_more(left_out, told.key))
        top = joined([*lead, *rows[:1]], " · ") or [("Nothing has happened yet", "dim")]
        return [top, *rows[1:]]

    for short in (False, True):
        top, *others = parts(0, len(items), short=short)
        lines = [line for row in (heading + top, *others) for line in wrap(row, columns, 2)]
        if len(lines) <= height:
            return lines
    top, *others = parts(0, len(items))
    for own in range(min(height, len(others)) - 1, 0, -1):  # The worst keep rows of their own.
        listed = heading + top, *others[: own - 1], joined(others[own - 1 :], " · ")
        lines = [line for row in listed for line in wrap(row, columns, 2)]
        if len(lines) <= height:
            return lines
    lit = items.index(told.moment) if told.moment else 0
    # The heading makes way sooner than anything urgent.
    least = max(lit, _urgent(told.news) - 1)
    for first, before, past in (
        (0, heading, least),
        (0, [], least),
        (lit, heading, lit),
        (lit, [], lit),
    ):
        for end in range(len(items), past, -1):
            lines = wrap(before + joined(parts(first, end), " · "), columns)
            if len(lines) <= height:
                return lines
    if lead or not items:
        return [heading + joined(parts(0, 0), " · ")]
    worst, *more = parts(lit, lit + 1)  # Half of the worst is better than a bare number.
    tail = [(" ", ""), *more[0]] if more else []
    return [clip(worst, columns - width(tail)) + tail]


class SinceYourTurn(Pane[Told]):
    """It uses any box from one row up, and draws a frame in a tall one."""

    def __init__(self, step: Action) -> None:
        super().__init__()
        self._step = step

    def paint(self, box: Box, shown: Told) -> None:
        box.on_click(self._step)
        if box.height >= _FRAMED_FROM:
            note = [(shown.key, "bold text"), (" shows each on the map", "dim")]
            inside = box.frame(shown.title, note if shown.key and shown.news.moments else ())
            inside.write_rows(news_rows(shown, inside.width, inside.height))
        else:
            inside, heading = box.inset(1), [(f"{shown.title}: ", "bold text")]
            inside.write_rows(news_rows(shown, inside.width, inside.height, heading))
