"""The terminal that the server was started in, as a channel: the host plays with no ssh."""

import asyncio
import os
import signal
import sys
import termios
import tty
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import replace
from functools import partial
from itertools import islice

from saves.settings import Settings, load_settings
from themes import THEMES
from tui.drawing.grid import Action
from tui.plain.console import Flags
from tui.server.connection.base import Connection
from tui.server.connection.channel import Caller, Hosting
from tui.server.plain.connection import PlainConnection
from tui.server.screens.connection import ScreenConnection
from tui.server.transport.authenticator import Entrance
from tui.server.transport.channel import USUAL_WINDOW
from tui.terminal.abilities import Abilities

_OWN_KEY = "the-hosts-keyboard"  # No client can prove it: a fingerprint begins with SHA256.

_INPUT, _OUTPUT = 0, 1
_MOST_TYPED_AHEAD = 2000  # Lines.
_GOES_ON = "Others are connected, so the server goes on. Enter takes you back, and Ctrl+C stops it."


class OwnTerminal:
    """It carries one connection at a time. Between two, the host is asked whether to come back."""

    def __init__(
        self, entrance: Entrance, hosting: Callable[[], Hosting], flags: Flags, stop: Action
    ) -> None:
        self.caller = Caller("the server's own terminal", _OWN_KEY, False, hosting)
        self._entrance, self._state, self._flags, self._stop = entrance, entrance.state, flags, stop
        self._loop = asyncio.get_running_loop()
        self._at_home = load_settings()[0]
        self._connection: Connection | None = None
        self._modes = ExitStack()  # Of the terminal, for as long as the connection lasts.
        self._writer = ThreadPoolExecutor(1)  # A terminal that is held up must stop no table.
        self._unsent, self._input_ended = 0, False

    def open(self) -> None:
        typed_ahead = _left_in_buffer()
        self._connect()
        self._take(typed_ahead)
        try:
            self._loop.add_reader(_INPUT, self._read)
        except OSError:  # It is a file, which has just been read.
            self._end_input()

    def close(self) -> None:
        self._stop_reading()
        self.end("")
        self._writer.shutdown()

    def _connect(self) -> None:
        abilities = Abilities.here()
        abilities = replace(abilities, unicode=abilities.unicode and not self._flags.ascii)
        if self._flags.plain:  # The terminal edits his lines.
            self._connection = PlainConnection(
                self._state, self, abilities, terminal=False, echo=False, moves_cursor=False
            )
        else:
            self._modes.enter_context(_raw())
            self._loop.add_signal_handler(signal.SIGWINCH, self._resize)
            self._connection = ScreenConnection(self._state, self, abilities)
        self._connection.begin(_window(), "")

    def _resize(self) -> None:
        if self._connection:
            self._connection.resize(_window())

    def _read(self) -> None:
        try:
            data = os.read(_INPUT, 4096)
        except OSError:
            data = b""
        self._take(data) if data else self._end_input()

    def _take(self, data: bytes) -> None:
        if self._connection:
            self._connection.receive(data)
        elif b"\n" in data:
            self._connect()

    def _stop_reading(self) -> None:
        self._loop.remove_reader(_INPUT)
        self._input_ended = True

    def _end_input(self) -> None:
        self._stop_reading()
        self._connection.end_of_input() if self._connection else self._stop()

    # What a connection may ask

    def write(self, text: str) -> None:
        def written(_: object) -> None:
            self._unsent -= len(data)

        data = text.encode(errors="replace")
        self._unsent += len(data)
        self._loop.run_in_executor(self._writer, _write, data).add_done_callback(written)

    def keeps_up(self) -> bool:
        return self._unsent <= self._state.limits.unsent_bytes

    def allows_events(self, count: int, *, waiting: int = 0) -> bool:
        return self._connection is not None

    def logged_in(self) -> None:
        if connection := self._connection:
            self._loop.call_soon(connection.do, partial(self._bring_settings, connection))

    def _bring_settings(self, connection: Connection) -> None:
        """Until he has chosen some on the server. His own themes and boxes are not there."""
        if connection.player.settings == (usual := Settings()):
            theme = self._flags.theme or self._at_home.theme
            theme = theme if theme in THEMES else usual.theme
            own = replace(self._at_home, theme=theme, boxes={}, new_game=None)
            connection.store(replace(connection.player, settings=own))

    def end(self, words: str, status: int = 0) -> None:
        connection, self._connection = self._connection, None
        if connection is None:
            return
        connection.say_goodbye(words)
        connection.close()
        self._modes.close()
        if self._entrance.authenticators and not self._input_ended:
            self.write(f"{_GOES_ON}\n")
        else:
            self._stop_reading()
            self._stop()


def _left_in_buffer() -> bytes:
    """The plain menu may have read further than its last line."""
    os.set_blocking(_INPUT, False)
    try:
        lines = islice(iter(sys.stdin.readline, ""), _MOST_TYPED_AHEAD)
        return "".join(lines).encode(Abilities.here().encoding, errors="replace")
    finally:
        os.set_blocking(_INPUT, True)


def _write(data: bytes) -> None:
    with suppress(OSError):  # The terminal has gone, and its input will end too.
        while data:
            data = data[os.write(_OUTPUT, data) :]


def _window() -> tuple[int, int]:
    with suppress(OSError):
        if all(size := os.get_terminal_size(_OUTPUT)):
            return size.columns, size.lines
    return USUAL_WINDOW


@contextmanager
def _raw() -> Iterator[None]:
    usual = termios.tcgetattr(_INPUT)
    tty.setraw(_INPUT, termios.TCSANOW)
    try:
        yield
    finally:
        with suppress(termios.error):  # The terminal has gone.
            termios.tcsetattr(_INPUT, termios.TCSANOW, usual)
