"""The log, grouped by turn, with its routine lines folded away."""

from bisect import bisect_right
from collections.abc import Collection
from dataclasses import dataclass

from engine.core.contract import Seat
from engine.core.events import Line, Weight
from engine.table import Table
from tui.play.log_entries import Entry, log_entries


@dataclass(frozen=True, slots=True)
class Turn:
    title: str  # As in "round 5, Germany".
    seats: tuple[Seat, ...]  # Those whose turn it is; none in a stage that all share.
    lines: list[Line]  # All of them.

    @property
    def entries(self) -> list[Entry]:
        """Each action with what came of it, and nothing that is `folded`."""
        return log_entries(self.lines)

    @property
    def folded(self) -> list[Line]:
        return [line for line in self.lines if line.weight is Weight.ROUTINE]


def log_turns(table: Table, seats: Collection[Seat], since: int = 0) -> list[Turn]:
    """From this log position on. A turn with no lines is left out."""
    starts = table.turn_starts(since)
    turns = [Turn(start.title, start.seats, []) for start in starts]
    numbers = [start.number for start in starts]
    for line in table.log(seats, since):
        turns[max(0, bisect_right(numbers, line.number) - 1)].lines.append(line)
    return [turn for turn in turns if turn.lines]
