"""A game as its box and its options make it. The turn code reads this, and tests no flag."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import TYPE_CHECKING

from engine.ww2.atlas import Atlas
from engine.ww2.board import Board, Geography, at_home, usual
from engine.ww2.card import BOLSTER, RULE, Card
from engine.ww2.countries import COUNTRIES, Country
from engine.ww2.parts import Reallocation
from engine.ww2.rulings import Rulings
from engine.ww2.windows import Window

if TYPE_CHECKING:
    from engine.core.machine import Step
    from engine.ww2.state import Pile, State

TOTAL_WAR = "total-war"
OPENING_HAND = 10  # B9


@dataclass(frozen=True, eq=False)
class Edition:
    """Each tuple of piles has one for each country, in turn order."""

    source: Callable[[], Edition]  # It gives this edition in any process.
    total_war: bool
    atlas: Atlas
    rulings: Rulings
    opening_hand: int
    opening_discard: int
    reallocation: Reallocation
    short_deck: Callable[[State, Country, int], None]  # B75: what so many missing cards cost.
    countries: tuple[Country, ...]  # Those with pieces.
    catalogue: tuple[Pile, ...]  # What `cards` are made from.
    turns: tuple[tuple[Step[State], ...], ...]  # The steps of each country's turn.

    def __reduce__(self) -> tuple[Callable[[], Edition], tuple[()]]:
        return self.source, ()

    @cached_property
    def geography(self) -> Geography:
        return usual(self.atlas, self.rulings)

    @cached_property
    def start(self) -> Board:
        return at_home(self.countries, self.geography)

    @cached_property
    def cards(self) -> tuple[dict[str, Card], ...]:
        """By id, with those of which a box has left no copy."""
        return tuple(
            {
                each.id: replace(each, owner=country, source=self.source)
                for card in own
                for each in card.each_copy()
            }
            for country, own in zip(COUNTRIES, self.catalogue, strict=True)
        )

    def _piles(self, belongs: Callable[[Card], bool]) -> tuple[Pile, ...]:
        return tuple(
            tuple(card for card in own.values() if belongs(card) for _ in range(card.copies))
            for own in self.cards
        )

    @cached_property
    def regular_decks(self) -> tuple[Pile, ...]:
        return self._piles(lambda card: not card.is_prelude and card.kind is not RULE)

    @cached_property
    def prelude_decks(self) -> tuple[Pile, ...]:
        return self._piles(lambda card: card.is_prelude)

    @cached_property
    def rules(self) -> tuple[Pile, ...]:
        """Those that are used like cards."""
        return self._piles(lambda card: card.kind is RULE)

    @cached_property
    def waiting_for(self) -> tuple[dict[Window, Pile], ...]:
        """Each country's cards, by the windows in which they can be used."""
        return tuple(
            {
                window: tuple(
                    card for card in own.values() if card.when and window in card.when.windows
                )
                for window in Window
            }
            for own in self.cards
        )

    @cached_property
    def bolsters(self) -> dict[Window, tuple[Pile, ...]]:
        """Every Bolster, wherever it lies, by the window and the cause that it could answer."""
        found: dict[Window, list[Card]] = {}
        for deck in self.regular_decks:
            for card in deck:
                for window in card.when.windows if card.kind is BOLSTER and card.when else ():
                    found.setdefault(window, []).append(card)
        return {
            window: tuple(
                tuple(card for card in cards if card.owner is cause or not card.answers_only_you)
                for cause in self.countries
            )
            for window, cards in found.items()
        }
