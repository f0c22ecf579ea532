"""Which card of a hand the net would miss least."""

from collections.abc import Sequence

from engine.bots.ww2.net import FUSS, Evaluation
from engine.core.contract import DONE, Option
from engine.core.machine import subject
from engine.core.piles import without
from engine.ww2.card import Card
from engine.ww2.hand import Discard
from engine.ww2.state import Pile, State
from engine.ww2.total_war.recovering import ScoreDiscarded
from engine.ww2.total_war.steps import owes_a_discard


class Hand:
    def __init__(self, start: State, evaluation: Evaluation) -> None:
        self._start, self._evaluation = start, evaluation
        self._partings: dict[tuple[Card, int], float] = {}
        self._worths: dict[Pile, float] = {}

    def parting(self, state: State, options: Sequence[Option]) -> list[Option]:
        """Where no card need go, the worst is tried only if that could pay."""
        country = self._evaluation.country
        hand = state.hands[country]
        cards, named = {card.id: card for card in hand}, list(filter(subject, options))
        if len(options) == 1:
            return list(options)
        gains = {each: self._parting_with(cards[subject(each)], hand) for each in named}
        worst = max(gains, key=gains.__getitem__)
        if DONE not in options:
            return [worst]
        if not isinstance(state.asked[country.seat][0], Discard):
            return [DONE, worst]
        tried = [worst] if gains[worst] > FUSS or owes_a_discard(state) else []
        effects = [card.effect for card in state.statuses[country]]
        paid = [each.card_id for each in effects if isinstance(each, ScoreDiscarded)]  # W16
        return [
            DONE,
            *tried,
            *[each for each in options if subject(each) in paid and each not in tried],
        ]

    def best_to_draw(self, state: State, options: Sequence[Option]) -> Option:
        country = self._evaluation.country
        cards, hand = state.edition.cards[country], state.hands[country]
        named = filter(subject, options)
        return max(named, key=lambda each: self._worth((*hand, cards[subject(each)])))

    def _parting_with(self, card: Card, hand: Pile) -> float:
        """What losing that copy gains. It is judged once, in the first hand that holds it."""
        copy = card, hand.count(card)
        if copy not in self._partings:
            self._partings[copy] = self._worth(without(hand, card)) - self._worth(hand)
        return self._partings[copy]

    def _worth(self, hand: Pile) -> float:
        if hand not in self._worths:
            trial = self._start.copy()
            trial.hands[self._evaluation.country] = hand
            self._worths[hand] = self._evaluation.worth(trial)
        return self._worths[hand]
