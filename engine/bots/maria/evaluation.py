"""How good it would be to end the movement phase with the pieces laid out so."""

from functools import lru_cache
from itertools import compress
from operator import eq, mul
from typing import NamedTuple

from engine.bots.maria import weights
from engine.bots.maria.facts import Army, Facts, Holding
from engine.bots.maria.logistics import Logistics, Train
from engine.bots.maria.odds import forecast
from engine.bots.maria.stakes import is_defender, temper_of
from engine.bots.maria.survey import Post, Survey
from engine.maria.board import Cities, City, set_of
from engine.maria.edition import Piece
from engine.maria.powers import Power
from engine.maria.state import State


class Layout(NamedTuple):
    cities: tuple[City, ...]  # Of each of `Facts.generals`.
    trains: tuple[Train, ...]
    deeds: Cities  # The enemy fortresses that a general has stepped out of,
    captures: Cities = 0  # and the enemy trains taken.


class Posted(NamedTuple):
    city: City
    commander: Piece
    troops: int
    post: Post


def layout_of(state: State, facts: Facts) -> Layout:
    return Layout(
        tuple(state.at[general.number] for general in facts.generals),
        tuple(
            Train(train.power, state.at[train.number], not state.has_moved(train))
            for train in facts.trains
        ),
        set_of(city for city, _ in state.questions),
    )


class Evaluation:
    """It remembers what it has worked out, all of which follows from the facts alone."""

    surveyor = Survey

    def __init__(self, facts: Facts, *, farsighted: bool) -> None:
        self.facts, self.farsighted = facts, farsighted
        self._survey = self.surveyor(facts, farsighted=farsighted)
        self._logistics = Logistics(facts, farsighted=farsighted)
        self._losses = [ward.loss for ward in self._survey.wards]
        self._race = next((race for race in facts.races if race.power in facts.powers), None)
        self._last_chance = facts.turn == facts.edition.turns and not is_defender(facts)
        self._values: dict[Layout, float] = {}

    def fronts(self, deeds: Cities) -> Cities:
        """The cities from which the protectors of these fortresses can be attacked."""
        cities = 0
        for prize in self._survey.prizes if deeds else ():
            for army in prize.protectors if deeds >> prize.city & 1 else ():
                cities |= self._survey.board.next_to[army.city]
        return cities

    def value(self, layout: Layout) -> float:
        value = self._values.get(layout)
        if value is None:
            value = self._values[layout] = self._value(layout)
        return value

    def _value(self, layout: Layout) -> float:
        forces = self._forces(layout.cities)
        value, beaten = self._battles(forces)
        conquests, still_open = self._conquests(layout.deeds, beaten if self.farsighted else {})
        future = self._prospects(forces, still_open) - self._exposure(forces)
        future += sum([force.post.risk for force in forces]) + self._booty(layout.captures)
        future -= self._logistics.cost(layout.cities, layout.trains)
        return conquests + (value + future) * (weights.AFTER_THE_END if self._last_chance else 1)

    def _forces(self, cities: tuple[City, ...]) -> list[Posted]:
        stacks: dict[City, tuple[Piece, int]] = {}
        for general, troops, city in zip(
            self.facts.generals, self.facts.troops, cities, strict=True
        ):
            if city in stacks:
                other, more = stacks[city]
                stacks[city] = self._commander(other, general, city), troops + more
            else:
                stacks[city] = general, troops
        post = self._survey.post
        return [
            Posted(city, general, troops, post(city, general.power, troops))
            for city, (general, troops) in stacks.items()
        ]

    def _commander(self, one: Piece, other: Piece, city: City) -> Piece:
        """M8.8: between equals, the one with the better cards."""
        return max(one, other, key=lambda each: (-each.rank, self.facts.holding(each.power, city)))

    def _battles(self, forces: list[Posted]) -> tuple[float, dict[Army, float]]:
        """What this phase's battles are worth, and the odds that each enemy is beaten."""
        facts, temper, value = self.facts, temper_of(self.facts), 0.0
        beaten: dict[Army, float] = {}
        spent: dict[tuple[Power, str], int] = {}
        for city, commander, troops, post in forces:
            standing = 1.0
            for foe in post.foes:
                suits = facts.edition.board.suits
                ours, theirs = (commander.power, suits[city]), (foe.power, suits[foe.city])
                points = max(0, facts.holding(commander.power, city).points - spent.get(ours, 0))
                mean, doubt = facts.defence(foe)
                mean = max(0, mean - spent.get(theirs, 0))
                odds, worth, _, rout = forecast(troops, points, foe.troops, Holding(mean, doubt))
                fought = standing * (1 - beaten.get(foe, 0.0))
                beaten[foe] = beaten.get(foe, 0.0) + fought * odds
                standing -= fought * (1 - odds)
                played = round(fought * weights.COMMITTED * min(points, mean))
                value += (
                    fought * (temper.zeal * worth + temper.dread * rout) + temper.attrition * played
                )
                spent[ours] = spent.get(ours, 0) + played
                spent[theirs] = spent.get(theirs, 0) + played
        return value, beaten

    def _conquests(self, deeds: Cities, beaten: dict[Army, float]) -> tuple[float, list[float]]:
        """What is taken in this stage, and for each prize the odds that it is not."""
        prizes, race = self._survey.prizes, self._race
        value, still_open, scoring = 0.0, [1.0] * len(prizes), []
        for place, (city, worth, protectors, _) in enumerate(prizes if deeds else ()):
            if deeds >> city & 1:
                odds, roads = 1.0, self._survey.board.distances(city)
                for army in protectors:
                    odds *= beaten.get(army, 0.0) * weights.DRIVEN_OFF[roads[army.city]]
                value += odds * worth
                still_open[place] -= odds
                if race and race.objectives >> city & 1:
                    scoring.append(odds)
        if race and 0 < race.missing <= len(scoring):
            value += weights.VICTORY * sorted(scoring)[-race.missing]
        return value, still_open

    def _prospects(self, forces: list[Posted], still_open: list[float]) -> float:
        """Each prize counts for the force that is best placed to take it."""
        if not (forces and still_open):
            return 0.0
        rows = [force.post.prospects for force in forces]
        if min(still_open) < 1:
            rows = [list(map(mul, row, still_open)) for row in rows]
        best, value = list(map(max, *rows)) if len(rows) > 1 else rows[0], 0.0
        for force, row in zip(forces, rows, strict=True):
            own = sorted(compress(row, map(eq, row, best)), reverse=True)
            worth = max(sum(map(mul, own, weights.NEXT_IN_LINE)), weights.SUPPORT * max(row))
            face_down = self.facts.face_down >> force.commander.number & 1
            value += worth * weights.FACE_DOWN if face_down else worth
        return value

    def _exposure(self, forces: list[Posted]) -> float:
        losses = self._losses
        for force in forces:
            losses = list(map(mul, losses, force.post.gaps))
        return sum(losses)

    def _booty(self, captures: Cities) -> float:
        facts, value = self.facts, 0.0
        for city, power in facts.enemy_trains if captures else ():
            if captures >> city & 1:
                home = facts.homes[power]
                abroad = sum(
                    general.power is power and not home >> army.city & 1
                    for army in facts.armies
                    for general in army.force
                )
                value += weights.TRAIN + weights.DEPENDANT * abroad
        return value


@lru_cache(maxsize=4)
def evaluation_of(facts: Facts, *, farsighted: bool) -> Evaluation:
    """Kept from one call of a bot to the next, since a move takes several."""
    return Evaluation(facts, farsighted=farsighted)
