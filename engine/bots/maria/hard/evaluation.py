"""`normal`'s judgement of a layout, with its battles played out and its prices fitted."""

from functools import cache, lru_cache, partial

from engine.bots.maria import weights as common
from engine.bots.maria.advanced.campaign import MarkerEvaluation
from engine.bots.maria.advanced.campaign import _Survey as MarkerSurvey
from engine.bots.maria.advanced.stakes import MarkerStakes
from engine.bots.maria.evaluation import Evaluation, Layout, _Posted
from engine.bots.maria.facts import Army, Facts
from engine.bots.maria.hard import weights
from engine.bots.maria.hard.battles import (
    Battles,
    Clash,
    Force,
    Outlook,
    absence,
    presence,
    retreats,
)
from engine.bots.maria.hard.raids import Raids
from engine.bots.maria.logistics import Logistics
from engine.bots.maria.stakes import temper_of
from engine.bots.maria.survey import Post, Survey, Ward, _joined
from engine.core.bits import members
from engine.maria.board import OFF_MAP, Cities, City, set_of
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
        self._threats: dict[tuple[City, Force], tuple[float, float]] = {}
        self._guarded = cache(self._uncovered)
        self._defences: dict[tuple[Force, Army, int, frozenset[str], tuple[int, ...]], Clash] = {}

    def _post(self, city: City, power: Power, troops: int) -> Post:
        return Survey._post(self, city, power, troops)  # Major victories count in the battles.

    def _wards(self) -> list[Ward]:
        """An attacker minds a conquest that is about to be retaken as a defender would."""
        share = temper_of(self.facts).vigilance
        more = max(1.0, weights.ALARM / share)
        return [w._replace(loss=w.loss * more) if w.imminent else w for w in super()._wards()]

    def _assault(self, city: City, power: Power, troops: int) -> tuple[float, float]:
        if not self._assailants(city):
            return super()._assault(city, power, troops)
        return self.threat(city, Force(power, self.board.suits[city], troops))

    def threat(self, city: City, force: Force) -> tuple[float, float]:
        """The odds of losing to the worst attack that could come, and the cost of them all."""
        if (city, force) not in self._threats:
            temper, beaten, risk = temper_of(self.facts), 0.0, 0.0
            for group in self._assailants(city):
                risks = []
                for army, cities in group:
                    clash = self._defence(city, force, army, _joined(army, group), cities)
                    share = weights.BAIT if clash.value > 0 else temper.caution * weights.CAUTION
                    # Of two who fight now, one will have left.
                    roads = self.board.distances(city)[army.city]
                    stays = 0.5 if roads == 1 else weights.FROM_AFAR if roads > 3 else 1
                    risks.append(stays * (share * clash.value + temper.dread * clash.rout))
                    beaten = max(beaten, min(1.0, clash.lost / weights.BOLD))
                risk += min(risks) + weights.SECOND_ASSAILANT * sum(
                    [min(0, r) for r in sorted(risks)[1:]]
                )
            self._threats[city, force] = beaten, risk
        return self._threats[city, force]

    def _defence(self, city: City, force: Force, foe: Army, troops: int, posts: Cities) -> Clash:
        suits = frozenset([self.board.suits[each] for each in members(posts)])
        key = force, foe, troops, suits, (stakes := self._guarded(city))
        if key not in self._defences:
            self._defences[key] = self._battles.defence(*key[:4], partial(_lost, stakes))
        return self._defences[key]

    def _assailants(self, city):
        around = self.board.next_to[city]
        assailants: dict[Power, list[tuple[Army, Cities]]] = {}
        for army, cities in self._reaches:
            if cities & around:
                patron = self.facts.sides.patron[army.power]
                assailants.setdefault(patron, []).append((army, cities & around))
        return list(assailants.values())

    def _uncovered(self, city: City) -> tuple[int, ...]:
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
        if cost >= common.CUT_OFF:
            return weights.HUNGER * cost
        if (
            1 < roads <= SUPPLY_RANGE
            and (self._harried & ~self.facts.homes[general.power]) >> city & 1
        ):
            cost += weights.HARRIED * self._point[general.power] * (roads + _OVERPAID)
        return cost


class _Evaluation(Evaluation):
    _survey_type = _Survey

    def __init__(self, facts: Facts, outlook: Outlook) -> None:
        self._fights, self._prices = Battles(facts, outlook), outlook.prices
        self.surveyor = partial(self._survey_type, battles=self._fights)
        super().__init__(facts, farsighted=True)
        self._raids = Raids(facts, outlook.prices)
        self._logistics = _Logistics(facts, outlook)
        self._wanted = {
            army: {
                prize.city: prize.worth for prize in self._survey.prizes if army in prize.protectors
            }
            for army in facts.armies
        }
        self._guards = {army: set_of(prizes) for army, prizes in self._wanted.items()}
        self._attacks: dict[
            tuple[City, Force, Army, Cities, int], tuple[Clash, dict[City, float]]
        ] = {}

    def _value(self, layout: Layout) -> float:
        forces = self._forces(layout.cities)
        value, uncovered, spent, beaten = self._fought(forces, layout.deeds)
        conquests, still_open = self._taken(layout.deeds, uncovered)
        future = self._prospects(forces, still_open) - self._exposure(forces)
        for city, commander, troops, post in forces:
            power, suit = commander.power, self._survey.board.suits[city]
            gone = _stepped(spent.get((power, suit), 0))
            if gone or post.foes:
                future += self._survey.threat(city, Force(power, suit, troops, gone))[1]
            else:
                future += post.risk
        future += self._booty(layout.captures) - self._cramp(forces, layout)
        future += self._raids.worth(
            set_of([*layout.cities, *(t.city for t in layout.trains if t.city != OFF_MAP)]),
            layout.captures,
            beaten,
        )
        future -= self._logistics.cost(layout.cities, layout.trains)
        return conquests + value + future * (common.AFTER_THE_END if self._last_chance else 1)

    def _cramp(self, forces: list[_Posted], layout: Layout) -> float:
        """M11.4: the risk to forces that an enemy could leave with no road to retreat by."""
        cost, next_to = 0.0, self._survey.board.next_to
        taken = self.facts.strangers & ~layout.captures | set_of(layout.cities)
        for train in layout.trains:
            taken |= 1 << train.city if train.city != OFF_MAP and not train.may_move else 0
        for city, commander, troops, post in forces:
            if (ways := (next_to[city] & ~taken).bit_count()) < 2:
                force = Force(commander.power, self._survey.board.suits[city], troops)
                beaten = self._survey.threat(city, force)[0] if ways or post.foes else 0.0
                cost += (
                    weights.CORNERED * beaten * self._prices.defeat(force.power, troops, troops, 1)
                )
        return cost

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
                key = city, Force(*ours, troops, gone[0]), foe, deeds & self._guards[foe], gone[1]
                clash, odds = self._attacks.get(key) or self._attack(*key)
                fought = standing * (1 - beaten.get(foe, 0.0))
                beaten[foe] = beaten.get(foe, 0.0) + fought * clash.won
                standing -= fought * clash.lost
                value += fought * clash.value
                for fortress, each in odds.items():
                    uncovered[foe, fortress] = uncovered.get((foe, fortress), 0.0) + fought * each
                spent[ours] = spent.get(ours, 0) + fought * clash.prospect.spent
                spent[theirs] = spent.get(theirs, 0) + fought * clash.prospect.enemy_spent
        return value, uncovered, spent, beaten

    def _attack(
        self, city: City, force: Force, foe: Army, marked: Cities, spent: int
    ) -> tuple[Clash, dict[City, float]]:
        wanted, fortresses = self._wanted[foe], members(marked)

        facts = self.facts
        ours, theirs = (presence(facts, each, force.power, foe.power) for each in (city, foe.city))
        cornered = not self._survey.board.next_to[foe.city] & ~facts.strangers & ~(1 << city)

        def freed(margin: int) -> list[City]:
            if margin <= 0 or margin >= foe.troops or cornered or not marked:
                return fortresses * (margin > 0)
            ends = retreats(self._survey.board, foe.city, city, margin)
            each = (members(marked & ~protected) for protected in ends)
            return max(each, key=lambda cities: sum(map(wanted.__getitem__, cities)))

        def stake(margin: int) -> float:
            if margin <= 0:
                return -absence(-margin, force.troops) * ours
            lost = foe.troops if cornered else margin
            more = self._fights.result(force, foe, lost) - self._fights.result(force, foe, margin)
            return (
                more
                + absence(lost, foe.troops) * theirs
                + sum([wanted[each] for each in freed(margin)])
            )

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
