"""Comparing answers, in any game: by a first estimate, and more and more by deals played out."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from math import sqrt
from typing import NamedTuple, Protocol

from engine.bots.analysis import Z_95, Playout, Run, Verdict

_BEATEN = 1.4  # Standard errors behind the best.


class Deal(Protocol):
    """Every answer meets the same cards, so that luck cancels out of their differences."""

    nodes: int  # What it has cost so far.

    def after(self, run: Run) -> Playout: ...


class Doubt(NamedTuple):
    """The usual errors of the difference between two answers, in chance."""

    estimate: float
    playout: float


@dataclass(slots=True, eq=False)
class Entrant:
    run: Run
    estimate: float  # Of the chance after it.
    playouts: list[Playout] = field(default_factory=list)


class Contest:
    def __init__(self, entrants: Sequence[Entrant], doubt: Doubt, deal: Callable[[], Deal]) -> None:
        self.ranked = sorted(entrants, key=lambda each: -each.estimate)
        self._doubt, self._deal = doubt, deal
        self._trust = (doubt.playout / doubt.estimate) ** 2  # The deals that an estimate is worth.
        self._deals: list[Deal] = []

    def run(
        self, nodes: float, is_settled: Callable[[list[Entrant], int], bool], kept: int = 1
    ) -> None:
        """Deal until the nodes are spent, or the answers still running and the count of deals
        settle the question. A beaten answer drops out, unless it is among the `kept` best."""
        running, cost = self.ranked, 0
        while nodes > cost / 2 and not is_settled(self._unbeaten(running), len(self._deals)):
            running = [*running[:kept], *self._unbeaten(running[kept:])]
            self._deals.append(deal := self._deal())
            for entrant in running:
                entrant.playouts.append(deal.after(entrant.run))
            cost, nodes = deal.nodes, nodes - deal.nodes
            anchor, out = running[0], [each for each in self.ranked if each not in running]
            running = sorted(running, key=lambda each: -self._edge(each, anchor)[0])
            self.ranked = running + sorted(out, key=lambda each: -self._edge(each, anchor)[0])

    def late_entry(self, entrant: Entrant) -> None:
        """It meets the deals that it missed, and changes nothing that was found of the others."""
        missed = self._deals[len(entrant.playouts) :]
        entrant.playouts += [deal.after(entrant.run) for deal in missed]

    def verdict(self, entrant: Entrant) -> Verdict:
        """None is rated above the winner."""
        best, trust = self.ranked[0], self._trust
        reached = sum(each.chance for each in best.playouts)
        top = (trust * best.estimate + reached) / (trust + len(best.playouts))
        edge, error = self._edge(entrant, best)
        chance = max(0.0, top + min(0.0, edge))
        return Verdict(entrant.run, chance, Z_95 * error, tuple(entrant.playouts))

    def _edge(self, entrant: Entrant, over: Entrant) -> tuple[float, float]:
        """How much better its chance is than the other's, and the standard error of that."""
        if entrant is over:
            return 0.0, 0.0
        pairs = zip(entrant.playouts, over.playouts, strict=False)
        gaps, trust = [own.chance - other.chance for own, other in pairs], self._trust
        edge = (trust * (entrant.estimate - over.estimate) + sum(gaps)) / (trust + len(gaps))
        squares = trust * self._doubt.playout**2 + sum((gap - edge) ** 2 for gap in gaps)
        return edge, sqrt(squares) / (trust + len(gaps))

    def _unbeaten(self, entrants: list[Entrant]) -> list[Entrant]:
        edges = (self._edge(each, self.ranked[0]) for each in entrants)
        pairs = zip(entrants, edges, strict=True)
        return [each for each, (edge, error) in pairs if edge >= -_BEATEN * error]
