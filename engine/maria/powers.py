"""The powers, and how they stand to each other (M1)."""

from __future__ import annotations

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

    @property
    def id(self) -> str:
        return self.name.lower()

    @property
    def noun(self) -> str:
        return self.name.capitalize()

    @property
    def adjective(self) -> str:
        return ("French", "Bavarian", "Prussian", "Saxon", "Austrian")[self]


POWERS = FRANCE, BAVARIA, PRUSSIA, SAXONY, AUSTRIA = tuple(Power)
POWER_BY_ID = {power.id: power for power in POWERS}
POWER_LOOKUP = Names("power", ((power, [power.id, power.adjective]) for power in POWERS))

ROLES: dict[Seat, str] = {"france": "Louis XV", "prussia": "Frederick", "austria": "Maria Theresa"}
CAPITALS = {BAVARIA: "muenchen", SAXONY: "dresden"}  # M5.8


class Alignment(NamedTuple):
    """Each field has one entry for each power."""

    seat: tuple[Seat, ...]  # M1.2
    enemies: tuple[tuple[Power, ...], ...]  # M1.3
    partners: tuple[tuple[Power, ...], ...]  # M1.4: itself and those it co-operates with.
    patron: tuple[Power, ...]  # M1.6


_WEST, _NORTH = (FRANCE, BAVARIA), (PRUSSIA, SAXONY)

AT_THE_START = Alignment(
    seat=("france", "france", "prussia", "prussia", "austria"),
    enemies=((AUSTRIA,), (AUSTRIA,), (AUSTRIA,), (AUSTRIA,), _WEST + _NORTH),
    partners=(_WEST, _WEST, _NORTH, _NORTH, (AUSTRIA,)),
    patron=(FRANCE, FRANCE, PRUSSIA, PRUSSIA, AUSTRIA),
)
