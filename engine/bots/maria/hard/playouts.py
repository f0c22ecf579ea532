"""A duel of cards played out by rules of thumb, against hands that the enemy may hold."""

from functools import cache, lru_cache
from itertools import cycle
from typing import NamedTuple

from engine.bots.maria.duel import A_CARD_IN_A_SUIT, WILD, Manner, next_card, points_in
from engine.bots.maria.hard import weights
from engine.bots.maria.hard.beliefs import Hand
from engine.maria.cards import RESERVE_VALUE

FOLDING, PRUDENT, DOGGED = Manner(-99, False), Manner(0, True), Manner(99, True)
SPARING = Manner(6, False)
# In self-play a side that can still get ahead does so nine times in ten.
_ENEMY_MANNERS = Manner(14, True), Manner(5, False), Manner(30, True), Manner(12, False)
_REASSURANCE = 0.7  # How much less a side fears, for each point that the other has played.


class Ending(NamedTuple):
    margin: int  # By which it wins, or below zero loses.
    spent: float  # In points, weighted by how much they will be missed.
    enemy_spent: float
    points: tuple[int, int]  # The same two, as they are.


@cache
def missed(held: int, points: int, reserves: int) -> float:
    """The last points of a suit prevent a rout, and those of a long one may never be needed.

    A Reserve fits every suit, so it is never spare.
    """
    plain = points - RESERVE_VALUE * reserves
    return WILD * reserves + sum(
        weights.LAST_POINTS
        if left < weights.FEW
        else weights.USUAL_POINTS * min(1, weights.PLENTY / left)
        for left in range(held - plain, held)
    )


def dread_of(cards: int) -> int:
    """The points in one suit that an enemy expects of a hand of this size."""
    return round(A_CARD_IN_A_SUIT * cards)


def endings(
    hand: Hand, enemies: tuple[Hand, ...], lead: int, *, to_play: bool, manner: Manner, dread: int
) -> list[Ending]:
    """One for each of the enemy's hands. `to_play` says who has the right at a level score."""
    theirs = [points_in(each) for each in enemies]
    own, fear, found = points_in(hand), sum(theirs) / len(theirs), []
    first = int(lead > 0 or (not lead and not to_play))
    for enemy, points, enemy_manner in zip(enemies, theirs, cycle(_ENEMY_MANNERS), strict=False):
        hands, manners = (list(hand), list(enemy)), (manner, enemy_manner)
        spent, reserves = [0, 0], [0, 0]
        left, fears, side, behind = [own, points], [fear, dread], first, abs(lead)
        while True:
            nerve, heavy = manners[side]
            outgunned = left[side] - behind + nerve < fears[side]
            card, counts = next_card(hands[side], behind, outgunned=outgunned, heavy=heavy)
            if not card:
                break
            hands[side].remove(card)
            spent[side] += RESERVE_VALUE if card == WILD else card
            reserves[side] += card == WILD
            left[side] -= counts
            fears[1 - side] -= _REASSURANCE * counts
            behind -= counts
            if behind <= 0:
                side, behind = 1 - side, -behind
        ours, his = missed(own, spent[0], reserves[0]), missed(points, spent[1], reserves[1])
        found.append(Ending(behind if side else -behind, ours, his, (spent[0], spent[1])))
    return found


class Prospect(NamedTuple):
    """What comes of a battle that is fought in one manner."""

    margins: tuple[tuple[int, float], ...]  # Each with its odds.
    spent: float
    enemy_spent: float
    points: tuple[float, float]


@lru_cache(maxsize=4096)
def prospects(
    hand: Hand, enemies: tuple[Hand, ...], lead: int, dread: int, odds: tuple[float, ...] = ()
) -> tuple[Prospect, ...]:
    """Of a battle not yet begun. With `odds`, it is the enemy who may attack with each hand."""
    shares, found = [each / len(enemies) for each in odds or [1] * len(enemies)], []
    for manner in (FOLDING, PRUDENT, DOGGED):
        margins: dict[int, float] = {}
        spent = enemy_spent = points = enemy_points = 0.0
        ends = endings(hand, enemies, lead, to_play=not odds, manner=manner, dread=dread)
        for (margin, ours, theirs, played), share in zip(ends, shares, strict=True):
            margins[margin] = margins.get(margin, 0.0) + share
            spent, enemy_spent = spent + share * ours, enemy_spent + share * theirs
            points, enemy_points = points + share * played[0], enemy_points + share * played[1]
        found.append(Prospect(tuple(margins.items()), spent, enemy_spent, (points, enemy_points)))
    return tuple(found)
