"""The cards on the table, and what follows from their lying there."""

from __future__ import annotations

from engine.core.deeds import Deed
from engine.core.events import CardsMoved, Move, Weight
from engine.core.piles import without
from engine.ww2.board import Board
from engine.ww2.card import ARMAMENT, BOLSTER, RESPONSE, STATUS, Card
from engine.ww2.countries import COUNTRIES, MEMBERS, Country
from engine.ww2.events import Shown, Verb
from engine.ww2.state import Phase, Pile, State
from engine.ww2.windows import Window


def on_table(state: State, country: Country) -> Pile:
    prelude = state.prelude
    return (
        prelude.face_up[country]
        + state.statuses[country]
        + state.responses[country]
        + prelude.armaments[country]
        + state.bolsters[country]
    )


def _piles_for(state: State, card: Card) -> list[Pile]:
    if card.kind is STATUS:
        return state.statuses
    if card.kind is RESPONSE:
        return state.responses
    if card.kind is BOLSTER:
        return state.bolsters
    return state.prelude.armaments if card.kind is ARMAMENT else state.prelude.face_up


def lies_on_table(state: State, card: Card) -> bool:
    return card in _piles_for(state, card)[card.owner]


def put_on_table(state: State, card: Card) -> None:
    _piles_for(state, card)[card.owner] += (card,)


def lay(state: State, card: Card, weight: Weight) -> None:
    """B65: a Status face up, any other card face down."""
    put_on_table(state, card)
    if card.kind is STATUS:
        state.emit(Shown, card, Verb(Deed.LAY, "B66", "lays"), weight)
    else:
        move = Move(Deed.LAY, "B66", "lays {} face down", card.kind.label, weight)
        state.emit(CardsMoved, card.owner.seat, move, (card,))
    if card.standing:
        state.note_carried_out(card)
    refresh(state)


def discard_from_table(state: State, card: Card, *, openly: bool = True) -> None:
    piles = _piles_for(state, card)
    piles[card.owner] = without(piles[card.owner], card)
    if card in state.asked_first:
        state.asked_first = without(state.asked_first, card)
    if card.is_prelude:  # P2
        state.prelude.played[card.owner] += (card,)
    else:
        (state.played if openly else state.discards)[card.owner] += (card,)
    refresh(state)


def refresh(state: State) -> None:
    """Index the table's cards by window, and apply their standing rules (B91, B93)."""
    if state.phase is not Phase.WAR:  # P17, P18
        return
    listeners: dict[Window, Pile] = dict.fromkeys(state.edition.bolsters, ())
    declared, _, ignored, _ = state.passing
    geography = state.edition.geography
    if declared != geography.declared:
        geography = geography._replace(declared=declared)
    state.varies_by_turn = False
    for card in state.statuses[state.turn]:
        if card.standing and card.standing.silences_enemy:
            for enemy in MEMBERS[state.turn.enemy]:
                ignored += state.statuses[enemy]
    for country, rules in zip(COUNTRIES, state.edition.rules, strict=True):
        for card in on_table(state, country) + rules:
            if card in ignored:
                continue
            if card.standing:
                geography = card.standing.alter_map(geography)
                state.varies_by_turn |= card.standing.silences_enemy
            if card.when:
                for window in card.when.windows:
                    listeners[window] = (*listeners.get(window, ()), card)
    state.listeners = listeners
    state.board = Board(state.board.pieces, geography, state.board.air)


def ignore(state: State, *cards: Card) -> None:
    """B93: for the rest of this turn."""
    state.passing = state.passing._replace(ignored=state.passing.ignored + cards)
    refresh(state)


def answering(state: State, window: Window, cause: Country) -> Pile:
    """The cards that wait for this window: on the table, or Bolsters in a hand (T24, P17)."""
    cards: Pile = ()
    if window not in state.listeners:
        return cards
    for card in state.listeners[window]:
        if card.owner is cause or not card.answers_only_you:
            cards += (card,)
    if window in state.edition.bolsters:
        for card in state.edition.bolsters[window][cause]:
            if card in state.hands[card.owner]:
                cards += (card,)
    return cards


def at_hand(state: State, country: Country) -> Pile:
    """All that the country could use, if its moment came."""
    held = tuple([card for card in state.hands[country] if card.kind is BOLSTER])
    return on_table(state, country) + held + state.edition.rules[country]
