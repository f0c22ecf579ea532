"""A client's keys as lines. With a terminal, the echo and the editing are the server's work."""

from collections.abc import Callable, Iterable

from rich.cells import cell_len
from textual import events

from tui.drawing.text import harmless
from tui.plain.talk import LONGEST_LINE

_RUB_OUT = "\b \b"
_INTERRUPT, _END, _ERASE_WORD, _ERASE_LINE = "\x03", "\x04", "\x17", "\x15"


class Typist:
    def __init__(self, echo: Callable[[str], object], as_shown: Callable[[str], str]) -> None:
        """`as_shown` gives text in the characters that the client's terminal has."""
        self.unfinished = ""
        self.interrupted = self.ended = False  # By Ctrl+C, and by Ctrl+D.
        self._echo, self._as_shown = echo, as_shown
        self._previous = ""

    @property
    def echoed(self) -> str:
        return self._shown(self.unfinished)

    def take(self, keys: Iterable[events.Event]) -> list[str]:
        """The lines that these keys have finished. Arrows, clicks and the like do nothing."""
        lines, echo = [], []
        for character in "".join(map(_characters, keys)):
            previous, self._previous = self._previous, character
            if previous + character == "\r\n":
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

    def _shown(self, text: str) -> str:
        return "".join(map(self._as_shown, text))

    def _edit(self, character: str) -> str:
        """Gives the echo."""
        before = self.unfinished
        if character in "\b\x7f":
            self.unfinished = _without_last_letter(before)
        elif character == _ERASE_WORD:
            self.unfinished = "".join(before.rstrip().rpartition(" ")[:2])
        elif character == _ERASE_LINE:
            self.unfinished = ""
        elif (character.isprintable() or character == "\t") and len(before) < LONGEST_LINE:
            self.unfinished += character.replace("\t", " ")
        added, erased = self.unfinished[len(before) :], before[len(self.unfinished) :]
        return self._shown(added) + _RUB_OUT * cell_len(self._shown(erased))


def _characters(event: events.Event) -> str:
    if isinstance(event, events.Paste):
        return harmless(event.text)  # As on the full screen, it presses no Enter.
    return event.character or "" if isinstance(event, events.Key) else ""


def _without_last_letter(text: str) -> str:
    """A letter goes together with the accents that follow it."""
    while text and cell_len(text[-1]) == 0:
        text = text[:-1]
    return text[:-1]
