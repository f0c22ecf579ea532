"""A client's bytes as lines. With a terminal, the echo and the editing are the server's work."""

import codecs
import re
from collections.abc import Callable

from tui.plain.talk import LONGEST_LINE

_SEQUENCE = re.compile(r"\x1b(\[[0-?]{0,32}[ -/]?|O)?")  # As far as it is still unfinished.
_RUB_OUT = "\b \b"
_INTERRUPT, _END, _ERASE_WORD, _ERASE_LINE = "\x03", "\x04", "\x17", "\x15"


class Typist:
    def __init__(self, echo: Callable[[str], object]) -> None:
        self.unfinished = ""
        self.interrupted = self.ended = False  # By Ctrl+C, and by Ctrl+D.
        self._echo = echo
        self._decoder = codecs.getincrementaldecoder("utf-8")("replace")
        self._sequence = self._previous = ""

    def feed(self, data: bytes) -> list[str]:
        """The lines that these bytes have finished."""
        lines, echo = [], []
        for character in self._decoder.decode(data):
            previous, self._previous = self._previous, character
            if self._is_in_sequence(character) or previous + character == "\r\n":
                continue
            if character in "\r\n":
                lines.append(self.unfinished)
                self.unfinished = ""
                echo.append("\r\n")
            elif character == _INTERRUPT or (character == _END and not self.unfinished):
                self.interrupted, self.ended = character == _INTERRUPT, True
                break
            else:
                echo.append(self._edit(character))
        self._echo("".join(echo))
        return lines

    def _is_in_sequence(self, character: str) -> bool:
        """Arrows and the like do nothing here."""
        before, longer = self._sequence, self._sequence + character
        self._sequence = longer if _SEQUENCE.fullmatch(longer) else ""
        return bool(self._sequence) or (len(before) > 1 and character.isprintable())

    def _edit(self, character: str) -> str:
        before = self.unfinished
        if character in "\b\x7f":
            self.unfinished = before[:-1]
        elif character == _ERASE_WORD:
            self.unfinished = "".join(before.rstrip().rpartition(" ")[:2])
        elif character == _ERASE_LINE:
            self.unfinished = ""
        elif (character.isprintable() or character == "\t") and len(before) < LONGEST_LINE:
            self.unfinished += character.replace("\t", " ")
        return self.unfinished[len(before) :] + _RUB_OUT * (len(before) - len(self.unfinished))
