"""A terminal's bytes, as Textual's events, at home and over SSH.

Textual's parser takes Escape and a quick key for Alt, and spells out as keys whatever it does not
know. So the bytes are cut into sequences here, and it is only asked to name whole ones.
"""

import codecs
import re
from contextvars import Context

from textual import events, messages
from textual._ansi_sequences import ANSI_SEQUENCES_KEYS
from textual._keyboard_protocol import FUNCTIONAL_KEYS
from textual._xterm_parser import XTermParser
from textual.keys import Keys
from textual.message import Message

# The silence after which no more is expected,
ESCAPE_SECONDS = 0.1  # of what may be the Escape key,
_SEQUENCE_SECONDS = 1.0  # of a sequence,
_PASTE_SECONDS = 5.0  # and of a paste.

_LONGEST_SEQUENCE, _LONGEST_PASTE = 64, 64_000
_ESCAPE, _PASTE_START, _PASTE_END = b"\x1b", b"\x1b[200~", b"\x1b[201~"

_WHOLE = re.compile(
    rb"""\x1b(?:
        \[M[^\x00-\x1f]{3}                       # A mouse report of the old kind.
      | \[\[[A-E] | \[\d+\$                      # Keys of Linux's console, and of rxvt.
      | \[(?![M\[])[ -?]*[@-~]                   # CSI
      | O[\d;]*[@-~]                             # SS3
      | [\]PX^_][^\x00-\x1f]*(?:\x07|\x1b\\)     # OSC, DCS and the other strings.
    )""",
    re.VERBOSE,
)
_BEGUN = re.compile(
    rb"\x1b(?:\[M[^\x00-\x1f]{0,2}|\[\[|\[[ -?]*|O[\d;]*|[\]PX^_][^\x00-\x1f]*(?:\x1b\Z)?)?"
)
# What is still taken for one sequence when a silence has cut it in two.
_REJOINED = re.compile(rb"\x1b(?:\[[0-?]*[A-DFHIMOm~]|\[[0-?]+\Z|O[A-D])")
_NUMBERED_KEY = re.compile(r"\x1b\[(\d*)(?:;\d+)?([~A-Z])")
_KITTY_KEY = re.compile(r"\x1b\[\d+(?:;\d*(?:;[\d:]+)?)?u")
_SYNCHRONISES = re.compile(r"\x1b\[\?2026;[1-4]\$y")


class InputDecoder:
    """No bytes can make it raise, and only keys that were pressed come out as keys."""

    def __init__(self, encoding: str) -> None:
        self._encoding = encoding
        self._characters = codecs.getincrementaldecoder(encoding)("replace")
        self._names = XTermParser()
        self._unread = b""
        self._paste: bytearray | None = None
        self._cut_off = b""  # The start of a sequence that was given up.

    @property
    def patience(self) -> float | None:
        """If no bytes come for so many seconds, call `after_silence`. None: nothing is pending."""
        if self._paste is not None:
            return _PASTE_SECONDS
        if not self._unread:
            return None
        return ESCAPE_SECONDS if self._unread == _ESCAPE else _SEQUENCE_SECONDS

    def feed(self, data: bytes) -> list[Message]:
        cut_off, self._cut_off = self._cut_off, b""
        if cut_off and not data.isdigit() and _REJOINED.match(cut_off + data):
            data = cut_off + data
        elif (cut_off, data) == (_ESCAPE, b"["):
            self._cut_off = cut_off + data
        self._unread += data
        found: list[Message] = []
        while self._unread:
            taken = self._take_next() if self._paste is None else self._take_pasted(self._paste)
            if taken is None:
                break
            found += taken
        return found

    def after_silence(self) -> list[Message]:
        begun, self._unread = self._unread, b""
        if self._paste is not None:
            return self._end_paste(self._paste + begun)
        if begun:
            self._cut_off = begun
        return self._unfinished(begun)

    def _take(self, length: int) -> bytes:
        taken, self._unread = self._unread[:length], self._unread[length:]
        return taken

    def _take_next(self) -> list[Message] | None:
        """None if more bytes are needed."""
        unread = self._unread
        begun = _BEGUN.match(unread)
        if not begun:
            return self._typed(self._take(len(unread.partition(_ESCAPE)[0])))
        if whole := _WHOLE.match(unread):
            return self._sequence(self._take(whole.end()))
        if begun.end() < len(unread):
            return self._unfinished(self._take(begun.end()))
        if len(unread) > _LONGEST_SEQUENCE:  # It will be dropped, so only its end matters.
            self._unread = unread[:_LONGEST_SEQUENCE] + unread[-1:]
        return None

    def _take_pasted(self, paste: bytearray) -> list[Message] | None:
        # The last end counts, since the pasted text may itself hold one.
        first = self._unread.find(_PASTE_END)
        if first >= 0:
            this_paste = first + len(self._unread[first:].partition(_PASTE_START)[0])
            paste += self._take(self._unread.rfind(_PASTE_END, 0, this_paste))
            self._take(len(_PASTE_END))
            return self._end_paste(paste)
        paste += self._take(max(0, len(self._unread) - len(_PASTE_END)))
        del paste[_LONGEST_PASTE:]
        return None

    def _end_paste(self, paste: bytearray) -> list[Message]:
        self._paste = None
        text = paste[:_LONGEST_PASTE].decode(self._encoding, "replace")
        return [events.Paste(text.replace("\0", ""))]

    def _typed(self, data: bytes) -> list[Message]:
        return [key for each in self._characters.decode(data) for key in self._keys(each)]

    def _unfinished(self, begun: bytes) -> list[Message]:
        """What only looked like the start of a sequence was Escape, and maybe one key more."""
        if len(begun) <= 2:
            return self._typed(begun)
        return [] if begun.startswith(b"\x1b[") else self._typed(_ESCAPE)

    def _sequence(self, data: bytes) -> list[Message]:
        if data == _PASTE_START:
            self._paste = bytearray()
            return []
        if len(data) > _LONGEST_SEQUENCE:
            return []
        sequence = data.decode("ascii", "replace")
        if sequence in ("\x1b[I", "\x1b[O"):
            return [events.AppFocus() if sequence == "\x1b[I" else events.AppBlur()]
        if _SYNCHRONISES.fullmatch(sequence):
            return [messages.TerminalSupportsSynchronizedOutput()]
        if mouse := self._names.parse_mouse_code(sequence):
            return [mouse]
        return self._keys(sequence) if _is_key(sequence) else []

    def _keys(self, sequence: str) -> list[Message]:
        try:
            # Textual caches keys, and each would keep alive the app in whose context it was made.
            keys = Context().run(list, self._names._sequence_to_key_events(sequence))
        except (ValueError, OverflowError):  # The number of no character.
            return []
        return [key for key in keys if key.key != Keys.Ignore]


def _is_key(sequence: str) -> bool:
    """Textual would read any number in a sequence as that of a character."""
    if sequence in ANSI_SEQUENCES_KEYS or _KITTY_KEY.fullmatch(sequence):
        return True
    numbered = _NUMBERED_KEY.fullmatch(sequence)
    return numbered is not None and f"{numbered[1] or 1}{numbered[2]}" in FUNCTIONAL_KEYS


def key_name(event: events.Key) -> str:
    """The character, as in `?`, or else the name, as in `enter` and `space`."""
    typed = event.character if event.is_printable else None
    return typed if typed and typed != " " else event.key


def written(event: events.Event) -> str:
    """An input as a report gives it; nothing for those that have no effect."""
    if isinstance(event, events.Key):
        return key_name(event)
    if isinstance(event, events.MouseDown) and event.button == 1:
        return f"click {int(event.screen_x)} {int(event.screen_y)}"
    if isinstance(event, events.MouseScrollDown | events.MouseScrollUp):
        way = "down" if isinstance(event, events.MouseScrollDown) else "up"
        return f"wheel {way} {int(event.screen_x)} {int(event.screen_y)}"
    return f"paste {event.text[:100]}" if isinstance(event, events.Paste) else ""
