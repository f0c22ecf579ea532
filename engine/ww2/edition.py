"""What differs between the base game and Total War. The turn code reads it, and tests no flag."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING

from engine.ww2.board import Board, at_home
from engine.ww2.card import BOLSTER, Card
from engine.ww2.countries import COUNTRIES, Country
from engine.ww2.parts import Reallocation
from engine.ww2.windows import Window

if TYPE_CHECKING:
    from engine.core.machine import Step
    from engine.ww2.state import Pile, State

TOTAL_WAR = "total-war"


@dataclass(frozen=True, eq=False)
class Edition:
    """Each tuple of piles has one for each country, in turn order."""

    total_war: bool
    opening_hand: int
    opening_discard: int
    reallocation: Reallocation
    countries: tuple[Country, ...]  # Those with pieces.
    regular_decks: tuple[Pile, ...]
    prelude_decks: tuple[Pile, ...]
    turns: tuple[tuple[Step[State], ...], ...]  # The steps of each country's turn.
    rules: tuple[Pile, ...] = ((),) * len(COUNTRIES)  # Those that are used like cards.

    def __reduce__(self) -> tuple[Callable[[bool], Edition], tuple[bool]]:
        from engine.ww2.editions import edition  # The editions are built from this module.

        return edition, (self.total_war,)

    @cached_property
    def start(self) -> Board:
        return at_home(self.countries)

    @cached_property
    def cards(self) -> tuple[dict[str, Card], ...]:
        piles = zip(self.prelude_decks, self.regular_decks, self.rules, strict=True)
        return tuple({card.id: card for pile in own for card in pile} for own in piles)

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
