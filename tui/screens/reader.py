"""A page of text that scrolls: help, rules, the whole log, all cards."""

from collections.abc import Callable, Sequence
from functools import partial

from tui.drawing.grid import Box
from tui.drawing.text import Row, chip, wrap
from tui.page import Page, Shell
from tui.play.keys import BACK, Key, key, numbered
from tui.widgets import manual

_WIDEST = 116
_SHORTEST_TITLE = 5
_AROUND_TITLE = 6  # Its number and the gaps.

Tab = tuple[str, Callable[[], list[Row]]]


def rule_tabs(pages: Sequence[str]) -> list[Tab]:
    return [(manual.title(page), partial(manual.paragraphs, page)) for page in pages]


class ReaderPage(Page):
    is_dialog = True

    def __init__(
        self, shell: Shell, tabs: Sequence[Tab], *, closing_key: str = "q", beginning: str = ""
    ) -> None:
        """It opens at the paragraph whose first span is `beginning`."""
        super().__init__(shell)
        self._tabs, self._closing_key = tabs, closing_key
        self._open(0)
        self._beginning = beginning
        self._height = 1

    def _open(self, tab: int) -> None:
        self._tab = tab % len(self._tabs)
        self._paragraphs = self._tabs[self._tab][1]()
        self._wrapped: tuple[int, list[Row]] = 0, []
        self._top = 0

    def _rows(self, columns: int) -> list[Row]:
        if self._wrapped[0] != columns:
            rows = [row for each in self._paragraphs for row in wrap(each, columns, _indent(each))]
            self._wrapped = columns, rows
        return self._wrapped[1]

    def draw(self, box: Box) -> None:
        outer = box.centred(box.width if box.width < _WIDEST + 20 else _WIDEST, box.height)
        inside = outer.frame(self._tabs[self._tab][0], style="lit", ground="panel")
        if len(self._tabs) > 1:
            self._draw_tabs(outer)
        rows, self._height = self._rows(inside.width), inside.height
        if self._beginning:
            starts = (y for y, row in enumerate(rows) if row and row[0][0] == self._beginning)
            self._top, self._beginning = next(starts, 0), ""
        self._top = max(0, min(self._top, len(rows) - inside.height))
        inside.write_rows(rows[self._top :])
        if (below := len(rows) - self._top - inside.height) > 0:
            outer.caption(outer.height - 1, [], [(f"↓ {below} more lines", "warn")])

    def _draw_tabs(self, outer: Box) -> None:
        bar, x = outer.part(1, 0, outer.width - 2, 1), 0
        bar.write(0, 0, [("─" * bar.width, "lit")])
        titles = [title for title, _ in self._tabs]
        for index, name in enumerate(_fitted(titles, self._tab, bar.width)):
            style = "bold lit underline" if index == self._tab else "dim"
            label = [(" ", ""), (name, style), (" ", "")] if name else []
            end = bar.write(x, 0, [chip(str(index + 1), "lit"), *label])
            bar.part(x, 0, end - x).on_click(partial(self._open, index))
            x = end + 1

    def scroll(self, rows: int) -> None:
        self._top = max(0, self._top + rows)

    def keys(self) -> list[Key]:
        page = max(1, self._height - 1)
        steps = {"up": -1, "down": 1, "pageup": -page, "pagedown": page, "space": page}
        steps |= {"home": -(10**9), "end": 10**9}
        keys = [
            key((*BACK, "enter", "q", self._closing_key), self.shell.close_page, "close"),
            Key(tuple(steps), lambda name: self.scroll(steps[name]), "↑↓ Space", "scroll"),
        ]
        if len(self._tabs) > 1:
            turns = {"left": -1, "shift+tab": -1, "right": 1, "tab": 1}
            keys.append(numbered(len(self._tabs), self._open, "page"))
            keys.append(Key(tuple(turns), lambda name: self._open(self._tab + turns[name])))
        return keys


def _fitted(titles: list[str], opened: int, columns: int) -> list[str]:
    """The open tab keeps its whole title. The others are cut, or left as bare numbers."""
    for room in range(max(map(len, titles)), _SHORTEST_TITLE - 1, -1):
        names = [each if len(each) <= room else f"{each[: room - 1]}…" for each in titles]
        names[opened] = titles[opened]
        if sum(len(name) + _AROUND_TITLE for name in names) <= columns:
            return names
    return [title if index == opened else "" for index, title in enumerate(titles)]


def _indent(paragraph: Row) -> int:
    """Indented and numbered paragraphs hang."""
    if not paragraph:
        return 0
    text, style = paragraph[0]
    return len(text) - len(text.lstrip()) + 2 * (text.startswith(" ") or style == "bold warn")
