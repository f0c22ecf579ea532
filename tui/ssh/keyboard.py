"""A client's bytes, as keys and clicks. Textual's parser is private, and is used only here."""

import asyncio
import codecs
from collections.abc import Callable, Iterable

from textual import constants, events
from textual._xterm_parser import XTermParser
from textual.message import Message

_LONGEST_PASTE = 64_000


class Keyboard:
    def __init__(self, deliver: Callable[[list[events.Event]], object]) -> None:
        self._deliver = deliver
        self._decoder = codecs.getincrementaldecoder("utf-8")("replace")
        self._parser = XTermParser()
        self._unanswered = 0  # Characters since the last event.
        self._timer: asyncio.TimerHandle | None = None

    def feed(self, data: bytes) -> None:
        if text := self._decoder.decode(data):
            self._unanswered += len(text)
            self._parse(self._parser.feed(text))
            self.stop()
            # Only the silence after it tells Escape from the start of a sequence.
            wait = constants.ESCAPE_DELAY + 0.005
            self._timer = asyncio.get_running_loop().call_later(wait, self._tick)

    def _tick(self) -> None:
        self._parse(self._parser.tick())

    def _parse(self, messages: Iterable[Message]) -> None:
        try:
            found = [
                each for each in messages if isinstance(each, events.InputEvent | events.Paste)
            ]
        except (ValueError, ArithmeticError, LookupError):  # A sequence with senseless numbers.
            found, self._unanswered = [], _LONGEST_PASTE + 1
        if found:
            self._unanswered = 0
            self._deliver(list(found))
        elif self._unanswered > _LONGEST_PASTE:
            self._parser, self._unanswered = XTermParser(), 0

    def stop(self) -> None:
        if self._timer:
            self._timer.cancel()
            self._timer = None
