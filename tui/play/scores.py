"""A player's scores in one kind of practice round, and where they are heading."""

from collections.abc import Iterable, Sequence
from statistics import fmean
from typing import NamedTuple

from engine.core.words import counted, listed
from saves.progress import Round

RECENT = 10  # Rounds.
_FEWEST_TO_COMPARE = 3


def unaided(rounds: Iterable[Round]) -> list[int]:
    """The scores that count."""
    return [each.score for each in rounds if each.score is not None and not each.aided]


def recent_mean(scores: Sequence[int]) -> int:
    return round(fmean(scores[-RECENT:]))


def scores_in_words(rounds: Iterable[Round]) -> str:
    return listed(f"{each.score} aided" if each.aided else str(each.score) for each in rounds)


class Trend(NamedTuple):
    rounds: int
    mean: int
    change: int | None  # Since the rounds before those.

    @classmethod
    def of(cls, rounds: Iterable[Round]) -> "Trend | None":
        if not (scores := unaided(rounds)):
            return None
        mean, before = recent_mean(scores), scores[:-RECENT]
        change = mean - recent_mean(before) if len(before) >= _FEWEST_TO_COMPARE else None
        return cls(min(len(scores), RECENT), mean, change)

    @property
    def heading(self) -> str:
        if not self.change:
            return "" if self.change is None else "steady"
        return f"{'up' if self.change > 0 else 'down'} {abs(self.change)}"

    @property
    def words(self) -> str:
        mean = f"mean {self.mean} in {counted(self.rounds, 'unaided round')}"
        return f"{mean}, {self.heading}" if self.heading else mean
