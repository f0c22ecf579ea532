"""What a Prelude's cards are worth, as bots have measured it: the form of any game's guide."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple, Protocol

from engine.core.contract import Seat

TITLE = "Guide to the Prelude"


class Note(NamedTuple):
    label: str  # A word or a figure that stands before the text, or nothing.
    text: str


class Section(NamedTuple):
    title: str
    notes: Sequence[Note]


@dataclass(frozen=True, slots=True)
class Influence:
    fact: str
    of: str
    change: float


@dataclass(frozen=True, slots=True)
class Rating:
    """A card's figures, for scripts. Chances and shares run from 0 to 1."""

    worth: float
    error: float
    rank: int
    played: float
    beats: float
    by_tension: tuple[float, ...]
    conditions: tuple[Influence, ...]


class Guide(Protocol):
    card_ids: Sequence[str]  # Of all the game's Prelude cards.

    def card(self, card_id: str) -> Section | None:
        """None if it is no Prelude card."""

    def rating(self, card_id: str) -> Rating | None:
        """None if the card has not been measured."""

    def good_play(self) -> Sequence[Section]: ...

    def rankings(self) -> Mapping[Seat, Section]: ...


def overview(guide: Guide) -> list[Section]:
    return [*guide.good_play(), *guide.rankings().values()]


def as_lines(section: Section) -> list[str]:
    return [f"{label}: {text}" if label else text for label, text in section.notes]
