"""Comparing the playouts of two answers, deal by deal. A game says which facts to look for."""

from collections import Counter
from collections.abc import Hashable, Mapping, Sequence
from math import sqrt
from statistics import fmean
from typing import Generic, NamedTuple, TypeVar

from engine.bots.analysis import Z_95

Fact = TypeVar("Fact", bound=Hashable)
Detail = TypeVar("Detail")

MOST_DEALS = 16  # Replaying more would slow a hint, and add little.
LEAST_DEALS = 3
_LEAST_GAP = 0.35  # Of the deals.


class Trace(NamedTuple, Generic[Fact, Detail]):
    """What happened in one playout."""

    facts: Mapping[Fact, Detail]  # Each with how it first came about.
    amounts: Mapping[str, float]  # At its end. More is better for the seat.
    chance: float


class Contrast(NamedTuple, Generic[Fact]):
    """A fact that is really more common after one of two answers."""

    fact: Fact
    own: int
    other: int
    deals: int
    swing: float  # What the deals in which only one answer led to it gained by that, in chance.

    @property
    def gap(self) -> float:
        return (self.own - self.other) / self.deals

    def weight(self, stake: float) -> float:
        """`stake` is negative for harm. A fact counts less if the chance goes against it."""
        return abs(stake) * sqrt(abs(self.gap)) * (1.2 if stake * self.swing >= 0 else 0.7)

    def sentence(self, clause: str) -> str:
        """It follows the other answer's name."""
        first, second = ("this", "that") if self.own > self.other else ("that", "this")
        fewer, more = sorted((self.own, self.other))
        often = in_deals(more, self.deals)
        return f"after {first}, {clause} {often}, and after {second} in {fewer or 'none'}"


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
    for fact in dict.fromkeys(fact for pair in pairs for each in pair for fact in each.facts):
        ours = [a.chance - b.chance for a, b in pairs if fact in a.facts and fact not in b.facts]
        theirs = [b.chance - a.chance for a, b in pairs if fact in b.facts and fact not in a.facts]
        if _is_real(len(ours), len(theirs), len(pairs)):
            both = sum(fact in a.facts and fact in b.facts for a, b in pairs)
            swing = fmean(ours + theirs)
            found.append(Contrast(fact, both + len(ours), both + len(theirs), len(pairs), swing))
    return found


def _is_real(ours: int, theirs: int, deals: int) -> bool:
    """McNemar's test, on the deals in which the two differ. A few that all agree pass too."""
    gap = abs(ours - theirs)
    if deals < LEAST_DEALS or gap < _LEAST_GAP * deals:
        return False
    return gap == deals or gap >= Z_95 * sqrt(ours + theirs)


def gaps(
    own: Sequence[Trace[Fact, Detail]], other: Sequence[Trace[Fact, Detail]]
) -> dict[str, float]:
    """The mean difference of each amount, where it is beyond its error."""
    pairs = list(zip(own, other, strict=False))
    if len(pairs) < LEAST_DEALS:
        return {}
    found = {}
    for name in own[0].amounts:
        each = [a.amounts[name] - b.amounts[name] for a, b in pairs]
        mean, spare = fmean(each), len(each) - 1
        error = sqrt(sum((gap - mean) ** 2 for gap in each) / spare / len(each))
        if abs(mean) > (Z_95 + 4 / spare) * error:  # Close to Student's t.
            found[name] = mean
    return found


def counts(traces: Sequence[Trace[Fact, Detail]]) -> Counter[Fact]:
    """In how many deals each fact comes about. Too few deals tell nothing."""
    if len(traces) < LEAST_DEALS:
        return Counter()
    return Counter(fact for each in traces for fact in each.facts)


def details(traces: Sequence[Trace[Fact, Detail]], fact: Fact) -> list[Detail]:
    return [each.facts[fact] for each in traces if fact in each.facts]


def agreed(values: Sequence[Detail]) -> Detail | None:
    """What holds in every one of these deals, and so may be said of them all."""
    return values[0] if len(set(values)) == 1 else None
