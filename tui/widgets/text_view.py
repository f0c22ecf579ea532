"""Long text that scrolls. Only the lines in view are rendered."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from rich.segment import Segment
from textual.geometry import Size
from textual.scroll_view import ScrollView
from textual.strip import Strip

from tui.drawing.text import Row, harmless, wrap
from tui.play.keys import Key
from tui.widgets.text import with_variables


class RowView(ScrollView):
    """Rows of styled text that scroll."""

    @property
    def columns(self) -> int:
        """The scrollbar's column is kept free, so that its coming wraps nothing anew."""
        return self.size.width - self.styles.scrollbar_size_vertical

    def scroll_to(self, *place: Any, **how: Any) -> None:
        """With animations off, Textual still waits for a timer before it scrolls."""
        how["animate"] = False
        super().scroll_to(*place, **how)

    def strip(self, row: Row) -> Strip:
        base, parse = self.visual_style, self.app.stylesheet.parse_style
        line = Strip(
            [
                Segment(harmless(text), (base + parse(with_variables(style))).rich_style)
                for text, style in row
            ]
        )
        return line.adjust_cell_length(self.size.width, base.rich_style)


class TextView(RowView, can_focus=True):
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
        """Textual's own bindings have no Space, and repeat no line of the last page."""
        page, whole = max(1, self.size.height - 1), len(self._rows)
        steps = {"up": -1, "down": 1, "pageup": -page, "pagedown": page, "space": page}
        steps |= {"home": -whole, "end": whole}

        def scroll(name: str) -> None:
            self.scroll_to(y=self.scroll_y + steps[name])

        return [Key(tuple(steps), scroll, "↑↓ Space", "scroll")]

    def on_resize(self) -> None:
        self._wrap()

    def _wrap(self) -> None:
        columns = self.columns
        if columns <= 0 or columns == self._wrapped_to:
            return
        wrapped = [wrap(each, columns, _indent(each)) for each in self._paragraphs]
        self._rows, self._wrapped_to = [row for rows in wrapped for row in rows], columns
        self.virtual_size = Size(columns, len(self._rows))
        if (at := self._opens_at) is not None:
            self._opens_at = None
            top = len(self._rows) if at < 0 else sum(map(len, wrapped[:at]))
            self.scroll_to(y=top, force=True)
        self.refresh()

    def render_line(self, y: int) -> Strip:
        y += self.scroll_offset.y
        return self.strip(self._rows[y] if y < len(self._rows) else [])


def _indent(paragraph: Row) -> int:
    """Indented and numbered paragraphs hang."""
    if not paragraph:
        return 0
    text, style = paragraph[0]
    if text.startswith(" ") and text.endswith("  ") and style == "bold text":
        return len(text)  # The first column of a table.
    hangs = text.startswith(" ") or style == "bold warn"
    return len(text) - len(text.lstrip()) + (2 if hangs else 0)
