"""The spaces and straits, which no box changes. For what one can, see atlas.py.

A space is a number, and a set of spaces is an integer with one bit for each.
"""

from functools import lru_cache
from typing import NamedTuple, TypeAlias

from engine.core import bits
from engine.core.data import read_toml
from engine.core.names import Names

Space: TypeAlias = int
Spaces: TypeAlias = int

BOARD = read_toml("engine.ww2", "board.toml")
_SPACES = BOARD["spaces"]

IDS: tuple[str, ...] = tuple(_SPACES)
NAMES: tuple[str, ...] = tuple(space["name"] for space in _SPACES.values())
SPACE: dict[str, Space] = {space_id: space for space, space_id in enumerate(IDS)}


def spaces(*space_ids: str) -> Spaces:
    return sum({1 << SPACE[space_id] for space_id in space_ids})


@lru_cache(maxsize=4096)
def members(some: Spaces) -> tuple[Space, ...]:
    """The spaces of a set, in the order of the board file."""
    return tuple(bits.members(some))


@lru_cache(maxsize=1024)
def space_ids(some: Spaces) -> tuple[str, ...]:
    return tuple([IDS[space] for space in members(some)])


EVERYWHERE = spaces(*IDS)
LAND = spaces(*(key for key, space in _SPACES.items() if space["kind"] == "land"))
SEA = EVERYWHERE ^ LAND


class Strait(NamedTuple):
    name: str
    anchor: Space
    seas: Spaces


STRAITS = tuple(
    Strait(strait["name"], SPACE[strait["anchor"]], spaces(*strait["seas"]))
    for strait in BOARD["straits"]
)
ANCHORS: Spaces = sum(1 << strait.anchor for strait in STRAITS)

# What only a card can open works like a strait whose anchor is off the map.
CROSSINGS = (
    Strait("Bosporus", len(IDS), spaces("black_sea", "mediterranean_sea")),
    Strait("road through Turkey", len(IDS) + 1, spaces("balkans", "middle_east")),
)
PASSAGES = STRAITS + CROSSINGS


_WITH_ARTICLE = SEA | spaces(
    "balkans",
    "eastern_united_states",
    "middle_east",
    "pacific_northwest",
    "philippines",
    "united_kingdom",
    "western_united_states",
)


def the(space: Space) -> str:
    """The name of a space as it stands in a sentence."""
    return f"the {NAMES[space]}" if _WITH_ARTICLE >> space & 1 else NAMES[space]


_ALIASES = {
    "united_kingdom": ("UK", "Britain", "Great Britain"),
    "eastern_united_states": ("Eastern US", "East US"),
    "western_united_states": ("Western US", "West US"),
    "mediterranean_sea": ("Mediterranean", "Med"),
    "baltic_sea": ("Baltic",),
    "caspian_sea": ("Caspian",),
    "southeast_asia": ("SE Asia",),
    "szechuan": ("Sichuan", "Szechwan"),
}
_ON_THE_MAPS = {
    "eastern_united_states": ("E.US",),
    "western_united_states": ("W.US",),
    "pacific_northwest": ("Pac.NW", "P.NW"),
    "latin_america": ("Lat.Am",),
    "iceland": ("Ice",),
    "scandinavia": ("Scandin.", "Scan"),
    "western_europe": ("W.Eur.", "W.Eu"),
    "germany": ("Ger",),
    "italy": ("Ita",),
    "balkans": ("Bkn",),
    "eastern_europe": ("E.Eur.", "E.E"),
    "ukraine": ("Ukr",),
    "russia": ("Rus",),
    "moscow": ("Mosc",),
    "kazakhstan": ("Kazakh.",),
    "mongolia": ("Mong",),
    "vladivostok": ("Vladiv.",),
    "madagascar": ("Madag.", "Mad"),
    "middle_east": ("M.East",),
    "india": ("Ind",),
    "szechuan": ("Szech.",),
    "southeast_asia": ("SE.A",),
    "japan": ("Jpn",),
    "iwo_jima": ("Iwo",),
    "hawaii": ("Haw",),
    "philippines": ("Philip.", "Phi"),
    "indonesia": ("Indon.",),
    "new_guinea": ("N.Guin.", "NG"),
    "australia": ("Aus",),
    "new_zealand": ("NZ",),
    "north_atlantic": ("N.Atlantic", "N.Atl"),
    "north_sea": ("N.Sea",),
    "baltic_sea": ("Balt",),
    "mediterranean_sea": ("Medit.",),
    "black_sea": ("Black", "Bla"),
    "caspian_sea": ("Casp.", "Cas"),
    "south_atlantic": ("S.Atlantic",),
    "bay_of_bengal": ("Bengal",),
    "south_china_sea": ("S.China", "SCS"),
    "sea_of_japan": ("Jpn Sea", "SoJ"),
    "north_pacific": ("N.Pacific", "N.Pac"),
    "central_pacific": ("C.Pacific", "C.Pac"),
    "south_pacific": ("S.Pacific", "S.Pac"),
    "east_pacific": ("E.Pacific", "E.Pac"),
    "southeast_pacific": ("SE Pacific", "SE Pac"),
}
OTHER_NAMES = {each: (*_ALIASES.get(each, ()), *_ON_THE_MAPS.get(each, ())) for each in IDS}
SPACE_LOOKUP = Names(
    "space", ((space, (name, *OTHER_NAMES[IDS[space]])) for space, name in enumerate(NAMES))
)
