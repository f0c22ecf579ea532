"""Events: what happened, told to each audience as far as it may know."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Any, NamedTuple

from engine.core.deeds import Deed, Harm
from engine.core.piles import Named
from engine.core.words import counted, listed


class Weight(StrEnum):
    """How much a line of the log matters."""

    HEADING = "heading"
    ACTION = "action"
    EFFECT = "effect"
    ROUTINE = "routine"


@dataclass(frozen=True, slots=True)
class Line:
    """One line of the log. The seat, if there is one, is the subject of `text`.

    Its kind and rule are the same for every viewer, and no field tells what `text` keeps secret.
    """

    seat: str | None
    kind: Deed
    rule: str  # The number of the rule that it follows. Only a GAP has none.
    text: str
    weight: Weight = Weight.EFFECT
    brief: str = ""  # A shorter wording, for narrow panes.
    tension: int | None = None
    points: int = 0
    place: str | None = None
    card: str | None = None
    path: tuple[str, ...] = ()  # The places that a piece went through, first to last.
    piece: str | None = None  # The kind of piece that came or went, where a game has kinds.
    count: int = 0  # How many cards changed place, or how many pieces or troops came.
    reinforces: bool = False  # It came to a friend's piece.
    against: str | None = None  # Whose piece or fortress the subject attacked or took.
    by: str | None = None  # Who caused the subject's loss,
    cause: str | None = None  # and with which card, which all have seen. Points may have one too.
    troops: int = 0  # How many the subject lost,
    fallen: str = ""  # the names of the generals who went with them,
    reason: str = ""  # and a word or two on why, unless it was a battle.
    returned: str = ""  # The name of a general who came back.
    track: str = ""  # The one whose marker moved.
    number: int = 0  # Its place among the table's events; later lines have higher numbers.

    @property
    def harms(self) -> Harm:
        return self.kind.harms if self.seat else Harm.NOBODY


class Event:
    __slots__ = ()

    def tell(self, seats: Collection[str]) -> Line | None:
        """What these seats learn of it; no seats is a spectator."""
        return None

    def merged(self, following: Event) -> Event | None:
        """One event that tells both, if they read better so."""
        return None


@dataclass(frozen=True, slots=True)
class Revealed(Event):
    """A seat saw something hidden, or chance was used. It closes undo."""

    seat: str | None


@dataclass(frozen=True, slots=True)
class MightReact(Event):
    """On public facts this seat could react here. It closes undo for all others.

    It comes at the point where the seat would be asked, so just before the question if there is
    one. A table that stops here all the same shows `state` and says what `happened`.
    """

    seat: str
    happened: str = ""
    state: Any = field(default=None, compare=False, repr=False)
    # The topics of all the orders that, for all that others know, could answer here.
    hidden: tuple[str, ...] = field(default=(), compare=False, repr=False)
    face_up: tuple[str, ...] = field(default=(), compare=False, repr=False)


@dataclass(frozen=True, slots=True)
class RuledOut(Event):
    """In place of `MightReact`: an unseen card would fit here, but all can see that it is no use.

    Nothing stops for it. It has a number, since a stored table finds its stop by counting events.
    """


@dataclass(frozen=True, slots=True)
class Unasked(Event):
    """A decision had only this answer, so it was taken without a question."""

    seat: str
    option: str


@dataclass(frozen=True, slots=True)
class Checkpoint(Event):
    """A turn boundary, with a copy of the state that a save can describe."""

    state: Any


@dataclass(frozen=True, slots=True)
class Heading(Event):
    kind: Deed
    rule: str
    text: str

    def tell(self, seats: Collection[str]) -> Line:
        return Line(None, self.kind, self.rule, self.text, Weight.HEADING)


@dataclass(frozen=True, slots=True)
class Did(Event):
    """A public deed that needs no more than its words. With no seat they are a whole sentence."""

    seat: str | None
    kind: Deed
    rule: str
    text: str
    weight: Weight = Weight.EFFECT
    brief: str = ""
    place: str | None = None
    card: str | None = None
    returned: str = ""
    track: str = ""
    count: int = 0

    def tell(self, seats: Collection[str]) -> Line:
        return Line(
            self.seat,
            self.kind,
            self.rule,
            self.text,
            self.weight,
            self.brief,
            place=self.place,
            card=self.card,
            returned=self.returned,
            track=self.track,
            count=self.count,
        )


class Move(NamedTuple):
    """A way in which cards change place. `{}` in the wording stands for the cards."""

    kind: Deed
    rule: str
    wording: str
    noun: str = "card"
    weight: Weight = Weight.EFFECT
    openly: bool = False


@dataclass(frozen=True, slots=True)
class CardsMoved(Event):
    """Cards changed place. Unless that was done openly, others learn only how many."""

    seat: str
    move: Move
    cards: tuple[Named, ...]

    def tell(self, seats: Collection[str]) -> Line:
        kind, rule, wording, noun, weight, openly = self.move
        count = len(self.cards)
        brief = wording.format(counted(count, noun))
        if not (openly or self.seat in seats):
            return Line(self.seat, kind, rule, brief, weight, count=count)
        text = wording.format(listed(card.name for card in self.cards))
        if count > 1:
            return Line(self.seat, kind, rule, text, weight, brief, count=count)
        brief = "" if openly or weight is Weight.ACTION else brief
        return Line(self.seat, kind, rule, text, weight, brief, card=self.cards[0].id, count=1)

    def merged(self, following: Event) -> Event | None:
        if not isinstance(following, CardsMoved):
            return None
        if (following.seat, following.move) != (self.seat, self.move):
            return None
        return replace(self, cards=self.cards + following.cards)


def tell_all(events: Iterable[Event], seats: Collection[str], first: int = 0) -> list[Line]:
    """The log of these events for these seats, numbered from `first`."""
    lines = ((number, event.tell(seats)) for number, event in _merged(events, first))
    return [replace(line, number=number) for number, line in lines if line]


def _merged(events: Iterable[Event], first: int) -> Iterator[tuple[int, Event]]:
    held: tuple[int, Event] | None = None
    for number, event in enumerate(events, first):
        if isinstance(event, Revealed | MightReact | RuledOut | Unasked):
            continue
        both = held[1].merged(event) if held else None
        if held and not both:
            yield held
        held = number, both or event
    if held:
        yield held
