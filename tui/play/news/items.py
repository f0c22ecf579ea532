"""What the digest is made of."""

from __future__ import annotations

from dataclasses import dataclass
from enum import IntEnum, auto

from engine.core.events import Line


class Rank(IntEnum):
    LOSS = auto()  # My side's pieces, troops and fortresses.
    SETBACK = auto()  # My side's cards, points and markers.
    CONQUEST = auto()
    STATUS = auto()  # Another's card that now lies face up.
    GONE = auto()  # A card that lay face up.
    POINTS = auto()  # Those that a card gave.
    ADVANCE = auto()  # A friend's new piece, or an enemy's where little is at stake.
    BATTLE = auto()
    UPHEAVAL = auto()  # A change of sides, a victory box, the election or a winter's scores.
    MUSTER = auto()  # The new troops of others, and the generals who come back with them.
    CARD = auto()
    POLITICS = auto()
    RACE = auto()
    REST = auto()


class Gravity(IntEnum):
    """Of a loss."""

    WANT = 0
    DEFEAT = 1
    GENERAL = 2
    FORTRESS = 3
    OWN = 4  # Added to it where the loser is the viewer, and not his friend.


@dataclass(frozen=True, slots=True)
class Item:
    rank: Rank
    text: str  # A whole sentence, without its full stop.
    short: str
    number: int  # The log position of its last line.
    seat: str | None = None  # Its subject.
    places: tuple[str, ...] = ()
    lost_at: tuple[str, ...] = ()  # Where any side lost a piece or troops, or mine a fortress.
    card: str | None = None  # The one that did it, or that was laid.
    gravity: int = 0  # Within its rank: a fortress before a general, and he before troops.
    answers: bool = False  # Another's reaction in the viewer's present turn, which is told first.
    is_fresh: bool = False  # It sways the war, and came after the viewer's last decision.
    is_mended: bool = False  # The general who was lost is back.
    is_seen: bool | None = None  # At an earlier decision. None if that does not move it.
    toll: tuple[Line, ...] = ()  # Its losses of troops.
    is_earlier: bool = False  # A piece of my side, lost before the viewer's last decision.

    @property
    def is_urgent(self) -> bool:
        return self.answers or self.is_fresh or self.rank <= Rank.POINTS


@dataclass(frozen=True, slots=True)
class News:
    since: int  # A log position.
    items: tuple[Item, ...]  # Worst first.
    rest: tuple[Item, ...]  # What else others did, in its order and without the routine.

    @property
    def moments(self) -> tuple[Item, ...]:
        return self.items + self.rest

    @property
    def lost_at(self) -> frozenset[str]:
        """Where the viewer's side has lost something."""
        losses = (item for item in self.items if item.rank is Rank.LOSS)
        return frozenset(place for item in losses for place in item.lost_at)
