"""What happens in WW2, and how the log tells it."""

from collections.abc import Collection
from dataclasses import dataclass

from engine.core.events import Event, Line, Weight
from engine.core.words import counted, one
from engine.ww2.card import Card
from engine.ww2.countries import AIR_FORCE, Country, noun_in, piece_in
from engine.ww2.legality import Placing
from engine.ww2.parts import Effect
from engine.ww2.spaces import IDS, NAMES, Space, the


@dataclass(frozen=True, slots=True)
class NotDone(Event):
    country: Country
    effect: Effect
    declined: bool = False

    def tell(self, seats: Collection[str]) -> Line:
        text = f"{'declines to' if self.declined else 'cannot'} {self.effect.text()}"
        brief = "declines" if self.declined else "no legal space"
        return Line(self.country.seat, text, brief=brief, in_vain=True)


@dataclass(frozen=True, slots=True)
class Shown(Event):
    """A card was played, laid face up or used, for all to see."""

    card: Card
    verb: str
    weight: Weight = Weight.ACTION

    def tell(self, seats: Collection[str]) -> Line:
        card = self.card
        brief = card.name if self.verb == "plays" else ""
        return Line(card.owner.seat, f"{self.verb} {card.name}", self.weight, brief, card=card.id)


@dataclass(frozen=True, slots=True)
class Placed(Event):
    country: Country
    how: Placing
    space: Space
    already_there: bool

    def tell(self, seats: Collection[str]) -> Line:
        noun = piece_in(self.space).noun
        text = f"{self.how}s {one(noun)} in {the(self.space)}"
        if self.already_there:
            text = f"{self.how}s its {noun} in {the(self.space)} anew"
        brief = f"{noun} in {NAMES[self.space]}" + " anew" * self.already_there
        return Line(self.country.seat, text, brief=brief, place=IDS[self.space])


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
        return Line(self.country.seat, text, brief=f"battles {NAMES[space]}", place=IDS[space])


@dataclass(frozen=True, slots=True)
class PieceNews(Event):
    """A piece was lost, lifted or kept."""

    country: Country
    verb: str
    space: Space
    why: str = ""
    air: bool = False

    def tell(self, seats: Collection[str]) -> Line:
        space = self.space
        text = f"{self.verb} its {noun_in(space, air=self.air)} in {the(space)}{self.why}"
        brief = f"{self.verb} {f'{AIR_FORCE} in ' * self.air}{NAMES[space]}{self.why}"
        return Line(self.country.seat, text, brief=brief, place=IDS[space])


@dataclass(frozen=True, slots=True)
class Flew(Event):
    """An air force was deployed, marshalled or repositioned."""

    country: Country
    verb: str
    space: Space
    origin: Space | None  # None for the reserve.

    def tell(self, seats: Collection[str]) -> Line:
        space, origin = self.space, self.origin
        if origin is None:
            text = f"{self.verb} an {AIR_FORCE} in {the(space)}"
        elif origin == space:
            text = f"{self.verb} its {AIR_FORCE} in {the(space)}, where it stays"
        else:
            text = f"{self.verb} its {AIR_FORCE} from {the(origin)} to {the(space)}"
        brief = f"{AIR_FORCE} {'stays in' if origin == space else 'to'} {NAMES[space]}"
        path = () if origin is None else (IDS[origin], IDS[space])
        return Line(self.country.seat, text, brief=brief, place=IDS[space], path=path)


@dataclass(frozen=True, slots=True)
class Scored(Event):
    country: Country
    points: int
    why: str = ""

    def tell(self, seats: Collection[str]) -> Line:
        verb, points = "scores" if self.points >= 0 else "loses", abs(self.points)
        text = f"{verb} {counted(points, 'point')}{self.why}"
        brief = f"scores {points}" if self.points >= 0 else f"loses {counted(points, 'point')}"
        return Line(self.country.seat, text, brief=brief, points=self.points)
