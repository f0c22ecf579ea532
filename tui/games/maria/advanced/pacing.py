"""The pace of the advanced game: the bids stay on screen when they are turned up."""

from collections.abc import Iterable

from engine.core.deeds import Deed
from engine.core.events import Line
from engine.table import Table
from tui.games.maria.watching import MoveByMove

_REVEAL_SHOWING = 2.5


def has_reveal(lines: Iterable[Line]) -> bool:
    """A bid has an owner, unlike the cards that Road to War's magazines show."""
    return any(line.kind is Deed.SHOW and line.seat for line in lines)


class AdvancedPacing(MoveByMove):
    def dwelling(self, table: Table, since: int) -> float:
        """Even if a person laid the last card, and must decide next."""
        return _REVEAL_SHOWING if has_reveal(table.log((), since)) else 0.0
