"""How the play of others is cut into showings, and how long each stays on screen."""

from typing import Any

from engine.table import Table
from saves.settings import Settings

PACES = (("on Space", None), ("slow", 3.0), ("normal", 1.6), ("fast", 0.7), ("at once", 0.0))
"""The name of each pace, and how long a bot's turn stays on screen."""


def seconds_a_turn(settings: Settings) -> float | None:
    """None waits for Space. With reduced motion nothing is played back by itself."""
    seconds = PACES[settings.pace][1]
    return 0.0 if settings.reduced_motion and seconds else seconds


class Pacing:
    """Whole turns, one at a time."""

    shortest_showing = 1.0  # As a share of the pace.

    def finished_until(self, table: Table, shown: Any, *, asking: bool) -> int:
        """The log position up to which play may be shown, with the view `shown` on screen.

        `asking` says that the next decision is made at this keyboard.
        """
        return table.turn_began

    def dwelling(self, table: Table, since: int) -> float:
        """For how many paces what has happened must be shown, even to a player in a hurry."""
        return 0.0
