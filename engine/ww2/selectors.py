"""How cards name spaces and pieces, and the conditions that they set on them."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import TYPE_CHECKING, TypeAlias

from engine.core.words import listed, one, phrase, plural
from engine.ww2.countries import AIR_FORCE, ALLIED, ALLIES, ARMY, AXIS, NAVY, Country, Piece
from engine.ww2.parts import YOU, Condition, Party, Use
from engine.ww2.spaces import EVERYWHERE, LAND, SPACE, Space, Spaces, spaces, the

if TYPE_CHECKING:
    from engine.ww2.state import State

Owners: TypeAlias = Party | tuple[Party, ...]


class Where:
    """A set of spaces, which may depend on the board and on the trigger."""

    __slots__ = ()

    def spaces(self, state: State, use: Use) -> Spaces:
        raise NotImplementedError

    def noun(self) -> str:
        raise NotImplementedError

    def text(self) -> str:
        return f"in {self.noun()}"


@dataclass(frozen=True, slots=True)
class Anywhere(Where):
    def spaces(self, state: State, use: Use) -> Spaces:
        return EVERYWHERE

    def text(self) -> str:
        return ""


@dataclass(frozen=True, slots=True)
class Named(Where):
    ids: tuple[str, ...]
    fixed: Spaces = field(init=False)

    def __post_init__(self) -> None:
        object.__setattr__(self, "fixed", spaces(*self.ids))

    def spaces(self, state: State, use: Use) -> Spaces:
        return self.fixed

    def noun(self) -> str:
        return listed((the(SPACE[space_id]) for space_id in self.ids), "or")


@dataclass(frozen=True, slots=True)
class Here(Where):
    """The space of the trigger."""

    def spaces(self, state: State, use: Use) -> Spaces:
        space = use.trigger.space
        return 1 << space if space >= 0 else 0  # A bot appraises a card before its trigger.

    def noun(self) -> str:
        return "that space"

    def text(self) -> str:
        return "there"


@dataclass(frozen=True, slots=True)
class PickedHome(Where):
    def spaces(self, state: State, use: Use) -> Spaces:
        return 0 if use.picked is None else 1 << state.board.home(use.picked)

    def noun(self) -> str:
        return "its home"


@dataclass(frozen=True, slots=True)
class Near(Where):
    """B18, judged for the team of the card's owner (B17)."""

    centre: Where
    steps: int = 1
    with_centre: bool = True

    def spaces(self, state: State, use: Use) -> Spaces:
        centre = self.centre.spaces(state, use)
        near = state.board.within(self.steps, centre, use.you.team)
        return near if self.with_centre else near & ~centre

    def text(self) -> str:
        centre = self.centre.noun()
        if not self.steps:
            return self.centre.text()
        if self.steps == 1:
            return f"in or next to {centre}" if self.with_centre else f"next to {centre}"
        if self.with_centre:
            return f"within {self.steps} spaces of {centre}"
        return f"1 to {self.steps} spaces from {centre}"


@dataclass(frozen=True, slots=True)
class Outside(Where):
    excluded: Where

    def spaces(self, state: State, use: Use) -> Spaces:
        return EVERYWHERE ^ self.excluded.spaces(state, use)

    def text(self) -> str:
        return f"outside {self.excluded.noun()}"


@dataclass(frozen=True, slots=True)
class Front(Where):
    """C7: where the enemy's armies stood next to yours as this turn began."""

    enemy: Country

    def spaces(self, state: State, use: Use) -> Spaces:
        board = state.board_at_turn_start
        beside = board.next_to(board.pieces[use.you] & LAND, use.you.team)
        return beside & board.pieces[self.enemy] & LAND

    def text(self) -> str:
        return f"where {one(self.enemy.adjective)} army stood next to yours as the turn began"


ANYWHERE, HERE, PICKED_HOME = Anywhere(), Here(), PickedHome()


def at(*space_ids: str) -> Named:
    return Named(space_ids)


def within(steps: int, centre: Where | str) -> Near:
    return Near(at(centre) if isinstance(centre, str) else centre, steps)


def next_to(centre: Where | str) -> Near:
    return Near(at(centre) if isinstance(centre, str) else centre, with_centre=False)


def as_tuple(owners: Owners) -> tuple[Party, ...]:
    """T29: Allied pieces include those of France and China."""
    if not isinstance(owners, tuple):
        return (owners,)
    return ALLIED if owners == ALLIES else owners


def adjective(owners: tuple[Party, ...]) -> str:
    """`Axis`, `British or American`; nothing for the card's own country."""
    if owners in (AXIS, ALLIES, ALLIED):
        return "Axis" if owners == AXIS else "Allied"
    return listed((owner.adjective for owner in owners if isinstance(owner, Country)), "or")


@dataclass(frozen=True, slots=True)
class Pieces:
    """The pieces that fit a description. They need no supply unless it says so (C6)."""

    owners: tuple[Party, ...]
    kind: Piece | None
    where: Where = ANYWHERE
    supplied: bool = False
    on_the_ground: bool = True  # Armies and navies,
    in_the_air: bool = False  # and air forces (T11).

    def area(self, state: State, use: Use) -> Spaces:
        area = self.where.spaces(state, use)
        return area & self.kind.ground if self.kind else area

    def by_country(self, state: State, use: Use) -> list[tuple[Country, Spaces]]:
        """Where the armies and navies are; or the air forces, if it means only those."""
        board, area = state.board, self.area(state, use)
        layer = board.pieces if self.on_the_ground else board.air
        found = []
        for owner in self.owners:
            country = use.country(owner)
            if fitting := layer[country] & area:
                found.append(
                    (country, fitting & board.supplied(country) if self.supplied else fitting)
                )
        return found

    def count(self, state: State, use: Use) -> int:
        count = 0
        for country, fitting in self.by_country(state, use):
            count += fitting.bit_count()
            if self.on_the_ground and self.in_the_air:
                count += (fitting & state.board.air[country]).bit_count()
        return count

    def include_trigger_piece(self, state: State, use: Use) -> bool:
        """Whether the trigger's piece fits, even if it has left the board since (B87)."""
        trigger = use.trigger
        country: Country | None = trigger.piece
        space: Space = trigger.space
        if country is None or not (country in self.owners or (country is use.you and self.yours)):
            return False
        if not (self.in_the_air if trigger.air else self.on_the_ground):
            return False
        if not self.area(state, use) >> space & 1:
            return False
        if not self.supplied or trigger.was_supplied:
            return True
        return bool(state.board.supplied(country) >> space & 1)

    @property
    def yours(self) -> bool:
        return self.owners[0] is YOU

    def noun(self, *, many: bool = False) -> str:
        """`supplied Axis army`, without a place."""
        nouns = [self.kind.noun] if self.kind else ["piece"]
        if self.in_the_air:
            kinds = [self.kind] if self.kind else list(Piece)
            nouns = [kind.noun for kind in kinds if self.on_the_ground] + [AIR_FORCE]
        noun = listed(map(plural, nouns)) if many else listed(nouns, "or")
        return phrase("supplied" if self.supplied else "", adjective(self.owners), noun)

    def some(self) -> str:
        """`an Axis army` or `your army`, without a place."""
        return f"your {self.noun()}" if self.yours else one(self.noun())

    def one(self) -> str:
        return phrase(self.some(), self.where.text())

    def each(self) -> str:
        if self.yours:
            return phrase("each of your", self.noun(many=True), self.where.text())
        return phrase("each", self.noun(), self.where.text())


def armies(owners: Owners, where: Where = ANYWHERE, *, supplied: bool = False) -> Pieces:
    return Pieces(as_tuple(owners), ARMY, where, supplied)


def navies(owners: Owners, where: Where = ANYWHERE, *, supplied: bool = False) -> Pieces:
    return Pieces(as_tuple(owners), NAVY, where, supplied)


def pieces(owners: Owners, where: Where = ANYWHERE) -> Pieces:
    return Pieces(as_tuple(owners), None, where)


@dataclass(frozen=True, slots=True)
class Has(Condition):
    pieces: Pieces
    at_least: int = 1

    def holds(self, state: State, use: Use) -> bool:
        return self.pieces.count(state, use) >= self.at_least

    def text(self) -> str:
        pieces, many = self.pieces, self.at_least > 1
        what = f"{self.at_least} or more {pieces.noun(many=True)}" if many else one(pieces.noun())
        lead = "you have" if pieces.yours else "there are" if many else "there is"
        return phrase(lead, what, pieces.where.text())


@dataclass(frozen=True, slots=True)
class HasNo(Condition):
    pieces: Pieces

    def holds(self, state: State, use: Use) -> bool:
        return not self.pieces.count(state, use)

    def text(self) -> str:
        if self.pieces.yours:
            return phrase("you have no", self.pieces.noun(), self.pieces.where.text())
        return phrase("no", self.pieces.noun(), "is", self.pieces.where.text())


@dataclass(frozen=True, slots=True)
class NeverBattled(Condition):
    """P28"""

    enemy: Country

    def holds(self, state: State, use: Use) -> bool:
        return (use.you, self.enemy) not in state.battled

    def text(self) -> str:
        return f"you have never battled {one(self.enemy.adjective)} piece"
