"""All that sets the levels apart: budgets and noise."""

from collections.abc import Callable
from math import sqrt
from typing import NamedTuple

from engine.bots.maria.evaluation.net import Net, shipped_net


class Skill(NamedTuple):
    pairs: int  # How many moves of each kind are tried for two generals together.
    sweeps: int  # How often each piece's route is thought over.
    finalists: int  # The plans whose battles are played out.
    hands: int  # That the enemy may hold, for a card in a duel.
    nodes: int = 0  # Moves of playouts, for a decision of the Prelude.
    blur: float = 0.0  # The noise on what a move seems worth, in log odds.
    net: Callable[[], Net] = shipped_net

    def at(self, effort: float) -> "Skill":
        root = sqrt(effort)
        return self._replace(
            pairs=max(1, round(self.pairs * effort)),
            sweeps=max(1, round(self.sweeps * sqrt(root))),
            finalists=round(self.finalists * root),
            hands=max(8, round(self.hands * effort)),
            nodes=max(1, round(self.nodes * effort)),
        )


HASTY = Skill(pairs=3, sweeps=1, finalists=0, hands=8)  # For playouts and training.
EASY = HASTY._replace(pairs=0, hands=1, blur=0.2)
NORMAL = HASTY._replace(blur=0.015)
HARD = Skill(pairs=150, sweeps=4, finalists=24, hands=500, nodes=7000)
