"""What became of the cards on the table in one game, read from the fields of its log's lines."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Collection, Iterable
from dataclasses import dataclass, field
from enum import IntEnum, StrEnum, auto
from typing import Any, ClassVar, NamedTuple

from engine.core.contract import Game, Option, Seat
from engine.core.deeds import Deed
from engine.core.events import Line


class Gain(StrEnum):
    POINTS = auto()  # To the lead.
    INCOME = auto()  # To the lead in points a round.
    PLACED = auto()  # Pieces of its side.
    REBUILT = auto()  # Where they stood, which other cards may answer.
    REMOVED = auto()  # Enemy pieces.
    SAVED = auto()
    CARDS = auto()  # Those that the enemy lost.
    DRAWN = auto()
    CANCELLED = auto()
    TROOPS = auto()
    BATTLES_WON = auto()
    LOSS = auto()  # The troops to which it held a defeat.
    MARCHED = auto()  # Cities.
    PICKED = auto()  # Political Cards.


class Hindrance(IntEnum):
    """Why a card was not used. A later one came nearer to a use, and is the one that is kept."""

    NO_MOMENT = auto()
    NO_CHANCE = auto()  # In a game that does not tell the next three from the first.
    UNMET = auto()
    POINTLESS = auto()
    UNPAYABLE = auto()
    DECLINED = auto()
    LOST = auto()  # It left the table.
    CANCELLED = auto()
    STANDING = auto()  # It has no use, but is always in force.


class Laid(NamedTuple):
    seat: Seat
    card: str


@dataclass(slots=True)
class Firing:
    round: int
    began: int  # After so many moves it had not been shown,
    ended: int  # and after so many it had done all that it did.
    gains: Counter[Gain] = field(default_factory=Counter)
    place: str | None = None  # Of its first gain.


@dataclass(slots=True)
class Fate:
    hindrance: Hindrance
    firings: list[Firing] = field(default_factory=list)

    def hinder(self, hindrance: Hindrance) -> None:
        self.hindrance = max(self.hindrance, hindrance)


class Ledger(ABC):
    """Each game says in a subclass which lines belong to which card."""

    usual_wars: ClassVar[int]  # How many are played out: about a minute's work.
    options_show_all = False  # What a seat learns within its turn: see `Eyes`.

    def __init__(self, game: Game[Any, Any], state: Any, seats: Collection[Seat]) -> None:
        """It follows the cards that these seats have on the table."""
        self.game, self.state = game, state
        self.fates: dict[Laid, Fate] = {}
        self.moves = 0

    @property
    @abstractmethod
    def rounds(self) -> int:
        """The most that a war lasts."""

    @abstractmethod
    def apply(self, seat: Seat, option: Option) -> None:
        """As `Game.apply`."""

    def closed(self) -> dict[Laid, Fate]:
        """Once the game is over."""
        return self.fates

    def note_offers(self, seat: Seat) -> None:
        """Of the decision that the seat is about to make."""
        for option in self.game.options(self.state, seat):
            if option.startswith("use ") and (
                fate := self.fates.get(Laid(seat, option.split()[1]))
            ):
                fate.hinder(Hindrance.DECLINED)

    def credit(self, firing: Firing, seat: Seat, lines: Iterable[Line]) -> None:
        """These lines tell what a card of this seat did."""
        side = self.game.side_of(self.game.player_at(self.state, seat))
        for line in lines:
            firing.ended = self.moves
            if gain := _gain(line, is_own=line.seat in side):
                self.add(firing, *gain, line)

    def add(self, firing: Firing, gain: Gain, amount: int, line: Line) -> None:
        firing.gains[gain] += amount
        firing.ended = self.moves
        firing.place = firing.place or (line.place if amount > 0 else None)


def _gain(line: Line, *, is_own: bool) -> tuple[Gain, int] | None:
    match line.kind, is_own:
        case Deed.SCORE | Deed.LOSE_POINTS, _:
            return Gain.POINTS, line.points if is_own else -line.points
        case Deed.PLACE, True:
            return (Gain.PLACED, line.count) if line.count else (Gain.REBUILT, 1)
        case Deed.LIFT | Deed.LOSE_PIECE, True:
            return Gain.PLACED, -1
        case Deed.LOSE_PIECE, False:
            return Gain.REMOVED, 1
        case Deed.PROTECT, True:
            return Gain.SAVED, 1
        case Deed.LOSE_CARDS, False:
            return Gain.CARDS, line.count
        case Deed.DRAW, True:
            return Gain.DRAWN, line.count
        case Deed.CANCEL, True:
            return Gain.CANCELLED, 1
        case Deed.GAIN_TROOPS, True:
            return Gain.TROOPS, line.count
        case Deed.DEFEAT, False:
            return Gain.BATTLES_WON, 1
    return None
