"""Dealing the cards: at set-up, and anew for a player who cannot see them."""

from collections.abc import Collection

from engine.core.contract import Seat
from engine.core.piles import in_id_order, without
from engine.prelude import state as prelude
from engine.ww2 import tableau
from engine.ww2.card import BOLSTER, RESPONSE
from engine.ww2.countries import COUNTRIES, Country
from engine.ww2.state import State


def deal(state: State, *, with_prelude: bool) -> None:
    """B8, B9, P5, T4"""
    edition, hand = state.edition, state.edition.opening_hand
    for country in COUNTRIES:
        deck = state.shuffle(edition.regular_decks[country])
        state.hands[country], state.decks[country] = deck[:hand], deck[hand:]
    if with_prelude:
        prelude.deal(state, edition.prelude_decks)


def deal_anew(state: State, seats: Collection[Seat]) -> None:
    prelude.deal_anew(state, seats)
    if state.asked_first:
        state.asked_first = tuple(card for card in state.asked_first if card.owner.seat in seats)
    for country in COUNTRIES:
        if country.seat in seats:
            _shuffle_own_deck(state, country)
        else:
            _deal_unseen_cards(state, country)
    tableau.refresh(state)


def _shuffle_own_deck(state: State, country: Country) -> None:
    """B95: a country knows what is in its deck, but only so much of the order as it has seen."""
    deck, known = state.decks[country], state.known[country]
    end = max(known.top, len(deck) - known.bottom)
    middle = state.shuffle(in_id_order(deck[known.top : end]))
    state.decks[country] = deck[: known.top] + middle + deck[end:]


def _deal_unseen_cards(state: State, country: Country) -> None:
    known, deck, hand = state.known[country], state.decks[country], state.hands[country]
    for card in known.shown_hand:
        hand = without(hand, card)
    top, below = deck[: known.shown_top], deck[known.shown_top :]
    face_down = state.responses[country] + state.bolsters[country]
    unseen = state.shuffle(in_id_order(hand + below + face_down + state.discards[country]))
    kept = 0  # How many of them, at the end, are sure to be discards.
    for piles, kind in ((state.responses, RESPONSE), (state.bolsters, BOLSTER)):
        if count := len(piles[country]):
            piles[country] = laid = tuple([card for card in unseen if card.kind is kind][:count])
            unseen = state.shuffle([card for card in unseen if card not in laid])
    # Of the cards that all saw discarded, only so many can have come back.
    for card in state.shuffle(known.once_played)[known.taken_unseen :] if known.once_played else ():
        if card in unseen[: len(unseen) - kept] and kept < len(state.discards[country]):
            unseen, kept = (*without(unseen, card), card), kept + 1
    state.hands[country], unseen = known.shown_hand + unseen[: len(hand)], unseen[len(hand) :]
    state.decks[country], state.discards[country] = top + unseen[: len(below)], unseen[len(below) :]
