"""The stack of pages, drawn on a grid and handed its input, on any kind of terminal."""

from __future__ import annotations

from time import monotonic
from typing import cast

from textual import events

from saves.settings import Settings
from tui.drawing.grid import Action, Box, Grid
from tui.drawing.look import Look
from tui.page import Key, Page, Shell, key
from tui.play.guard import KeyGuard
from tui.play.keymap import Keymap
from tui.widgets.key_bar import draw_key_bar
from tui.widgets.notices import FEWEST_ROWS, SMALLEST, draw_too_small

_WHEEL_ROWS = 3


class PageStack:
    def __init__(self, look: Look) -> None:
        self.pages: list[Page] = []
        self.guard = KeyGuard()
        self._look = look
        self._window = 0, 0
        self._grid: Grid | None = None  # The latest frame.

    @property
    def settings(self) -> Settings:
        raise NotImplementedError

    def leave(self) -> None:
        raise NotImplementedError

    def close_pages(self) -> None:
        while self.pages:
            self.pages.pop().closed()

    # Drawing

    @property
    def _fits(self) -> bool:
        return self._window[0] >= SMALLEST[0] and self._window[1] >= FEWEST_ROWS

    def _frame(self) -> Grid:
        self._grid = grid = Grid(*self._window, self._look)
        if not self._fits:
            draw_too_small(grid.box)
            return grid
        body, bar = grid.box.split_top(grid.box.height - 1)
        self._draw_pages(body)
        draw_key_bar(bar, self._keys(), self.press, self._own_keys.own)
        return grid

    def _draw_pages(self, body: Box) -> None:
        bottom = max(depth for depth, page in enumerate(self.pages) if not page.is_dialog)
        for page in self.pages[bottom:]:
            body.grid.clicks.clear()
            page.draw(body)
            body.write(0, page.news_above - 1, page.caption())

    def _keys(self) -> list[Key]:
        page = self.pages[-1]
        if page.takes_text or not self._has_commands:
            return page.keys()
        return [
            *page.keys(),
            key("#", self._look_up, "look up"),
            key((":", "ctrl+p"), self._open_palette, "commands"),
        ]

    @property
    def _has_commands(self) -> bool:
        return True

    @property
    def _own_keys(self) -> Keymap:
        return Keymap({} if self.pages and self.pages[-1].takes_text else self.settings.keys)

    def key_for(self, usual: str) -> str:
        return Keymap(self.settings.keys).own(usual)

    def _look_up(self) -> None:
        from tui.screens.reference import ReferencePage

        subjects = (page.subject() for page in reversed(self.pages))
        self.open_page(ReferencePage(cast(Shell, self), next(filter(None, subjects), None)))

    def _open_palette(self) -> None:
        from tui.screens.palette import PalettePage

        self.open_page(PalettePage(cast(Shell, self), self._keys))

    def _set_window(self, columns: int, rows: int) -> None:
        fitted, self._window = self._fits, (columns, rows)
        if self.pages and fitted != self._fits:
            self.new_question()
            self.pages[-1].shown() if self._fits else self.pages[-1].covered()

    # Input

    def _take_input(self, event: events.Event) -> bool:
        """Input goes straight to the page on top. Says whether the screen may have changed."""
        name = event.key if isinstance(event, events.Key) else ""
        if name in ("ctrl+c", "ctrl+q") or (name == "q" and not self._fits):
            self.leave()
            return False
        if not (self.pages and self._fits):
            return False
        page = self.pages[-1]
        if isinstance(event, events.Key):
            self._take_key(page, event)
        elif isinstance(event, events.Paste):
            page.type_text(event.text)
        elif isinstance(event, events.MouseScrollDown | events.MouseScrollUp):
            page.scroll(_WHEEL_ROWS if isinstance(event, events.MouseScrollDown) else -_WHEEL_ROWS)
        elif isinstance(event, events.MouseDown) and event.button == 1 and self._grid:
            if self.guard.admits("click", event.time):
                self._grid.click(int(event.screen_x), int(event.screen_y))
        else:
            return False
        return True

    def _take_key(self, page: Page, event: events.Key) -> None:
        typed = event.character if event.is_printable else None
        name = self._own_keys.usual(typed if typed and typed != " " else event.key)
        seen = self.guard.admits(name, event.time)
        found = next((each for each in self._keys() if name in each.names), None)
        if found is None and typed:
            page.type_text(typed)
        elif found and (seen or not found.commits):
            self.press(found, name)

    # What pages may ask

    def press(self, key: Key, name: str) -> None:
        self.pages[-1].before_key()
        key.act(name)

    def open_page(self, page: Page) -> None:
        if self.pages:
            self.pages[-1].covered()
        self.pages.append(page)
        self._show_top()

    def close_page(self, then: Action | None = None) -> None:
        self.pages.pop().closed()
        if then:
            then()
        self._show_top()

    def _show_top(self) -> None:
        self.new_question()
        if self.pages and self._fits:
            self.pages[-1].shown()

    def go_to(self, page: Page) -> None:
        self.close_pages()
        self.open_page(page)

    def new_question(self, *, unannounced: bool = False) -> None:
        self.guard.new_question(monotonic(), unannounced=unannounced)
