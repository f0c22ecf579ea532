"""Shows a `Page` as a Textual screen, until the last page has become a screen itself."""

from __future__ import annotations

from itertools import groupby

from textual import events
from textual.app import ComposeResult
from textual.geometry import Region
from textual.strip import Strip

from tui.drawing.grid import Box
from tui.drawing.text import width
from tui.page import Page
from tui.play.keys import Key
from tui.screens.base import BaseScreen, Dialog, Subject
from tui.widgets.pane import Pane

_CLEAR = "text on bg "


class PagePane(Pane[Page]):
    def paint(self, box: Box, shown: Page) -> None:
        if shown.is_dialog:
            for row in box.grid.styles:
                row[:] = [_CLEAR] * box.width
        shown.draw(box)
        box.write(0, shown.news_above - 1, shown.caption())
        rows = self.screen.app.news() if shown.news_above else []  # type: ignore[attr-defined]
        for y, row in enumerate(rows, shown.news_above - len(rows)):
            slip = box.part(0, y, max(map(width, rows)) + 3, 1).fill("panel")
            slip.write(0, 0, [(" ", "ink on lit"), (" ", ""), *row])
        self._clear = [[style is _CLEAR for style in row] for row in box.grid.styles]
        for row in box.grid.styles if shown.is_dialog else ():
            row[:] = [style.rstrip() for style in row]

    def render_lines(self, crop: Region) -> list[Strip]:
        lines = super().render_lines(crop)
        if not (self.showing and self.showing.is_dialog):
            return lines
        below = self.screen.render_lines(self.screen.size.region)
        for y, line in enumerate(lines):
            parts, x = [], 0
            for clear, run in groupby(self._clear[y]):
                end = x + len(list(run))
                parts.append((below[y] if clear else line).crop(x, end))
                x = end
            lines[y] = Strip.join(parts)
        return lines


class PageScreen(BaseScreen):
    def __init__(self, page: Page) -> None:
        super().__init__()
        self.page, self._pane = page, PagePane()
        self.shows_table = page.shows_table

    def compose_body(self) -> ComposeResult:
        yield self._pane
        if self.shows_table:
            yield from self.app.table_widgets()

    def update_body(self) -> None:
        self._pane.show(self.page, changed=True)

    def keys(self) -> list[Key]:
        return self.page.keys()

    def before_key(self) -> None:
        self.page.before_key()

    def subject(self) -> Subject | None:
        return self.page.subject()

    def shown(self) -> None:
        self.page.shown()

    def covered(self) -> None:
        self.page.covered()

    def closed(self) -> None:
        self.page.closed()

    @property
    def takes_text(self) -> bool:
        return self.page.takes_text

    def take_input(self, event: events.Event) -> bool:
        if isinstance(event, events.Paste):
            self.page.type_text(event.text)
        elif isinstance(event, events.MouseScrollDown | events.MouseScrollUp):
            self.page.scroll(3 if isinstance(event, events.MouseScrollDown) else -3)
        else:
            if isinstance(event, events.Key) and event.is_printable and event.character:
                name = self._keymap.usual(event.character.strip() or "space")
                if self.takes_text or not any(name in each.names for each in self.all_keys()):
                    self.page.type_text(event.character)
            return super().take_input(event)
        return True


class PageDialog(PageScreen, Dialog):
    closes_on_click = False


def screen_for(page: Page | BaseScreen) -> BaseScreen:
    if isinstance(page, BaseScreen):
        return page
    return PageDialog(page) if page.is_dialog else PageScreen(page)
