"""The pieces on the map, with straits and supply (B13 to B27, T10)."""

from __future__ import annotations

from typing import NamedTuple

from engine.core.piles import with_entry
from engine.ww2.atlas import Atlas
from engine.ww2.countries import ALLIED, AXIS, EVERY_COUNTRY, Country, Piece, Team
from engine.ww2.rulings import Rulings
from engine.ww2.spaces import ANCHORS, EVERYWHERE, LAND, SEA, Space, Spaces

NOWHERE = (0,) * len(EVERY_COUNTRY)
_HOMES = tuple(country.home for country in EVERY_COUNTRY)
_TEAMMATES = tuple(
    tuple(other for other in (AXIS, ALLIED)[country.team] if other is not country)
    for country in EVERY_COUNTRY
)


class Geography(NamedTuple):
    """The standing rules of the map, as cards have left them. Tuples go by country."""

    atlas: Atlas
    stars: tuple[Spaces, ...]  # Its supply spaces (B26, B27).
    declared: tuple[Spaces, ...] = NOWHERE  # Where its pieces are said to be in supply (B25).
    homes: tuple[Space, ...] = _HOMES
    refuges: tuple[Space, ...] = _HOMES  # Its home while an enemy holds the other (W13).
    seized: Spaces = 0  # The anchors of what is open to the Axis, whoever stands there.
    partners: tuple[Country, ...] = ()  # Those who carry each other's supply (W14),
    pooled: bool = False  # and whether from each other's supply spaces too.
    spreading: bool = False  # B25 read the other way: a piece said to be in supply is a source.
    portless: bool = False  # B22 read the other way: a navy with no port still carries supply.


def usual(atlas: Atlas, rulings: Rulings) -> Geography:
    """Before any card."""
    return Geography(
        atlas,
        (atlas.stars,) * len(EVERY_COUNTRY),
        spreading=rulings.card_supply_spreads,
        portless=rulings.portless_navies_carry_supply,
    )


class Board:
    """An immutable value: a change gives a new board, so trying a move costs no copy of a state.

    `pieces` has each country's armies and navies, and `air` its air forces.
    """

    __slots__ = ("air", "geography", "held", "open", "pieces")

    def __init__(
        self,
        pieces: tuple[Spaces, ...],
        geography: Geography,
        air: tuple[Spaces, ...] = NOWHERE,
    ) -> None:
        self.pieces = pieces
        self.geography = geography
        self.air = air
        germany, uk, japan, ussr, italy, us, france, china = pieces
        axis = germany | japan | italy
        self.held = axis, uk | ussr | us | france | china  # By team.
        axis_straits = axis & ANCHORS | geography.seized
        self.open = axis_straits, ANCHORS & ~axis_straits  # B15: each team's straits, by anchor.

    def with_piece(self, country: Country, space: Space) -> Board:
        pieces = list(self.pieces)
        pieces[country] |= 1 << space
        return Board(tuple(pieces), self.geography, self.air)

    def without_piece(self, country: Country, space: Space) -> Board:
        pieces = list(self.pieces)
        pieces[country] &= ~(1 << space)
        return Board(tuple(pieces), self.geography, self.air)

    def with_air(self, country: Country, air: Spaces) -> Board:
        """With just these air forces of that country."""
        return Board(self.pieces, self.geography, with_entry(self.air, country, air))

    def has(self, country: Country, space: Space) -> bool:
        return bool(self.pieces[country] >> space & 1)

    def has_air(self, country: Country, space: Space) -> bool:
        return bool(self.air[country] >> space & 1)

    def countries_in(self, space: Space) -> list[Country]:
        return [country for country in EVERY_COUNTRY if self.pieces[country] >> space & 1]

    def reserve(self, country: Country, piece: Piece) -> int:
        limit = self.geography.atlas.limit(country, piece)
        return limit - (self.pieces[country] & piece.ground).bit_count()

    def air_reserve(self, country: Country) -> int:
        return self.geography.atlas.counts[country].air_forces - self.air[country].bit_count()

    def next_to(self, some: Spaces, team: Team) -> Spaces:
        """B17: adjacency is always judged for one team."""
        return self.geography.atlas.neighbours(some, self.open[team])

    def within(self, steps: int, some: Spaces, team: Team) -> Spaces:
        """B18"""
        for _ in range(steps):
            some |= self.geography.atlas.neighbours(some, self.open[team])
        return some

    def ports(self, team: Team) -> Spaces:
        """B21: the spaces beside an army of this team."""
        return self.geography.atlas.neighbours(self.held[team] & LAND, 0)

    def sources(self, country: Country) -> Spaces:
        """B19, W14: where its supply starts."""
        geography, found = self.geography, 0
        is_pooled = geography.pooled and country in geography.partners
        for each in geography.partners if is_pooled else (country,):
            declared = geography.declared[each] if geography.spreading else 0
            found |= self.pieces[each] & (geography.stars[each] | declared)
        return found

    def supply_line(self, country: Country) -> Spaces:
        """B22: the spaces of the pieces that trace to a supply space, and so can supply others."""
        own, geography = self.pieces[country], self.geography
        if geography.spreading or geography.portless or country in geography.partners:
            return self._bent_supply_line(country)
        sources = own & geography.stars[country]
        if not sources or sources == own:
            return sources
        carriers = own
        if navies := own & SEA & ~geography.declared[country]:
            carriers ^= navies & ~self.ports(country.team)
        return geography.atlas.spread(sources, carriers, self.open[country.team])

    def _bent_supply_line(self, country: Country) -> Spaces:
        """Under SHAEF, or a house rule."""
        geography, team, carriers = self.geography, country.team, 0
        served = EVERYWHERE if geography.portless else LAND | self.ports(team)
        for each in geography.partners if country in geography.partners else (country,):
            carriers |= self.pieces[each] & (served | geography.declared[each])
        return geography.atlas.spread(self.sources(country), carriers, self.open[team])

    def supplied(self, country: Country) -> Spaces:
        geography, line = self.geography, self.supply_line(country)
        if (
            geography.portless or country in geography.partners
        ):  # The line may run where there is no port.
            line &= LAND | self.ports(country.team)
        return self.pieces[country] & (line | geography.declared[country])

    def unsupplied(self, country: Country) -> Spaces:
        return self.pieces[country] ^ self.supplied(country)

    def reach(self, country: Country) -> Spaces:
        """The spaces next to a supplied piece, where the country can build or battle."""
        return self.geography.atlas.neighbours(self.supplied(country), self.open[country.team])

    def home(self, country: Country) -> Space:
        """B59"""
        home = self.geography.homes[country]
        return self.geography.refuges[country] if self.held[country.enemy] >> home & 1 else home

    def home_occupied(self, country: Country) -> bool:
        """B56"""
        enemies, geography = self.held[country.enemy], self.geography
        return bool(enemies >> geography.homes[country] & enemies >> geography.refuges[country] & 1)

    def star_points(self, country: Country) -> int:
        """B55, B57: 2 for each supply space, or 1 where a teammate stands too (but see B26)."""
        pieces, teammates = self.pieces, 0
        stars = pieces[country] & self.geography.stars[country]
        for teammate in _TEAMMATES[country]:
            teammates |= pieces[teammate]
        return 2 * stars.bit_count() - (stars & self.geography.atlas.stars & teammates).bit_count()


def at_home(countries: tuple[Country, ...], geography: Geography) -> Board:
    """B7, T3"""
    return Board(tuple((each in countries) << each.home for each in EVERY_COUNTRY), geography)
