"""What a box says of the map: its borders and stars, and each country's pieces (B11 to B14)."""

from __future__ import annotations

from collections.abc import Callable
from functools import cache, lru_cache
from typing import NamedTuple

from engine.core.box import CACHED_BOXES
from engine.ww2.countries import ARMY, EVERY_COUNTRY, Country, Piece
from engine.ww2.spaces import BOARD, EVERYWHERE, PASSAGES, STRAITS, Space, Spaces, members, spaces


class Counts(NamedTuple):
    """One country's pieces (B14, T10)."""

    armies: int
    navies: int
    air_forces: int


class Atlas:
    """Equal ones come from `atlas_of` as one object, and so share what it remembers."""

    __slots__ = ("borders", "counts", "neighbours", "spread", "stars")

    def __init__(
        self, borders: tuple[Spaces, ...], stars: Spaces, counts: tuple[Counts, ...]
    ) -> None:
        self.borders, self.stars, self.counts = borders, stars, counts
        self.neighbours = lru_cache(maxsize=8192)(self._neighbours)
        self.spread = lru_cache(maxsize=8192)(self._spread)

    def __reduce__(self) -> tuple[Callable[..., Atlas], tuple[object, ...]]:
        return atlas_of, (self.borders, self.stars, self.counts)

    def limit(self, country: Country, piece: Piece) -> int:
        counts = self.counts[country]
        return counts.armies if piece is ARMY else counts.navies

    def _neighbours(self, some: Spaces, open_anchors: Spaces) -> Spaces:
        """B12, B15: every space adjacent to one of these, with those anchors' straits open."""
        found, borders = 0, self.borders
        for space in members(some):
            found |= borders[space]
        for _, anchor, seas in PASSAGES if open_anchors > EVERYWHERE else STRAITS:
            if open_anchors >> anchor & 1 and (inside := some & seas):
                found |= seas if inside == seas else seas ^ inside
        return found

    def _spread(self, line: Spaces, carriers: Spaces, open_anchors: Spaces) -> Spaces:
        """The line, with all the carriers that are linked to it."""
        while (grown := line | self.neighbours(line, open_anchors) & carriers) != line:
            line = grown
        return line


@lru_cache(maxsize=CACHED_BOXES)
def atlas_of(borders: tuple[Spaces, ...], stars: Spaces, counts: tuple[Counts, ...]) -> Atlas:
    return Atlas(borders, stars, counts)


@cache
def shipped_atlas() -> Atlas:
    entries = BOARD["spaces"]
    return atlas_of(
        tuple(spaces(*entry["adjacent"]) for entry in entries.values()),
        spaces(*(space for space, entry in entries.items() if entry.get("supply"))),
        tuple(Counts(**BOARD["pieces"][country.seat]) for country in EVERY_COUNTRY),
    )


def redrawn(atlas: Atlas) -> list[tuple[Space, Space, bool]]:
    """Each pair of spaces whose border a box has added (True) or taken away."""
    pairs = enumerate(zip(shipped_atlas().borders, atlas.borders, strict=True))
    return [
        (space, other, bool(now >> other & 1))
        for space, (before, now) in pairs
        for other in members(before ^ now)
        if other > space
    ]
