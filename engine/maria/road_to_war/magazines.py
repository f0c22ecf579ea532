"""The magazines: before the war, a marching general takes a card from the discards (R22)."""

from dataclasses import dataclass

from engine.core.deeds import Deed
from engine.core.events import CardsMoved, Did, Move, Revealed, Weight
from engine.core.machine import Step
from engine.core.piles import without
from engine.core.words import listed
from engine.maria.board import City
from engine.maria.cards import SUITS, Card
from engine.maria.edition import Piece
from engine.maria.piles import take_from_pile
from engine.maria.politics.picking import take_back
from engine.maria.stages import Stage
from engine.maria.state import State


def on_top(state: State) -> dict[str, Card]:
    """By suit, the card that a general would take."""
    if state.stage is not Stage.PRELUDE or not state.edition.rulings.magazines:
        return {}
    cards = sorted(sum(state.discards, ()), key=lambda card: (card.value, -card.deck))
    highest = {card.suit: card for card in cards}
    return {suit: highest[suit] for suit in SUITS if suit in highest}


def card_for(state: State, piece: Piece, city: City) -> Card | None:
    """What a march that ends there brings."""
    return on_top(state).get(state.board.suits[city]) if piece.rank else None


def restock(state: State, cards: int) -> None:
    """Turn up cards until so many lie discarded."""
    for card in take_from_pile(state, cards - sum(map(len, state.discards))):
        state.discards[card.deck] += (card,)
    if stock := on_top(state):
        state.emit(Revealed, None)
        text = f"The magazines offer {listed(card.name for card in stock.values())}"
        state.emit(Did, None, Deed.SHOW, "R22", text, Weight.ROUTINE)


@dataclass(frozen=True, slots=True)
class Provision(Step[State]):
    piece: Piece
    sequel: Step[State]

    def run(self, state: State) -> None:
        state.then(self.sequel)
        if card := card_for(state, self.piece, state.at[self.piece.number]):
            power = state.sides.patron[self.piece.power]
            state.discards[card.deck] = without(state.discards[card.deck], card)
            take_back(state, power, (card,))
            move = Move(Deed.TAKE, "R22", "takes {} from the magazines", openly=True)
            state.emit(CardsMoved, state.seat_of(power), move, (card,))
