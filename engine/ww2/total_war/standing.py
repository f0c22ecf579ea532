"""The standing rules that Total War's Statuses change (B91)."""

from __future__ import annotations

from dataclasses import dataclass

from engine.core.piles import with_entry
from engine.core.words import counted, listed
from engine.ww2.board import Geography
from engine.ww2.countries import Country
from engine.ww2.parts import Reallocation, Standing
from engine.ww2.selectors import adjective
from engine.ww2.spaces import Space, Strait, members, the


@dataclass(frozen=True, slots=True)
class Evacuate(Standing):
    """B26, B27, W13: a country takes its home, and its star, elsewhere."""

    country: Country
    to: Space

    def text(self) -> str:
        new, old = the(self.to), the(self.country.home)
        return f"{new} is your home, and a supply space for you alone; {old} is one for nobody"

    def alter_map(self, geography: Geography) -> Geography:
        country, to = self.country, self.to
        stars = tuple([each & ~(1 << country.home) for each in geography.stars])
        return geography._replace(
            stars=with_entry(stars, country, stars[country] | 1 << to),
            homes=with_entry(geography.homes, country, to),
            refuges=with_entry(geography.refuges, country, to),
        )


@dataclass(frozen=True, slots=True)
class Refuge(Standing):
    """W13"""

    country: Country
    refuge: Space

    def text(self) -> str:
        held, whose = the(self.country.home), self.country.adjective
        return f"while the enemy holds {held}, the {whose} home is {the(self.refuge)}"

    def alter_map(self, geography: Geography) -> Geography:
        return geography._replace(refuges=with_entry(geography.refuges, self.country, self.refuge))


@dataclass(frozen=True, slots=True)
class OpenToTheAxis(Standing):
    passages: tuple[Strait, ...]

    def text(self) -> str:
        first, *others = (listed(map(the, members(each.seas))) for each in self.passages)
        more = "".join(f", and so are {pair}" for pair in others)
        return f"for the Axis, and never for the Allies, {first} are adjacent{more}"

    def alter_map(self, geography: Geography) -> Geography:
        anchors = sum(1 << passage.anchor for passage in self.passages)
        return geography._replace(seized=geography.seized | anchors)


@dataclass(frozen=True, slots=True)
class SharedSupply(Standing):
    """W14"""

    partners: tuple[Country, ...]
    pooled: bool = True

    def text(self) -> str:
        who = listed(adjective((partner,)) for partner in self.partners)
        sources = "from any of their" if self.pooled else "each from its own"
        return f"{who} pieces carry each other's supply, {sources} supply spaces"

    def alter_map(self, geography: Geography) -> Geography:
        return geography._replace(partners=self.partners, pooled=self.pooled)


@dataclass(frozen=True, slots=True)
class SilenceTheEnemy(Standing):
    """W7"""

    silences_enemy = True

    def text(self) -> str:
        return "no enemy Status works during your turn"


@dataclass(frozen=True, slots=True)
class ReallocateFor(Standing):
    cards: int

    def text(self) -> str:
        return f"reallocating costs you only {counted(self.cards, 'card')}"

    def alter_reallocation(self, terms: Reallocation) -> Reallocation:
        return terms._replace(cost=self.cards)


@dataclass(frozen=True, slots=True)
class ReallocateFromDiscards(Standing):
    """W18"""

    def text(self) -> str:
        return "when you reallocate, you may take the card from your discard pile instead"

    def alter_reallocation(self, terms: Reallocation) -> Reallocation:
        return terms._replace(from_discards=True)
