"""The table of a lesson or a puzzle: a script plays the other seats, and nothing is saved."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import NoReturn

from engine.core.contract import Option, Seat
from engine.table import Table
from saves.autosave import Autosaver
from tui.play.bot_play import BotPlay
from tui.play.home import Home


class _NoSaver(Autosaver):
    def save(self) -> None:
        pass


class Unsaved(Home):
    saver_type = _NoSaver


def _no_thinking(*_: object) -> NoReturn:
    raise AssertionError("a script stands in place of the bots")


class Script(BotPlay, ABC):
    def __init__(self, table: Table) -> None:
        super().__init__(table, _no_thinking)

    @abstractmethod
    def reply(self, seat: Seat) -> Option: ...

    def move(self, seat: Seat, later: Callable[[], object]) -> bool:
        self._table.choose(seat, self.reply(seat))
        return True
