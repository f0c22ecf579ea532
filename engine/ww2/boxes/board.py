"""A box's `[spaces]` and `[pieces]`."""

from engine.core.fields import Fields
from engine.core.names import Names
from engine.core.words import listed
from engine.ww2.atlas import Atlas, Counts, atlas_of, shipped_atlas
from engine.ww2.countries import BY_SEAT, COUNTRIES, COUNTRY_NAMES
from engine.ww2.spaces import (
    ANCHORS,
    EVERYWHERE,
    IDS,
    SEA,
    SPACE,
    SPACE_LOOKUP,
    Space,
    Spaces,
    members,
    the,
)

MOST_PIECES = 12

SEAT_LOOKUP = Names("country", ((each.seat, names) for each, names in COUNTRY_NAMES.items()))

_KEYS = Names(
    "key",
    [
        ("star", ("star", "supply")),
        ("borders", ("borders", "adjacent")),
        ("add_borders", ("add_borders",)),
        ("remove_borders", ("remove_borders",)),
    ],
)
_MOST_NAMED = 4


def read_atlas(fields: Fields) -> Atlas:
    shipped = shipped_atlas()
    board = _Board(shipped)
    with fields.forgiving():
        board.read(fields.table("spaces", lambda written: IDS[SPACE_LOOKUP.find(written)]))
    counts = list(shipped.counts)
    with fields.forgiving():
        pieces = fields.table("pieces", SEAT_LOOKUP)
        for seat in pieces:
            with pieces.forgiving():
                country = BY_SEAT[seat]
                counts[country] = _read_counts(pieces.table(seat, Counts._fields), counts[country])
    return atlas_of(tuple(board.borders), board.stars, tuple(counts))


def _read_counts(table: Fields, shipped: Counts) -> Counts:
    counts = shipped._asdict()
    for key in table:
        with table.forgiving():
            least = 1 if key == "armies" else 0  # B7
            counts[key] = table.number(key, counts[key], least, MOST_PIECES)
    return Counts(**counts)


class _Board:
    def __init__(self, shipped: Atlas) -> None:
        self.borders, self.stars, self._counts = (
            list(shipped.borders),
            shipped.stars,
            shipped.counts,
        )
        self._said: dict[frozenset[Space], tuple[bool, str]] = {}  # Of a border, and where.

    def read(self, spaces: Fields) -> None:
        for space_id in spaces:
            with spaces.forgiving():
                table = spaces.table(space_id, _KEYS)
                for key in table:
                    with table.forgiving():
                        read = self._read_star if key == "star" else self._read_borders
                        read(table, key, SPACE[space_id])
        self._check_reach(spaces)

    def _read_star(self, table: Fields, key: str, space: Space) -> None:
        starred = table.flag(key)
        if starred and SEA >> space & 1:
            raise table.error(key, f"{the(space)} is a sea, and only land has stars (B11)")
        for country in COUNTRIES:
            if not starred and country.home == space:
                raise table.error(key, f"it is the home of {country.the}, which needs its star")
        self.stars = self.stars | 1 << space if starred else self.stars & ~(1 << space)

    def _read_borders(self, table: Fields, key: str, space: Space) -> None:
        named: Spaces = 0
        for place, name in enumerate(table.texts(key)):
            with table.forgiving(), table.blaming(key, place):
                named |= 1 << SPACE_LOOKUP.find(name)
        if named >> space & 1:
            raise table.error(key, "no space borders itself (B12)")
        about = EVERYWHERE ^ 1 << space if key == "borders" else named
        for other in members(about):
            with table.forgiving():
                is_border = key != "remove_borders" and bool(named >> other & 1)
                self._set(table, key, space, other, is_border)

    def _set(self, table: Fields, key: str, space: Space, other: Space, is_border: bool) -> None:
        said, where = self._said.setdefault(
            frozenset((space, other)), (is_border, f"{table.path}.{key}")
        )
        if said != is_border:
            fact = "borders" if said else "does not border"
            raise table.error(key, f"{where} says that {the(space)} {fact} {the(other)}")
        for one, two in ((space, other), (other, space)):
            borders = self.borders[one]
            self.borders[one] = borders | 1 << two if is_border else borders & ~(1 << two)

    def _check_reach(self, spaces: Fields) -> None:
        atlas = Atlas(tuple(self.borders), self.stars, self._counts)
        parts = {atlas.spread(1 << space, EVERYWHERE, ANCHORS) for space in range(len(IDS))}
        for part in sorted(parts, key=lambda each: (-each.bit_count(), each))[1:]:
            cut_off = members(part)
            names = [the(space) for space in cut_off[:_MOST_NAMED]]
            names += [f"{len(cut_off) - _MOST_NAMED} more"] if cut_off[_MOST_NAMED:] else []
            key = next((each for each in spaces if SPACE[each] in cut_off), "")
            with spaces.forgiving():
                raise spaces.error(key, f"{listed(names)} cannot be reached from the other spaces")
