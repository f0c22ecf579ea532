"""The duel of cards: each play is tried against hands that the enemy may hold."""

from collections import Counter
from collections.abc import Collection, Sequence
from itertools import cycle
from random import Random
from typing import NamedTuple

from engine.bots.maria import weights
from engine.bots.maria.facts import Facts
from engine.bots.maria.odds import cost_of_defeat
from engine.bots.maria.stakes import worth_between
from engine.core.bits import members
from engine.core.contract import PASS, Option, Seat
from engine.maria.battle import Side
from engine.maria.cards import RESERVE, RESERVE_VALUE, Card
from engine.maria.combat import card_in
from engine.maria.conquest import PROTECTION_RANGE, protectors
from engine.maria.piles import pile_number, unseen_cards
from engine.maria.retreat import retreat_ends
from engine.maria.state import State

_HANDS_TRIED = 24
WILD = 13  # A Reserve among the values of a suit: it sorts last, and is dearest to spend.
A_CARD_IN_A_SUIT = 1.8  # What an unknown card is likely to count in a given suit.
_CHEAP = 2  # So many behind is a defeat that a side may settle for.
_LONG_RETREAT = 5  # One that is longer is taken to uncover every fortress.


class Manner(NamedTuple):
    """How a side is supposed to play out a duel."""

    nerve: int  # How many points short of the enemy it may feel, and still fight on.
    heavy: bool  # Whether it plays its greatest card, and not the least that draws level.


_OWN_MANNERS = Manner(-99, False), Manner(0, False), Manner(12, True)
_ENEMY_MANNERS = Manner(3, True), Manner(6, False), Manner(12, True)


def plainest_play(state: State, options: tuple[Option, ...]) -> Option:
    """The least card that gets ahead, or else the greatest, until there is none."""
    assert state.battle
    plays = [(*card_in(option), option) for option in options if option != PASS]
    plays.sort(key=lambda play: (play[0].id == RESERVE, play[1]))
    ahead = [option for _, value, option in plays if value > state.battle.behind]
    return ahead[0] if ahead else max(plays, key=lambda play: play[1])[2] if plays else PASS


def best_play(state: State, facts: Facts, options: tuple[Option, ...], rng: Random) -> Option:
    battle = state.battle
    assert battle
    own, enemy = battle.sides[battle.right], battle.sides[1 - battle.right]
    hand = _playable(state, own, state.hands[own.power])
    hands = [_playable(state, enemy, each) for each in _guesses(state, facts.seats, enemy, rng)]
    held = len(state.hands[own.power])
    duel = _Duel(
        (Defeats(state, facts, own, enemy), Defeats(state, facts, enemy, own)),
        (sum(map(points_in, hands)) / len(hands), (points_in(hand) + A_CARD_IN_A_SUIT * held) / 2),
        facts.stakes.point if facts.stakes else weights.POINT,
    )

    def worth(option: Option) -> float:
        if option == PASS:
            return -duel.defeats[0].cost(battle.behind)
        card, value = card_in(option)
        played = WILD if card.id == RESERVE else value
        rest = hand[:]
        rest.remove(played)
        total = max(
            sum(
                duel.play_out((rest[:], each[:]), (manner, theirs), value, battle.behind)
                for each, theirs in zip(hands, cycle(_ENEMY_MANNERS), strict=False)
            )
            for manner in _OWN_MANNERS
        )
        return total / len(hands) - duel.point * played

    return max(options, key=worth)


def _playable(state: State, side: Side, hand: Collection[Card]) -> list[int]:
    return playable_in(state.board.suits[side.city], hand)


def playable_in(suit: str, hand: Collection[Card]) -> list[int]:
    return sorted([WILD if c.id == RESERVE else c.value for c in hand if c.suit in (suit, RESERVE)])


def points_in(cards: Sequence[int]) -> int:
    return sum(cards) - (WILD - RESERVE_VALUE) * cards.count(WILD)


def _guesses(state: State, seats: Collection[Seat], enemy: Side, rng: Random) -> list[list[Card]]:
    unseen = unseen_cards(state, seats)
    drawn = sorted(Counter(pile_number(state, card) for card in state.hands[enemy.power]).items())
    return [
        [card for number, count in drawn for card in rng.sample(unseen[number], count)]
        for _ in range(_HANDS_TRIED)
    ]


class Defeats:
    """What it would cost one side to give up, with the fortresses that its retreat uncovers."""

    def __init__(self, state: State, facts: Facts, loser: Side, winner: Side) -> None:
        self._state, self._loser, self._winner = state, loser, winner
        self._costs, self._stakes = {0: 0.0}, facts.stakes
        self._at_stake = []
        for city, _ in state.questions:
            worth = worth_between(facts, city, loser.power, winner.power)
            guards = {state.at[general.number] for general in protectors(state, city)}
            attacked = {defender for _, defender in state.battles} | {loser.city}
            if loser.city in guards and guards <= attacked:
                self._at_stake.append((city, worth / len(guards)))

    def cost(self, margin: int) -> float:
        if margin not in self._costs:
            self._costs[margin] = self._cost(margin)
            if self._stakes:
                powers = self._loser.power, self._winner.power
                self._costs[margin] += self._stakes.defeat(*powers, margin, self._loser.troops)
        return self._costs[margin]

    def _cost(self, margin: int) -> float:
        state, loser = self._state, self._loser
        everything = sum(worth for _, worth in self._at_stake)
        if margin > _LONG_RETREAT or margin >= loser.troops:
            return cost_of_defeat(margin, loser.troops) + everything
        ends = members(retreat_ends(state, loser.city, self._winner.city, margin))
        if not ends:  # M11.4
            return cost_of_defeat(loser.troops, loser.troops) + everything
        roads = state.board.distances
        return cost_of_defeat(margin, loser.troops) + max(
            sum(worth for city, worth in self._at_stake if roads(city)[end] > PROTECTION_RANGE)
            for end in ends
        )


class _Duel:
    """Side 0 is the bot's, and side 1 the enemy's."""

    def __init__(
        self, defeats: tuple[Defeats, Defeats], fears: tuple[float, float], point: float
    ) -> None:
        self.defeats, self.point = defeats, point
        self._fears = fears  # The points that each side expects the other to hold.

    def play_out(
        self, hands: tuple[list[int], ...], manners: tuple[Manner, ...], played: int, behind: int
    ) -> float:
        """What the rest of the battle is worth, after side 0 has played so many points."""
        fears = [self._fears[0], self._fears[1] - played]
        side, behind, value = int(played >= behind), abs(played - behind), 0.0
        while True:
            hand, sign = hands[side], 1 if side else -1
            outgunned = points_in(hand) - behind + manners[side].nerve < fears[side]
            card, counts = next_card(hand, behind, outgunned=outgunned, heavy=manners[side].heavy)
            if not card:
                return value + sign * self.defeats[side].cost(behind)
            hand.remove(card)
            value += sign * self.point * card
            fears[1 - side] -= counts
            behind -= counts
            if behind <= 0:
                side, behind = 1 - side, -behind


def next_card(hand: list[int], behind: int, *, outgunned: bool, heavy: bool) -> tuple[int, int]:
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
