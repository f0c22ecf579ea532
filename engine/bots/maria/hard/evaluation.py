"""`normal`'s judgement of a layout, with its battles played out and its prices fitted."""

from functools import lru_cache
from math import prod

from engine.bots.maria.advanced.campaign import MarkerEvaluation
from engine.bots.maria.advanced.stakes import MarkerStakes
from engine.bots.maria.evaluation import Evaluation, Layout, Posted
from engine.bots.maria.facts import Army, Facts
from engine.bots.maria.hard import weights
from engine.bots.maria.hard.assault import Assault
from engine.bots.maria.hard.battles import Battles, Fighter, Insight
from engine.bots.maria.hard.logistics import HarriedLogistics
from engine.bots.maria.hard.lookout import Lookout, MarkerLookout
from engine.bots.maria.hard.raids import Raids
from engine.bots.maria.survey import Survey
from engine.bots.maria.weights import AFTER_THE_END, VICTORY
from engine.maria.board import OFF_MAP, Cities, City, set_of


class _Evaluation(Evaluation):
    surveyor: type[Survey] = Lookout

    def take_on(self, insight: Insight) -> None:
        """Before it is asked anything."""
        facts, self._prices = self.facts, insight.prices
        assert isinstance(self._survey, Lookout)
        self._lookout = self._survey
        self._lookout.battles = Battles(facts, insight)
        self._assault = Assault(facts, self._lookout.battles, self._lookout.prizes)
        self._logistics = HarriedLogistics(facts, insight.prices)
        self._raids = Raids(facts, insight.prices)

    def _value(self, layout: Layout) -> float:
        forces = self._forces(layout.cities)
        attackers = [
            (each.city, self._force(each), each.post.foes) for each in forces if each.post.foes
        ]
        aftermath = self._assault.aftermath(attackers, layout.deeds)
        conquests, still_open = self._taken(layout.deeds, aftermath.uncovered)
        future = self._hopes(forces, still_open, conquests) - self._exposure(forces)
        if attackers:  # The enemy's reply finds it with fewer cards.
            for each in forces:
                future += self._lookout.threat(each.city, aftermath.after(self._force(each)))[1]
        else:
            future += sum([each.post.risk for each in forces])
        generals = set_of(layout.cities)
        trains = [train for train in layout.trains if train.city != OFF_MAP]
        pieces = generals | set_of(train.city for train in trains)
        parked = set_of(train.city for train in trains if not train.may_move)
        future += self._booty(layout.captures)
        future += self._raids.worth(pieces, layout.captures, aftermath.beaten)
        future -= self._obstruction(parked)
        future -= self._cramp(forces, generals | parked | self.facts.strangers & ~layout.captures)
        future -= self._logistics.cost(layout.cities, layout.trains)
        return conquests + aftermath.value + future * (AFTER_THE_END if self._last_chance else 1)

    def _hopes(self, forces: list[Posted], still_open: list[float], conquests: float) -> float:
        """Several generals' prospects of one fortress must not outweigh taking it."""
        hopes = self._prospects(forces, still_open)
        if not conquests:
            return hopes
        before = self._prospects(forces, [1.0] * len(still_open))
        return max(hopes, before - weights.COULD_WAIT * conquests)

    def _obstruction(self, trains: Cities) -> float:
        """M8.3: no general can pass through a fortress on which his train stands."""
        blocked = (
            [prize.worth for prize in self._lookout.prizes if trains >> prize.city & 1]
            if trains
            else ()
        )
        return weights.OBSTRUCTED * sum(blocked)

    def _force(self, posted: Posted) -> Fighter:
        return Fighter(
            posted.commander.power, self._lookout.board.suits[posted.city], posted.troops
        )

    def _cramp(self, forces: list[Posted], occupied: Cities) -> float:
        """M11.4: the risk to forces that an enemy could leave with no road to retreat by."""
        cost = 0.0
        for each in forces:
            ways = (self._lookout.board.next_to[each.city] & ~occupied).bit_count()
            if ways == 1 or (not ways and each.post.foes):
                force = self._force(each)
                beaten, _ = self._lookout.threat(each.city, force)
                ruin = self._prices.defeat(force.power, force.troops, force.troops)
                cost += weights.CORNERED * beaten * ruin
        return cost

    def _taken(
        self, deeds: Cities, uncovered: dict[tuple[Army, City], float]
    ) -> tuple[float, list[float]]:
        """What is conquered in this stage, and for each prize the odds that it is not."""
        prizes, race = self._lookout.prizes, self._race
        still_open = [1.0] * len(prizes)
        taken: dict[City, float] = {}
        value = 0.0
        for place, prize in enumerate(prizes if deeds else ()):
            if deeds >> prize.city & 1:
                odds = prod([uncovered.get((army, prize.city), 0) for army in prize.protectors])
                taken[prize.city], still_open[place] = odds, 1 - odds
                value += odds * prize.worth
        if race and 0 < race.missing <= len(taken):
            scoring = sorted([odds * (race.objectives >> city & 1) for city, odds in taken.items()])
            value += VICTORY * scoring[-race.missing]
        return value, still_open


class _MarkerEvaluation(MarkerEvaluation, _Evaluation):
    surveyor = MarkerLookout


@lru_cache(maxsize=4)
def evaluation_of(facts: Facts, insight: Insight) -> Evaluation:
    """Kept from one call to the next, since a stage takes many."""
    kind = _MarkerEvaluation if isinstance(facts.stakes, MarkerStakes) else _Evaluation
    evaluation = kind(facts, farsighted=True)
    evaluation.take_on(insight)
    return evaluation
