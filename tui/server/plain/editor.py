"""asyncssh's line editor, for one session.

asyncssh would put it straight on the channel, before the limits, and it takes a pasted Enter for a
pressed one and spells out sequences that it does not know. So it is handed keys instead of bytes.
"""

import asyncio
import re
import unicodedata
from collections.abc import Callable, Iterable
from typing import Any, cast

from asyncssh.editor import SSHLineEditor
from rich.cells import set_cell_size
from textual import events

from tui.drawing.text import harmless
from tui.plain.talk import LONGEST_LINE

_HISTORY = 20
_ENDLESS = 10 * LONGEST_LINE  # In a line that never wraps, backspaces are all that is needed.
_CONTROLS = "\r\n\b\x7f\x03\x04\x15\x17"
_CURSOR_KEYS = {
    **dict.fromkeys(("home", "ctrl+a"), "\x01"),
    **dict.fromkeys(("end", "ctrl+e"), "\x05"),
    "left": "\x02",
    "right": "\x06",
    "up": "\x10",
    "down": "\x0e",
    "delete": "\x1b[3~",
}
_BACKWARDS = re.compile(r"\x1b\[(\d+)D")


class LineEditor:
    def __init__(
        self,
        send: Callable[[str], object],
        as_shown: Callable[[str], str],
        changed: Callable[[], object],
        *,
        echo: bool,
        moves_cursor: bool,
    ) -> None:
        """`as_shown` gives text in the characters that the client's terminal has."""
        self.lines: list[str] = []  # Finished, until the owner takes them.
        self.begun = False  # A key has been typed since the last Enter.
        self.interrupted = self.ended = False  # By Ctrl+C, and by Ctrl+D.
        self._send, self._as_shown, self._changed = send, as_shown, changed
        self._echoes, self._moves_cursor = echo, echo and moves_cursor
        self._previous = ""
        self._put_off: list[str] | None = None  # Keys that wait while the editor takes a pause.
        ends = cast(Any, self)
        self._editor = SSHLineEditor(ends, ends, True, _HISTORY, LONGEST_LINE, "ansi", _ENDLESS)
        self._editor.register_key("\x17", _without_last_word)
        self._editor.set_echo(echo)

    @property
    def busy(self) -> bool:
        return self._put_off is not None

    def take(self, keys: Iterable[events.Event]) -> None:
        # The editor gives an accent that stands by itself a cell, which a terminal does not.
        self._feed(unicodedata.normalize("NFC", "".join(map(self._characters, keys))))

    def end_input(self) -> None:
        self._feed("\n\x04" if self.begun else "\x04")

    def show(self, text: str) -> None:
        """An unfinished line is shown again below it."""
        self._editor.process_output(text)

    def set_width(self, columns: int) -> None:
        if self._moves_cursor:
            self._editor.set_width(columns)

    def _characters(self, event: events.Event) -> str:
        if isinstance(event, events.Paste):
            return harmless(
                event.text[:LONGEST_LINE]
            )  # As on the full screen, it presses no Enter.
        if not isinstance(event, events.Key):
            return ""
        previous, typed = self._previous, event.character or ""
        self._previous = typed
        if event.key in _CURSOR_KEYS:
            return _CURSOR_KEYS[event.key] if self._moves_cursor else ""
        if previous + typed == "\r\n":
            return ""
        if typed == "\t":
            return " "
        return typed if typed.isprintable() or typed in _CONTROLS else ""

    def _feed(self, keys: str) -> None:
        if typed := keys.rstrip("\x04"):
            self.begun = typed[-1] not in "\r\n"
        if self._put_off is None:
            self._editor.process_input(keys, None)
            self._changed()
        else:
            self._put_off.append(keys)

    # What the editor asks of its session

    def data_received(self, data: str, datatype: None) -> None:
        if not self.ended:
            self.lines.append(data.removesuffix("\n"))

    def soft_eof_received(self) -> None:
        self.ended = True

    def break_received(self, milliseconds: int) -> None:
        self.interrupted = self.ended = True

    # And of its channel

    def write(self, data: str) -> None:
        if self._echoes:
            data = _BACKWARDS.sub(lambda found: "\b" * int(found[1]), data.replace("\a", ""))
            self._send(data if data.isascii() else "".join(map(self._in_its_cells, data)))

    def _in_its_cells(self, character: str) -> str:
        shown = character if character.isascii() else self._as_shown(character)
        if shown == character:
            return shown
        return set_cell_size(shown, 2 if unicodedata.east_asian_width(character) in "WF" else 1)

    def get_loop(self) -> asyncio.AbstractEventLoop:
        return asyncio.get_running_loop()

    def is_closing(self) -> bool:
        return self.ended

    def is_writing_paused(self) -> bool:
        """A client that has stopped reading is dropped by its channel."""
        return False

    def defer_reading(self, resume: Callable[[], None]) -> None:
        def go_on() -> None:
            waiting, self._put_off = "".join(self._put_off or ()), None
            resume()
            self._feed(waiting)

        self._put_off = []
        self.get_loop().call_soon(go_on)


def _without_last_word(line: str, cursor: int) -> tuple[str, int]:
    kept = "".join(line[:cursor].rstrip().rpartition(" ")[:2])
    return kept + line[cursor:], len(kept)
