"""The Tactical Cards (M5.1)."""

from collections.abc import Iterable
from typing import NamedTuple, TypeAlias

from engine.core.contract import CardInfo

SUITS = {"spades": "♠", "clubs": "♣", "hearts": "♥", "diamonds": "♦"}
RESERVE = "reserve"
RESERVE_VALUE = 8  # In a payment (M5.9), and at most in a battle (M10.8).
DECK_COUNT = 4


class Card(NamedTuple):
    """Cards sort by suit, value and deck. Copies in different decks have the same id."""

    order: int
    deck: int
    id: str
    name: str
    suit: str
    value: int


Pile: TypeAlias = tuple[Card, ...]

_FACES = [
    (f"{value}{suit[0]}", f"{value}{sign}", suit, value)
    for suit, sign in SUITS.items()
    for value in range(2, 11)
] + [(RESERVE, "Reserve", RESERVE, RESERVE_VALUE)]

DECKS: tuple[Pile, ...] = tuple(
    tuple(Card(order, deck, *face) for order, face in [*enumerate(_FACES)][:-1])
    + (Card(len(_FACES) - 1, deck, *_FACES[-1]),) * 2
    for deck in range(DECK_COUNT)
)
FACES = {card.id: card for card in DECKS[0]}


def worth(cards: Iterable[Card]) -> int:
    return sum([card.value for card in cards])


def info(card: Card) -> CardInfo:
    if card.suit == RESERVE:
        kind, use = RESERVE, f"Adds 1 to {RESERVE_VALUE}, as you choose, in a battle in any suit"
    else:
        kind, use = "tactical", f"Adds {card.value} in a battle fought from a {card.suit} sector"
    copies = DECK_COUNT * DECKS[0].count(card)
    text = f"{use}, or pays {card.value} points."
    return CardInfo(card.id, card.name, "all", "regular", kind, None, copies, text)
