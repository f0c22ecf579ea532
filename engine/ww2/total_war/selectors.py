"""Total War's ways of naming spaces and pieces, and its conditions."""

from __future__ import annotations

from dataclasses import dataclass, replace

from engine.ww2.parts import Condition, Use
from engine.ww2.selectors import ANYWHERE, Has, Named, Near, Owners, Pieces, Where, as_tuple
from engine.ww2.spaces import SEA, Spaces
from engine.ww2.state import State


def air_forces(owners: Owners, where: Where = ANYWHERE) -> Pieces:
    return Pieces(as_tuple(owners), None, where, on_the_ground=False, in_the_air=True)


def with_air_forces(pieces: Pieces) -> Pieces:
    return replace(pieces, in_the_air=True)


@dataclass(frozen=True, slots=True)
class _Pacific(Named):
    def noun(self) -> str:
        return "a Pacific sea"


PACIFIC = _Pacific(
    ("north_pacific", "central_pacific", "south_pacific", "east_pacific", "southeast_pacific")
)


@dataclass(frozen=True, slots=True)
class AtSea(Where):
    def spaces(self, state: State, use: Use) -> Spaces:
        return SEA

    def text(self) -> str:
        return "at sea"


@dataclass(frozen=True, slots=True)
class _WhereThereIs(Where):
    pieces: Pieces

    def spaces(self, state: State, use: Use) -> Spaces:
        found = 0
        for _, fitting in self.pieces.by_country(state, use):
            found |= fitting
        return found

    def noun(self) -> str:
        return self.pieces.one()


def beside(pieces: Pieces) -> Near:
    return Near(_WhereThereIs(pieces), with_centre=False)


@dataclass(frozen=True, slots=True)
class Both(Condition):
    first: Has
    second: Has

    def holds(self, state: State, use: Use) -> bool:
        return self.first.holds(state, use) and self.second.holds(state, use)

    def text(self) -> str:
        return f"{self.first.text()} and {self.second.pieces.one()}"
