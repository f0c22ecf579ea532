"""What happens in WW2, and how the log tells it."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import NamedTuple

from engine.core.deeds import Deed
from engine.core.events import Event, Line, Weight
from engine.core.words import counted, one
from engine.ww2.card import Card
from engine.ww2.countries import AIR_FORCE, NAVY, Country, noun_in, piece_in
from engine.ww2.legality import Placing
from engine.ww2.parts import Effect
from engine.ww2.spaces import IDS, NAMES, Space, the


class Verb(NamedTuple):
    """What is done with a card or a piece, and the log's word for it."""

    kind: Deed
    rule: str
    word: str


@dataclass(frozen=True, slots=True)
class NotDone(Event):
    country: Country
    effect: Effect
    declined: bool = False

    def tell(self, seats: Collection[str]) -> Line:
        text = f"{'declines to' if self.declined else 'cannot'} {self.effect.text()}"
        brief = "declines" if self.declined else "no legal space"
        rule = "B70" if self.declined else "B69"
        return Line(self.country.seat, Deed.IN_VAIN, rule, text, brief=brief)


@dataclass(frozen=True, slots=True)
class Shown(Event):
    """A card was played, laid face up or used, for all to see."""

    card: Card
    verb: Verb
    weight: Weight = Weight.ACTION

    def tell(self, seats: Collection[str]) -> Line:
        card, (kind, rule, verb) = self.card, self.verb
        brief = card.name if kind is Deed.PLAY else ""
        return Line(
            card.owner.seat, kind, rule, f"{verb} {card.name}", self.weight, brief, card=card.id
        )


@dataclass(frozen=True, slots=True)
class Placed(Event):
    country: Country
    how: Placing
    space: Space
    already_there: bool
    reinforces: bool = False

    def tell(self, seats: Collection[str]) -> Line:
        noun = piece_in(self.space).noun
        text = f"{self.how}s {one(noun)} in {the(self.space)}"
        brief = f"{noun} in {NAMES[self.space]}"
        if self.already_there:
            text = f"{self.how}s its {noun} in {the(self.space)} anew"
            brief = f"{self.how}s its {brief} again"
        rule = "B29" if piece_in(self.space) is NAVY else "B28"
        if self.how is Placing.RECRUIT:
            rule = "B31"
        seat, piece = self.country.seat, None if self.already_there else noun
        return Line(
            seat,
            Deed.PLACE,
            rule,
            text,
            brief=brief,
            place=IDS[self.space],
            piece=piece,
            count=1 if piece else 0,
            reinforces=self.reinforces,
        )


@dataclass(frozen=True, slots=True)
class Attacked(Event):
    country: Country
    space: Space
    victim: Country | None

    def tell(self, seats: Collection[str]) -> Line:
        space, victim = self.space, self.victim
        if victim is None:
            text = f"battles in {the(space)}, which is empty"
        else:
            text = f"battles the {victim.adjective} {piece_in(space).noun} in {the(space)}"
        brief = f"battles {NAMES[space]}"
        seat, against = self.country.seat, None if victim is None else victim.seat
        return Line(seat, Deed.BATTLE, "B36", text, brief=brief, place=IDS[space], against=against)


@dataclass(frozen=True, slots=True)
class PieceNews(Event):
    """A piece was lost, lifted or kept."""

    country: Country
    verb: Verb
    space: Space
    why: str = ""
    air: bool = False
    by: Country | None = None
    cause: Card | None = None

    def tell(self, seats: Collection[str]) -> Line:
        space, (kind, rule, verb) = self.space, self.verb
        text = f"{verb} its {noun_in(space, air=self.air)} in {the(space)}{self.why}"
        where = f"{AIR_FORCE} in {NAMES[space]}" if self.air else NAMES[space]
        brief = f"{verb} {where}{self.why}"
        return Line(
            self.country.seat,
            kind,
            rule,
            text,
            brief=brief,
            place=IDS[space],
            piece=noun_in(space, air=self.air),
            by=None if self.by is None else self.by.seat,
            cause=self.cause.id if self.cause else None,
            reason=self.why.removeprefix(", "),
        )


@dataclass(frozen=True, slots=True)
class Flew(Event):
    """An air force was deployed, marshalled or repositioned."""

    country: Country
    verb: Verb
    space: Space
    origin: Space | None  # None for the reserve.

    def tell(self, seats: Collection[str]) -> Line:
        space, origin, (kind, rule, verb) = self.space, self.origin, self.verb
        if origin is None:
            text = f"{verb} an {AIR_FORCE} in {the(space)}"
        elif origin == space:
            text = f"{verb} its {AIR_FORCE} in {the(space)}, where it stays"
        else:
            text = f"{verb} its {AIR_FORCE} from {the(origin)} to {the(space)}"
        brief = f"{AIR_FORCE} {'stays in' if origin == space else 'to'} {NAMES[space]}"
        path = () if origin is None else (IDS[origin], IDS[space])
        seat, count = self.country.seat, 0 if path else 1
        return Line(seat, kind, rule, text, brief=brief, place=IDS[space], path=path, count=count)


@dataclass(frozen=True, slots=True)
class Scored(Event):
    country: Country
    rule: str
    points: int
    why: str = ""
    cause: Card | None = None  # Unless it scores in every round.

    def tell(self, seats: Collection[str]) -> Line:
        verb, points = "scores" if self.points >= 0 else "loses", abs(self.points)
        text = f"{verb} {counted(points, 'point')}{self.why}"
        brief = f"scores {points}" if self.points >= 0 else f"loses {counted(points, 'point')}"
        kind = Deed.SCORE if self.points >= 0 else Deed.LOSE_POINTS
        seat, cause = self.country.seat, self.cause.id if self.cause else None
        return Line(seat, kind, self.rule, text, brief=brief, points=self.points, cause=cause)
