"""Rows of styled text in Textual's own widgets. Nothing here is ever read as markup."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import TypeVar

from textual import events
from textual.content import Content
from textual.widget import Widget
from textual.widgets import Input, Static

from tui.drawing.look import ATTRIBUTES
from tui.drawing.text import Row, Span, harmless, wrap

Framed = TypeVar("Framed", bound=Widget)

_WARNING_ROWS = 6


@lru_cache(maxsize=1024)
def with_variables(style: str) -> str:
    literal = (*ATTRIBUTES, "on")
    return " ".join(w if w in literal or w[0] == "#" else f"${w}" for w in style.split())


def content(row: Iterable[Span]) -> Content:
    return Content.assemble(*((harmless(text), with_variables(style)) for text, style in row))


class Text(Static):
    """Paragraphs that wrap. With none, it takes no room."""

    def __init__(self, *paragraphs: Row, id: str | None = None, classes: str | None = None) -> None:
        super().__init__(markup=False, id=id, classes=classes)
        self._paragraphs: Sequence[Row] | None = None
        self.show(*paragraphs)

    def show(self, *paragraphs: Row) -> None:
        if paragraphs != self._paragraphs:
            self._paragraphs = paragraphs
            self.set_class(not paragraphs, "-empty")
            text = Content("\n").join(map(content, paragraphs))
            self.update(text, layout=self.styles.auto_dimensions)


class Banner(Text):
    """A warning that stays for as long as it holds."""

    def warn(self, warning: str) -> None:
        rows = wrap([(f"! {warning}", "bold")], self.app.size.width - 2, 2) if warning else []
        if len(rows) > _WARNING_ROWS:
            more = f"  … and {len(rows) - _WARNING_ROWS + 1} more lines"
            rows[_WARNING_ROWS - 1 :] = [[(more, "bold")]]
        self.show(*rows)


class TextField(Input):
    """One line of text. A paste is cut to fit, where Textual would refuse all of it."""

    def __init__(
        self,
        text: str = "",
        *,
        limit: int = 60,
        placeholder: str = "",
        restrict: str | None = None,
        replaced_by_typing: bool = False,
        id: str | None = None,
    ) -> None:
        super().__init__(
            harmless(text)[:limit],
            placeholder,
            restrict=restrict,
            max_length=limit,
            select_on_focus=replaced_by_typing,
            compact=True,
            id=id,
        )
        self.cursor_blink = False
        self._limit = limit

    def on_paste(self, event: events.Paste) -> None:
        room = self._limit - len(self.value) + len(self.selected_text)
        event.text = harmless(event.text[:room])

    def restricted(self) -> None:
        """Textual would ring the bell."""


def titled(widget: Framed, title: str, note: str = "") -> Framed:
    """Write in its border. A plain string there would be read as markup."""
    for place, words in (("border_title", title), ("border_subtitle", note)):
        setattr(widget, place, Content(harmless(words)) if words else None)
    return widget
