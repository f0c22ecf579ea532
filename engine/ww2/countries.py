"""The six countries, their teams and their pieces (B1, B7, B14, B46)."""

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


class _Facts(NamedTuple):
    title: str
    adjective: str
    home: str
    armies: int
    navies: int
    aliases: tuple[str, ...]


_FACTS = (
    _Facts("Germany", "German", "germany", 7, 3, ("DE", "Ger")),
    _Facts("United Kingdom", "British", "united_kingdom", 5, 5, ("Britain", "Great Britain", "GB")),
    _Facts("Japan", "Japanese", "japan", 5, 5, ("JP",)),
    _Facts("Soviet Union", "Soviet", "moscow", 7, 1, ("SU", "Soviets", "Russia")),
    _Facts("Italy", "Italian", "italy", 4, 3, ("IT",)),
    _Facts("United States", "American", "eastern_united_states", 5, 6, ("USA", "America")),
)


class Country(IntEnum):
    """In turn order, in which the teams alternate."""

    GERMANY = 0
    UK = 1
    JAPAN = 2
    USSR = 3
    ITALY = 4
    US = 5

    def __init__(self, number: int) -> None:
        facts = _FACTS[number]
        self.seat: str = self.name.lower()
        self.team = Team(number % 2)
        self.enemy = Team(1 - number % 2)
        self.title = facts.title
        self.the = f"the {facts.title}" if " " in facts.title else facts.title
        self.short = f"the {self.name}" if " " in facts.title else facts.title  # For cards.
        self.adjective = facts.adjective
        self.home: Space = SPACE[facts.home]
        self.armies = facts.armies
        self.navies = facts.navies

    def limit(self, piece: Piece) -> int:
        return self.armies if piece is ARMY else self.navies


COUNTRIES = GERMANY, UK, JAPAN, USSR, ITALY, US = tuple(Country)
AXIS = GERMANY, JAPAN, ITALY
ALLIES = UK, USSR, US
MEMBERS = AXIS, ALLIES
SEATS = tuple(country.seat for country in COUNTRIES)
BY_SEAT = dict(zip(SEATS, COUNTRIES, strict=True))

COUNTRY_NAMES = {
    country: (country.seat, country.title, country.adjective, *_FACTS[country].aliases)
    for country in COUNTRIES
}
COUNTRY_LOOKUP = Names("country", COUNTRY_NAMES.items())
