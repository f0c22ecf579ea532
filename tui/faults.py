"""What led up to an unexpected error, and what the player is told of it."""

from __future__ import annotations

import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING

from engine.core.errors import BadInputError
from tui.commands.console import FailureError

if TYPE_CHECKING:
    from engine.record import Record
    from tui.local_session import LocalSession

REPORT = "REPORT"  # In a command, it stands for the report's own file.

_MOST_INPUTS = 500


class Trail:
    """A command, the game that it opens, and all input since."""

    def __init__(self, command: Sequence[str] | None = None, record: Record | None = None) -> None:
        """No command is the one that started this program."""
        self.command = sys.argv[1:] if command is None else list(command)
        self.record = record
        self.inputs: list[str] = []

    def report(self, error: BaseException, game: str = "", **circumstances: object) -> str:
        """Write the report. Says where it is, after what became of the `game`."""
        from saves.reports import write_report

        steps = {"command": self.command, **circumstances, "inputs": self.inputs}
        path = write_report(error, self.record, steps)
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


class Witness:
    """Follows a player, and keeps the trail from his latest decision or the home screen."""

    def __init__(self, *flags: str, takes_keyboard: str) -> None:
        """`takes_keyboard` is the input that shows a person his cards after a hand-over."""
        self.session: LocalSession | None = None
        self._flags, self._takes_keyboard = flags, takes_keyboard
        self._trail = Trail()
        self.partings: list[str] = []  # Of games that are not in their usual file.
        self.lost_moves = False

    def let_go(self) -> None:
        session, self.session = self.session, None
        if session:
            session.close()
            self.partings += filter(None, [session.parting_words])
            self.lost_moves |= not session.saved

    def at_home(self) -> None:
        self.let_go()
        self._trail = Trail(self._flags)

    def at_replay(self, record: Record) -> None:
        self.let_go()
        self._trail = Trail(["replay", REPORT, *self._flags], record)

    def watch(self, session: LocalSession) -> None:
        self.let_go()
        self.session = session
        self._begin_at(session.last_record or session.table.record())

    def _begin_at(self, record: Record) -> None:
        self._trail = Trail(["resume", REPORT, *self._flags], record)

    def note(self, given: str) -> None:
        """Call it before the input takes effect."""
        session = self.session
        if session and session.last_record and session.last_record is not self._trail.record:
            self._begin_at(session.last_record)
            if len(session.table.people) > 1 and session.viewer:
                self._trail.inputs.append(self._takes_keyboard)
        if len(self._trail.inputs) < _MOST_INPUTS:
            self._trail.inputs.append(given)

    def report(self, error: BaseException, **circumstances: object) -> str:
        """Save the game and write the report. Says what the player must know."""
        if session := self.session:
            session.save_what_stands()
        self.let_go()
        game = "The game is saved" if session and session.saved else ""
        return self._trail.report(error, game, **circumstances)
