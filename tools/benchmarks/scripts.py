"""What a person presses, rehearsed headless so that the screen after each key is known."""

import os
from dataclasses import dataclass, replace
from enum import Enum, auto
from tempfile import TemporaryDirectory
from unittest.mock import patch

from engine.table import Table
from tests.tui.player import ON_SPACE, Player
from tui.play.session import Mode
from tui.screens.table import TableScreen

_WALK = ("right", "right", "down", "right", "up", "left", "left", "down", "left", "up")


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


class Rehearsal:
    """It keeps the keys that change the screen."""

    def __init__(self, player):
        self.player = player
        self.steps = []

    def _picture(self):
        grid = self.player.app.canvas.grid
        return grid.characters, grid.styles

    def press(self, kind, *keys):
        for key in keys:
            before = self._picture()
            self.player.press(key)
            if self._picture() != before:
                self.steps.append(Step(key, kind, self.player.screen))

    def count_last_as(self, kind):
        self.steps[-1] = replace(self.steps[-1], kind=kind)

    def is_in(self, mode):
        page = self.player.page
        return isinstance(page, TableScreen) and page.session.mode is mode

    def answer(self):
        """Take the first thing that can be taken, and mark as little as possible."""
        while self.is_in(Mode.DECIDING):
            decision = self.player.page.decision
            stage = decision.stage
            usable = [index for index, entry in enumerate(decision.entries) if entry.choice]
            if len(decision.marks) < stage.prompt.least:
                self.press(Kind.SELECT, "right" if stage.selected in decision.marks else "space")
            elif usable and stage.selected not in usable:
                self.press(Kind.SELECT, "right")
            else:
                self.press(Kind.COMMIT, "enter")


def card_turn(rehearsal):
    """Look at every card, walk over the map, and play."""
    cards = len(rehearsal.player.page.decision.entries)
    rehearsal.press(Kind.SELECT, *["right"] * cards)
    rehearsal.press(Kind.SELECT, "m")
    rehearsal.press(Kind.CURSOR, *_WALK)
    rehearsal.press(Kind.SELECT, "m")
    rehearsal.answer()


def rehearse(record, turns, take_turn=card_turn):
    """The first screen and the steps of some turns. After the last, two bots move."""
    with TemporaryDirectory() as home:
        terminal = {"TERM": "xterm-256color", "COLORTERM": "truecolor", "NO_COLOR": ""}
        with patch.dict(os.environ, CASUS_HOME=home, **terminal):
            player = Player(Table(record), pace=ON_SPACE)
            try:
                return player.screen, _play(Rehearsal(player), turns, take_turn)
            finally:
                player.close()


def _play(rehearsal, turns, take_turn):
    for _ in range(turns):
        while rehearsal.is_in(Mode.WATCHING):
            rehearsal.press(Kind.WATCH, "space")
        if rehearsal.is_in(Mode.DECIDING):
            take_turn(rehearsal)
    for _ in range(2):
        if rehearsal.is_in(Mode.WATCHING):
            rehearsal.press(Kind.WATCH, "space")
    return rehearsal.steps
