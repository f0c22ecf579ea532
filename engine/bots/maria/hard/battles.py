"""What one battle is worth before it begins, to the attacker or to the defender."""

from collections.abc import Callable
from typing import NamedTuple

from engine.bots.maria.duel import points_in
from engine.bots.maria.facts import SUIT_NUMBERS, Army, Facts
from engine.bots.maria.hard import weights
from engine.bots.maria.hard.beliefs import Beliefs, Hand
from engine.bots.maria.hard.playouts import Prospect, dread_of, prospects
from engine.bots.maria.hard.prices import Prices
from engine.bots.maria.stakes import worth_between
from engine.core.bits import members
from engine.maria.board import City
from engine.maria.conquest import PROTECTION_RANGE
from engine.maria.powers import Power

_AS_GOOD_AS_GONE = 8  # A retreat of so many roads.
_FEELS_STRONGER = 2  # An enemy attacks boldly though he expects to be so many points short.
_HALF_A_CARD = 3
_FORTRESSES_AT_HAND = 3


class Insight(NamedTuple):
    """What `hard` brings to a plan besides the facts."""

    prices: Prices
    beliefs: Beliefs
    hands: tuple[tuple[Hand, ...], ...]  # Its own, for each power and suit.
    sizes: tuple[int, ...]  # Of every hand,
    incomes: tuple[int, ...]  # and what each power draws before it next attacks.
    tried: int  # How many hands of the enemy a battle is played out against.


class Fighter(NamedTuple):
    """One of its own forces, as far as a battle depends on it."""

    power: Power
    suit: str
    troops: int
    spent: int = 0  # The points of its suit that other battles will have taken.


class Clash(NamedTuple):
    value: float  # Without the fortresses that hang on it.
    rout: float  # The part of that which is worse than a cheap defeat.
    won: float
    lost: float
    prospect: Prospect


def presence(facts: Facts, city: City, one: Power, other: Power) -> float:
    """What it is worth, to either of two enemies, that a force stays on this city."""
    held = 0
    for power in (*facts.sides.partners[one], *facts.sides.partners[other]):
        held |= facts.control[power]
    near = members(held & facts.edition.board.within(city, PROTECTION_RANGE))
    worths = sorted([worth_between(facts, fortress, one, other) for fortress in near])
    return weights.PRESENCE * sum(worths[-_FORTRESSES_AT_HAND:])


def absence(margin: int, troops: int) -> float:
    """The share of its presence that a force loses by giving up so far behind."""
    return 1.0 if margin >= troops else margin / _AS_GOOD_AS_GONE


class Battles:
    def __init__(self, facts: Facts, insight: Insight) -> None:
        self._facts, self._insight = facts, insight
        self._results: dict[tuple[Power, int, Army, int], float] = {}
        self._defences: dict[tuple[Fighter, Army, int, frozenset[str], tuple[int, ...]], Clash] = {}

    def attack(
        self,
        force: Fighter,
        foe: Army,
        stake: Callable[[int], float],
        spent: int,
        *,
        cornered: bool,
    ) -> Clash:
        """`stake` is what each margin adds. The foe has `spent` points on other battles."""
        insight, suit = self._insight, self._facts.edition.board.suits[foe.city]
        hands = insight.beliefs.hands(foe.power, frozenset([suit]), insight.tried)
        hands = tuple([_less(hand, spent) for hand in hands]) if spent else hands
        dread = dread_of(insight.sizes[force.power])
        ways = prospects(self._hand(force), hands, force.troops - foe.troops, dread)
        if cornered:
            ways = tuple(
                way._replace(margins=tuple((foe.troops if m > 0 else m, p) for m, p in way.margins))
                for way in ways
            )
        return self._best(ways, force, foe, stake)

    def defence(
        self, force: Fighter, foe: Army, troops: int, suits: frozenset[str], stakes: tuple[int, ...]
    ) -> Clash:
        """Against so many troops, who may come by the best of these suits or stay away.

        `stakes` are what is lost by a retreat of 1, 2 and more roads.
        """
        key, insight = (force, foe, troops, suits, stakes), self._insight

        def stake(margin: int) -> float:
            return -stakes[min(-margin, len(stakes)) - 1] if margin < 0 else 0.0

        if key not in self._defences:
            draws = insight.incomes[foe.power]
            hands = insight.beliefs.hands(foe.power, suits, insight.tried, draws)
            lead, dread = force.troops - troops, dread_of(insight.sizes[force.power])
            needed = lead + dread - _FEELS_STRONGER
            odds = [weights.BOLD if points_in(each) >= needed else weights.WARY for each in hands]
            ways = prospects(self._hand(force), hands, lead, dread, tuple(odds))
            self._defences[key] = self._best(ways, force, foe._replace(troops=troops), stake)
        return self._defences[key]

    def _hand(self, force: Fighter) -> Hand:
        return _less(self._insight.hands[force.power][SUIT_NUMBERS[force.suit]], force.spent)

    def _best(
        self, ways: tuple[Prospect, ...], force: Fighter, foe: Army, stake: Callable[[int], float]
    ) -> Clash:
        point, rated = self._insight.prices.point, []
        cheap = weights.ROUT * self._insight.prices.troop[force.power]
        for way in ways:
            value = -point[force.power] * way.spent - point[foe.power] * way.enemy_spent
            won = lost = more = rout = 0.0
            for margin, odds in way.margins:
                result = self._result(force, foe, margin)
                value, rout = value + odds * result, rout + odds * min(0.0, result + cheap)
                more += odds * stake(margin)
                if margin > 0:
                    won += odds
                elif margin < 0:
                    lost += odds
            rated.append((value + more, Clash(value, rout, won, lost, way)))
        return max(rated)[1]

    def _result(self, force: Fighter, foe: Army, margin: int) -> float:
        """What the troops and the markers of a battle come to."""
        key = force.power, force.troops, foe, margin
        if key not in self._results:
            stakes, prices, value = self._facts.stakes, self._insight.prices, 0.0
            assert stakes
            if margin > 0:
                value += prices.defeat(foe.power, margin, foe.troops, len(foe.force))
                value += stakes.defeat(foe.power, force.power, margin, foe.troops)
            elif margin < 0:
                value -= prices.defeat(force.power, -margin, force.troops)
                value -= stakes.defeat(force.power, foe.power, -margin, force.troops)
            self._results[key] = value
        return self._results[key]


def _less(hand: Hand, spent: int) -> Hand:
    """What is left when its greatest cards have gone."""
    while hand and spent > _HALF_A_CARD:
        hand, spent = hand[:-1], spent - hand[-1]
    return hand
