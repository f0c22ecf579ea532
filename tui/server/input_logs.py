"""What led to a fault on the server, as steps that repeat it at one keyboard.

They are for passing on, so they hold no name, code or chat.
"""

from collections.abc import Hashable, Mapping, Sequence
from dataclasses import replace

from engine.core.contract import Option, Seat
from engine.record import Record
from engine.scenarios import USUAL_BOT
from engine.table import Table
from tui.plain.crash_recorder import REPORT, InputLog
from tui.play.session import Mode, Session


def no_steps() -> InputLog:
    return InputLog(["serve"])


def _with_bots(table: Table, levels: Mapping[Seat, str]) -> Record:
    people = tuple(person for person in table.people if person[0] not in levels)
    return replace(table.record(), holders={**table.holders, **levels}, people=people)


def steps_at_table(
    table: Table, stand_ins: Mapping[Seat, str], move: tuple[Seat, Sequence[Option]] | None
) -> InputLog:
    """From this moment, a person's move or else the bots' next ones."""
    record = _with_bots(table, stand_ins)
    if move is None:
        return InputLog(["resume", REPORT, "--plain"], record)
    return InputLog(["step", REPORT, *move[1], "--as", move[0]], record)


class RemoteInputLog:
    """A player's input since his screen came to its present moment of the game."""

    def __init__(self) -> None:
        self._moment: Hashable = None
        self._log = no_steps()

    def _keep_up_with(self, session: Session) -> None:
        table = session.table
        moment = id(session), table.log_position, table.decision_number(session.seat or "")
        if moment != self._moment:
            self._moment, self._log = moment, no_steps()

    def note(self, session: Session, given: str) -> None:
        self._keep_up_with(session)
        self._log.note(given)

    def steps(self, session: Session | None, *, plain: bool) -> InputLog:
        """Bots take the other people's seats, so that the game opens at his own screen."""
        if session is None:
            return no_steps()
        self._keep_up_with(session)
        table = session.table
        others = (seat for person in table.people for seat in person if seat not in session.viewer)
        record = _with_bots(table, dict.fromkeys(others, USUAL_BOT))
        if plain or session.mode is not Mode.WATCHING:
            flags = ["--plain"] if plain else []
            return InputLog(["resume", REPORT, *flags], record, self._log.inputs)
        # In a replay nobody plays on.
        return InputLog(["replay", REPORT], record, ["end", *self._log.inputs])
