"""Textual's `OptionList`, which would render every line again whenever one of them changes."""

from __future__ import annotations

from collections.abc import Sequence

from textual.content import Content
from textual.reactive import reactive
from textual.widgets import OptionList
from textual.widgets.option_list import Option


class LinewiseOptionList(OptionList):
    highlighted: reactive[int | None] = reactive(None, repaint=False)

    def option_at(self, y: int) -> tuple[int, int] | None:
        """The option shown in this line, and which of its own lines that is. A divider is none."""
        line, cache = self.scroll_offset.y + y, self._line_cache
        if line >= len(cache.lines):
            return None
        index, offset = cache.lines[line]
        if self._options[index]._divider and offset == cache.heights[index] - 1:
            return None
        return index, offset

    def replace_prompt(self, index: int, prompt: Content) -> None:
        old, new = self._options[index], Option(prompt)
        new._divider = old._divider
        self._options[index] = new
        self._option_to_index[new] = self._option_to_index.pop(old)
        if self.styles.text_wrap == "nowrap" and not self.styles.is_auto_width:
            self._refresh_option(index)
        else:
            self._line_cache.clear()
            self.refresh(layout=self.styles.auto_dimensions)

    def on_resize(self) -> None:
        """Textual would count the lines only as it paints, and the scrollbar come a frame late."""
        self._update_lines()

    def watch_highlighted(self, old: int | None, new: int | None) -> None:  # type: ignore[override]
        super().watch_highlighted(new)
        self._refresh_option(old)
        self._refresh_option(new)

    def _refresh_option(self, index: int | None) -> None:
        cache = self._line_cache
        if index is not None and index in cache.heights:
            self.refresh_lines(cache.index_to_line[index], cache.heights[index])

    @property
    def _lines(self) -> Sequence[tuple[int, int]]:
        """They are measured once for each rendering, and need not be for each line."""
        return self._line_cache.lines
