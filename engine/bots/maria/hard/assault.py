"""The attacks that a layout must make, one after another, and the fortresses that they free."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cache
from typing import NamedTuple

from engine.bots.maria.facts import Army, Facts
from engine.bots.maria.hard import weights
from engine.bots.maria.hard.battles import Battles, Clash, Fighter, absence, presence
from engine.bots.maria.survey import Prize
from engine.core.bits import members
from engine.maria.board import Board, Cities, City, set_of
from engine.maria.conquest import PROTECTION_RANGE
from engine.maria.powers import Power

_SPENT_IN_STEPS = 6  # In points, so that few battles need playing out.
_LONG_RETREAT = 7  # A longer one uncovers no more.


class Aftermath(NamedTuple):
    value: float  # Without the fortresses.
    beaten: dict[Army, float]  # The odds of each.
    uncovered: dict[tuple[Army, City], float]  # The odds that it no longer protects the fortress.
    spent: dict[tuple[Power, str], float]  # The points of each suit.

    def after(self, force: Fighter) -> Fighter:
        return force._replace(spent=self.points_gone(force.power, force.suit))

    def points_gone(self, power: Power, suit: str) -> int:
        return _SPENT_IN_STEPS * round(self.spent.get((power, suit), 0) / _SPENT_IN_STEPS)


class _Attack(NamedTuple):
    city: City
    force: Fighter
    foe: Army
    marked: Cities  # The fortresses that he protects, and that have a question mark.
    foe_spent: int


@cache
def _retreats(board: Board, loser: City, winner: City, roads: int) -> tuple[Cities, ...]:
    """What a force would protect from each end of its retreat, were the map empty (M11.3)."""
    away = board.distances(winner)
    ends = members(sum(board.rings(1 << loser, roads, 1 << winner)))
    furthest = max(away[end] for end in ends)
    return tuple(board.within(end, PROTECTION_RANGE) for end in ends if away[end] == furthest)


class Assault:
    def __init__(self, facts: Facts, battles: Battles, prizes: Sequence[Prize]) -> None:
        self._facts, self._board, self._battles = facts, facts.edition.board, battles
        self._worths = {prize.city: prize.worth for prize in prizes}
        self._guards = {
            army: set_of(prize.city for prize in prizes if army in prize.protectors)
            for army in facts.armies
        }
        self._weighed: dict[_Attack, tuple[Clash, dict[City, float]]] = {}

    def aftermath(
        self, attackers: Iterable[tuple[City, Fighter, tuple[Army, ...]]], deeds: Cities
    ) -> Aftermath:
        """M10.3: a battle is fought only if neither side has been beaten before."""
        value = 0.0
        so_far = Aftermath(0.0, defaultdict(float), defaultdict(float), defaultdict(float))
        for city, force, foes in attackers:
            standing = 1.0
            for foe in foes:
                theirs = foe.power, self._board.suits[foe.city]
                marked, gone = deeds & self._guards[foe], so_far.points_gone(*theirs)
                attack = _Attack(city, so_far.after(force), foe, marked, gone)
                if attack not in self._weighed:
                    self._weighed[attack] = self._weigh(attack)
                clash, freed = self._weighed[attack]
                fought = standing * (1 - so_far.beaten[foe])
                value, standing = value + fought * clash.value, standing - fought * clash.lost
                so_far.beaten[foe] += fought * clash.won
                points, enemy_points = clash.prospect.points
                so_far.spent[force.power, force.suit] += fought * points * weights.OVERRUN
                so_far.spent[theirs] += fought * enemy_points
                for fortress, odds in freed.items():
                    so_far.uncovered[foe, fortress] += fought * odds
        return Aftermath(value, *so_far[1:])

    def _weigh(self, attack: _Attack) -> tuple[Clash, dict[City, float]]:
        city, force, foe, marked, foe_spent = attack
        facts, board = self._facts, self._board
        ours, theirs = (presence(facts, each, force.power, foe.power) for each in (city, foe.city))
        cornered = not board.next_to[foe.city] & ~facts.strangers & ~(1 << city)  # M11.4

        def worth(fortresses: Cities) -> float:
            return sum([self._worths[each] for each in members(fortresses)])

        def freed(margin: int) -> Cities:
            if margin <= 0 or margin >= foe.troops or cornered or not marked:
                return marked if margin > 0 else 0
            ends = _retreats(board, foe.city, city, min(margin, _LONG_RETREAT))
            return max([marked & ~protected for protected in ends], key=worth)

        def ground(margin: int) -> float:
            if margin <= 0:
                return -absence(-margin, force.troops) * ours
            return absence(foe.troops if cornered else margin, foe.troops) * theirs

        clash = self._battles.attack(
            force, foe, lambda m: ground(m) + worth(freed(m)), foe_spent, cornered=cornered
        )
        odds, value = defaultdict[City, float](float), clash.value
        for margin, share in clash.prospect.margins:
            value += share * ground(margin) * weights.GROUND
            for fortress in members(freed(margin)):
                odds[fortress] += share
        return clash._replace(value=value), odds
