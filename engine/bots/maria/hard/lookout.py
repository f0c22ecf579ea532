"""What the enemy could do to a force on each city, with the battles played out."""

from functools import cached_property

from engine.bots.maria.advanced.campaign import MarkerSurvey
from engine.bots.maria.hard import weights
from engine.bots.maria.hard.battles import Battles, Fighter
from engine.bots.maria.stakes import temper_of
from engine.bots.maria.survey import Post, Survey, Ward, joined
from engine.core.bits import members
from engine.maria.board import City
from engine.maria.conquest import PROTECTION_RANGE
from engine.maria.marching import GENERAL_PACE
from engine.maria.powers import Power

_IN_STEPS = 2  # What a retreat uncovers is rounded so, that few battles need weighing.


class Lookout(Survey):
    protected, beatable = weights.PROTECTED, weights.BEATABLE
    battles: Battles

    @cached_property
    def _threats(self) -> dict[tuple[City, Fighter], tuple[float, float]]:
        return {}

    def threat(self, city: City, force: Fighter) -> tuple[float, float]:
        """The odds of losing to the worst attack that could come, and the cost of them all."""
        if (city, force) not in self._threats:
            self._threats[city, force] = self._threat(city, force)
        return self._threats[city, force]

    def _threat(self, city: City, force: Fighter) -> tuple[float, float]:
        temper, roads, beaten, risk = temper_of(self.facts), self.board.distances(city), 0.0, 0.0
        for group in self._assailants(city):
            risks, stakes = [], self._uncovered(city)
            for army, posts in group:
                suits = frozenset([self.board.suits[each] for each in members(posts)])
                clash = self.battles.defence(force, army, joined(army, group), suits, stakes)
                share = weights.BAIT if clash.value > 0 else temper.caution
                likely = 1 if 1 < roads[army.city] <= GENERAL_PACE else weights.FROM_AFAR
                risks.append(likely * (share * clash.value + temper.dread * clash.rout))
                beaten = max(beaten, min(1.0, clash.lost / weights.BOLD))
            worst, *others = sorted(risks)
            risk += worst + weights.SECOND_ASSAILANT * sum([min(0.0, each) for each in others])
        return beaten, risk

    def _uncovered(self, city: City) -> tuple[int, ...]:
        """What a retreat of 1, 2, 3 and 4 roads from here would put at risk."""
        roads = self.board.distances(city)
        near = [(roads[w.city], w.loss) for w in self.wards if roads[w.city] <= PROTECTION_RANGE]
        losses = (
            weights.UNCOVERED * sum([loss for away, loss in near if away + more > PROTECTION_RANGE])
            for more in range(1, PROTECTION_RANGE + 2)
        )
        return tuple([_IN_STEPS * round(loss / _IN_STEPS) for loss in losses])

    def _assault(self, city: City, power: Power, troops: int) -> tuple[float, float]:
        if not self._assailants(city):
            return super()._assault(city, power, troops)
        return self.threat(city, Fighter(power, self.board.suits[city], troops))

    def _post(self, city: City, power: Power, troops: int) -> Post:
        return Survey._post(self, city, power, troops)  # Its battles count major victories.

    def _wards(self) -> list[Ward]:
        """An attacker minds a conquest that is about to be retaken as a defender would."""
        more = max(1.0, weights.ALARM / temper_of(self.facts).vigilance)
        return [w._replace(loss=w.loss * more) if w.imminent else w for w in super()._wards()]


class MarkerLookout(Lookout, MarkerSurvey):
    pass
