"""Cards that change supply (B25, B27, C18)."""

from __future__ import annotations

from dataclasses import dataclass

from engine.core.words import listed, phrase
from engine.ww2 import tableau
from engine.ww2.card import Effect, Standing, Use, Window
from engine.ww2.countries import Country
from engine.ww2.events import Did
from engine.ww2.selectors import ANYWHERE, Named, Where, adjective
from engine.ww2.spaces import LAND, Spaces
from engine.ww2.state import State


@dataclass(frozen=True, slots=True)
class AlwaysSupplied(Standing):
    """These countries' armies are in supply, here or anywhere."""

    owners: tuple[Country, ...]
    where: Named | None = None

    def text(self) -> str:
        where = self.where.text() if self.where else ""
        return phrase(adjective(self.owners), "armies", where, "are always in supply")

    def alter_supply(self, owner: Country, stars: list[Spaces], declared: list[Spaces]) -> None:
        for country in self.owners:
            declared[country] |= self.where.fixed if self.where else LAND


@dataclass(frozen=True, slots=True)
class StrikeOff(Standing):
    where: Named
    countries: tuple[Country, ...]

    def text(self) -> str:
        who = listed((country.the for country in self.countries), "or")
        return f"{self.where.noun()} gives no supply and no points to {who}"

    def alter_supply(self, owner: Country, stars: list[Spaces], declared: list[Spaces]) -> None:
        for country in self.countries:
            stars[country] &= ~self.where.fixed


@dataclass(frozen=True, slots=True)
class SuppliedThisTurn(Effect):
    where: Where = ANYWHERE

    def text(self) -> str:
        return phrase("your pieces", self.where.text(), "are in supply this turn")

    def possible(self, state: State, use: Use) -> bool:
        board, area = state.board, self.where.spaces(state, use)
        if use.trigger.window is Window.PLAY_START:  # B92: it may allow a build there.
            return bool(board.within(1, area, use.you.team) & board.pieces[use.you])
        return bool(area & board.unsupplied(use.you))

    def start(self, state: State, use: Use) -> None:
        declared = list(state.declared_this_turn)
        declared[use.you] |= self.where.spaces(state, use)
        state.declared_this_turn = tuple(declared)
        tableau.refresh(state)
        state.emit(Did, use.you, phrase("is in supply", self.where.text(), "this turn"))
