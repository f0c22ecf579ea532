"""`normal`'s judgement of a layout, with its battles played out and its prices fitted."""

from functools import lru_cache, partial

from engine.bots.maria import weights as common
from engine.bots.maria.advanced.campaign import MarkerEvaluation
from engine.bots.maria.advanced.campaign import _Survey as MarkerSurvey
from engine.bots.maria.advanced.stakes import MarkerStakes
from engine.bots.maria.evaluation import Evaluation, Layout, _Posted
from engine.bots.maria.facts import Army, Facts
from engine.bots.maria.hard import weights
from engine.bots.maria.hard.battles import Battles, Clash, Force, Outlook, retreats
from engine.bots.maria.logistics import Logistics
from engine.bots.maria.survey import Post, Survey, _joined
from engine.core.bits import members
from engine.maria.board import Cities, City, set_of
from engine.maria.conquest import PROTECTION_RANGE
from engine.maria.edition import Piece
from engine.maria.powers import AUSTRIA, Power
from engine.maria.supply import SUPPLY_RANGE

_HUSSARS_COME = 8  # In roads from an Austrian general, who moves before they are placed.
_OVERPAID = 1
_SPENT_IN_STEPS = 6  # In points, so that few battles need playing out.


class _Survey(Survey):
    def __init__(self, facts: Facts, *, farsighted: bool, battles: Battles) -> None:
        super().__init__(facts, farsighted=farsighted)
        self._battles = battles
        self._defences: dict[tuple[Force, Army, int, frozenset[str], tuple[int, ...]], Clash] = {}

    def _post(self, city: City, power: Power, troops: int) -> Post:
        return Survey._post(self, city, power, troops)  # Major victories count in the battles.

    def _assault(self, city: City, power: Power, troops: int) -> tuple[float, float]:
        board, around = self.board, self.board.next_to[city]
        assailants: dict[Power, list[tuple[Army, Cities]]] = {}
        for army, cities in self._reaches:
            if cities & around:
                patron = self.facts.sides.patron[army.power]
                assailants.setdefault(patron, []).append((army, cities & around))
        if not assailants:
            return super()._assault(city, power, troops)
        force, stakes = Force(power, board.suits[city], troops), self._guarded(city)
        beaten = risk = 0.0
        for group in assailants.values():
            clashes = []
            for army, cities in group:
                suits = frozenset([board.suits[each] for each in members(cities)])
                key = force, army, _joined(army, group), suits, stakes
                if key not in self._defences:
                    self._defences[key] = self._battles.defence(*key[:4], partial(_lost, stakes))
                clashes.append(self._defences[key])
            worst = min(clashes)
            beaten = max(beaten, min(1.0, max(each.lost for each in clashes) / weights.BOLD))
            risk += worst.value * (weights.BAIT if worst.value > 0 else weights.CAUTION)
        return beaten, risk

    def _guarded(self, city: City) -> tuple[int, ...]:
        """What a retreat of 1, 2, 3 and 4 roads from here would uncover."""
        roads = self.board.distances(city)
        near = [(roads[w.city], w.loss) for w in self.wards if roads[w.city] <= PROTECTION_RANGE]
        return tuple(
            [
                round(sum([loss for away, loss in near if away + more > PROTECTION_RANGE]) / 4) * 2
                for more in range(1, PROTECTION_RANGE + 2)
            ]
        )


def _lost(stakes: tuple[int, ...], margin: int) -> float:
    return -stakes[min(-margin, len(stakes)) - 1] if margin < 0 else 0.0


class _MarkerSurvey(_Survey, MarkerSurvey):
    pass


class _Logistics(Logistics):
    """It expects the hussars' bill."""

    def __init__(self, facts: Facts, outlook: Outlook) -> None:
        super().__init__(facts, farsighted=True)
        self._point, self._harried = outlook.prices.point, 0
        for army in facts.armies:
            if any(general.power is AUSTRIA for general in army.force):
                self._harried |= self.board.within(army.city, _HUSSARS_COME) & self.board.bohemia

    def _cost_of_path(self, general: Piece, city: City, roads: int) -> float:
        cost = super()._cost_of_path(general, city, roads)
        if (
            1 < roads <= SUPPLY_RANGE
            and (self._harried & ~self.facts.homes[general.power]) >> city & 1
        ):
            cost += weights.HARRIED * self._point[general.power] * (roads + _OVERPAID)
        return cost


class _Evaluation(Evaluation):
    _survey_type = _Survey

    def __init__(self, facts: Facts, outlook: Outlook) -> None:
        self._fights = Battles(facts, outlook)
        self.surveyor = partial(self._survey_type, battles=self._fights)
        super().__init__(facts, farsighted=True)
        self._logistics = _Logistics(facts, outlook)
        self._wanted = {
            army: {
                prize.city: prize.worth for prize in self._survey.prizes if army in prize.protectors
            }
            for army in facts.armies
        }
        self._guards = {army: set_of(prizes) for army, prizes in self._wanted.items()}
        self._attacks: dict[
            tuple[City, Force, Army, Cities, tuple[int, int]], tuple[Clash, dict[City, float]]
        ] = {}

    def _value(self, layout: Layout) -> float:
        forces = self._forces(layout.cities)
        value, uncovered = self._fought(forces, layout.deeds)
        conquests, still_open = self._taken(layout.deeds, uncovered)
        future = self._prospects(forces, still_open) - self._exposure(forces)
        future += sum([force.post.risk for force in forces]) + self._booty(layout.captures)
        future -= self._logistics.cost(layout.cities, layout.trains)
        return conquests + value + future * (common.AFTER_THE_END if self._last_chance else 1)

    def _fought(
        self, forces: list[_Posted], deeds: Cities
    ) -> tuple[float, dict[tuple[Army, City], float]]:
        """The worth of this phase's battles, and the odds that each foe leaves each fortress."""
        suits, value = self._survey.board.suits, 0.0
        uncovered: dict[tuple[Army, City], float] = {}
        beaten: dict[Army, float] = {}
        spent: dict[tuple[Power, str], float] = {}
        for city, commander, troops, post in forces:
            standing = 1.0
            for foe in post.foes:
                ours, theirs = (commander.power, suits[city]), (foe.power, suits[foe.city])
                gone = _stepped(spent.get(ours, 0)), _stepped(spent.get(theirs, 0))
                key = city, Force(*ours, troops), foe, deeds & self._guards[foe], gone
                clash, odds = self._attacks.get(key) or self._attack(*key)
                fought = standing * (1 - beaten.get(foe, 0.0))
                beaten[foe] = beaten.get(foe, 0.0) + fought * clash.won
                standing -= fought * clash.lost
                value += fought * weights.ZEAL * clash.value
                for fortress, each in odds.items():
                    uncovered[foe, fortress] = uncovered.get((foe, fortress), 0.0) + fought * each
                spent[ours] = spent.get(ours, 0) + fought * clash.prospect.spent
                spent[theirs] = spent.get(theirs, 0) + fought * clash.prospect.enemy_spent
        return value, uncovered

    def _attack(
        self, city: City, force: Force, foe: Army, marked: Cities, spent: tuple[int, int]
    ) -> tuple[Clash, dict[City, float]]:
        wanted, fortresses = self._wanted[foe], members(marked)

        def freed(margin: int) -> list[City]:
            if margin <= 0 or margin >= foe.troops or not marked:
                return fortresses * (margin > 0)
            ends = retreats(self._survey.board, foe.city, city, margin)
            each = (members(marked & ~protected) for protected in ends)
            return max(each, key=lambda cities: sum(map(wanted.__getitem__, cities)))

        def stake(margin: int) -> float:
            return sum([wanted[each] for each in freed(margin)])

        clash, odds = self._fights.attack(force, foe, stake, spent), dict[City, float]()
        for margin, share in clash.prospect.margins:
            for fortress in freed(margin):
                odds[fortress] = odds.get(fortress, 0.0) + share
        self._attacks[city, force, foe, marked, spent] = clash, odds
        return clash, odds

    def _taken(
        self, deeds: Cities, uncovered: dict[tuple[Army, City], float]
    ) -> tuple[float, list[float]]:
        prizes, race = self._survey.prizes, self._race
        value, still_open, scoring = 0.0, [1.0] * len(prizes), []
        for place, (city, worth, protectors, _) in enumerate(prizes if deeds else ()):
            if deeds >> city & 1:
                odds = 1.0
                for army in protectors:
                    odds *= uncovered.get((army, city), 0.0)
                value += odds * worth
                still_open[place] -= odds
                if race and race.objectives >> city & 1:
                    scoring.append(odds)
        if race and 0 < race.missing <= len(scoring):
            value += common.VICTORY * sorted(scoring)[-race.missing]
        return value, still_open


def _stepped(points: float) -> int:
    return _SPENT_IN_STEPS * round(points / _SPENT_IN_STEPS)


class _MarkerEvaluation(MarkerEvaluation, _Evaluation):
    _survey_type = _MarkerSurvey

    def __init__(self, facts: Facts, outlook: Outlook) -> None:
        _Evaluation.__init__(self, facts, outlook)
        power = facts.powers[0]
        self._last_chance = self._last_chance and facts.sides.stage[power] == "austria"
        self._aside = facts.stakes.aside * (power is Power.PRUSSIA)


@lru_cache(maxsize=4)
def evaluation_of(facts: Facts, outlook: Outlook) -> Evaluation:
    """Kept from one call to the next, since a stage takes many."""
    kind = _MarkerEvaluation if isinstance(facts.stakes, MarkerStakes) else _Evaluation
    return kind(facts, outlook)
