"""What happens in Maria, and how the log tells it. The subject of a line is a seat."""

from collections.abc import Collection
from dataclasses import dataclass

from engine.core.contract import Seat
from engine.core.deeds import Deed
from engine.core.events import Event, Line, Weight
from engine.core.words import counted, listed
from engine.maria.atlas import TERRITORIES, Town
from engine.maria.cards import RESERVE, SUITS, Card
from engine.maria.edition import Force, Piece
from engine.maria.powers import Power


def named(force: Force) -> str:
    return listed(piece.name for piece in force)


def _whose(seat: Seat, force: Force, noun: str) -> str:
    """A minor power's loss must not pass for that of the seat which plays it."""
    is_own = any(piece.power.id == seat for piece in force)
    return noun if is_own else f"{force[0].power.adjective} {noun}"


def on_behalf(seat: Seat, power: Power) -> str:
    """What a line must add when a seat acts for its minor power."""
    return "" if seat == power.id else f" for {power.noun}"


def standing(attacker: Power, defender: Power, score: int) -> str:
    if not score:
        return "the sides are level"
    return f"{(attacker if score > 0 else defender).noun} leads by {abs(score)}"


@dataclass(frozen=True, slots=True)
class Moved(Event):
    seat: Seat
    piece: Piece
    path: tuple[Town, ...]
    forced: bool

    def tell(self, seats: Collection[str]) -> Line:
        start, *between, end = self.path
        verb = "force marches" if self.forced else "moves"
        via = f" via {listed(town.name for town in between)}" if between and not self.forced else ""
        text = f"{verb} {self.piece.name} from {start.name}{via} to {end.name}"
        brief = f"{self.piece.name} to {end.short or end.name}"
        path = tuple(town.id for town in self.path)
        rule = "M8.9" if self.forced else "M8.1"
        return Line(self.seat, Deed.MOVE, rule, text, Weight.ACTION, brief, place=end.id, path=path)


@dataclass(frozen=True, slots=True)
class Conquered(Event):
    seat: Seat
    town: Town
    controller: Power
    marker: bool
    loser: Seat | None
    sequel: str = ""

    def tell(self, seats: Collection[str]) -> Line:
        abroad = self.marker or TERRITORIES[self.town.territory].home is None
        deed = f"{'conquers' if abroad else 'retakes'} {self.town.name}"
        text = deed + on_behalf(self.seat, self.controller)
        text += f": {self.sequel}" if self.sequel else ""
        return Line(
            self.seat,
            Deed.CONQUER,
            "M12.2",
            text,
            brief=deed,
            place=self.town.id,
            against=self.loser,
        )


@dataclass(frozen=True, slots=True)
class Questioned(Event):
    seat: Seat
    town: Town
    protector: Piece

    def tell(self, seats: Collection[str]) -> Line:
        town = self.town
        text = f"leaves a question mark on {town.name}, which {self.protector.name} protects"
        return Line(
            self.seat, Deed.CONTEST, "M12.6", text, brief=f"? on {town.name}", place=town.id
        )


@dataclass(frozen=True, slots=True)
class TrainTaken(Event):
    seat: Seat
    town: Town
    train: Piece
    loser: Seat

    def tell(self, seats: Collection[str]) -> Line:
        deed = f"eliminates {self.train.name}"
        text = f"{deed} at {self.town.name}"
        return Line(
            self.seat,
            Deed.ELIMINATE,
            "M8.4",
            text,
            brief=deed,
            place=self.town.id,
            piece=_whose(self.loser, (self.train,), "train"),
            against=self.loser,
        )


@dataclass(frozen=True, slots=True)
class HussarRemoved(Event):
    seat: Seat
    town: Town

    def tell(self, seats: Collection[str]) -> Line:
        text = f"clears the hussar from {self.town.name}"
        return Line(self.seat, Deed.ELIMINATE, "M6.4", text, Weight.ROUTINE, place=self.town.id)


_LACKS = {"M7.7": "no supply", "M11.4": "no retreat", "A11.9": "no city at home"}


@dataclass(frozen=True, slots=True)
class TroopsLost(Event):
    seat: Seat
    kind: Deed
    rule: str
    town: Town
    force: Force
    troops: int
    eliminated: Force
    why: str

    def tell(self, seats: Collection[str]) -> Line:
        loss = f"loses {counted(self.troops, 'troop')}"
        text = f"{loss} under {named(self.force)} {self.why}"
        if self.eliminated:
            loss = f"loses {named(self.eliminated)}"
            verb = "are" if len(self.eliminated) > 1 else "is"
            text += f": {named(self.eliminated)} {verb} eliminated"
        brief = loss if self.kind is Deed.DEFEAT else f"{loss} {self.why}"
        return Line(
            self.seat,
            self.kind,
            self.rule,
            text,
            brief=brief,
            place=self.town.id,
            piece=_whose(self.seat, self.force, "troop"),
            troops=self.troops,
            fallen=named(self.eliminated),
            reason=_LACKS.get(self.rule, ""),
        )


@dataclass(frozen=True, slots=True)
class TroopsGiven(Event):
    """M3.6, M13.5: only their owner learns who got them."""

    seat: Seat
    rule: str
    generals: Force  # One entry for each troop.

    def tell(self, seats: Collection[str]) -> Line | None:
        if self.seat not in seats:
            return None
        shares = (f"{each.name} {self.generals.count(each)}" for each in sorted({*self.generals}))
        text = f"gives new troops: {', '.join(shares)}"
        return Line(self.seat, Deed.SHARE_TROOPS, self.rule, text, Weight.ROUTINE)

    def merged(self, following: Event) -> Event | None:
        if isinstance(following, TroopsGiven) and (following.seat, following.rule) == (
            self.seat,
            self.rule,
        ):
            return TroopsGiven(self.seat, self.rule, self.generals + following.generals)
        return None


@dataclass(frozen=True, slots=True)
class Transferred(Event):
    """M14.3: others do not even learn that it took place."""

    seat: Seat
    giver: Piece
    taker: Piece
    troops: int

    def tell(self, seats: Collection[str]) -> Line | None:
        if self.seat not in seats:
            return None
        troops = counted(self.troops, "troop")
        text = f"transfers {troops} from {self.giver.name} to {self.taker.name}"
        return Line(self.seat, Deed.SHARE_TROOPS, "M9.3", text)


@dataclass(frozen=True, slots=True)
class Attacked(Event):
    seat: Seat
    towns: tuple[Town, Town]
    forces: tuple[Force, Force]
    troops: tuple[int, int]
    defender: Seat

    def tell(self, seats: Collection[str]) -> Line:
        attacker, defender = (
            f"{named(force)} ({troops}, in {SUITS[town.suit]})"
            for town, force, troops in zip(self.towns, self.forces, self.troops, strict=True)
        )
        field = self.towns[1]
        text = f"attacks {defender} at {field.name} with {attacker}"
        brief = f"attacks {field.name}, {self.troops[0]} to {self.troops[1]}"
        return Line(
            self.seat,
            Deed.BATTLE,
            "M10.1",
            text,
            Weight.ACTION,
            brief,
            place=field.id,
            against=self.defender,
        )


@dataclass(frozen=True, slots=True)
class CardPlayed(Event):
    seat: Seat
    card: Card
    value: int
    powers: tuple[Power, Power]  # The attacker and the defender.
    score: int

    def tell(self, seats: Collection[str]) -> Line:
        card = self.card
        deed = f"plays a Reserve as {self.value}" if card.id == RESERVE else f"plays {card.name}"
        text = f"{deed}: {standing(*self.powers, self.score)}"
        rule = "M10.8" if card.id == RESERVE else "M10.7"
        return Line(self.seat, Deed.PLAY, rule, text, brief=deed, card=card.id)


@dataclass(frozen=True, slots=True)
class Retreated(Event):
    seat: Seat
    force: Force
    town: Town

    def tell(self, seats: Collection[str]) -> Line:
        text = f"retreats {named(self.force)} to {self.town.name}"
        brief = f"retreats to {self.town.name}"
        return Line(self.seat, Deed.RETREAT, "M11.1", text, brief=brief, place=self.town.id)
