"""From a practice round's last move to its score, in the real program."""

import time
from dataclasses import dataclass
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from engine.scenarios import SCENARIOS
from saves.settings import FASTEST_PACE
from tests.terminal import CASUS, FRAME_END, Terminal
from tools.benchmarks.figures import Figure
from tools.benchmarks.interface import BARE, BARE_READY, start_time

_FIRST_SEED = 5_002_000
_THINKING_SECONDS = 2.0  # For each key.
_MOST_KEYS = 200
_ASKING, _MARCHING, _SCORED = " q menu", " p end moves", " Score "


def _last_wait(terminal):
    """Presses Enter, and declines each march. Gives the milliseconds from the last press."""
    terminal.wait_for(_ASKING)
    time.sleep(_THINKING_SECONDS)
    for _ in range(_MOST_KEYS):
        pressed = time.perf_counter()
        terminal.press("p" if _MARCHING in terminal.text else "enter")
        while time.perf_counter() < pressed + _THINKING_SECONDS or "Scoring" in terminal.text:
            since = len(terminal.output)
            if terminal.read(0.05):
                shown = terminal.read_until(FRAME_END, max(0, since - len(FRAME_END)))
                if terminal.text.startswith(_SCORED):
                    return 1000 * (shown - pressed)
    raise AssertionError(f"the round did not end:\n{terminal.text}")


@dataclass(frozen=True)
class PromptScore:
    """The bots' moves are shown at once, so that no pause on the screen hides the thinking."""

    scenario: str
    at_most: float
    rounds: int = 2  # For each repeat.

    def measure(self, repeats):
        seats, waits, bare = SCENARIOS[self.scenario].game.seats, [], []
        for seed in range(_FIRST_SEED, _FIRST_SEED + self.rounds * repeats):
            words = "practice", self.scenario, "--as", seats[seed % len(seats)], "--seed", str(seed)
            with TemporaryDirectory() as home:
                Path(home, "config.toml").write_text(f"pace = {FASTEST_PACE}\n", encoding="utf-8")
                with Terminal([*CASUS, *words], home) as terminal:
                    waits.append(_last_wait(terminal))
            bare.append(start_time(BARE, BARE_READY))
        what = f"{self.scenario}: last move to the score"
        yield Figure(
            f"{what}, median of {len(waits)}", median(waits), "ms", median(bare), self.at_most
        )
        yield Figure(f"{what}, the slowest", max(waits), "ms", median(bare), self.at_most)
