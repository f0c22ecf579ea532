"""What led up to an unexpected error, and what the player is told of it."""

from __future__ import annotations

import sys
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import TYPE_CHECKING

from engine.core.errors import BadInputError
from tui.plain.console import FailureError

if TYPE_CHECKING:
    from engine.record import Record
    from tui.play.home import Home
    from tui.play.session import Session

REPORT = "REPORT"  # In a command, it stands for the report's own file.

_MOST_INPUTS = 500


@dataclass
class InputLog:
    """A command, the game that it opens, and all input since."""

    command: Sequence[str] = field(default_factory=lambda: sys.argv[1:])
    record: Record | None = None
    inputs: list[str] = field(default_factory=list)
    circumstances: Mapping[str, object] = field(default_factory=dict)

    def note(self, given: str) -> None:
        if len(self.inputs) < _MOST_INPUTS:
            self.inputs.append(given)

    def write(self, error: BaseException) -> Path | None:
        from saves.reports import write_report

        steps = {"command": list(self.command), **self.circumstances, "inputs": self.inputs}
        return write_report(error, self.record, steps)

    def report(self, error: BaseException, game: str = "") -> str:
        """Write the report. Says where it is, after what became of the `game`."""
        path = self.write(error)
        where = f"A report that repeats it is in {path}" if path else "No report could be written"
        what = f"unexpected error ({type(error).__name__}: {str(error)[:200]})"
        return ". ".join(filter(None, (what, game, where)))

    @contextmanager
    def reporting(self) -> Iterator[None]:
        try:
            yield
        except (BadInputError, FailureError, OSError):
            raise
        except Exception as error:
            raise FailureError(self.report(error)) from error


class CrashRecorder:
    """Follows a player, and keeps the input since his latest decision or the home screen."""

    def __init__(self, *flags: str, looks: str, takes_keyboard: str) -> None:
        """The inputs that show a person his cards: `looks` at a stop, then `takes_keyboard`."""
        self.home: Home | None = None
        self.session: Session | None = None
        self._flags, self._looks, self._takes_keyboard = flags, looks, takes_keyboard
        self._input_log = InputLog()
        self.partings: list[str] = []  # Of games that are not in their usual file.
        self.lost_moves = False

    def let_go(self) -> None:
        home, session, self.home, self.session = self.home, self.session, None, None
        if home and session:
            session.close()
            self.partings += filter(None, [home.parting_words])
            self.lost_moves |= not home.saved

    def at_home(self) -> None:
        self.let_go()
        self._input_log = InputLog(self._flags)

    def at_replay(self, record: Record) -> None:
        self.let_go()
        self._input_log = InputLog(["replay", REPORT, *self._flags], record)

    def watch(self, home: Home, session: Session) -> None:
        self.let_go()
        self.home, self.session = home, session
        self._begin_at(home.last_record or home.game.table.record())

    def _begin_at(self, record: Record) -> None:
        self._input_log = InputLog(["resume", REPORT, *self._flags], record)

    def note(self, given: str) -> None:
        """Call it before the input takes effect."""
        home, session = self.home, self.session
        if home and session and home.last_record and home.last_record is not self._input_log.record:
            self._begin_at(home.last_record)
            if len(session.table.people) > 1 and session.viewer:
                if home.discreet and session.table.is_reaction:
                    self._input_log.inputs.append(self._looks)
                self._input_log.inputs.append(self._takes_keyboard)
        self._input_log.note(given)

    def report(self, error: BaseException, **circumstances: object) -> str:
        """Save the game and write the report. Says what the player must know."""
        if home := self.home:
            home.save_what_stands()
        self.let_go()
        game = "The game is saved" if home and home.saved else ""
        return replace(self._input_log, circumstances=circumstances).report(error, game)
