"""Comparing the playouts of two answers, deal by deal. A game says which facts to look for."""

from collections import Counter
from collections.abc import Hashable, Mapping, Sequence
from math import sqrt
from typing import Generic, NamedTuple, TypeAlias, TypeVar

from engine.bots.analysis import Z_95

Fact = TypeVar("Fact", bound=Hashable)
Detail = TypeVar("Detail")

MOST_DEALS = 16  # Replaying more would slow a hint, and add little.
LEAST_DEALS = 3
_LEAST_GAP = 0.35  # Of the deals.


Trace: TypeAlias = Mapping[Fact, Detail]  # What happened in one playout, and how it came about.


class Contrast(NamedTuple, Generic[Fact]):
    """A fact that is really more common after one of two answers."""

    fact: Fact
    own: int
    other: int
    deals: int

    @property
    def gap(self) -> float:
        return (self.own - self.other) / self.deals

    def sentence(self, clause: str, rival: str) -> str:
        first, second = ("this move", rival) if self.own > self.other else (rival, "this move")
        fewer, more = sorted((self.own, self.other))
        often = in_deals(more, self.deals)
        return f"{clause} {often} after {first}, but in {fewer or 'none'} after {second}"


def in_deals(count: int, deals: int) -> str:
    if count == deals:
        return f"in all {deals} deals"
    return f"in {count} deal{'' if count == 1 else 's'} of {deals}"


def contrasts(
    own: Sequence[Trace[Fact, Detail]], other: Sequence[Trace[Fact, Detail]]
) -> list[Contrast[Fact]]:
    """Only the deals that both answers were played in count."""
    pairs = list(zip(own, other, strict=False))
    found = []
    for fact in dict.fromkeys(fact for pair in pairs for each in pair for fact in each):
        seen = Counter((fact in a, fact in b) for a, b in pairs)
        ours, theirs, both = seen[True, False], seen[False, True], seen[True, True]
        if _is_real(ours, theirs, len(pairs)):
            found.append(Contrast(fact, both + ours, both + theirs, len(pairs)))
    return found


def _is_real(ours: int, theirs: int, deals: int) -> bool:
    """McNemar's test, on the deals in which the two differ. A few that all agree pass too."""
    gap = abs(ours - theirs)
    if deals < LEAST_DEALS or gap < _LEAST_GAP * deals:
        return False
    return gap == deals or gap >= Z_95 * sqrt(ours + theirs)


def counts(traces: Sequence[Trace[Fact, Detail]]) -> Counter[Fact]:
    """In how many deals each fact comes about. Too few deals tell nothing."""
    if len(traces) < LEAST_DEALS:
        return Counter()
    return Counter(fact for each in traces for fact in each)


def details(traces: Sequence[Trace[Fact, Detail]], fact: Fact) -> list[Detail]:
    return [each[fact] for each in traces if fact in each]


def agreed(values: Sequence[Detail]) -> Detail | None:
    """What holds in every one of these deals, and so may be said of them all."""
    return values[0] if len(set(values)) == 1 else None
