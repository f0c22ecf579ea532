"""Every card of the base game and the Prelude: one module for each country's two decks."""

from engine.ww2.card import Card
from engine.ww2.cards import germany, italy, japan, uk, us, ussr

_MODULES = germany, uk, japan, ussr, italy, us


def with_copies(cards: tuple[Card, ...]) -> tuple[Card, ...]:
    return tuple(card for card in cards for _ in range(card.copies))


# One entry for each country, in turn order.
REGULAR_DECKS: tuple[tuple[Card, ...], ...] = tuple(with_copies(each.REGULAR) for each in _MODULES)
PRELUDE_DECKS: tuple[tuple[Card, ...], ...] = tuple(each.PRELUDE for each in _MODULES)
