"""Opening each screen and dialog, for the first time in a run of the real program."""

import os
import time
from contextlib import contextmanager
from dataclasses import dataclass
from statistics import median
from tempfile import TemporaryDirectory
from unittest.mock import patch

from tests.terminal import CASUS, FRAME_END, Terminal
from tests.tui.routes import ROUTES, home, is_clicked
from tools.benchmarks.figures import Figure
from tools.benchmarks.interface import BARE, BARE_READY, Samples, running
from tools.benchmarks.scripts import USUAL, Kind, sized
from tui.play.guard import KeyGuard

_BARE_KEYS = 3  # After each opening.

# The other routes begin at their screen, and `start` measures that.
_OPENED = {name: route for name, route in ROUTES.items() if route[1:]}
_OPENED["a table, from home"] = home, "Prelude practice"
_OPENED["a table of Maria, from home"] = home, "Road to War practice"


@contextmanager
def _started(start, size=USUAL):
    with TemporaryDirectory() as folder:
        with patch.dict(os.environ, CASUS_HOME=folder):
            words = start()
        with Terminal([*CASUS, *words], folder, size=size) as terminal:
            terminal.wait_until(lambda: terminal.text.rpartition("\n")[2], "a key bar")
            yield terminal


def _give(terminal, step):
    """Milliseconds until the screen is another."""
    time.sleep(KeyGuard.STILL_TYPING)
    while terminal.read():
        pass
    before, since = terminal.text, len(terminal.output)
    keys = terminal.clicking(step) if is_clicked(step) else [step]
    pressed = time.perf_counter()
    terminal.press(*keys)
    while True:
        shown = terminal.read_until(FRAME_END, since)
        if terminal.text != before:
            return 1000 * (shown - pressed)
        since = terminal.output.rfind(FRAME_END) + 1


@dataclass(frozen=True)
class Openings:
    at_most: float
    size: tuple[int, int] = USUAL

    def measure(self, repeats):
        times, bare = {name: [] for name in _OPENED}, Samples()
        with running(BARE, self.size) as yardstick:
            yardstick.wait_for(BARE_READY)
            for name in list(_OPENED) * repeats:
                start, *steps = _OPENED[name]
                with _started(start, self.size) as terminal:
                    times[name].append([_give(terminal, step) for step in steps][-1])
                for _ in range(_BARE_KEYS):
                    bare.time_key(yardstick, "x", Kind.SELECT)
        for name, each in times.items():
            what = f"{sized('opening', self.size)}: {name}"
            yield Figure(what, median(each), "ms", bare.percentile(95), self.at_most)
