"""What another power is likely to hold: cards are counted, and each suit is judged by its use.

A power pays with suits that it is short of, runs down those that it fights in, and stands in those
that it holds. What one hand is thought to lack, the others are thought to have.
"""

from collections import Counter
from collections.abc import Collection
from functools import cached_property, lru_cache
from math import exp
from random import Random
from typing import NamedTuple

import numpy as np

from engine.bots.maria.duels import Hand, hand_of, points_in
from engine.bots.maria.evaluation.arrays import REAL, Array
from engine.core.contract import Seat
from engine.maria.cards import DECKS, RESERVE, SUITS, Card, worth
from engine.maria.piles import pile_number, unseen_cards
from engine.maria.politics.bidding import pick_up_bids
from engine.maria.powers import ALL_POWERS, Power
from engine.maria.state import State

A_CARD = worth(DECKS[0]) / len(DECKS[0])
_KINDS = (*SUITS, RESERVE)
# What a power may show of a suit: the log odds that each adds, and the most times that it counts.
_SIGNS = {
    "played": (-0.27, 6),
    "paid": (-0.91, 1),
    "stands": (0.25, 2),
    "playing": (-0.26, 6),
    "attacks": (0.13, 1),
    "reserve": (0.03, 1),
}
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


def evidence_of(state: State, seats: Collection[Seat]) -> Evidence:
    hidden = state.hidden_from(seats)
    if state.politics.bids:
        pick_up_bids(state := state.copy(), seats)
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
                weight, most = _SIGNS[sign]
                leaning[suit] += weight * min(count, most)
            leanings.append(tuple(leaning.values()))
        if holders:
            piles.append(_Pile(tuple(cards), holders, tuple(leanings)))
    known = (state.known[each] if each in hidden else state.hands[each] for each in state.powers)
    return Evidence(tuple(piles), tuple(known))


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
            for (power, _), row in zip(pile.held, _shares(pile), strict=False):
                shares = dict(zip(_KINDS, row, strict=True))
                self._odds[power] += [(card, shares[card.suit]) for card in pile.cards]
        self._hands: dict[tuple[Power, str, int], tuple[Hand, ...]] = {}

    def expected(self, power: Power, suit: str) -> float:
        kinds = suit, RESERVE
        return sum([card.value * odds for card, odds in self._odds[power] if card.suit in kinds])

    @cached_property
    def holdings(self) -> tuple[Array, Array]:
        """By power and suit, the points with the Reserves, and their standard deviation."""
        sums = []
        for power in ALL_POWERS:
            points, variance = dict.fromkeys(_KINDS, 0.0), dict.fromkeys(_KINDS, 0.0)
            for card, odds in self._odds.get(power, ()):
                points[card.suit] += card.value * odds
                variance[card.suit] += card.value**2 * odds * (1 - odds)
            sums.append([[*points.values()], [*variance.values()]])
        by_kind = np.array(sums, REAL)
        in_battle = by_kind[..., :-1] + by_kind[..., -1:]
        return in_battle[:, 0], np.sqrt(np.maximum(0, in_battle[:, 1]))

    def hands(self, power: Power, suit: str, count: int) -> tuple[Hand, ...]:
        """So many, from weak to strong."""
        key = power, suit, count
        if key not in self._hands:
            rng = Random(count)  # The same luck at every call, so that a plan is kept to.
            cards = [each for each in self._odds[power] if each[0].suit in (suit, RESERVE)]
            drawn = [
                hand_of([card for card, odds in cards if rng.random() < odds], suit)
                for _ in range(count * _DRAWN_FOR_EACH)
            ]
            drawn.sort(key=points_in)
            self._hands[key] = tuple(drawn[_DRAWN_FOR_EACH // 2 :: _DRAWN_FOR_EACH])
        return self._hands[key]


def beliefs_of(state: State, seats: Collection[Seat]) -> Beliefs:
    return _beliefs_from(evidence_of(state, seats))


_beliefs_from = lru_cache(maxsize=8)(Beliefs)
