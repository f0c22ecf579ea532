"""Text to read, on one tab or several: help, rules, all cards."""

from collections.abc import Callable, Sequence
from functools import partial

from textual import events
from textual.app import ComposeResult

from tui.drawing.text import Row, chip, joined, width
from tui.play.keys import BACK, Key, key, numbered, stepping
from tui.screens.base import Dialog
from tui.widgets import manual
from tui.widgets.text import content, titled
from tui.widgets.text_view import TextView

_WIDEST = 120  # As in the stylesheet.
_SHORTEST_TITLE = 5
_AROUND_TITLE = 6  # Its number and the gaps.
_BARE_NUMBER = 4
_CORNER = 3  # The columns of a border that come before its title, and after it.

Tab = tuple[str, Callable[[], list[Row]]]


def rule_tabs(pages: Sequence[str], notes: manual.Notes = manual.NO_NOTES) -> list[Tab]:
    return [(manual.title(page), partial(manual.paragraphs, page, notes)) for page in pages]


class ReaderDialog(Dialog):
    """The tabs are its frame's title.

    Textual's `Tabs` is slow to open, since each is a widget, and hides those that find no room.
    """

    AUTO_FOCUS = "TextView"

    def __init__(self, tabs: Sequence[Tab], *, closing_key: str = "q", at: int = 0) -> None:
        """It opens `at` this paragraph."""
        super().__init__()
        self._tabs, self._closing_key, self._tab = tabs, closing_key, 0
        self._labels: list[Row] = []
        self._text = titled(TextView(), tabs[0][0]).add_class("box", "reading")
        self._text.show(tabs[0][1](), at=at)

    def compose_body(self) -> ComposeResult:
        yield self._text

    def _turn_to(self, tab: int) -> None:
        self._tab = tab % len(self._tabs)
        self._text.show(self._tabs[self._tab][1]())

    def update_body(self) -> None:
        if len(self._tabs) > 1 and (labels := self._tab_labels()) != self._labels:
            self._labels = labels
            self._text.border_title = content(joined(labels, "─", "lit"))

    def _tab_labels(self) -> list[Row]:
        room = min(self.app.size.width, _WIDEST) - 2 * _CORNER
        labels = []
        for index, name in enumerate(_fitted([title for title, _ in self._tabs], self._tab, room)):
            style = "bold lit underline" if index == self._tab else "dim"
            words = [(" ", ""), (name, style), (" ", "")] if name else []
            labels.append([chip(str(index + 1), "lit"), *words])
        return labels

    def on_mouse_down(self, event: events.MouseDown) -> None:
        x, y = event.screen_offset - self._text.region.offset - (_CORNER, 0)
        for index, label in enumerate(self._labels):
            if y == 0 and 0 <= x < width(label):
                self._turn_to(index)
            x -= width(label) + 1

    def keys(self) -> list[Key]:
        keys = [
            key((*BACK, "enter", "q", self._closing_key), self.close, "close"),
            *self._text.keys(),
        ]
        if len(self._tabs) > 1:
            turns = "left", "shift+tab", "right", "tab"
            titles = [title for title, _ in self._tabs]
            keys.append(numbered(len(titles), self._turn_to, "page", entries=titles))
            keys.append(stepping(lambda step: self._turn_to(self._tab + step), turns))
        return keys


class DetailsDialog(ReaderDialog):
    """Every card and count that the player may see."""

    def __init__(self, paragraphs: list[Row]) -> None:
        super().__init__([("Details", lambda: paragraphs)], closing_key="o")


def _fitted(titles: list[str], opened: int, columns: int) -> list[str]:
    """The open tab keeps its whole title. The others are cut, or the long ones left out."""
    for room in range(max(map(len, titles)), _SHORTEST_TITLE - 1, -1):
        names = [each if len(each) <= room else f"{each[: room - 1]}…" for each in titles]
        names[opened] = titles[opened]
        if sum(len(name) + _AROUND_TITLE for name in names) - 1 <= columns:
            return names
    short = [t if n == opened or len(t) <= _SHORTEST_TITLE else "" for n, t in enumerate(titles)]
    if sum(len(name) + _AROUND_TITLE if name else _BARE_NUMBER for name in short) - 1 <= columns:
        return short
    return [title if index == opened else "" for index, title in enumerate(titles)]
