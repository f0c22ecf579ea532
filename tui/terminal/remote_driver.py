"""Textual's driver for a terminal at the other end of a connection.

It cannot be suspended, and opens no browser and no file on this machine.
"""

from collections.abc import Callable
from typing import Any

from textual import events, messages
from textual.app import App
from textual.driver import Driver
from textual.geometry import Size

# The other screen, no cursor, no wrapping, marked pastes, and clicks.
TAKE_OVER = "\x1b[?1049h\x1b[?25l\x1b[?7l\x1b[?2004h\x1b[?1002h\x1b[?1006h"
# It is cleared first, as a terminal with only one screen would keep the game under its prompt.
GIVE_BACK = "\x1b[0m\x1b[2J\x1b[H\x1b[?1006l\x1b[?1002l\x1b[?2004l\x1b[?7h\x1b[?25h\x1b[?1049l"


class RemoteDriver(Driver):
    """The connection sends `TAKE_OVER` and `GIVE_BACK` itself, since it may end at any moment."""

    def __init__(
        self, send: Callable[[str], object], window: tuple[int, int], app: App[Any], **_: object
    ) -> None:
        super().__init__(app, size=window)
        self._send = send

    def write(self, data: str) -> None:
        self._send(data)

    def start_application_mode(self) -> None:
        self._app.post_message(messages.TerminalSupportsSynchronizedOutput())

    def disable_input(self) -> None:
        pass

    def stop_application_mode(self) -> None:
        pass

    def open_url(self, url: str, new_tab: bool = True) -> None:
        pass

    def deliver_binary(self, *arguments: Any, **settings: Any) -> None:
        pass


def resized(window: tuple[int, int]) -> events.Resize:
    return events.Resize(Size(*window), Size(*window))
