"""A move that a reaction has cut in two. Its rest is taken when its turn comes."""

from collections.abc import Sequence

from engine.core.contract import Option, Seat
from engine.core.errors import IllegalOptionError
from engine.table import Table


class PendingMove:
    def __init__(self, table: Table) -> None:
        self._table = table
        self._seat: Seat = ""
        self._card: str | None = None
        self._rest: Sequence[Option] = ()
        self._since = 0

    def choose(self, seat: Seat, run: Sequence[Option], answering: int, card: str | None) -> None:
        """Send a move for this card. If a reaction comes between, the rest waits for it."""
        table = self._table
        since = table.log_position
        try:
            table.choose(seat, *run, answering=answering)
        except IllegalOptionError as error:
            if not error.interrupted:
                raise
            table.choose(seat, *run[: error.taken], answering=answering)
            self._seat, self._card, self._rest, self._since = seat, card, run[error.taken :], since

    def drop(self) -> None:
        self._rest = ()

    def carry_on(self, seat: Seat) -> bool:
        """Answer this seat's decision if the move already has. Says whether it had."""
        table = self._table
        if not self._rest or table.is_reaction:
            return False
        prompt = table.prompt(seat)
        if self._seat != seat or prompt is None or prompt.card != self._card:
            # A reaction's own decisions come first. A cancelled card's never come.
            if table.turn_began >= self._since:
                self.drop()
            return False
        option, self._rest = self._rest[0], self._rest[1:]
        if table.why_not(seat, option):
            self.drop()
            return False
        table.choose(seat, option)
        return True
