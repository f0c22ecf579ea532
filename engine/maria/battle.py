"""A battle as it stands. `combat.py` fights it."""

from typing import NamedTuple

from engine.maria.board import City
from engine.maria.cards import Card
from engine.maria.edition import Force
from engine.maria.powers import Power


class Side(NamedTuple):
    """One force in a battle, as it was when the battle began."""

    city: City
    force: Force
    troops: int
    played: tuple[tuple[Card, int], ...] = ()  # With what each counted for.

    @property
    def power(self) -> Power:
        """M10.5: the one that plays cards."""
        return self.force[0].power


class Battle(NamedTuple):
    sides: tuple[Side, Side]  # The attacker, then the defender.
    scores: tuple[int, ...]  # The attacker's lead at the start, and after each card.
    right: int  # The side that has the right to play; after the last card, the one that lost.
    decided: bool = False

    @property
    def behind(self) -> int:
        """How far the side with the right to play is behind."""
        return abs(self.scores[-1])
