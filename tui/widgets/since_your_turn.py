"""The pane that tells what has happened since the player's last turn, worst first."""

from typing import NamedTuple

from tui.drawing.grid import Action, Box
from tui.drawing.text import Row, clip, joined, wrap
from tui.play.news import Item, News, Rank
from tui.widgets.pane import Pane

_FRAMED_FROM = 6  # Rows.
_INKS = {Rank.LOSS: "bold bad", Rank.SETBACK: "warn", Rank.RACE: "dim", Rank.REST: "dim"}


class Told(NamedTuple):
    news: News
    has_side: bool  # A spectator has neither a turn nor losses.
    key: str  # The player's own for stepping through the items, if he has one.
    moment: Item | None = None  # The one that the map shows.

    @property
    def title(self) -> str:
        return "Since your turn" if self.has_side else "Lately"


def item_row(item: Item, *, short: bool = False, lit: bool = False) -> Row:
    mark = "►" if lit else "✗ " if item.rank is Rank.LOSS else ""
    ink = "bold lit" if lit else _INKS.get(item.rank, "text")
    return [(mark + (item.short if short else item.text), ink)]


def news_rows(told: Told, columns: int, height: int, heading: Row | None = None) -> list[Row]:
    """In as much detail as there is room for. What is left out is counted."""
    items, lead = told.news.moments, list[Row]()
    if told.has_side and not any(item.rank is Rank.LOSS for item in items):
        lead = [[("No losses", "good")]]

    def parts(count: int, *, short: bool) -> list[Row]:
        rows = [item_row(item, short=short, lit=item is told.moment) for item in items[:count]]
        if left_out := len(items) - count:
            rows.append([(f"{left_out} more" + (f" (key {told.key})" if told.key else ""), "dim")])
        return [*lead, *rows] or [[("Nothing has happened yet", "dim")]]

    for short in (False, True):
        first, *others = parts(len(items), short=short)
        listed = [[*(heading or ()), *first], *others]
        lines = [line for row in listed for line in wrap(row, columns, 2)]
        if len(lines) <= height:
            return lines
    for count in range(len(items), -1, -1):
        lines = wrap([*(heading or ()), *joined(parts(count, short=True), " · ")], columns)
        if len(lines) <= height:
            return lines
        if count == 1 and not lead:  # Half of the worst is better than a bare number.
            worst, *more = parts(1, short=True)
            tail = [(" ", ""), *more[0]] if more else []
            room = columns - sum(len(text) for text, _ in tail)
            return [[*clip([*(heading or ()), *worst], room), *tail]]
    return lines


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
