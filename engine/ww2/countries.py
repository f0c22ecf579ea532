"""The countries, their teams and their pieces (B1, B7, B46, T27)."""

from enum import Enum, IntEnum
from typing import NamedTuple

from engine.core.names import Names
from engine.ww2.spaces import LAND, SEA, SPACE, Space, Spaces


class Team(IntEnum):
    AXIS = 0
    ALLIES = 1

    @property
    def id(self) -> str:
        return self.name.lower()

    @property
    def title(self) -> str:
        return self.name.title()


class Piece(Enum):
    """Land holds only armies and sea only navies, so a piece's kind follows from its space."""

    ARMY = "army", LAND
    NAVY = "navy", SEA

    def __init__(self, noun: str, ground: Spaces) -> None:
        self.noun = noun
        self.ground = ground


ARMY, NAVY = Piece


def piece_in(space: Space) -> Piece:
    return ARMY if LAND >> space & 1 else NAVY


AIR_FORCE = "air force"


def noun_in(space: Space, *, air: bool = False) -> str:
    return AIR_FORCE if air else piece_in(space).noun


class _Facts(NamedTuple):
    title: str
    adjective: str
    home: str
    aliases: tuple[str, ...]


_FACTS = (
    _Facts("Germany", "German", "germany", ("DE", "Ger")),
    _Facts("United Kingdom", "British", "united_kingdom", ("Britain", "Great Britain", "GB")),
    _Facts("Japan", "Japanese", "japan", ("JP",)),
    _Facts("Soviet Union", "Soviet", "moscow", ("SU", "Soviets", "Russia")),
    _Facts("Italy", "Italian", "italy", ("IT",)),
    _Facts("United States", "American", "eastern_united_states", ("USA", "America")),
    _Facts("France", "French", "western_europe", ("FR",)),
    _Facts("China", "Chinese", "china", ("CN",)),
)


class Country(IntEnum):
    """The six that have a turn, in its order; then Total War's two, which have only pieces."""

    GERMANY = 0
    UK = 1
    JAPAN = 2
    USSR = 3
    ITALY = 4
    US = 5
    FRANCE = 6
    CHINA = 7

    def __init__(self, number: int) -> None:
        facts = _FACTS[number]
        self.seat: str = self.name.lower()
        self.team = Team.AXIS if self.name in ("GERMANY", "JAPAN", "ITALY") else Team.ALLIES
        self.enemy = Team(1 - self.team)
        self.title = facts.title
        self.the = f"the {facts.title}" if " " in facts.title else facts.title
        self.short = f"the {self.name}" if " " in facts.title else facts.title  # For cards.
        self.brief = {"US": "USA"}.get(self.name, self.name) if " " in self.title else self.title
        self.adjective = facts.adjective
        self.letter = facts.adjective[0]  # On its pieces.
        self.home: Space = SPACE[facts.home]
        self.controller = self  # T27: who decides for it.


EVERY_COUNTRY = GERMANY, UK, JAPAN, USSR, ITALY, US, FRANCE, CHINA = tuple(Country)
COUNTRIES, MINORS = EVERY_COUNTRY[:FRANCE], EVERY_COUNTRY[FRANCE:]
FRANCE.controller, CHINA.controller = UK, US
AXIS = GERMANY, JAPAN, ITALY
ALLIES = UK, USSR, US
ALLIED = (*ALLIES, *MINORS)  # T29: whose pieces "Allied" covers.
MEMBERS = AXIS, ALLIES
SEATS = tuple(country.seat for country in COUNTRIES)
BY_SEAT = {country.seat: country for country in EVERY_COUNTRY}
CONTROLLED = tuple(
    tuple(each for each in EVERY_COUNTRY if each.controller is country) for country in COUNTRIES
)
"""For each country with a turn: itself, and any that it looks after."""

COUNTRY_NAMES = {
    each: (each.seat, each.title, each.adjective, each.letter, *_FACTS[each].aliases)
    for each in EVERY_COUNTRY
}
COUNTRY_LOOKUP = Names("country", ((each, COUNTRY_NAMES[each]) for each in COUNTRIES))
