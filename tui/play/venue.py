"""What a session asks of the place where its game runs: at home, or on a server."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence

from engine.core.contract import Seat
from engine.shared_table import SharedTable, Snapshot
from saves.store import OpenGame
from tui.play.runner import GameRunner

Move = Callable[[GameRunner], object]
Follow = Callable[[Sequence[Snapshot]], object]


class Venue(ABC):
    others = "Bots"  # What those who play elsewhere are called.
    waits = True  # Play stands still while this screen is covered.
    has_own_seating = True  # Who plays is settled there, and not by the table.
    by_the_day = False  # People wait long for each other here.
    discreet = False  # People who share this keyboard are asked for reactions in the open.

    def __init__(self, game: OpenGame, table: SharedTable) -> None:
        """`table` is this screen's follower, on which nobody moves."""
        self.game, self.table = game, table
        self.follow: Follow = lambda snapshots: None  # The session puts its own here.

    @property
    def people(self) -> tuple[tuple[Seat, ...], ...]:
        """Those who sit at this keyboard."""
        return ()

    @property
    def present(self) -> tuple[Seat, ...]:
        """The seats for which this keyboard may speak."""
        return tuple(seat for person in self.people for seat in person)

    @property
    def warning(self) -> str:
        return ""

    @property
    def saved(self) -> bool:
        return True

    @property
    def thinking(self) -> bool:
        """A bot that this screen has asked for a move is at work."""
        return False

    @property
    def bots_are_next(self) -> bool:
        """They move on demand, before anyone here is asked."""
        return False

    @property
    def awaits_others(self) -> bool:
        """Nothing will happen until a person at another keyboard acts."""
        return False

    @abstractmethod
    def move(self, seat: Seat, move: Move) -> None: ...

    def when_kept(self, then: Callable[[], object]) -> None:
        """Once the moves made so far may be shown."""
        then()

    def demand_moves(self) -> None:
        """All has been shown, so bots that wait for that may go on."""
        return

    def note_undo(self, seat: Seat) -> None:
        """A person at another keyboard has undone a move."""
        return

    def close(self) -> None:
        return
