"""Cards that change supply (B25, B27, C18)."""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import dataclass

from engine.core.deeds import Deed
from engine.core.events import Did
from engine.core.words import listed, phrase, plural
from engine.ww2 import tableau
from engine.ww2.board import Geography
from engine.ww2.countries import ARMY, Country, Piece
from engine.ww2.parts import Effect, Standing, Use
from engine.ww2.selectors import ANYWHERE, Named, Where, adjective, as_tuple
from engine.ww2.spaces import EVERYWHERE, Spaces
from engine.ww2.state import State
from engine.ww2.windows import Window


def with_added(
    sets: tuple[Spaces, ...], countries: Collection[object], added: Spaces
) -> tuple[Spaces, ...]:
    """Each country's set of spaces, with these added for some."""
    return tuple([own | added if country in countries else own for country, own in enumerate(sets)])


@dataclass(frozen=True, slots=True)
class AlwaysSupplied(Standing):
    """These countries' pieces are in supply, here or anywhere."""

    owners: tuple[Country, ...]
    where: Named | None = None
    kind: Piece | None = ARMY

    def text(self) -> str:
        where = self.where.text() if self.where else ""
        noun = plural(self.kind.noun if self.kind else "piece")
        return phrase(adjective(self.owners), noun, where, "are always in supply")

    def alter_map(self, geography: Geography) -> Geography:
        area = self.where.fixed if self.where else self.kind.ground if self.kind else EVERYWHERE
        declared = with_added(geography.declared, as_tuple(self.owners), area)
        return geography._replace(declared=declared)


@dataclass(frozen=True, slots=True)
class StrikeOff(Standing):
    where: Named
    countries: tuple[Country, ...]

    def text(self) -> str:
        who = listed((country.the for country in self.countries), "or")
        return f"{self.where.noun()} gives no supply and no points to {who}"

    def alter_map(self, geography: Geography) -> Geography:
        stars = list(geography.stars)
        for country in self.countries:
            stars[country] &= ~self.where.fixed
        return geography._replace(stars=tuple(stars))


@dataclass(frozen=True, slots=True)
class SuppliedThisTurn(Effect):
    where: Where = ANYWHERE
    also: tuple[Country, ...] = ()

    def text(self) -> str:
        whose = listed(["your pieces", *(f"{each.adjective} pieces" for each in self.also)])
        return phrase(whose, self.where.text(), "are in supply this turn")

    def possible(self, state: State, use: Use) -> bool:
        board, area = state.board, self.where.spaces(state, use)
        if use.trigger.window is Window.PLAY_START:  # B92: it may allow a build there.
            return bool(board.within(1, area, use.you.team) & board.pieces[use.you])
        return any(area & board.unsupplied(country) for country in (use.you, *self.also))

    def start(self, state: State, use: Use) -> None:
        countries = use.you, *self.also
        declared = with_added(state.passing.declared, countries, self.where.spaces(state, use))
        state.passing = state.passing._replace(declared=declared)
        tableau.refresh(state)
        for country in countries:
            state.emit(
                Did,
                country.seat,
                Deed.SUPPLY,
                "B25",
                phrase("is in supply", self.where.text(), "this turn"),
            )
