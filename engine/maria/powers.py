"""The powers, and how they stand to each other (M1)."""

from __future__ import annotations

from collections.abc import Iterable
from enum import IntEnum
from typing import NamedTuple

from engine.core.contract import Seat
from engine.core.names import Names


class Power(IntEnum):
    """In the order of the deal (M3.8)."""

    FRANCE = 0
    BAVARIA = 1
    PRUSSIA = 2
    SAXONY = 3
    AUSTRIA = 4
    PRAGMATIC = 5

    @property
    def id(self) -> str:
        return _IDS[self]

    @property
    def noun(self) -> str:
        return "the Pragmatic Army" if self is Power.PRAGMATIC else self.name.capitalize()

    @property
    def adjective(self) -> str:
        return ("French", "Bavarian", "Prussian", "Saxon", "Austrian", "Pragmatic")[self]

    @property
    def letter(self) -> str:
        """On its pieces."""
        return "FBPSAG"[self]

    @property
    def names(self) -> tuple[str, ...]:
        """All that it is called on screen."""
        short = () if self is Power.PRAGMATIC else (self.noun[:3],)
        return self.id, self.noun, self.adjective, self.letter, *short


_IDS = tuple(power.name.lower() for power in Power)


def id_of(power: Power | None) -> str | None:
    return None if power is None else power.id


def lookup_of(powers: tuple[Power, ...]) -> Names[Power]:
    return Names("power", ((power, power.names) for power in powers))


def ids_lookup(powers: Iterable[Power], kind: str = "power") -> Names[str]:
    return Names(kind, ((power.id, power.names) for power in powers))


def seat_lookup(seats: Iterable[Seat]) -> Names[Seat]:
    names = {seat: POWER_BY_ID[seat].names for seat in seats}
    return Names("seat", ((seat, (*each, ROLES.get(seat, seat))) for seat, each in names.items()))


ALL_POWERS = FRANCE, BAVARIA, PRUSSIA, SAXONY, AUSTRIA, PRAGMATIC = tuple(Power)
POWERS = ALL_POWERS[:PRAGMATIC]  # Those of every edition. `state.powers` has those in play.
MAJOR_POWERS = FRANCE, PRUSSIA, AUSTRIA, PRAGMATIC
ACTING_ORDER = FRANCE, BAVARIA, PRUSSIA, PRAGMATIC, AUSTRIA, SAXONY  # M4.6, A3.4
PRELUDE_ORDER = PRUSSIA, AUSTRIA, FRANCE, PRAGMATIC  # R2
POWER_BY_ID = {power.id: power for power in ALL_POWERS}

ROLES: dict[Seat, str] = {"france": "Louis XV", "prussia": "Frederick", "austria": "Maria Theresa"}


class Alignment(NamedTuple):
    """Each field has one entry for each power."""

    seat: tuple[Seat, ...]  # M1.2
    enemies: tuple[tuple[Power, ...], ...]  # M1.3
    partners: tuple[tuple[Power, ...], ...]  # M1.4: itself and those it co-operates with.
    patron: tuple[Power, ...]  # M1.6
    stage: tuple[str, ...]  # M4.3: the action stage in which it acts.
    neutral: tuple[Power, ...] = ()  # A11.6: just those that are.


_WEST, _NORTH = (FRANCE, BAVARIA), (PRUSSIA, SAXONY)

AT_THE_START = Alignment(
    seat=("france", "france", "prussia", "prussia", "austria"),
    enemies=((AUSTRIA,), (AUSTRIA,), (AUSTRIA,), (AUSTRIA,), _WEST + _NORTH),
    partners=(_WEST, _WEST, _NORTH, _NORTH, (AUSTRIA,)),
    patron=(FRANCE, FRANCE, PRUSSIA, PRUSSIA, AUSTRIA),
    stage=("france", "france", "prussia", "prussia", "austria"),
)
