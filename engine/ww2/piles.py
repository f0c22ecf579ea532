"""Moving regular cards between hand, deck and discard pile.

Every move keeps `State.known` true and reports what it reveals, so no card has to.
"""

from __future__ import annotations

from collections import Counter
from typing import TYPE_CHECKING

from engine.core.deeds import Deed
from engine.core.events import CardsMoved, Move, Revealed, Weight
from engine.core.piles import without
from engine.ww2.card import Card, Kind
from engine.ww2.countries import Country
from engine.ww2.events import Scored

if TYPE_CHECKING:
    from engine.ww2.state import Pile, State

DRAWN = Move(Deed.DRAW, "B61", "draws {}")
REFILLED = Move(Deed.DRAW, "B61", "draws {}", weight=Weight.ROUTINE)
LOST_FROM_DECK = Move(Deed.LOSE_CARDS, "B75", "loses {} from its deck")
TAKEN_BACK = Move(Deed.TAKE, "B74", "takes {} from its discard pile", openly=True)
PAID_FROM_DECK = Move(Deed.PAY, "B76", "pays {} from its deck", weight=Weight.ROUTINE)


def discard_pile(state: State, country: Country) -> Pile:
    return state.played[country] + state.discards[country]


def take_from_hand(state: State, card: Card, *, openly: bool) -> None:
    country = card.owner
    state.hands[country] = without(state.hands[country], card)
    known = state.known[country]
    if known.shown_hand and not openly:  # For all that others know, it was the card they saw.
        state.known[country] = known._replace(shown_hand=())
    elif card in known.shown_hand:
        state.known[country] = known._replace(shown_hand=without(known.shown_hand, card))


def take_from_discards(state: State, card: Card) -> None:
    """Take a card out of the discard pile in the open."""
    piles = state.played if card in state.played[card.owner] else state.discards
    piles[card.owner] = without(piles[card.owner], card)


def take_from_discards_unseen(state: State, card: Card, among: Kind | None = None) -> None:
    """Others can then no longer be sure of any card of that kind that they saw go there."""
    country, known = card.owner, state.known[card.owner]
    doubted = tuple([each for each in state.played[country] if among in (None, each.kind)])
    state.played[country] = tuple([each for each in state.played[country] if each not in doubted])
    seen = once_played(state, country) + doubted
    state.discards[country] = without(state.discards[country] + doubted, card)
    state.known[country] = known._replace(once_played=seen, taken_unseen=known.taken_unseen + 1)


def once_played(state: State, country: Country) -> Pile:
    """Those that others can no longer be sure of, less any that have turned up again."""
    seen = state.known[country].once_played
    if not seen:
        return ()
    kinds = state.hands, state.decks, state.discards, state.responses, state.bolsters
    hidden = Counter(card for piles in kinds for card in piles[country])
    return tuple((Counter(seen) & hidden).elements())


def take_into_hand_openly(state: State, card: Card, move: Move) -> None:
    """The card has left its pile."""
    state.hands[card.owner] += (card,)
    show_in_hand(state, card.owner, (card,))
    state.emit(CardsMoved, card.owner.seat, move, (card,))


def discard_from_hand(state: State, card: Card, move: Move) -> None:
    take_from_hand(state, card, openly=move.openly)
    (state.played if move.openly else state.discards)[card.owner] += (card,)
    state.emit(CardsMoved, card.owner.seat, move, (card,))


def _take_top(state: State, country: Country, count: int) -> tuple[Pile, int]:
    """The top cards, and how many of the first of them everyone had seen."""
    deck = state.decks[country]
    taken, state.decks[country] = deck[:count], deck[count:]
    known = state.known[country]
    top, bottom, shown = known[:3]
    if top or bottom:
        state.known[country] = known._replace(
            top=max(0, top - count),
            bottom=min(bottom, len(state.decks[country])),
            shown_top=max(0, shown - count),
        )
    if taken:
        state.emit(Revealed, country.seat)
    return taken, min(shown, count)


def draw(state: State, country: Country, count: int, move: Move = DRAWN) -> None:
    """B61: failing to draw costs nothing."""
    if count <= 0 or not state.decks[country]:
        return
    drawn, shown = _take_top(state, country, count)
    state.hands[country] += drawn
    if shown:
        show_in_hand(state, country, drawn[:shown])
    state.emit(CardsMoved, country.seat, move, drawn)


def show_in_hand(state: State, country: Country, cards: Pile) -> None:
    known = state.known[country]
    state.known[country] = known._replace(shown_hand=known.shown_hand + cards)


def discard_from_deck(
    state: State, country: Country, count: int, move: Move = LOST_FROM_DECK
) -> None:
    """B75, B76: the edition says what a missing card costs."""
    taken, shown = _take_top(state, country, count)
    if taken:
        state.played[country] += taken[:shown]
        state.discards[country] += taken[shown:]
        state.emit(CardsMoved, country.seat, move, taken)
    if missing := count - len(taken):
        state.edition.short_deck(state, country, missing)


def pay_in_points(state: State, country: Country, missing: int) -> None:
    """B75"""
    state.score[country.team] -= missing
    state.emit(Scored, country, "B75", -missing, " for cards that its deck no longer has")


def look_at_top(state: State, country: Country, count: int) -> Pile:
    top = state.decks[country][:count]
    known = state.known[country]
    if len(top) > known.top:
        state.known[country] = known._replace(top=len(top))
        state.emit(Revealed, country.seat)
    return top


def reorder_top(state: State, country: Country, top: Pile) -> None:
    state.decks[country] = top + state.decks[country][len(top) :]
    state.known[country] = state.known[country]._replace(shown_top=0)


def put_on_deck_openly(state: State, card: Card) -> None:
    country, known = card.owner, state.known[card.owner]
    state.decks[country] = (card, *state.decks[country])
    state.known[country] = known._replace(top=known.top + 1, shown_top=known.shown_top + 1)


def put_on_deck_unseen(state: State, card: Card) -> None:
    """Only its owner sees it, and what the others knew of the top no longer holds."""
    country, known = card.owner, state.known[card.owner]
    state.decks[country] = (card, *state.decks[country])
    state.known[country] = known._replace(top=known.top + 1, shown_top=0)


def put_under_deck(state: State, card: Card) -> None:
    country, known = card.owner, state.known[card.owner]
    state.decks[country] += (card,)
    state.known[country] = known._replace(bottom=known.bottom + 1)


def shuffle_deck(state: State, country: Country) -> None:
    state.decks[country] = state.shuffle(state.decks[country])
    forget_deck(state, country)


def forget_deck(state: State, country: Country) -> None:
    state.known[country] = state.known[country]._replace(top=0, bottom=0, shown_top=0)
