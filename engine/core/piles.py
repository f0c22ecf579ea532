"""Piles of cards are tuples, top card first, so that copying a state copies no pile."""

from collections.abc import Iterable
from operator import attrgetter
from typing import Protocol, TypeVar


class Named(Protocol):
    @property
    def id(self) -> str: ...

    @property
    def name(self) -> str: ...


T = TypeVar("T")
C = TypeVar("C", bound=Named)


def without(pile: tuple[T, ...], card: T) -> tuple[T, ...]:
    """The pile less one copy of the card."""
    index = pile.index(card)
    return pile[:index] + pile[index + 1 :]


def with_entry(entries: tuple[T, ...], index: int, entry: T) -> tuple[T, ...]:
    return (*entries[:index], entry, *entries[index + 1 :])


def with_id(pile: Iterable[C], card_id: str) -> C:
    for card in pile:
        if card.id == card_id:
            return card
    raise KeyError(card_id)


def in_id_order(pile: Iterable[C]) -> list[C]:
    """An order that says nothing of where the cards were."""
    return sorted(pile, key=attrgetter("id"))


def ids(pile: Iterable[Named]) -> tuple[str, ...]:
    return tuple([card.id for card in pile])
