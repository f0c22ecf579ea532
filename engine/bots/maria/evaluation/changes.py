"""Changes to one position of a batch whose fields have been `varied`."""

from collections.abc import Sequence

import numpy as np

from engine.bots.maria.beliefs import A_CARD
from engine.bots.maria.evaluation.situation import Situation
from engine.maria.cards import SUITS

HANDS = "points", "cards", "sizes"


def add_points(batch: Situation, place: int, power: int, points: float, suit: int | None) -> None:
    """To a hand, in this suit or evenly in all."""
    if suit is None:
        batch.points[power, :, place] += points / len(SUITS)
    else:
        batch.points[power, suit, place] += points
    np.maximum(batch.points[power, :, place], 0, out=batch.points[power, :, place])
    batch.cards[power, place] += points
    batch.sizes[power, place] += points / A_CARD


def lose_troops(
    batch: Situation, place: int, force: Sequence[int], troops: float, nowhere: int
) -> int:
    """M9.5, with the commander first in `force`. Say how many generals are eliminated."""
    for floor in (1, 0):
        for general in reversed(force):
            taken = min(troops, max(0, batch.troops[general, place] - floor))
            batch.troops[general, place] -= taken
            troops -= taken
    gone = [general for general in force if batch.troops[general, place] < 0.5]
    batch.at[gone, place] = nowhere
    return len(gone)
