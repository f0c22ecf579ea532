"""A duel as a hint judges it: all the cards that a side plays before the right passes, each such
exchange rated by how the whole battle then ends."""

from collections.abc import Iterator
from typing import NamedTuple

from engine.bots.analysis import Run
from engine.bots.maria.beliefs import beliefs_of
from engine.bots.maria.deliberation import Deliberation
from engine.bots.maria.duels import MANNERS, WILD, Ending, Hand, endings, hand_of
from engine.bots.maria.fighting import stakes_of
from engine.core.contract import PASS, Option
from engine.maria.cards import RESERVE, RESERVE_VALUE
from engine.maria.combat import card_in

_HANDS_AT_A_GLANCE = 12
_MOST_TRIED = 60
_PLAY = "play "


class Exchange(NamedTuple):
    worth: float  # The log odds of winning the game.
    endings: tuple[Ending, ...]  # Equally likely. Their points are those spent after it.


def cards_of(run: Run) -> Run:
    """Without an Armament and what follows it."""
    return run[: next((at for at, it in enumerate(run) if not it.startswith((_PLAY, PASS))), None)]


def _cost(option: Option) -> int:
    card, value = card_in(option)
    return WILD if card.id == RESERVE else value


class Exchanges:
    def __init__(self, thought: Deliberation) -> None:
        state, battle = thought.state, thought.state.battle
        assert battle
        own, enemy = battle.sides[battle.right], battle.sides[1 - battle.right]
        suits, cards = state.board.suits, state.hands[own.power]
        self._behind, self._size, self._hands = battle.behind, len(cards), thought.skill.hands
        self._hand, self._stakes = hand_of(cards, suits[own.city]), stakes_of(thought, battle)
        self._plays = {c.value: f"{_PLAY}{c.id}" for c in cards if c.suit == suits[own.city]}
        self._may_pass = PASS in thought.options
        self._beliefs, self._foe = (
            beliefs_of(state, thought.seats),
            (enemy.power, suits[enemy.city]),
        )
        self._spent = [
            sum([WILD if card.id == RESERVE else value for card, value in side.played])
            for side in (own, enemy)
        ]

    def best(self, count: int) -> list[Run]:
        """At a glance, and one for each score that they leave. Giving up at once is among them."""
        runs = sorted(self._runs((), self._hand, self._behind), key=len)[:_MOST_TRIED]
        by_score: dict[int, Run] = {}
        for run in sorted(runs, key=lambda each: -self.rated(each, _HANDS_AT_A_GLANCE).worth):
            by_score.setdefault(sum(card_in(each)[1] for each in run if each != PASS), run)
        found = [*by_score.values()][:count]
        return [*found, (PASS,)] if self._may_pass and (PASS,) not in found else found

    def _runs(self, begun: Run, hand: Hand, behind: int, least: int = 0) -> Iterator[Run]:
        """Each set of cards once: those that keep the right come in rising order."""
        if behind or self._may_pass:
            yield *begun, PASS
        for card in dict.fromkeys(hand):
            if card == WILD:
                values = {behind - 1, behind, behind + 1, RESERVE_VALUE}
                for value in sorted(values.intersection(range(1, RESERVE_VALUE + 1))):
                    if value >= behind - 1:
                        last = (PASS,) if value < behind else ()
                        yield *begun, f"{_PLAY}{RESERVE} {value}", *last
                if behind <= RESERVE_VALUE + 1:
                    continue
            elif card < least:
                continue
            play = self._plays.get(card, f"{_PLAY}{RESERVE} {RESERVE_VALUE}")
            if (left := behind - (RESERVE_VALUE if card == WILD else card)) > 0:
                yield from self._runs((*begun, play), _without(hand, card), left, card)
            else:
                yield *begun, play

    def rated(self, run: Run, hands: int = 0) -> Exchange:
        """One that stops short of the right passing is played on by rules of thumb."""
        hand, lead, spent = self._hand, -self._behind, 0
        for option in (each for each in run if each != PASS):
            hand, spent = _without(hand, _cost(option)), spent + _cost(option)
            lead += card_in(option)[1]
        ways = [[Ending(lead, 0, 0)]]
        if run[-1] != PASS:
            enemies = self._beliefs.hands(*self._foe, hands or self._hands)
            ways = [
                endings(hand, enemies, lead, to_play=False, manner=manner, size=self._size)
                for manner in MANNERS
            ]
        before = self._spent[0] + spent, self._spent[1]
        worth, best = max([(self._stakes.log_odds(each, before), each) for each in ways])
        return Exchange(worth, tuple(best))


def _without(hand: Hand, card: int) -> Hand:
    place = hand.index(card)
    return hand[:place] + hand[place + 1 :]
