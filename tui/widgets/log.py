"""The log's entries as rows, and the pane that shows the latest."""

from collections.abc import Sequence
from dataclasses import dataclass

from engine.core.deeds import Deed
from tui.drawing.grid import Action, Box
from tui.drawing.text import Row, clip, width, wrap
from tui.play.log_entries import Entry
from tui.widgets.log_rows import Letter, effects_row, tension_tag
from tui.widgets.pane import Pane

_SHORTEST_NAME = 11


def entry_words(entry: Entry, letter: Letter, style: str, room: int | None = None) -> Row:
    """Where room is short, the card's name gives way to what came of it."""
    action = entry.action
    words: Row = [(action.brief or action.text, style)]
    if not entry.effects:
        return words
    joint = "; " if action.card is None or action.kind in (Deed.LAY, Deed.BID) else ": "
    effects = effects_row(entry.effects, action.seat, letter, style)
    if room is not None and joint == ": ":
        first = width(effects_row(entry.effects[:1], action.seat, letter, style))
        words = clip(words, max(_SHORTEST_NAME, room - first - len(joint)))
    return [*words, (joint, style), *effects]


def entry_row(entry: Entry, letter: Letter, new: bool, room: int | None = None) -> Row:
    """On one line of that length, if `room` is given."""
    seat, mark = entry.action.seat, ("•" if new else " ", "warn")
    if seat is None:
        return [(" ", ""), (entry.action.text, "bold text" if new else "bold dim")]
    words = entry_words(entry, letter, "text" if new else "dim", room and room - 3)
    row = [mark, letter(seat), (" ", ""), *words]
    return clip(row, room) if room else row


def draw_log(box: Box, entries: Sequence[Entry], letter: Letter, new_since: int) -> None:
    """The latest entries that fit. What came after the player's last decision is marked."""
    rows: list[tuple[Row, int | None]] = []
    for entry in reversed(entries):
        if len(rows) >= box.height:
            break
        new, tension = entry.number >= new_since, entry.action.tension or None
        room = box.width - (0 if tension is None else 3)
        lines = [entry_row(entry, letter, new, room)]
        if box.height > 6:
            lines = wrap(entry_row(entry, letter, new), room, 3)
        rows[:0] = [(line, None if place else tension) for place, line in enumerate(lines)]
    for y, (row, tension) in enumerate(rows[max(0, len(rows) - box.height) :]):
        box.write(0, y, row)
        if tension is not None:
            box.write_right(y, [tension_tag(tension)])


@dataclass(frozen=True, slots=True)
class LogText:
    entries: Sequence[Entry]
    new_since: int = 0

    @property
    def news(self) -> int:
        return sum(each.number >= self.new_since for each in self.entries if each.action.seat)


class Log(Pane[LogText]):
    def __init__(self, letter: Letter, open_log: Action) -> None:
        super().__init__()
        self._letter, self._open_log = letter, open_log

    def paint(self, box: Box, shown: LogText) -> None:
        box.on_click(self._open_log)
        news = shown.news
        inside = box.frame("Log", [("•", "warn"), (f" {news} new", "dim")] if news else ())
        draw_log(inside, shown.entries, self._letter, shown.new_since)
