"""A Textual app that takes one input at a time, and sends only frames that have settled.

Textual passes a key along its widgets' queues, so a key typed ahead could overtake the one before
it, or reach a screen that is closing. Here each input waits until the last has had all its effects.
"""

from __future__ import annotations

import asyncio
import sys
from collections import deque
from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import contextmanager
from typing import cast

from textual import events
from textual._context import message_hook
from textual.app import App
from textual.dom import DOMNode
from textual.driver import Driver
from textual.message import Message
from textual.message_pump import MessagePump
from textual.strip import Strip

from tui.terminal.frames import patch
from tui.terminal.screen import TerminalScreen

_INPUTS_A_FRAME = 8
# Opening a table takes about a tenth of the quick turns, and a fiftieth of the messages.
_QUICK_TURNS, _MOST_TURNS, _SLOW_TURN_SECONDS = 1000, 2000, 0.002
_MOST_MESSAGES = 20_000


class RestlessError(RuntimeError):
    """A widget keeps itself busy. On a server it would take everyone's time."""


class TerminalApp(App[None], inherit_bindings=False):
    ENABLE_COMMAND_PALETTE = False  # Its commands write files on the host.
    ALLOW_SELECT = False
    ESCAPE_TO_MINIMIZE = False

    def __init__(self, driver_class: type[Driver] | None = None) -> None:
        super().__init__(driver_class=driver_class)
        self.animation_level = "none"
        self._disable_tooltips = self._disable_notifications = True
        self.frame: Sequence[Strip] = ()  # What the terminal shows.
        self._terminal_is_known = False
        self._inputs: deque[events.Event] = deque()
        self._holds: set[object] = set()
        self._view_is_stale = True
        self._messages_in_turn = 0
        self._woken = asyncio.Event()
        self._frame_task: asyncio.Task[None] | None = None

    # For subclasses

    def take_input(self, event: events.Event) -> bool:
        """Say True to keep an input from the widgets."""
        return self.top.take_input(event)

    def update_view(self) -> None:
        for screen in self.visible_screens:
            screen.update_view()

    def compose_frame(self) -> Sequence[Strip]:
        lines: Sequence[Strip] = ()
        for screen in self.visible_screens:
            lines = screen.lines(lines)
        return lines

    def is_ready_for_frame(self) -> bool:
        """If it is not, call `wake` once it may be."""
        return True

    def window_changed(self) -> None:
        """`size` may be another now."""

    def report_fault(self, error: Exception) -> None:
        """The app ends after this."""

    # Ways in

    def do(self, action: Callable[[], object]) -> None:
        """Timers, threads and other players come in through here. A frame follows."""
        if self._exit or self._closing or self._closed:
            return
        with self.entered():
            try:
                action()
            except Exception as error:
                self._handle_exception(error)
        self.wake()

    @contextmanager
    def entered(self, *, changing: bool = True) -> Iterator[None]:
        """Widgets take whichever app is entered for their own, and a server runs many."""
        if changing:
            self._view_is_stale = True
        with self._context():
            yield

    def receive(self, event: events.Event) -> None:
        """A key, a paste or the mouse."""
        self._inputs.append(event)
        self.wake()

    def wake(self) -> None:
        self._woken.set()

    def hold(self) -> Callable[[], None]:
        """Neither show anything nor take input until what is returned is called."""
        self._holds.add(token := object())
        return lambda: self.do(lambda: self._holds.discard(token))

    def repaint(self) -> None:
        """Something else may have written on the terminal."""
        self._terminal_is_known = False
        self.wake()

    @property
    def is_idle(self) -> bool:
        """All input has been taken, and its frame sent."""
        return not (self._woken.is_set() or self._inputs or self._holds or self._has_messages())

    @property
    def top(self) -> TerminalScreen:
        return cast(TerminalScreen, self.screen)

    @property
    def visible_screens(self) -> list[TerminalScreen]:
        """The screen on top, after those that show through it."""
        screens = cast(list[TerminalScreen], self.screen_stack)
        return screens[max(n for n, each in enumerate(screens) if not each.is_modal) :]

    async def run_beside_others(self) -> None:
        """Unlike `run_async`, it leaves the process's output and event loop as they are."""
        self._capture_stdout, self._capture_stderr = sys.stdout, sys.stderr  # type: ignore[assignment]
        self._loop = asyncio.get_running_loop()
        with self._context():
            try:
                await self._process_messages()
            finally:
                await asyncio.shield(self._shutdown())

    # From input to frame

    def on_mount(self) -> None:
        self._frame_task = asyncio.create_task(self._make_frames())
        self.wake()

    async def _make_frames(self) -> None:
        try:
            while True:
                await self._woken.wait()
                await self._make_frame()
                self._woken.clear()
                if self._inputs and not self._holds:
                    await asyncio.sleep(0)
                    self.wake()
        except Exception as error:
            self._handle_exception(error)

    async def _make_frame(self) -> None:
        await self._settle()
        for _ in range(_INPUTS_A_FRAME):
            if not self._inputs or self._holds or self._exit:
                break
            event = self._inputs.popleft()
            if not self.take_input(event):
                await super().on_event(event)
            self._view_is_stale = True
            await self._settle()
        if not (self._holds or self._exit) and self.is_ready_for_frame():
            self._send(self.compose_frame())

    async def _settle(self) -> None:
        for turn in range(_MOST_TURNS):
            if self._holds or self._exit:
                return
            self._check_resize()
            if self._batch_count or self._has_messages():
                await asyncio.sleep(0 if turn < _QUICK_TURNS else _SLOW_TURN_SECONDS)
            elif self._view_is_stale:
                self._view_is_stale = False
                self.update_view()
            elif not [screen for screen in self.visible_screens if screen.lay_out()]:
                return
        raise RestlessError(f"{type(self.screen).__name__} never comes to rest")

    def _count(self, message: Message) -> None:
        """A widget that answers each message with another would never let the event loop turn."""
        if isinstance(message, events.InputEvent):
            return
        if not self._messages_in_turn:
            asyncio.get_running_loop().call_soon(setattr, self, "_messages_in_turn", 0)
        self._messages_in_turn += 1
        if self._messages_in_turn > _MOST_MESSAGES:
            raise RestlessError(f"{type(message).__name__} is sent without end")

    def _has_messages(self) -> bool:
        return _is_busy(self) or any(map(_is_busy, self._registry))

    def _send(self, frame: Sequence[Strip]) -> None:
        old = self.frame if self._terminal_is_known and len(self.frame) == len(frame) else ()
        self.frame, self._terminal_is_known = frame, True
        if self._driver and not self.is_headless and (changes := patch(old, frame)):
            if self._sync_available:
                changes = f"\x1b[?2026h{changes}\x1b[?2026l"
            self._driver.write(changes)
            self._driver.flush()

    # Textual's own

    @contextmanager
    def _context(self) -> Generator[None, None, None]:
        token = message_hook.set(self._count)
        try:
            with super()._context():
                yield
        finally:
            message_hook.reset(token)

    def get_default_screen(self) -> TerminalScreen:
        return TerminalScreen()

    def update_styles(self, node: DOMNode, animate: bool = True) -> None:
        if node is self or node.is_attached:  # Any other is styled when it is mounted.
            super().update_styles(node, animate=False)

    def post_display_hook(self) -> None:
        self.wake()

    async def on_event(self, event: events.Event) -> None:
        if isinstance(event, events.AppBlur | events.AppFocus):
            return  # A field must keep the focus while the player is in another window.
        if isinstance(event, events.InputEvent | events.Paste) and not event.is_forwarded:
            if not isinstance(event, events.MouseMove) or self.mouse_captured:
                self.receive(event)
            return
        await super().on_event(event)
        if isinstance(event, events.Resize):
            self.do(self.window_changed)
            self.repaint()  # The terminal may have rearranged what it had.

    def _set_pointer_shape(self, shape: str) -> None:
        """Terminals that do not know the sequence for it may print it, or ring."""

    async def _shutdown(self) -> None:
        self._exit = True
        if self._frame_task:
            self._frame_task.cancel()
        await super()._shutdown()

    def _handle_exception(self, error: Exception) -> None:
        first, self._exit = self._exception is None, True
        try:
            if first:
                self.report_fault(error)
        finally:
            super()._handle_exception(error)

    def _fatal_error(self) -> None:
        """Textual's traceback shows every local variable, the hands among them."""
        if self.debug:
            super()._fatal_error()
        else:
            self._close_messages_no_wait()


def _is_busy(pump: MessagePump) -> bool:
    """It is at rest only while it waits at its empty queue."""
    if pump._closed:
        return False
    ready: asyncio.Event = pump._message_queue.ready_event
    return ready.is_set() or not ready._waiters
