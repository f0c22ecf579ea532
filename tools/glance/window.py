"""A saved moment in the program under test, known only by its screen's text."""

import re
import shutil
import time
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from saves.format import loads
from tests.terminal import Terminal
from themes import DEFAULT_THEME, load_theme
from tools.benchmarks.rendering import render

_ANSWER, _QUIET, _LONGEST = 4, 0.6, 10  # Seconds: for a first frame, after a last one, and in all.
_IN_THE_KEY_BAR = re.compile(r"(?:^\s*|\s\s)([^\s\d]) [A-Za-z]")
_NAMED_ELSEWHERE = re.compile(r"(?<!\S)([bnoC])  ?[A-Za-z]{3}|\((?:key )?([bno.])\)")
_NO_LOOK_UPS = set("xXpPBuqi>+-/:")  # They act, give advice, or need more keys.


class Window:
    def __init__(self, terminal, save):
        self._terminal, self._save = terminal, save
        self._journal = self._saved_journal()

    @property
    def text(self):
        return self._terminal.text

    def _saved_journal(self):
        return loads(self._save.read_text(encoding="utf-8")).record.journal

    @property
    def has_moved(self):
        return self._saved_journal() != self._journal

    def settle(self):
        deadline = time.monotonic() + _LONGEST
        while self._terminal.read(_QUIET) and time.monotonic() < deadline:
            pass

    def wait_for(self, pattern):
        self._terminal.wait_until(lambda: re.search(pattern, self.text), pattern)
        self.settle()

    def press(self, key):
        self._terminal.press(key)
        self._terminal.read(_ANSWER)
        self.settle()

    def look_up_keys(self):
        keys = set(_IN_THE_KEY_BAR.findall(self.text.splitlines()[-1]))
        keys |= {"".join(groups) for groups in _NAMED_ELSEWHERE.findall(self.text)}
        return sorted(key for key in keys - _NO_LOOK_UPS if key.isascii())

    def photograph(self, path):
        render(self._terminal.screen, load_theme(DEFAULT_THEME).colours["bg"]).save(path)


@contextmanager
def opened(program, save, moment):
    with TemporaryDirectory() as home:
        copy = Path(shutil.copy(save, home))
        colours = "truecolor" if moment.full_colour else None
        with Terminal([*program, "resume", copy], home, size=moment.size, COLORTERM=colours) as it:
            window = Window(it, copy)
            it.wait_for("menu")
            window.settle()
            yield window
