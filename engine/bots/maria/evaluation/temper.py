"""How a player departs from the chances when he chooses. It is learned from who wins.

The outlook overrates what can be saved by keeping away from the enemy, since the battle is mostly
only put off. And it sees only a part of what a good post will bring.
"""

from typing import NamedTuple

import numpy as np

from engine.bots.maria.evaluation.arrays import REAL, Array
from engine.bots.maria.evaluation.outlook import IN_ALL, LATER, MAJORS, SOON, Outlook
from engine.bots.maria.evaluation.situation import Situation, troops_of
from engine.bots.maria.evaluation.terrain import Terrain


class Temper(NamedTuple):
    # The share of its worth that each counts for
    troops: float = 1.0
    cards: float = 1.0
    troops_at_risk: float = 1.0  # Those that will be lost after this stage, beside the others.
    cards_at_risk: float = 1.0
    long_run: float = 1.0  # What will change hands after the next round.
    # What each of his own `Outlook.habits` costs, in troops
    hunger: float = 0.0
    idleness: float = 0.0
    leash: float = 0.0

    def applied(
        self, terrain: Terrain, now: Situation, own: Array, batch: Situation, outlook: Outlook
    ) -> Outlook:
        """To positions that could come of `now`. `own` is true for each of his powers."""
        losses = outlook.losses.copy()
        gains = troops_of(terrain, batch) - troops_of(terrain, now), batch.cards - now.cards
        shares = (self.troops, self.troops_at_risk), (self.cards, self.cards_at_risk)
        for kind, (gain, (share, at_risk)) in enumerate(zip(gains, shares, strict=True)):
            at_once, in_all = outlook.losses[:, kind]
            losses[IN_ALL, kind] = (
                share * (at_once + at_risk * (in_all - at_once)) + (1 - share) * gain
            )
        losses[IN_ALL, 0] += own * np.tensordot(np.array(self[-3:], REAL), outlook.habits, 1)
        markers = outlook.markers.copy()
        markers[LATER] += (self.long_run - 1) * (markers[LATER] - markers[SOON])
        return outlook._replace(markers=markers, losses=losses)


GUESS = Temper(
    troops=0.65,
    cards=0.7,
    troops_at_risk=0.6,
    cards_at_risk=0.6,
    hunger=1.2,
    idleness=0.3,
    leash=0.08,
)
SHAPE = (2, len(MAJORS), len(GUESS))  # For each game and major power, the logs of factors on it.
