"""What another power is likely to hold: cards are counted, and each suit is judged by its use.

A power pays with suits that it is short of, runs down those that it fights in, and stands in those
that it holds. What one hand is thought to lack, the others are thought to have.
"""

from collections import Counter
from collections.abc import Collection, Mapping
from functools import lru_cache
from math import exp, sqrt
from random import Random
from typing import NamedTuple, TypeAlias

from engine.bots.maria.duel import playable_in, points_in
from engine.bots.maria.facts import Holding
from engine.bots.maria.hard import fitted
from engine.core.contract import Seat
from engine.maria.cards import DECKS, RESERVE, SUITS, Card
from engine.maria.piles import pile_number, unseen_cards
from engine.maria.powers import Power
from engine.maria.state import State

Hand: TypeAlias = tuple[int, ...]
"""The values that can be played in one suit, lowest first."""

_KINDS = (*SUITS, RESERVE)
# What a power may show of a suit, each with the most times that it counts.
SIGNS = {"played": 6, "paid": 1, "stands": 2, "playing": 6, "attacks": 1, "reserve": 1}
_BALANCING = 6
_DRAWN_FOR_EACH = 5  # Hands that are drawn for each one that is kept.


class _Pile(NamedTuple):
    """The unseen cards that were last in one pile."""

    cards: tuple[Card, ...]
    held: tuple[tuple[Power, int], ...]  # How many of them each hidden hand has,
    leanings: tuple[tuple[float, ...], ...]  # and how far it leans to each suit.


class Evidence(NamedTuple):
    """All of it is public, or in the seat's own hands, so no redeal changes it."""

    piles: tuple[_Pile, ...]
    known: tuple[tuple[Card, ...], ...]


def hand_of(cards: Collection[Card], suit: str) -> Hand:
    return tuple(playable_in(suit, cards))


def evidence_of(
    state: State, seats: Collection[Seat], weights: Mapping[str, float] | None = None
) -> Evidence:
    weights = weights or fitted.tables()["beliefs"]
    hidden = state.hidden_from(seats)
    unseen = unseen_cards(state, seats)
    held = {each: Counter([pile_number(state, c) for c in state.hands[each]]) for each in hidden}
    for power in hidden:
        for card in state.known[power]:
            unseen[pile_number(state, card)].remove(card)
            held[power][pile_number(state, card)] -= 1
    piles = []
    for number, cards in sorted(unseen.items()):
        holders = tuple([(power, held[power][number]) for power in hidden if held[power][number]])
        leanings = []
        for power, _ in holders:
            leaning = dict.fromkeys(_KINDS, 0.0)
            for (sign, suit), count in _signs(state, power, number).items():
                leaning[suit] += weights[sign] * min(count, SIGNS[sign])
            leanings.append(tuple(leaning.values()))
        piles.append(_Pile(tuple(cards), holders, tuple(leanings)))
    return Evidence(tuple(piles), state.known)


def _signs(state: State, power: Power, pile: int) -> Counter[tuple[str, str]]:
    """What the power has shown of each suit since it could have drawn from this pile."""
    suits = state.board.suits
    signs = Counter(
        [
            ("played" if in_battle else "paid", suit)
            for suit, in_battle, since in state.outlays[power]
            if since >= pile and suit != RESERVE
        ]
    )
    for city, force in state.forces.items():
        if force[0].power is power and force[0].rank and suits[city]:
            signs["stands", suits[city]] += 1
    for place, side in enumerate(state.battle.sides if state.battle else ()):
        if side.power is power:
            suit = suits[side.city]
            plain = sum(card.suit == suit for card, _ in side.played)
            signs["played", suit] = max(0, signs["played", suit] - plain)
            signs["playing", suit], signs["attacks", suit] = plain, not place
            signs["reserve", suit] = len(side.played) - plain
    return signs


def _shares(pile: _Pile) -> list[list[float]]:
    """For each holder and suit, the odds that he has a given card. The last is the pile itself."""
    counts = [sum([card.suit == kind for card in pile.cards]) for kind in _KINDS]
    sizes = [size for _, size in pile.held]
    sizes.append(len(pile.cards) - sum(sizes))
    rows = [[exp(each) for each in row] for row in (*pile.leanings, (0,) * len(_KINDS))]
    for _ in range(_BALANCING):
        for place, size in enumerate(sizes):
            total = sum([odds * count for odds, count in zip(rows[place], counts, strict=True)])
            rows[place] = [odds * size / total if total else 0.0 for odds in rows[place]]
        totals = [sum(column) for column in zip(*rows, strict=True)]
        rows = [[odds / total for odds, total in zip(row, totals, strict=True)] for row in rows]
    return rows


class Beliefs:
    def __init__(self, evidence: Evidence) -> None:
        self._odds: dict[Power, list[tuple[Card, float]]] = {
            power: [(card, 1.0) for card in known]
            for power, known in zip(Power, evidence.known, strict=False)
        }
        for pile in evidence.piles:
            for (power, _), row in zip(pile.held, _shares(pile) if pile.held else (), strict=False):
                shares = dict(zip(_KINDS, row, strict=True))
                self._odds[power] += [(card, shares[card.suit]) for card in pile.cards]
        self._holdings: dict[Power, tuple[Holding, ...]] = {}
        self._hands: dict[tuple[Power, frozenset[str], int, int], tuple[Hand, ...]] = {}

    def expected(self, power: Power, suit: str) -> float:
        kinds = suit, RESERVE
        return sum([card.value * odds for card, odds in self._odds[power] if card.suit in kinds])

    def holdings(self, power: Power) -> tuple[Holding, ...]:
        if power not in self._holdings:
            found = []
            for suit in SUITS:
                cards = [each for each in self._odds[power] if each[0].suit in (suit, RESERVE)]
                variance = sum([card.value**2 * odds * (1 - odds) for card, odds in cards])
                points = round(self.expected(power, suit))
                found.append(Holding(points, round(sqrt(max(0.0, variance)))))
            self._holdings[power] = tuple(found)
        return self._holdings[power]

    def hands(
        self, power: Power, suits: frozenset[str], count: int, draws: int = 0
    ) -> tuple[Hand, ...]:
        """So many, from weak to strong, in the best of these suits and after so many draws."""
        key = power, suits, count, draws
        if key not in self._hands:
            rng = Random(count)  # The same luck at every call, so that a plan is kept to.
            cards = [each for each in self._odds[power] if each[0].suit in (*suits, RESERVE)]
            drawn = []
            for _ in range(count * _DRAWN_FOR_EACH):
                hand = [card for card, odds in cards if rng.random() < odds]
                hand += rng.sample(DECKS[0], draws) if draws else ()
                each = (hand_of(hand, suit) for suit in suits)
                drawn.append(max([(points_in(hand), hand) for hand in each]))
            kept = sorted(drawn)[_DRAWN_FOR_EACH // 2 :: _DRAWN_FOR_EACH]
            self._hands[key] = tuple([hand for _, hand in kept])
        return self._hands[key]


@lru_cache(maxsize=4)
def beliefs_from(evidence: Evidence) -> Beliefs:
    return Beliefs(evidence)
