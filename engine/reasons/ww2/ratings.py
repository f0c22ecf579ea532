"""How the evaluation ranks a player's cards here and now, against those that could replace them."""

from collections.abc import Iterable, Sequence

from engine.core.piles import in_id_order, without
from engine.reasons.ww2.move import Move
from engine.ww2.card import Card


def _with_hand(move: Move, hand: Iterable[Card]) -> float:
    state = move.state.copy()
    state.hands[move.you] = tuple(in_id_order(hand))
    return move.case.analyst.chance(move.case.game, state, move.case.seat)


def beside(move: Move, hand: Sequence[Card], cards: Iterable[Card]) -> dict[Card, float]:
    """The chance with each of these cards added to that hand."""
    return {card: _with_hand(move, (*hand, card)) for card in in_id_order(set(cards))}


def least_missed(move: Move, hand: Sequence[Card]) -> list[Card]:
    """The different cards of a hand, first the one that it could best do without."""
    cards = in_id_order(set(hand))
    return sorted(cards, key=lambda card: -_with_hand(move, without(tuple(hand), card)))


def worth_a_dig(move: Move) -> list[Card]:
    """The Prelude cards for which it would pay to lose the top one, the best first."""
    case, (top, *below) = move.case, move.state.prelude.decks[move.you]

    def with_deck(first: Card) -> float:
        state = move.state.copy()
        rest = in_id_order(each for each in below if each is not first)
        state.prelude.decks[move.you] = first, *rest
        return case.analyst.chance(case.game, state, case.seat)

    kept, dug = with_deck(top), {card: with_deck(card) for card in in_id_order(below)}
    return sorted((card for card in dug if dug[card] > kept), key=lambda card: -dug[card])
