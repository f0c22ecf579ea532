"""The enemy as he stands, and what it would mean for one force to be on each city."""

from typing import NamedTuple

from engine.bots.maria import weights
from engine.bots.maria.facts import Army, Facts, Holding
from engine.bots.maria.odds import forecast
from engine.bots.maria.routes import reach
from engine.bots.maria.stakes import temper_of, worth_between
from engine.core.bits import members
from engine.maria.board import Cities, City
from engine.maria.conquest import PROTECTION_RANGE
from engine.maria.powers import Power


class Prize(NamedTuple):
    """An enemy fortress."""

    city: City
    worth: float
    protectors: tuple[Army, ...]
    contested: bool  # The other attacker can take it in his next move.


class Ward(NamedTuple):
    """One of the seat's own fortresses."""

    city: City
    loss: float  # To be expected if nobody protects it.
    imminent: bool


class Post(NamedTuple):
    """One force on one city."""

    foes: tuple[Army, ...]  # Whom it must attack.
    risk: float  # From being attacked there.
    prospects: list[float]  # For each prize.
    gaps: list[float]  # For each ward, the share of its loss that this force does not prevent.


class Survey:
    protected, beatable = weights.PROTECTED, weights.BEATABLE

    def __init__(self, facts: Facts, *, farsighted: bool) -> None:
        """Unless it is `farsighted`, it overlooks that the enemy may attack."""
        self.facts, self.board, self._wary = facts, facts.edition.board, farsighted
        self._reaches = [(army, reach(self.board, army.city)) for army in facts.armies]
        self.prizes = self._prizes()
        self.wards = self._wards()
        self._posts: dict[tuple[City, Power, int], Post] = {}
        self._openings: dict[tuple[Power, int], list[float]] = {}

    def _prizes(self) -> list[Prize]:
        facts, own, prizes, rivalled = self.facts, self.facts.powers[0], [], 0
        for city in facts.rivals:
            rivalled |= reach(self.board, city)
        for enemy in facts.sides.enemies[own]:
            for city in members(facts.control[enemy]):
                roads = self.board.distances(city)
                protectors = tuple(
                    army
                    for army in facts.armies
                    if army.power in facts.sides.partners[enemy]
                    and roads[army.city] <= PROTECTION_RANGE
                )
                if worth := worth_between(facts, city, own, enemy) * self._urgency(city):
                    contested = bool(rivalled >> city & 1 and not protectors)
                    prizes.append(Prize(city, worth, protectors, contested))
        return prizes

    def _urgency(self, fortress: City) -> float:
        """What the enemy will soon protect comes first. The rest can be taken later."""
        facts, roads = self.facts, self.board.distances(fortress)
        remoteness = min((roads[army.city] for army in facts.armies), default=0)
        time_left = 1 - (facts.turn - 1) / (facts.edition.turns - 1)
        waiting = weights.CAN_WAIT * max(0, remoteness - weights.OUT_OF_THE_WAY) * time_left
        return max(weights.WAITS_AT_MOST, 1 - waiting)

    def _wards(self) -> list[Ward]:
        facts, wards = self.facts, []
        share = temper_of(facts).vigilance
        for power in facts.powers if facts.armies else ():
            for city in members(facts.control[power]):
                roads = self.board.distances(city)
                loss = share * max(
                    worth_between(facts, city, power, army.power) * weights.DANGER[roads[army.city]]
                    for army in facts.armies
                )
                nearest = min(roads[army.city] for army in facts.armies)
                if loss > weights.HOME_FORTRESS / 2:
                    wards.append(Ward(city, loss, nearest <= weights.IMMINENT))
        return wards

    def post(self, city: City, power: Power, troops: int) -> Post:
        post = self._posts.get((city, power, troops))
        if post is None:
            post = self._posts[city, power, troops] = self._post(city, power, troops)
        return post

    def _post(self, city: City, power: Power, troops: int) -> Post:
        facts, roads = self.facts, self.board.distances(city)
        foes = tuple(army for army in facts.armies if roads[army.city] == 1)
        beaten, risk = self._assault(city, power, troops) if self._wary else (0.0, 0.0)
        points = facts.holding(power, city).points
        for foe in foes:
            odds = forecast(troops, points, foe.troops, facts.defence(foe)).odds
            beaten, risk = 1 - odds * (1 - beaten / 2), risk / 2  # One of the two will have left.
        prospects = [
            opening * _prospect(prize, roads[prize.city])
            for prize, opening in zip(self.prizes, self._opening(power, troops), strict=True)
        ]
        gaps = [_gap(ward, roads[ward.city], beaten) for ward in self.wards]
        return Post(foes, risk, prospects, gaps)

    def _assault(self, city: City, power: Power, troops: int) -> tuple[float, float]:
        """The odds of losing to the worst attack that could come, and the cost of them all."""
        facts, temper, assailants = self.facts, temper_of(self.facts), self._assailants(city)
        points = facts.holding(power, city).points
        beaten = risk = 0.0
        for group in assailants:
            worst = min(
                (
                    forecast(troops, points, joined(army, group), self._best_suit(army, cities))
                    for army, cities in group
                ),
                key=lambda each: each.value,
            )
            beaten = max(beaten, 1 - worst.odds)
            risk += temper.caution * worst.risk + temper.dread * worst.rout
        if not assailants and facts.armies:
            # Nobody can come yet, but the suit will matter when he does.
            army = min(facts.armies, key=lambda army: self.board.distances(city)[army.city])
            later = forecast(troops, points, army.troops, facts.holding(army.power, city))
            beaten = (1 - later.odds) * weights.SOME_DAY
        return beaten, risk

    def _assailants(self, city: City) -> list[list[tuple[Army, Cities]]]:
        """By side, each with the cities from which it could attack."""
        around = self.board.next_to[city]
        assailants: dict[Power, list[tuple[Army, Cities]]] = {}
        for army, cities in self._reaches:
            if cities & around:
                patron = self.facts.sides.patron[army.power]
                assailants.setdefault(patron, []).append((army, cities & around))
        return list(assailants.values())

    def _best_suit(self, army: Army, cities: Cities) -> Holding:
        suits = {self.board.suits[city]: city for city in members(cities)}
        points, doubt = max(self.facts.holding(army.power, city) for city in suits.values())
        return Holding(round(points + weights.CHOICE_OF_SUIT * doubt * (len(suits) - 1)), doubt)

    def _opening(self, power: Power, troops: int) -> list[float]:
        """What each prize is worth to such a force, given who protects it."""
        if (power, troops) not in self._openings:
            facts = self.facts
            odds = {army: self._best_odds(power, troops, army) for army in facts.armies}
            share = temper_of(facts).ambition
            opening = self._openings[power, troops] = []
            for _, worth, protectors, _ in self.prizes:
                for army in protectors:
                    worth *= self.protected + self.beatable * odds[army]
                opening.append(share * worth)
        return self._openings[power, troops]

    def _best_odds(self, power: Power, troops: int, army: Army) -> float:
        facts = self.facts
        points = max(facts.holding(power, city).points for city in self.board.neighbours[army.city])
        return forecast(troops, points, army.troops, facts.defence(army)).odds


def joined(army: Army, group: list[tuple[Army, Cities]]) -> int:
    """Its troops, with half of those that could come to form a stack with it."""
    if len(army.force) > 1:
        return army.troops
    others = [other.troops // len(other.force) for other, _ in group if other is not army]
    return army.troops + max(others, default=0) // 2


def _prospect(prize: Prize, roads: int) -> float:
    if prize.contested:
        return weights.PROSPECT[roads] * (weights.FORESTALLED if roads else weights.OCCUPIED)
    return weights.PROSPECT[roads]


def _gap(ward: Ward, roads: int, beaten: float) -> float:
    if roads <= PROTECTION_RANGE:
        return weights.ALWAYS_AT_RISK + (1 - weights.ALWAYS_AT_RISK) * (
            beaten * weights.DRIVEN_OFF[roads] * (1 - weights.TOO_LATE)
        )
    help_ = weights.TOO_LATE if ward.imminent else weights.IN_TIME
    return 1 - help_ * (1 - beaten / 2) * weights.EACH_ROAD_FURTHER ** (roads - PROTECTION_RANGE)
