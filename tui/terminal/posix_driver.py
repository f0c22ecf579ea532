"""Textual's driver for a POSIX terminal, with the changes that less usual terminals need."""

import os
import select
import signal
from time import monotonic
from typing import Any, cast

from textual.drivers.linux_driver import LinuxDriver

from tui.terminal.abilities import Abilities
from tui.terminal.input import ESCAPE_SECONDS, InputDecoder
from tui.terminal.signals import FullScreen, handle_signals

_USUAL_WINDOW = 80, 24  # For a terminal that does not know its own.
_CLEAR = "\x1b[0m\x1b[2J\x1b[H"


class PosixDriver(LinuxDriver):
    def __init__(self, *arguments: Any, **settings: Any) -> None:
        super().__init__(*arguments, **settings)
        # Textual draws on stderr, which may be sent to a file, and in the locale's encoding, though
        # a player may know better and choose Unicode in the menu.
        self._file = os.fdopen(1, "w", encoding="utf-8", errors="replace", closefd=False)
        handle_signals(cast(FullScreen, self._app))

    def _get_terminal_size(self) -> tuple[int, int]:
        """Textual would rather believe COLUMNS and LINES, which do not follow the window."""
        try:
            columns, rows = os.get_terminal_size(self.fileno)
        except OSError:
            return _USUAL_WINDOW
        return (columns, rows) if columns and rows else _USUAL_WINDOW

    def run_input_thread(self) -> None:
        """Textual's own ends the program at the first byte that is not UTF-8."""
        decoder, last_read = InputDecoder(Abilities.here().encoding), monotonic()
        while not self.exit_event.is_set():
            # It waits briefly, so as to notice the end of the program.
            if select.select([self.fileno], [], [], ESCAPE_SECONDS)[0]:
                if not (typed := self._read()):
                    # The terminal has gone, and only its own session is told so.
                    os.kill(os.getpid(), signal.SIGHUP)
                    return
                messages, last_read = decoder.feed(typed), monotonic()
            elif decoder.patience and monotonic() - last_read >= decoder.patience:
                messages = decoder.after_silence()
            else:
                continue
            for message in messages:
                self.process_message(message)

    def _read(self) -> bytes:
        try:
            return os.read(self.fileno, 4096)
        except OSError:
            return b""

    def stop_application_mode(self) -> None:
        self.write(_CLEAR)  # A terminal with only one screen would keep the game under its prompt.
        super().stop_application_mode()
