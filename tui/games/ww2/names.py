"""How countries, teams and cards are called on screen."""

from engine.ww2.countries import EVERY_COUNTRY
from tui.drawing.text import Span

LETTERS = {"germany": "G", "uk": "B", "japan": "J", "ussr": "S", "italy": "I", "us": "A"}
PIECE_LETTERS = LETTERS | {"france": "F", "china": "C"}  # These two have no seat and no turn.
CODES = {  # Only a crowded space falls back on the letters.
    "germany": "DE",
    "uk": "UK",
    "japan": "JP",
    "ussr": "SU",
    "italy": "IT",
    "us": "US",
    "france": "FR",
    "china": "CN",
}
SHORT_NAMES = {country.seat: country.brief for country in EVERY_COUNTRY}
TEAM_NAMES = {"axis": "Axis", "allies": "Allies"}
AIR = "^"

_ROLES = {"france": "french", "china": "chinese"}  # The role `france` is Maria's.


def colour(country: str) -> str:
    """Its role in the theme."""
    return _ROLES.get(country, country)


def letter(country: str) -> Span:
    return CODES[country], f"bold {colour(country)}"
