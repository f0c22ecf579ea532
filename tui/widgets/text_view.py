"""Long text that scrolls. Only the lines in view are rendered."""

from __future__ import annotations

from collections.abc import Sequence

from rich.segment import Segment
from textual.geometry import Size
from textual.scroll_view import ScrollView
from textual.strip import Strip

from tui.drawing.text import Row, wrap
from tui.play.keys import Key, hint, key
from tui.widgets.text import content


class TextView(ScrollView, can_focus=True):
    def __init__(self, paragraphs: Sequence[Row] = (), *, id: str | None = None) -> None:
        super().__init__(id=id)
        self._paragraphs = paragraphs
        self._rows: list[Row] = []
        self._wrapped_to = 0
        self._opens_at: int | None = None

    def show(self, paragraphs: Sequence[Row], *, at: int | None = 0) -> None:
        """With this paragraph on top; a negative number is the end, and None stays where it is."""
        self._paragraphs, self._opens_at, self._wrapped_to = paragraphs, at, 0
        self._wrap()

    def keys(self) -> list[Key]:
        """The arrows, the paging keys and the wheel are Textual's own."""
        return [hint("↑↓ Space", "scroll"), key("space", self.scroll_page_down)]

    def on_resize(self) -> None:
        self._wrap()

    def _wrap(self) -> None:
        columns = self.size.width - self.styles.scrollbar_size_vertical
        if columns <= 0 or columns == self._wrapped_to:
            return
        wrapped = [wrap(each, columns, _indent(each)) for each in self._paragraphs]
        self._rows, self._wrapped_to = [row for rows in wrapped for row in rows], columns
        self.virtual_size = Size(columns, len(self._rows))
        if (at := self._opens_at) is not None:
            self._opens_at = None
            self.scroll_to(y=len(self._rows) if at < 0 else sum(map(len, wrapped[:at])))
        self.refresh()

    def render_line(self, y: int) -> Strip:
        y += self.scroll_offset.y
        text = content(self._rows[y] if y < len(self._rows) else [])
        spans = text.render(self.visual_style, "", self.app.stylesheet.parse_style)
        line = Strip([Segment(words, style.rich_style) for words, style in spans])
        return line.adjust_cell_length(self.size.width, self.rich_style)


def _indent(paragraph: Row) -> int:
    """Indented and numbered paragraphs hang."""
    if not paragraph:
        return 0
    text, style = paragraph[0]
    hangs = text.startswith(" ") or style == "bold warn"
    return len(text) - len(text.lstrip()) + (2 if hangs else 0)
