"""What fortresses and battles are worth to a player, in victory markers."""

from typing import NamedTuple

from engine.bots.maria.advanced import weights
from engine.bots.maria.advanced.interests import Interests
from engine.bots.maria.weights import Temper
from engine.maria.advanced import pools
from engine.maria.advanced.battles import battle_value
from engine.maria.advanced_state import Allegiance, Standing
from engine.maria.board import Board, Cities, City
from engine.maria.deals.terms import CANDIDATES
from engine.maria.powers import (
    AUSTRIA,
    FRANCE,
    PRAGMATIC,
    PRUSSIA,
    SAXONY,
    Alignment,
    Power,
)


def elector_share(board: Board, others: Cities) -> float:
    """What one more Rhine elector is worth, in markers, to a power that controls these."""
    lacking = pools.majority(board.rhine) - (others & board.rhine).bit_count()
    return weights.ELECTORS[min(max(lacking, 0), len(weights.ELECTORS) - 1)]


class MarkerStakes(NamedTuple):
    """As one power sees them. It is the advanced game's `facts.Stakes`."""

    board: Board
    power: Power
    temper: Temper
    interests: Interests
    sides: Alignment
    standing: Standing
    control: tuple[Cities, ...]
    aside: float  # What it would cost to have its set-aside markers back in the pool.
    allies: tuple[City, ...]  # The generals of another seat who protect its fortresses.

    @property
    def point(self) -> float:
        return weights.POINTS[self.power]

    def fortress(self, city: City, one: Power, other: Power) -> float:
        friend, foe = (other, one) if one in self.sides.enemies[self.power] else (one, other)
        worth = self._held_by(city, friend) - self._held_by(city, foe)
        if self.power is FRANCE and self.board.bohemia >> city & 1 and self._is_hostile(city):
            worth -= self.aside  # A13.2
        return max(0.0, worth)

    def _is_hostile(self, city: City) -> bool:
        return any(self.control[each] >> city & 1 for each in self.sides.enemies[self.power])

    def _held_by(self, city: City, power: Power) -> float:
        """What it is worth if this power's side keeps it, or this power conquers it (M12.5)."""
        marker, strength = self.interests.marker, self.interests.strength
        enemies, home = self.sides.enemies[power], self.board.home_of.get(city)
        holder = next(each for each in Power if self.control[each] >> city & 1)
        if holder in enemies:
            holder = self.sides.patron[power] if home is None or home in enemies else home
        worth = 0.0
        if self.board.territory["silesia"] >> city & 1:
            worth = marker[PRUSSIA if AUSTRIA in enemies else AUSTRIA]
        elif self.board.rhine >> city & 1:
            holder = PRAGMATIC if FRANCE in enemies else FRANCE
            worth = elector_share(self.board, self.control[holder] & ~(1 << city)) * marker[holder]
        elif holder is not home:
            worth = marker[holder]
        elif self.board.major_fortresses >> city & 1:
            worth = strength[holder] * (
                weights.CAPITAL if self.board.towns[city].capital else weights.SITE
            )
        if self.board.electors >> city & 1 and self.standing.emperor is None:
            worth += weights.VOTE * marker[self._candidate(self.sides.patron[holder])]
        return worth

    def _candidate(self, voter: Power) -> Power:
        """Frederick's votes are expected to go to whoever is further from winning."""
        if voter in CANDIDATES:
            return voter
        left = self.interests.pools
        return FRANCE if left[FRANCE] > left[AUSTRIA] and self.standing.scores else AUSTRIA

    def defeat(self, loser: Power, winner: Power, lost: int, troops: int) -> float:
        value = battle_value(min(lost, troops), eliminated=lost >= troops)
        return self.major_victory(loser, winner, value) if value else 0.0

    def major_victory(self, loser: Power, winner: Power, value: int = 1) -> float:
        """A7.3, A11.2: how much hangs on it, whichever side this player is on."""
        marker, boxes = self.interests.marker, self.standing.victories
        loser, winner = self.sides.patron[loser], self.sides.patron[winner]
        swing = min(value, pools.BATTLE_BOXES - boxes[winner]) * abs(marker[winner])
        swing += min(value, boxes[loser]) * abs(marker[loser])
        if loser is PRUSSIA and self.standing.saxony is not Allegiance.AUSTRIA:
            swing += value * weights.SAXON_ARMY * abs(self.interests.strength[SAXONY]) / 2
        return swing
