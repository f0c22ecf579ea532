"""The pieces on the map, with straits and supply (B13 to B27)."""

from __future__ import annotations

from functools import lru_cache

from engine.ww2.countries import COUNTRIES, Country, Piece, Team
from engine.ww2.spaces import ANCHORS, LAND, STARS, Space, Spaces, neighbours

EVERY_STAR = (STARS,) * len(COUNTRIES)
NOWHERE = (0,) * len(COUNTRIES)


class Board:
    """An immutable value: a change gives a new board, so trying a move costs no copy of a state.

    Each tuple has one set of spaces for each country. `stars` are its supply spaces (B27), and
    `declared` the spaces in which a card says that its pieces are in supply (B25).
    """

    __slots__ = ("declared", "held", "open", "pieces", "stars")

    def __init__(
        self,
        pieces: tuple[Spaces, ...],
        stars: tuple[Spaces, ...] = EVERY_STAR,
        declared: tuple[Spaces, ...] = NOWHERE,
    ) -> None:
        self.pieces = pieces
        self.stars = stars
        self.declared = declared
        germany, uk, japan, ussr, italy, us = pieces
        axis = germany | japan | italy
        self.held = axis, uk | ussr | us  # By team.
        self.open = axis & ANCHORS, ~axis & ANCHORS  # B15: the anchors of each team's straits.

    def with_piece(self, country: Country, space: Space) -> Board:
        return self._with(country, self.pieces[country] | 1 << space)

    def without_piece(self, country: Country, space: Space) -> Board:
        return self._with(country, self.pieces[country] & ~(1 << space))

    def _with(self, country: Country, own: Spaces) -> Board:
        pieces = list(self.pieces)
        pieces[country] = own
        return Board(tuple(pieces), self.stars, self.declared)

    def has(self, country: Country, space: Space) -> bool:
        return bool(self.pieces[country] >> space & 1)

    def countries_in(self, space: Space) -> list[Country]:
        return [country for country in COUNTRIES if self.pieces[country] >> space & 1]

    def reserve(self, country: Country, piece: Piece) -> int:
        return country.limit(piece) - (self.pieces[country] & piece.ground).bit_count()

    def next_to(self, some: Spaces, team: Team) -> Spaces:
        """B17: adjacency is always judged for one team."""
        return neighbours(some, self.open[team])

    def within(self, steps: int, some: Spaces, team: Team) -> Spaces:
        """B18"""
        for _ in range(steps):
            some |= neighbours(some, self.open[team])
        return some

    def ports(self, team: Team) -> Spaces:
        """B21: the spaces beside an army of this team."""
        return neighbours(self.held[team] & LAND, 0)

    def supply_line(self, country: Country) -> Spaces:
        """B22: the pieces that trace to a supply space, and so can supply others."""
        own, team = self.pieces[country], country.team
        carriers = own & (LAND | self.ports(team) | self.declared[country])
        return _spread(own & self.stars[country], carriers, self.open[team])

    def supplied(self, country: Country) -> Spaces:
        return self.supply_line(country) | self.pieces[country] & self.declared[country]

    def unsupplied(self, country: Country) -> Spaces:
        return self.pieces[country] ^ self.supplied(country)

    def reach(self, country: Country) -> Spaces:
        """The spaces next to a supplied piece, where the country can build or battle."""
        return neighbours(self.supplied(country), self.open[country.team])

    def home_occupied(self, country: Country) -> bool:
        """B56"""
        return bool(self.held[country.enemy] >> country.home & 1)

    def star_points(self, country: Country) -> int:
        """B55, B57: 2 for each supply space, or 1 where a teammate stands too."""
        pieces = self.pieces
        stars = pieces[country] & self.stars[country]
        teammates = pieces[country - 2] | pieces[country - 4]
        return 2 * stars.bit_count() - (stars & teammates).bit_count()


@lru_cache(maxsize=8192)
def _spread(line: Spaces, carriers: Spaces, open_anchors: Spaces) -> Spaces:
    while (grown := line | neighbours(line, open_anchors) & carriers) != line:
        line = grown
    return line


START = Board(tuple(1 << country.home for country in COUNTRIES))
