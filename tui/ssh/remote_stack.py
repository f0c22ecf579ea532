"""A stack of pages on a remote terminal. A fault in it ends this connection and no other."""

from __future__ import annotations

import asyncio
import contextlib
from collections import deque
from collections.abc import Callable, Iterable
from functools import partial
from time import monotonic
from typing import TYPE_CHECKING, TypeVar

from textual import events

from tui.drawing.grid import Action, Grid
from tui.drawing.look import Look
from tui.drawing.text import wrap
from tui.page import Cancellable
from tui.page_stack import PageStack
from tui.ssh.screen import paint
from tui.ssh.site import LOG, Site
from tui.widgets.notices import SMALLEST
from tui.workers import Task

if TYPE_CHECKING:
    from tui.ssh.line import Line

T = TypeVar("T")

_EVENTS_AT_A_TIME = 8  # Then the other players have their turn.
_LONGEST_HOLD = 1.0
_RETRY_SECONDS = 0.1
_FAULT = "Casus met a fault, and has told the host. Your games are saved: connect again to play on."


class _Timer:
    def __init__(self, handle: asyncio.Handle) -> None:
        self.stop = handle.cancel


class RemoteStack(PageStack):
    def __init__(self, site: Site, line: Line, look: Look) -> None:
        super().__init__(look)
        self.site, self.line = site, line
        self.closed = False
        self.last_input = monotonic()
        self._loop = asyncio.get_running_loop()
        self._input: deque[events.Event] = deque()
        self._sent: Grid | None = None
        self._holds: set[object] = set()
        self._due = False
        self._stale = False

    def end(self, words: str, status: int = 0) -> None:
        self.line.end(words, status)

    def close(self) -> None:
        self.closed = True
        self._input.clear()
        self._sent = self._grid = None
        with contextlib.suppress(Exception):  # The fault that ends it may be in a page.
            self.close_pages()

    def do(self, action: Action) -> None:
        """Every way into a connection's pages goes through here, and is followed by a frame."""
        self._guarded(action)
        self.redraw()

    def redraw(self) -> None:
        self._stale = True
        self._work_later()

    def _work_later(self) -> None:
        if not self._due:
            self._due = True
            self.site.errands.add(self._work_when_due)

    def _guarded(self, action: Action) -> None:
        if self.closed:
            return
        try:
            action()
        except Exception:
            LOG.exception("fault in a connection from %s", self.line.caller.address)
            self.end(_FAULT, 1)

    def after(self, seconds: float, action: Action) -> Cancellable:
        return _Timer(self._loop.call_later(seconds, self.do, action))

    def from_thread(self, action: Action) -> None:
        self._loop.call_soon_threadsafe(self.do, action)

    def think(self, task: Task[T], done: Callable[[T | None], object]) -> Cancellable:
        return self.site.think(task, lambda answer: self.do(partial(done, answer)))

    def hold(self) -> Action:
        """Neither draw nor take input until what is returned is called, or the disk is slow.

        So no half-way frame flashes up while a move is written, and keys typed ahead still count.
        """
        token = object()
        self._holds.add(token)
        timer = self.after(_LONGEST_HOLD, lambda: self._holds.discard(token))

        def release() -> None:
            timer.stop()
            self._holds.discard(token)
            self._stale = True
            self._loop.call_soon(self._guarded, self._work)  # He is waiting for this frame.

        return release

    # Input and output

    def take(self, found: Iterable[events.Event]) -> None:
        self.last_input = monotonic()
        self._input += found
        self._guarded(self._work)

    def resize(self, window: tuple[int, int]) -> None:
        self._sent = None  # The terminal may have rearranged what it had.
        self.do(lambda: self._set_window(*window))

    def _work_when_due(self) -> None:
        self._due = False
        self._guarded(self._work)

    def _work(self) -> None:
        for _ in range(_EVENTS_AT_A_TIME):
            if self._input and not self._holds:
                self._stale |= self._take_input(self._input.popleft())
        if self.closed or self._holds:
            return
        if self._input:
            self._work_later()
        elif not self.line.keeps_up():
            if not self._due:
                self._due = True
                self._loop.call_later(_RETRY_SECONDS, self._work_when_due)
        elif self._stale and self.pages:
            grid = self._frame()
            self.line.write(paint(self._sent, grid))
            if self._sent:
                self._sent.discard()
            self._sent, self._stale = grid, False

    @property
    def _too_large(self) -> bool:
        columns, rows = self.site.limits.window
        return self._window[0] > columns or self._window[1] > rows

    @property
    def _fits(self) -> bool:
        return super()._fits and not self._too_large

    def _frame(self) -> Grid:
        if not self._too_large:
            return super()._frame()
        grid, (columns, rows) = Grid(*SMALLEST, self._look), self.site.limits.window
        words = (
            f"The window is too large: this server draws at most {columns}x{rows}. "
            "Make it smaller to play on, or press q to quit."
        )
        grid.box.inset(1, 1).write_rows(wrap([(words, "bold warn")], grid.box.width - 2))
        return grid
