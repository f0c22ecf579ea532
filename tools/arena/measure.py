"""What every measure has: games to play by seed, and a report of their rows."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from tools.arena.keeping import Row
from tools.arena.statistics import Estimate

Deal = Sequence[Row]  # The games of one seed.


@dataclass(frozen=True)
class Measure(ABC):
    """Its fields are all that decides a game but the seed, and head the file of its results."""

    scenario: str
    options: Sequence[str]

    @abstractmethod
    def seatings(self) -> int:
        """How many games a deal has. Raises ArenaError if none could be played."""

    @abstractmethod
    def play(self, seed: int, seating: int) -> Row: ...

    @abstractmethod
    def summary(self, deals: Sequence[Deal]) -> str:
        """The running line."""

    @abstractmethod
    def report(self, deals: Sequence[Deal]) -> Iterator[str]: ...

    @property
    def title(self) -> str:
        return " ".join((self.scenario, *self.options))


def margin(estimate: Estimate) -> str:
    """In points."""
    return "±?" if estimate.error is None else f"±{100 * estimate.error:.1f}"
