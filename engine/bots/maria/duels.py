"""A duel of cards played out by rules of thumb, against hands that the enemy may hold."""

from collections.abc import Collection, Sequence
from itertools import cycle
from typing import NamedTuple, TypeAlias

from engine.maria.cards import RESERVE, RESERVE_VALUE, Card

Hand: TypeAlias = tuple[int, ...]
"""The values that can be played in one suit, lowest first."""

WILD = 13  # A Reserve among the values of a suit: it sorts last, and is dearest to spend.
A_CARD_IN_A_SUIT = 1.8  # What an unknown card is likely to count in a given suit.
_CHEAP = 2  # So many behind is a defeat that a side may settle for.
_REASSURANCE = 0.7  # How much less a side fears, for each point that the other has played.


class Manner(NamedTuple):
    """How a side is supposed to play out a duel."""

    nerve: int  # How many points short of the enemy it may feel, and still fight on.
    heavy: bool  # Whether it plays its greatest card, and not the least that draws level.


MANNERS = Manner(-99, False), Manner(0, True), Manner(6, False), Manner(99, True)
# In self-play a side that can still get ahead does so nine times in ten.
_ENEMY_MANNERS = Manner(14, True), Manner(5, False), Manner(30, True), Manner(12, False)


class Ending(NamedTuple):
    margin: int  # By which it wins, or below zero loses.
    spent: int  # In points, with a Reserve as `WILD`.
    enemy_spent: int


def hand_of(cards: Collection[Card], suit: str) -> Hand:
    playable = [card for card in cards if card.suit in (suit, RESERVE)]
    return tuple(sorted([WILD if card.suit == RESERVE else card.value for card in playable]))


def points_in(cards: Sequence[int]) -> int:
    return sum(cards) - (WILD - RESERVE_VALUE) * cards.count(WILD)


def endings(
    hand: Hand, enemies: tuple[Hand, ...], lead: int, *, to_play: bool, manner: Manner, size: float
) -> list[Ending]:
    """One for each of the enemy's hands. `to_play` says who has the right at a level score.

    The enemy sees only the `size` of the whole hand.
    """
    theirs = [points_in(each) for each in enemies]
    own, fear, found = points_in(hand), sum(theirs) / len(theirs), []
    first = int(lead > 0 or (not lead and not to_play))
    for enemy, points, enemy_manner in zip(enemies, theirs, cycle(_ENEMY_MANNERS), strict=False):
        hands, manners, spent = (list(hand), list(enemy)), (manner, enemy_manner), [0, 0]
        left, fears = [own, points], [fear, A_CARD_IN_A_SUIT * size]
        side, behind = first, abs(lead)
        while True:
            nerve, heavy = manners[side]
            outgunned = left[side] - behind + nerve < fears[side]
            card, counts = _next_card(hands[side], behind, outgunned=outgunned, heavy=heavy)
            if not card:
                break
            hands[side].remove(card)
            spent[side] += card
            left[side] -= counts
            fears[1 - side] -= _REASSURANCE * counts
            behind -= counts
            if behind <= 0:
                side, behind = 1 - side, -behind
        found.append(Ending(behind if side else -behind, *spent))
    return found


def _next_card(hand: list[int], behind: int, *, outgunned: bool, heavy: bool) -> tuple[int, int]:
    """A rule of thumb: the card and what it counts for, or zeros to pass."""
    if not hand or (hand[0] == WILD and not behind):
        return 0, 0
    if outgunned and behind:
        if behind <= _CHEAP:
            return 0, 0
        for card in reversed(hand):
            if card != WILD and 0 < behind - card <= _CHEAP:
                return card, card
        if hand[-1] == WILD and behind <= RESERVE_VALUE + 1:
            return WILD, behind - 1
    if heavy and hand[0] != WILD:
        *lesser, card = hand[: len(hand) - hand.count(WILD)]
        if card - behind <= _CHEAP:  # A lesser card first keeps the right, and widens the lead.
            card = max((each for each in lesser if each < behind), default=card)
        return card, card
    for card in hand:
        if card >= behind:
            return card, RESERVE_VALUE if card == WILD else card
    return hand[-1], RESERVE_VALUE if hand[-1] == WILD else hand[-1]
