"""Discarding in order to draw: what the deck could bring, beside what is given up or kept."""

from collections.abc import Iterator, Sequence
from math import comb

from engine.core.piles import in_id_order, without
from engine.core.words import counted
from engine.reasons.case import Reason
from engine.reasons.ww2 import ratings, reach
from engine.reasons.ww2.decks import thrift
from engine.reasons.ww2.move import Move, turns_to_come
from engine.reasons.ww2.usage import percent
from engine.reasons.ww2.waiting import use_now
from engine.reasons.ww2.words import aim, names, out_of
from engine.ww2.card import BASIC, Card
from engine.ww2.effects.deck import MayDraw, PickForBottom
from engine.ww2.hand import Discard
from engine.ww2.state import TurnStep
from engine.ww2.total_war.steps import NOT_DISCARDING, owes_a_discard
from engine.ww2.turn import short_of_a_hand


def is_a_trade(move: Move) -> bool:
    """Whether new cards take the place of those that the player chooses to give up."""
    decision, state = move.decision, move.state
    if not (state.decks[move.you] and turns_to_come(state, move.you)):
        return False
    is_own = isinstance(decision, Discard) and decision.left is None and state.turn is move.you
    redraws = isinstance(decision, PickForBottom) and decision.effect.and_redraw
    return redraws or (is_own and state.step is TurnStep.DISCARD)


def reasons(move: Move) -> Iterator[Reason]:
    if isinstance(move.decision, Discard) and owes_a_discard(move.state):
        point = counted(NOT_DISCARDING, "point")
        if move.declines:
            yield Reason(2.9, f"costs {point}")
        else:
            yield Reason(2.4, f"saves the {point} that keeping all would cost")
    if isinstance(move.decision, MayDraw):
        yield _offered_draw(move, move.decision.cards)
    if not is_a_trade(move):
        return
    if given := move.cards("discard", "bottom"):
        yield from _drawn_for(move, given)
        yield _beside_the_deck(move, given)
    elif move.kept:
        yield from _kept(move)


def _offered_draw(move: Move, cards: int) -> Reason:
    held, deck = len(move.state.hands[move.you]), len(move.state.decks[move.you])
    if move.declines:
        return Reason(2.9, f"you go on with {counted(held, 'card')} to choose from and pay with")
    text = f"you then have {counted(held + min(cards, deck), 'card')} to choose from and pay with"
    return Reason(2.9, f"{text}, instead of {held or 'none'}, and lose none by it", leads=True)


def _draws(move: Move, given: int) -> int:
    hand, deck = move.state.hands[move.you], move.state.decks[move.you]
    refills = isinstance(move.decision, Discard)
    return min(len(deck), short_of_a_hand(len(hand) - given) if refills else given)


def _drawn_for(move: Move, given: list[Card]) -> Iterator[Reason]:
    state, you = move.state, move.you
    known = state.known[you]
    deck = state.decks[you][: len(state.decks[you]) - known.bottom]
    draws, anyway = _draws(move, len(given)), _draws(move, 0)
    if draws == anyway:
        yield Reason(2.9, "you draw no more cards for it")
        return
    text = (
        f"you draw {draws} instead of {anyway}"
        if anyway
        else f"you draw {counted(draws, 'new card')}"
    )
    wanted, purpose = _wanted(move, [card for card in deck if card not in given])
    if wanted and not known.top and draws < len(deck):
        others = len([card for card in deck if card not in wanted])
        more, fewer = (1 - comb(others, n) / comb(len(deck), n) for n in (draws, anyway))
        text += f": the chance of {names(wanted, 'or')}{purpose} is {percent(more)}"
        text += f", up from {percent(fewer)}" if anyway and fewer < 1 else ""
    yield Reason(2.9, text, leads=True)


def _wanted(move: Move, deck: list[Card]) -> tuple[list[Card], str]:
    """A basic card that is lacking for a prize, or else the two that are rated highest."""
    for card in in_id_order(set(deck)):
        is_lacking = card.kind is BASIC and card not in move.kept
        if is_lacking and move.state.round and (stars := reach.prizes_for(move.state, card)):
            return [card], f", to {aim(card, stars)},"
    rated = ratings.beside(move, move.kept, deck)
    return sorted(rated, key=lambda card: -rated[card])[:2], ", the best in your deck,"


def _above(move: Move, hand: Sequence[Card], cards: list[Card]) -> tuple[Card, int]:
    """The best of these cards for that hand, and how many of the deck are better still."""
    deck = move.state.decks[move.you]
    rated = ratings.beside(move, hand, (*deck, *cards))
    best = max(cards, key=rated.__getitem__)
    return best, sum(rated[card] > rated[best] for card in deck)


def _rating(move: Move, count: int, card: str) -> Reason:
    many = out_of(count, len(move.state.decks[move.you]))
    return Reason(2.75, f"here bots rate {many} in your deck above {card}")


def _beside_the_deck(move: Move, given: list[Card]) -> Reason:
    best, count = _above(move, move.kept, given)
    which = ", the best that you give up" if len(set(given)) > 1 else ""
    return _rating(move, count, best.name + which)


def _kept(move: Move) -> Iterator[Reason]:
    deck, draws = move.state.decks[move.you], _draws(move, 0)
    if draws == len(deck):
        yield Reason(
            3, "you draw the rest of your deck anyway, so a discard would only lose a card"
        )
        return
    weakest = ratings.least_missed(move, move.kept)[0]
    _, count = _above(move, without(tuple(move.kept), weakest), [weakest])
    use = use_now(move.state, weakest) if move.state.round else ""
    if move.is_best and 2 * count >= len(deck) and move.state.round:
        yield thrift(move, "the card that a discard would burn")
    else:
        which = f", which could {use}" if use else ""
        yield _rating(move, count, f"your weakest, {weakest.name}{which}")
    if draws:
        yield Reason(1.2, f"you draw {counted(draws, 'card')} anyway")
