"""The letter that takes each space, in every turn and for every country.

There are twice as many spaces as letters. Those that share one lie far apart, or one is land and
one is sea, so that a card seldom reaches both. Where most is played, the letters are small.
"""

_SPACES = {
    "a": "middle_east central_pacific",
    "s": "moscow western_united_states indian_ocean",
    "d": "india north_pacific",
    "f": "sea_of_japan north_africa",
    "g": "germany bay_of_bengal iwo_jima",
    "h": "china mediterranean_sea hawaii",
    "j": "united_kingdom japan southern_ocean caspian_sea",
    "k": "ukraine east_pacific",
    "l": "north_sea balkans philippines",
    "w": "western_europe south_pacific",
    "e": "eastern_europe south_china_sea pacific_northwest",
    "r": "russia australia south_atlantic",
    "t": "italy vladivostok north_atlantic",
    "A": "scandinavia",
    "S": "siberia madagascar southeast_pacific",
    "D": "indonesia",
    "F": "latin_america",
    "G": "mongolia",
    "H": "new_guinea",
    "J": "iceland",
    "K": "kazakhstan",
    "L": "southeast_asia",
    "W": "szechuan new_zealand",
    "E": "africa black_sea",
    "R": "eastern_united_states",
    "T": "baltic_sea canada",
}
LETTER_OF = {space: letter for letter, spaces in _SPACES.items() for space in spaces.split()}
