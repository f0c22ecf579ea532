"""What a person presses, rehearsed headless so that the screen after each key is known."""

import os
import time
from contextlib import closing
from dataclasses import dataclass, replace
from enum import Enum, auto
from tempfile import TemporaryDirectory
from unittest.mock import patch

from engine.table import Table
from tests.terminal import PATIENCE
from tests.tui.player import ON_SPACE, Player
from tui.play.session import Mode

USUAL, LARGE = (120, 36), (200, 55)  # Windows.
_MOST_ENTRIES = 20
_WALK = ("right", "right", "down", "right", "up", "left", "left", "down", "left", "up")


def sized(name, size):
    return name if size == USUAL else f"{name}, at {size[0]}x{size[1]}"


class Kind(Enum):
    SELECT = auto()
    CURSOR = auto()
    SCROLL = auto()
    COMMIT = auto()
    WATCH = auto()  # It waits for a bot to think, so it is not timed.


@dataclass(frozen=True)
class Step:
    key: str
    kind: Kind
    screen: str  # Once all that the key began has ended.


class Rehearsal(Player):
    """It keeps the keys that change the screen."""

    def __init__(self, record, size):
        super().__init__(Table(record), size=size, pace=ON_SPACE)
        self.steps, self.session = [], self.app._recorder.session

    def press(self, *keys, kind=Kind.SELECT):
        """Whichever answers a question counts as `COMMIT`."""
        for key in keys:
            before = self.segments
            commits = any(each.commits for each in self.app.top.all_keys() if key in each.names)
            super().press(key)
            self._wait_for_bots()
            if self.segments != before:
                self.steps.append(Step(key, Kind.COMMIT if commits else kind, self.screen))

    def _wait_for_bots(self):
        deadline = time.monotonic() + PATIENCE
        while self.session.under_way:
            assert time.monotonic() < deadline, f"play does not go on:\n{self.screen}"
            self.wait(0.002)

    def count_last_as(self, kind):
        self.steps[-1] = replace(self.steps[-1], kind=kind)

    def go_round(self, press):
        """Repeat a key until the screen is as it was."""
        first = self.screen
        for _ in range(_MOST_ENTRIES):
            press()
            if self.screen == first:
                return

    def is_in(self, mode):
        return self.session.mode is mode


def card_turn(rehearsal):
    """Look at every card, walk over the map, and play."""
    rehearsal.go_round(lambda: rehearsal.press("right"))
    rehearsal.press("m")
    rehearsal.press(*_WALK, kind=Kind.CURSOR)
    rehearsal.press("m")
    while rehearsal.is_in(Mode.DECIDING):
        rehearsal.answer_plainly()


def rehearse(record, turns, take_turn=card_turn, size=USUAL):
    """The first screen and the steps of some turns. After the last, two bots move."""
    with TemporaryDirectory() as home:
        terminal = {"TERM": "xterm-256color", "COLORTERM": "truecolor", "NO_COLOR": ""}
        with (
            patch.dict(os.environ, CASUS_HOME=home, **terminal),
            closing(Rehearsal(record, size)) as one,
        ):
            return one.screen, _play(one, turns, take_turn)


def _play(rehearsal, turns, take_turn):
    for _ in range(turns):
        while rehearsal.is_in(Mode.WATCHING):
            rehearsal.press("space", kind=Kind.WATCH)
        if rehearsal.is_in(Mode.DECIDING):
            take_turn(rehearsal)
    for _ in range(2):
        if rehearsal.is_in(Mode.WATCHING):
            rehearsal.press("space", kind=Kind.WATCH)
    return rehearsal.steps
