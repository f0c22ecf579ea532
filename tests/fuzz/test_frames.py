"""The patches that a terminal is sent always add up to the frame."""

import unicodedata

import pyte
from hypothesis import strategies as st
from rich.cells import cell_len
from rich.segment import Segment
from rich.style import Style
from textual.strip import Strip

from tests.fuzz.monkey import act, gestures, sitting
from tests.fuzz.scale import fuzz
from tests.tui.positions import german_turn
from tui.terminal.frames import patch

COLUMNS, ROWS = 8, 2
STYLES = [None, *map(Style.parse, ("bold", "#102030", "reverse on #405060", "underline #102030"))]
_WORDS = st.lists(st.sampled_from(("a", " ", "─", "日", "😀", "e\u0301")), max_size=3).map("".join)
_SEGMENTS = st.builds(Segment, _WORDS, st.sampled_from(STYLES), st.none())
LINES = st.lists(_SEGMENTS, max_size=6).map(lambda each: Strip(each).adjust_cell_length(COLUMNS))


class Emulator:
    def __init__(self, columns, rows):
        self._screen, self._frame = pyte.Screen(columns, rows), ()
        self._stream = pyte.Stream(self._screen)
        self._stream.feed("\x1b[?7l")  # Lines do not wrap while Casus runs.

    def check(self, frame):
        """Send the frame, and compare every cell."""
        self._stream.feed(patch(self._frame, frame))
        self._frame = frame
        for y, line in enumerate(frame):
            cells = [self._screen.buffer[y][x] for x in range(self._screen.columns)]
            assert _composed("".join(cell.data for cell in cells)) == _composed(line.text)
            wanted = [_look(style) for text, style, _ in line for _ in range(cell_len(text))]
            assert [(c.fg, c.bg, c.bold, c.underscore, c.reverse) for c in cells] == wanted


def _composed(text):
    return unicodedata.normalize("NFC", text)


def _look(style):
    style = style or Style()
    colours = (each.triplet.hex[1:] if each else "default" for each in (style.color, style.bgcolor))
    return *colours, bool(style.bold), bool(style.underline), bool(style.reverse)


@fuzz(150, first=LINES, changes=st.lists(st.tuples(st.integers(0, ROWS - 1), LINES), max_size=6))
def test_any_frames(first, changes):
    terminal, frame = Emulator(COLUMNS, ROWS), [first] * ROWS
    terminal.check(frame)
    for y, line in changes:
        terminal.check(frame := [*frame[:y], line, *frame[y + 1 :]])


@fuzz(1, done=gestures(30))
def test_the_frames_of_the_app(start_afresh, monkeypatch, done):
    start_afresh()
    monkeypatch.setenv("TERM", "xterm-direct")
    terminal = Emulator(80, 24)
    with sitting(german_turn()) as player:
        for key in ("/", "日", "a", "本", "left", "left", "backspace", "escape"):
            player.press(key)
            terminal.check(player.app.frame)
        for kind, roll in done:
            if kind != "resize":
                act(player, kind, roll)
                terminal.check(player.app.frame)
