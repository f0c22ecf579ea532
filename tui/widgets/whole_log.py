"""A log of any length, with one line selected."""

from collections.abc import Callable

from textual import events
from textual.geometry import Size, clamp
from textual.strip import Strip

from tui.drawing.text import Row
from tui.play.keys import Key, key
from tui.widgets.text_view import RowView


class WholeLog(RowView, can_focus=False):
    """It scrolls by lines of the log, not by rows, so only those in view are ever wrapped."""

    def __init__(
        self, count: int, rows: Callable[[int, int], list[Row]], take: Callable[[], object]
    ) -> None:
        """`rows` wraps the line with an index to so many columns. `take` is for a second click."""
        super().__init__()
        self.selected = self._last = count - 1
        self._wrapped, self._take = rows, take
        self._in_view: list[tuple[int, Row]] = []

    def _rows(self, index: int) -> list[Row]:
        return self._wrapped(index, self.columns - 1)

    def _top_for(self, last: int) -> int:
        """The earliest line that can be in view together with this one."""
        room = self.size.height
        for index in range(last, -1, -1):
            room -= len(self._rows(index))
            if room < 0:
                return min(index + 1, last)
        return 0

    def _fill(self) -> None:
        """The selection stays in view when the wheel or the bar scrolls."""
        top, rows = self.scroll_offset.y, list[tuple[int, Row]]()
        for index in range(top, self._last + 1):
            more = self._rows(index)
            if rows and len(rows) + len(more) > self.size.height:
                break
            rows += [(index, row) for row in more]
        self._in_view = rows
        if rows:
            self.selected = clamp(self.selected, top, rows[-1][0])
        self.refresh()

    def watch_scroll_y(self, old_value: float, new_value: float) -> None:
        super().watch_scroll_y(old_value, new_value)
        self._fill()

    def on_resize(self) -> None:
        self.show(self._last + 1, self.selected)

    def show(self, count: int, selected: int) -> None:
        """For when the lines are others. The selection keeps its place in view if it can."""
        above = max(0, self.selected - self.scroll_offset.y) if self._in_view else count
        self._last, self._in_view = count - 1, []
        self.virtual_size = Size(self.columns, self._top_for(self._last) + self.size.height)
        self.scroll_to(y=max(0, selected - above), force=True)
        self.select(selected)
        self.vertical_scrollbar.position = self.scroll_y  # It does not follow while it is hidden.

    def select(self, index: int) -> None:
        index = clamp(index, 0, self._last) if self._last >= 0 else self._last
        top = clamp(self.scroll_offset.y, self._top_for(index), max(0, index))
        self.scroll_to(y=top, force=True)
        self.selected = index
        self._fill()

    def _page_down(self) -> None:
        self.scroll_to(y=self._in_view[-1][0])
        self.select(self._in_view[-1][0])

    def keys(self, *, typing: bool = False) -> list[Key]:
        """While `typing`, Home, End and Space belong to the text."""
        if self._last < 0:
            return []
        steps = {"up": -1, "down": 1} | ({} if typing else {"home": -self._last, "end": self._last})
        return [
            Key(
                tuple(steps),
                lambda name: self.select(self.selected + steps[name]),
                "↑↓" if typing else "↑↓ Space",
                "move",
            ),
            key("pagedown" if typing else ("pagedown", "space"), self._page_down),
            key("pageup", lambda: self.select(self._top_for(self.scroll_offset.y))),
        ]

    def on_click(self, event: events.Click) -> None:
        at = event.get_content_offset(self)
        if at is None or at.y >= len(self._in_view):
            return
        index = self._in_view[at.y][0]
        self._take() if index == self.selected else self.select(index)

    def render_line(self, y: int) -> Strip:
        index, row = self._in_view[y] if y < len(self._in_view) else (None, [])
        if index != self.selected or not row:
            return self.strip([(" ", ""), *row])
        row = [("►", "lit"), *row, (" " * self.size.width, "")]
        return self.strip([(text, _raised(style)) for text, style in row])


def _raised(style: str) -> str:
    return style if " on " in style else f"{style} on raised"
