"""Comparing gestures: by the evaluation at first, and more and more by the deals played out."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from math import sqrt

from engine.bots.analysis import Playout
from engine.bots.ww2.hard.gestures import Gesture
from engine.bots.ww2.hard.playouts import Deal

NODES_A_PLAYOUT = 130  # About.
_PLAYOUT_NOISE = 4.8  # Points: the usual spread of the gap between two gestures in one deal,
_INSTINCT_NOISE = 3.1  # and of the evaluation's error about that gap.
_TRUST = (_PLAYOUT_NOISE / _INSTINCT_NOISE) ** 2  # The deals that the evaluation is worth.
_BEATEN = 1.3  # Standard errors behind the best.


@dataclass(slots=True, eq=False)
class Entrant:
    gesture: Gesture
    playouts: list[Playout] = field(default_factory=list)

    @property
    def outcomes(self) -> list[float]:
        return [each.chance for each in self.playouts]


class Contest:
    def __init__(self, gestures: Sequence[Gesture], per_point: float) -> None:
        """`per_point` is what a point is worth in chance."""
        self._entrants = [Entrant(each) for each in gestures]
        self._per_point = per_point
        self._deals: list[Deal] = []

    def run(self, new_deal: Callable[[], Deal], nodes: float, *, dropping: bool) -> list[Entrant]:
        """The entrants, best first. With `dropping`, none is played on once it is beaten."""
        running = self._entrants
        while len(running) > 1 and nodes >= NODES_A_PLAYOUT * len(running):
            self._deals.append(deal := new_deal())
            for entrant in running:
                entrant.playouts.append(deal.after(entrant.gesture.run))
            nodes -= max(deal.nodes, NODES_A_PLAYOUT)
            if dropping:
                best = self._ranked(running, running[0])[0]
                running = [each for each in running if not self._is_beaten(each, best)]
        return self._ranked(self._entrants, running[0])

    def late_entry(self, gesture: Gesture) -> Entrant:
        """It meets the same deals, and changes nothing that was found of the others."""
        return Entrant(gesture, [deal.after(gesture.run) for deal in self._deals])

    def edge(self, entrant: Entrant, over: Entrant) -> tuple[float, float]:
        """How much better its chance is than the other's, and the standard error of that."""
        if entrant is over:
            return 0.0, 0.0
        guess = (entrant.gesture.gain - over.gesture.gain) * self._per_point
        gaps = [own - other for own, other in zip(entrant.outcomes, over.outcomes, strict=False)]
        edge = (_TRUST * guess + sum(gaps)) / (_TRUST + len(gaps))
        squares = _TRUST * (_PLAYOUT_NOISE * self._per_point) ** 2
        squares += sum((gap - edge) ** 2 for gap in gaps)
        return edge, sqrt(squares) / (_TRUST + len(gaps))

    def _ranked(self, entrants: list[Entrant], anchor: Entrant) -> list[Entrant]:
        """The anchor has been through every deal."""
        return sorted(entrants, key=lambda each: -self.edge(each, anchor)[0])

    def _is_beaten(self, entrant: Entrant, best: Entrant) -> bool:
        edge, error = self.edge(entrant, best)
        return edge < -_BEATEN * error
