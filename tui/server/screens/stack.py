"""A visit as a stack of pages: keys come in and frames go out."""

from __future__ import annotations

from collections import deque
from dataclasses import replace
from time import monotonic
from typing import TYPE_CHECKING

from textual import events

from saves.server.players import AUTOMATIC, Player
from themes import DEFAULT_THEME, THEMES
from tui.drawing.grid import Action, Grid
from tui.drawing.look import Look
from tui.drawing.text import wrap
from tui.page_stack import PageStack
from tui.server.connection import Connection
from tui.server.keyboard import Keyboard
from tui.server.screen import GIVE_BACK, TAKE_OVER, look_for, paint, paragraphs
from tui.server.state import ServerState
from tui.terminal.abilities import Abilities
from tui.widgets.notices import SMALLEST

if TYPE_CHECKING:
    from tui.server.transport.channel import Channel

_EVENTS_AT_A_TIME = 8  # Then the other players have their turn.
_LONGEST_HOLD = 1.0


class RemoteStack(Connection, PageStack):
    def __init__(self, site: ServerState, line: Channel, abilities: Abilities) -> None:
        Connection.__init__(self, site, line, abilities)
        PageStack.__init__(self, self._look_now())
        self._keyboard = Keyboard(self._take_events, abilities.encoding)
        self._input: deque[events.Event] = deque()
        self._sent: Grid | None = None
        self._holds: set[object] = set()
        line.write(TAKE_OVER)

    def say_goodbye(self, words: str) -> None:
        self.line.write(GIVE_BACK + paragraphs(words))

    def _close_view(self) -> None:
        self._keyboard.stop()
        self._input.clear()
        self._sent = self._grid = None
        self.close_pages()

    def new_question(self, *, unannounced: bool = False) -> None:
        PageStack.new_question(self, unannounced=unannounced)

    def hold(self) -> Action:
        """So no half-way frame flashes up while a move is written, and keys typed ahead count.

        It ends by itself if the disk is slow.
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

    # His look

    @property
    def colours(self) -> str:
        chosen = self._player.colours
        return self._abilities.colours if chosen == AUTOMATIC else chosen

    def store(self, player: Player) -> None:
        super().store(player)
        self._look = self._look_now()

    def _look_now(self) -> Look:
        theme = self.settings.theme if self.settings.theme in THEMES else DEFAULT_THEME
        terminal = replace(self._abilities, colours=self.colours)
        return look_for(theme, terminal, ascii_only=self.ascii_only)

    # Input and output

    def _read(self, data: bytes) -> None:
        self._keyboard.feed(data)

    def _take_events(self, found: list[events.Event]) -> None:
        if self.line.allows_events(len(found)):
            self.last_input = monotonic()
            self._input += found
            self._guarded(self._work)

    def resize(self, window: tuple[int, int]) -> None:
        self._sent = None  # The terminal may have rearranged what it had.
        self.do(lambda: self._set_window(*window))

    def _work(self) -> None:
        for _ in range(_EVENTS_AT_A_TIME):
            if self._input and not self._holds:
                self._stale |= self._take_input(self._input.popleft())
        if self.closed or self._holds:
            return
        if self._input:
            self._work_later()
        elif self._keeps_up() and self._stale and self.pages:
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
