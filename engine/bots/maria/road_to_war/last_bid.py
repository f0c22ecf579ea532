"""The bid of a power that has seen all the others (R23)."""

from functools import cache
from statistics import fmean

from engine.bots.maria.housekeeping import suit_uses
from engine.bots.maria.interests import Interests
from engine.bots.maria.politics import effect, favourite, price_of
from engine.core.contract import PASS, Option
from engine.maria.cards import Card
from engine.maria.politics.bidding import is_bid, tie_order
from engine.maria.politics.picking import influence, influence_of
from engine.maria.powers import Power
from engine.maria.state import State

_VALUES = range(2, 11)  # Of a card of British gold.


def last_bid(state: State, interests: Interests, power: Power) -> Option:
    """The card that is likely to buy most for its price. Outbidding a partner gains little."""
    uses = suit_uses(state, power)
    shown = {each: influence(state, each) for each in tie_order(state.edition)}

    @cache
    def prizes(pickers: tuple[Power, ...]) -> float:
        left, total = list(state.politics.offered), 0.0
        for picker in pickers:
            theirs = interests.behind(picker)
            left.sort(key=lambda card: _prize(state, theirs, card, theirs))
            total += _prize(state, interests, left.pop(), theirs)
        return total

    def prizes_with(more: int) -> float:
        points = shown | {power: shown[power] + more}
        called = sorted(filter(points.get, points), key=lambda each: -points[each])
        return prizes(tuple(called[: len(state.politics.offered)]))

    def gain(card: Card | None) -> float:
        if card is None:
            return prizes_with(0)
        own, gold = influence_of(state.edition, [card]), state.edition.rulings.british_gold
        price = price_of(interests, power, card) * uses[card.suit]
        return fmean([prizes_with(own + gold * each) for each in _VALUES]) - price

    bids = (card for card in state.hands[power] if is_bid(card, state.politics.trump))
    best = max([None, *bids], key=gain)
    return f"bid {best.id}" if best else PASS


def _prize(state: State, interests: Interests, card: str, picker: Interests) -> float:
    return sum(
        effect(state, interests, each, favourite(state, picker, each), picker)
        for each in state.edition.auctioned[card].instructions
    )
