"""Where a country's hidden cards could lie, for all that the other players know (B94 to B99).

A rule that decides whether a card can be used reads hidden piles through `hand` and `discards`,
so that it can also be judged on public facts alone: see `Use.lucky`.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from engine.core.piles import without
from engine.ww2.card import ARMAMENT, BOLSTER, RESPONSE
from engine.ww2.countries import Country
from engine.ww2.parts import Use

if TYPE_CHECKING:
    from engine.ww2.state import Pile, State

FACE_DOWN = ARMAMENT, RESPONSE, BOLSTER


def _unaccounted_for(state: State, country: Country) -> Pile:
    """The regular cards whose place is a secret. Their order is one too, and must not be read."""
    known, held = state.known[country], state.hands[country]
    for card in known.shown_hand:
        held = without(held, card)
    laid = state.responses[country] + state.bolsters[country]
    return held + laid + state.decks[country][known.shown_top :] + state.discards[country]


def _could_hold(state: State, country: Country) -> Pile:
    shown = state.known[country].shown_hand
    if len(shown) == len(state.hands[country]):
        return shown
    return shown + _unaccounted_for(state, country)


def could_have_ready(state: State, country: Country) -> Pile:
    """The cards that could lie face down on its table, or be Bolsters in its hand."""
    laid = {RESPONSE: state.responses[country], BOLSTER: state.bolsters[country]}
    cards = [card for card in _unaccounted_for(state, country) if laid.get(card.kind)]
    cards += [card for card in _could_hold(state, country) if card.kind is BOLSTER]
    if armaments := state.prelude.armaments[country]:
        cards += [card for card in armaments + state.prelude.discards[country] if card.is_armament]
    return tuple(cards)


def hand(state: State, use: Use) -> Pile:
    if use.lucky is None:
        return state.hands[use.you]
    return _could_hold(state, use.you) if use.lucky else state.known[use.you].shown_hand


def discards(state: State, use: Use) -> Pile:
    seen, hidden = state.played[use.you], state.discards[use.you]
    if use.lucky is None:
        return seen + hidden
    return seen + _unaccounted_for(state, use.you) if use.lucky and hidden else seen


def spare_cards(state: State, use: Use) -> int:
    """B77: how many cards in hand could pay for this one, which cannot pay for itself."""
    held = len(state.hands[use.you])
    if use.lucky:
        is_held = use.card.kind is BOLSTER and not state.bolsters[use.you]
    else:
        is_held = use.card in hand(state, use)
    return held - 1 if is_held else held
