"""Every card of the game: one module for each country's two decks."""

from engine.ww2.card import Card
from engine.ww2.cards import germany, italy, japan, uk, us, ussr

_MODULES = germany, uk, japan, ussr, italy, us


def _with_copies(cards: tuple[Card, ...]) -> tuple[Card, ...]:
    return tuple(card for card in cards for _ in range(card.copies))


# One entry for each country, in turn order.
REGULAR_DECKS: tuple[tuple[Card, ...], ...] = tuple(_with_copies(each.REGULAR) for each in _MODULES)
PRELUDE_DECKS: tuple[tuple[Card, ...], ...] = tuple(each.PRELUDE for each in _MODULES)
CARDS: tuple[dict[str, Card], ...] = tuple(
    {card.id: card for card in each.PRELUDE + each.REGULAR} for each in _MODULES
)
