"""What the fortresses of the introductory game are worth, at the fitted prices."""

from typing import NamedTuple

from engine.bots.maria import weights as common
from engine.bots.maria.hard.prices import Prices
from engine.maria.board import Board, City
from engine.maria.powers import AT_THE_START, AUSTRIA, PRUSSIA, Power


class RaceStakes(NamedTuple):
    """The `facts.Stakes` of the introductory game, for one major power."""

    board: Board
    power: Power
    temper: common.Temper
    prices: Prices

    @property
    def point(self) -> float:
        return self.prices.point[self.power]

    def fortress(self, city: City, one: Power, other: Power) -> float:
        scorer = AT_THE_START.patron[other if one is AUSTRIA else one]
        if self.board.territory["silesia"] >> city & 1:
            scorer = PRUSSIA
        elif not self.board.territory["austria"] >> city & 1:
            return common.CAPITAL if self.board.towns[city].capital else common.HOME_FORTRESS
        return max(0.0, self.prices.marker[scorer] * (-1 if self.power is AUSTRIA else 1))

    def defeat(self, loser: Power, winner: Power, lost: int, troops: int) -> float:
        return 0.0
