"""Its own supply, with the hussars' bill at the price of its cards."""

from engine.bots.maria.facts import Facts
from engine.bots.maria.hard import weights
from engine.bots.maria.hard.prices import Prices
from engine.bots.maria.logistics import Logistics
from engine.bots.maria.weights import CUT_OFF
from engine.maria.board import City
from engine.maria.edition import Piece
from engine.maria.powers import AUSTRIA
from engine.maria.supply import SUPPLY_RANGE

_HUSSARS_COME = 8  # In roads from an Austrian general, who moves before they are placed.
_OVERPAID = 1


class HarriedLogistics(Logistics):
    def __init__(self, facts: Facts, prices: Prices) -> None:
        super().__init__(facts, farsighted=True)
        self._point, self._harried = prices.point, 0
        for army in facts.armies:
            if any(general.power is AUSTRIA for general in army.force):
                self._harried |= self.board.within(army.city, _HUSSARS_COME) & self.board.bohemia

    def _cost_of_path(self, general: Piece, city: City, roads: int) -> float:
        cost = super()._cost_of_path(general, city, roads)
        if cost >= CUT_OFF:
            return weights.HUNGER * cost
        harried = self._harried & ~self.facts.homes[general.power]
        if 1 < roads <= SUPPLY_RANGE and harried >> city & 1:
            cost += weights.HARRIED * self._point[general.power] * (roads + _OVERPAID)
        return cost
