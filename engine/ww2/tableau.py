"""The cards on the table, and what follows from their lying there."""

from __future__ import annotations

from engine.core.events import CardsMoved, Move, Weight
from engine.core.piles import without
from engine.ww2.board import EVERY_STAR, Board
from engine.ww2.card import ARMAMENT, RESPONSE, STATUS, Card, Window
from engine.ww2.countries import COUNTRIES, Country
from engine.ww2.events import Shown
from engine.ww2.state import Phase, Pile, State

_FACE_DOWN = Move("lays {} face down", "Response")


def on_table(state: State, country: Country) -> Pile:
    prelude = state.prelude
    return (
        prelude.face_up[country]
        + state.statuses[country]
        + state.responses[country]
        + prelude.armaments[country]
    )


def _piles_for(state: State, card: Card) -> list[Pile]:
    if card.kind is STATUS:
        return state.statuses
    if card.kind is RESPONSE:
        return state.responses
    return state.prelude.armaments if card.kind is ARMAMENT else state.prelude.face_up


def lies_on_table(state: State, card: Card) -> bool:
    return card in _piles_for(state, card)[card.owner]


def put_on_table(state: State, card: Card) -> None:
    _piles_for(state, card)[card.owner] += (card,)


def lay(state: State, card: Card, weight: Weight) -> None:
    """B65: a Status face up, a Response face down."""
    put_on_table(state, card)
    if card.kind is STATUS:
        state.emit(Shown, card, "lays", weight)
    else:
        state.emit(CardsMoved, card.owner.seat, _FACE_DOWN._replace(weight=weight), (card,))
    if card.standing:
        state.note_carried_out(card)
    refresh(state)


def discard_from_table(state: State, card: Card, *, openly: bool = True) -> None:
    piles = _piles_for(state, card)
    piles[card.owner] = without(piles[card.owner], card)
    if card.is_prelude:  # P2
        state.prelude.played[card.owner] += (card,)
    else:
        (state.played if openly else state.discards)[card.owner] += (card,)
    refresh(state)


def refresh(state: State) -> None:
    """Index the table's cards by window, and apply their standing rules (B91, B93)."""
    if state.phase is not Phase.WAR:  # P17, P18
        return
    listeners: dict[Window, Pile] = {}
    stars, declared = list(EVERY_STAR), list(state.declared_this_turn)
    for country in COUNTRIES:
        for card in on_table(state, country):
            if card.standing:
                card.standing.alter_supply(country, stars, declared)
            if card.when:
                for window in card.when.windows:
                    listeners[window] = (*listeners.get(window, ()), card)
    state.listeners = listeners
    state.board = Board(state.board.pieces, tuple(stars), tuple(declared))
