"""A terminal's bytes, as keys and clicks. Textual's parser is private, and is used only here."""

import codecs
import re
from collections.abc import Iterable

from textual import constants, events
from textual._xterm_parser import XTermParser
from textual.message import Message

ESCAPE_SECONDS = constants.ESCAPE_DELAY + 0.005
"""Only this much silence after it tells Escape from the start of a sequence."""

_LONGEST_PASTE = 64_000
# tmux holds Escape back for half a second, and sends it together with a key that comes meanwhile.
# Textual would take the two for Alt and that key, and so act on a question that was being left.
_ESCAPE_BEFORE_A_KEY = re.compile(r"\x1b(?=[^\[O\x1b])")
_ESCAPE_ALONE = "\x1b[27u"


class InputParser:
    """No bytes can make it raise."""

    def __init__(self, encoding: str) -> None:
        self._decoder = codecs.getincrementaldecoder(encoding)("replace")
        self._parser = XTermParser()
        self._unanswered = 0  # Characters since the last message.

    def feed(self, data: bytes) -> list[Message]:
        text = self._decoder.decode(data)
        if not text:
            return []
        self._unanswered += len(text)
        return self._gather(self._parser.feed(_ESCAPE_BEFORE_A_KEY.sub(_ESCAPE_ALONE, text)))

    def after_silence(self) -> list[Message]:
        """Call it `ESCAPE_SECONDS` after the last bytes."""
        return self._gather(self._parser.tick())

    def _gather(self, messages: Iterable[Message]) -> list[Message]:
        found: list[Message] = []
        try:
            for message in messages:
                found.append(message)
        except (ValueError, ArithmeticError, LookupError):  # A sequence with senseless numbers.
            self._begin_again()
        if found:
            self._unanswered = 0
        elif self._unanswered > _LONGEST_PASTE:
            self._begin_again()
        return found

    def _begin_again(self) -> None:
        self._parser, self._unanswered = XTermParser(), 0


def written(event: events.Event) -> str:
    """An input as a report gives it; nothing for those that have no effect."""
    if isinstance(event, events.Key):
        typed = event.character if event.is_printable else None
        return typed if typed and typed != " " else event.key
    if isinstance(event, events.MouseDown) and event.button == 1:
        return f"click {int(event.screen_x)} {int(event.screen_y)}"
    if isinstance(event, events.MouseScrollDown | events.MouseScrollUp):
        return f"wheel {'down' if isinstance(event, events.MouseScrollDown) else 'up'}"
    return f"paste {event.text[:100]}" if isinstance(event, events.Paste) else ""
