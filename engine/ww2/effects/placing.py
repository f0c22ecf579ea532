"""Builds and recruits."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import ClassVar

from engine.core.contract import DONE, Asking, Choice, Option, Prompt
from engine.core.deeds import Deed
from engine.core.errors import Refusal
from engine.core.machine import subject
from engine.core.words import listed, one, phrase, plural
from engine.ww2 import pieces
from engine.ww2.card import Card
from engine.ww2.countries import ARMY, Country, Piece, piece_in
from engine.ww2.effects.targeting import OnSpace, PickSpace, can_follow_up
from engine.ww2.events import Shown, Verb
from engine.ww2.legality import (
    BUILD,
    RECRUIT,
    Placing,
    new_piece_spaces,
    standing_targets,
    vacant_targets,
    why_not_new_piece,
    why_not_place,
)
from engine.ww2.parts import YOU, Effect, Standing, Use
from engine.ww2.places import place_choices
from engine.ww2.selectors import ANYWHERE, Named, Owners, Where, adjective, as_tuple
from engine.ww2.spaces import IDS, NAMES, SPACE, Space, Spaces, members, the
from engine.ww2.state import CountryDecision, State
from engine.ww2.windows import Trigger, Window


@dataclass(frozen=True, slots=True)
class Place(OnSpace):
    piece: Piece
    where: Where = ANYWHERE
    owners: Owners = YOU
    only_if_empty: bool = False

    how: ClassVar[Placing]

    def area(self) -> Where:
        return self.where

    def name(self) -> str:
        return f"{self.how} {self.piece.noun}"

    def question(self) -> str:
        return f"{self.how} {one(phrase(adjective(as_tuple(self.owners)), self.piece.noun))}"

    def text(self) -> str:
        text = phrase(self.question(), self.where.text())
        return f"{text}, if nobody is there" if self.only_if_empty else text

    def requirement(self) -> str:
        if self.piece is ARMY:
            return "it needs your home, or land next to a supplied piece of yours, free of enemies"
        return "it needs a sea free of enemies, next to a supplied piece of yours and to a port"

    def _owners(self, use: Use) -> list[Country]:
        if self.owners is YOU:
            return [use.you]
        return [use.country(owner) for owner in as_tuple(self.owners)]

    def _allowed(self, state: State, use: Use) -> Spaces:
        allowed = self.where.spaces(state, use)
        if self.only_if_empty:
            allowed &= ~(state.board.held[0] | state.board.held[1])
        return allowed

    def _vacant(self, state: State, use: Use, country: Country) -> Spaces:
        return vacant_targets(state.board, self.how, country, self.piece, self._allowed(state, use))

    def _standing(self, state: State, use: Use, country: Country) -> Spaces:
        allowed = self._allowed(state, use)
        return standing_targets(state.board, self.how, country, self.piece, allowed)

    def _targets_of(self, state: State, use: Use, country: Country) -> Spaces:
        return self._vacant(state, use, country) | self._standing(state, use, country)

    def targets(self, state: State, use: Use) -> Spaces:
        found = 0
        for country in self._owners(use):
            found |= self._targets_of(state, use, country)
        return found

    def has_target(self, state: State, use: Use) -> bool:
        for country in self._owners(use):
            if self._vacant(state, use, country) or self._standing(state, use, country):
                return True
        return False

    def _rebuilding_matters(self, state: State, use: Use, country: Country, space: Space) -> bool:
        """C14, B89: placing a piece where it stands does something only by what answers it."""
        window = Window.WAS_BUILT if self.how is BUILD else Window.WAS_RECRUITED
        return can_follow_up(state, use, Trigger(window, country, space, country))

    def possible(self, state: State, use: Use) -> bool:
        return any(
            self._vacant(state, use, country)
            or any(
                self._rebuilding_matters(state, use, country, space)
                for space in members(self._standing(state, use, country))
            )
            for country in self._owners(use)
        )

    def warning(self, state: State, use: Use, space: Space) -> str:
        for country in self.countries(state, use, space):
            if not state.board.has(country, space):
                return ""
            if self._rebuilding_matters(state, use, country, space):
                return ""
        return f"that {self.piece.noun} is already in {the(space)}"

    def choice(self, state: State, use: Use, option: Option) -> Choice:
        choice, space = OnSpace.choice(self, state, use, option), SPACE[subject(option)]
        in_place = all(state.board.has(each, space) for each in self.countries(state, use, space))
        return replace(choice, short=f"{self.how} again in {choice.short}") if in_place else choice

    def why_not(self, state: State, use: Use, space: Space) -> Refusal | None:
        if self.only_if_empty and state.board.countries_in(space):
            return Refusal(use.card.id, f"{use.card.name} needs {the(space)} to be empty")
        refusals = [
            why_not_place(state.board, self.how, country, self.piece, space)
            for country in self._owners(use)
        ]
        return refusals[0] if all(refusals) else None

    def countries(self, state: State, use: Use, space: Space) -> list[Country]:
        owners = self._owners(use)
        if len(owners) == 1:
            return owners
        return [owner for owner in owners if self._targets_of(state, use, owner) >> space & 1]

    def hit(self, state: State, use: Use, space: Space, country: Country | None) -> None:
        assert country is not None
        pieces.place(state, self.how, country, space, use)


@dataclass(frozen=True, slots=True)
class Recruit(Place):
    how = RECRUIT


@dataclass(frozen=True, slots=True)
class RecruitInstead(Standing):
    """C10: any build of an army may be swapped for a recruit here."""

    where: Named

    def text(self) -> str:
        return f"whenever you are to build an army, you may instead {self.recruit.text()}"

    @property
    def recruit(self) -> Recruit:
        return Recruit(ARMY, self.where)


@dataclass(frozen=True, slots=True)
class Build(Place):
    how = BUILD

    def primer(self) -> str:
        if self.piece is ARMY:
            return "build an army at home, or on land next to one of your supplied pieces"
        return "build a navy next to one of your supplied pieces and to a friendly army"

    def _swaps(self, state: State, use: Use) -> dict[Option, tuple[Card, RecruitInstead]]:
        if self.piece is not ARMY or self.owners is not YOU or not state.round:  # P18
            return {}
        return {
            f"use {card.id}": (card, card.standing)
            for card in state.statuses[use.you]
            if isinstance(card.standing, RecruitInstead)
            and card.standing.recruit.has_target(state, use)
        }

    def has_target(self, state: State, use: Use) -> bool:
        return Place.has_target(self, state, use) or bool(self._swaps(state, use))

    def possible(self, state: State, use: Use) -> bool:
        return Place.possible(self, state, use) or any(
            swap.recruit.possible(state, use) for _, swap in self._swaps(state, use).values()
        )

    def options(self, state: State, use: Use) -> list[Option]:
        return [*Place.options(self, state, use), *self._swaps(state, use)]

    def choice(self, state: State, use: Use, option: Option) -> Choice:
        if not option.startswith("use "):
            return Place.choice(self, state, use, option)
        card, swap = self._swaps(state, use)[option]
        space = SPACE[swap.where.ids[0]]
        warning = swap.recruit.warning(state, use, space)
        return Choice(option, f"{NAMES[space]} (recruit)", card.id, IDS[space], warning)

    def take(self, state: State, use: Use, option: Option) -> None:
        if not option.startswith("use "):
            Place.take(self, state, use, option)
            return
        card, swap = self._swaps(state, use)[option]
        state.emit(Shown, card, Verb(Deed.USE, card.rule, "uses"))
        PickSpace(use.you, (swap.recruit,), use, optional=False).run(state)


@dataclass(frozen=True, slots=True)
class RebuildEach(Effect):
    """B45, C9"""

    kinds: tuple[Piece, ...]

    def text(self) -> str:
        kinds = listed(plural(kind.noun) for kind in self.kinds)
        return f"take up any of your {kinds}, one at a time, and build each anew"

    def _decision(self, state: State, use: Use) -> TakeUp:
        ground = sum(kind.ground for kind in self.kinds)
        return TakeUp(use.you, state.board.pieces[use.you] & ground, use)

    def possible(self, state: State, use: Use) -> bool:
        return bool(self._decision(state, use).options(state))

    def start(self, state: State, use: Use) -> None:
        self._decision(state, use).run(state)


@dataclass(frozen=True, slots=True)
class TakeUp(CountryDecision):
    left: Spaces  # The pieces that have not been rebuilt yet.
    use: Use

    def options(self, state: State) -> tuple[Option, ...]:
        board, country = state.board, self.country
        options = [
            f"lift {IDS[space]}"
            for space in members(self.left & board.pieces[country])
            if new_piece_spaces(
                board.without_piece(country, space), BUILD, country, piece_in(space)
            )
        ]
        return (*options, DONE) if options else ()

    def choose(self, state: State, option: Option) -> None:
        if option == DONE:
            return
        country, space = self.country, SPACE[subject(option)]
        pieces.lift(state, country, space, Verb(Deed.LIFT, "B45", "takes up"))
        rest = TakeUp(country, self.left & state.board.pieces[country], self.use)
        state.then(PickSpace(country, (_BuildAnew(piece_in(space)),), self.use, False), rest)

    def why_not(self, state: State, option: Option) -> Refusal | None:
        if not option.startswith("lift "):
            return Refusal("B45", "take up one of your pieces, or be done")
        space = SPACE.get(subject(option))
        if space is not None and (self.left & state.board.pieces[self.country]) >> space & 1:
            return Refusal("B45", "that piece could not be built anywhere again")
        return Refusal("B45", "each piece that was there when the card was played is rebuilt once")

    def prompt(self, state: State, options: tuple[Option, ...]) -> Prompt:
        choices = place_choices(options, "Done")
        return Prompt(Asking.PLACE, "Take up which piece?", choices, self.use.card.id)


@dataclass(frozen=True, slots=True)
class _BuildAnew(Place):
    """A piece that was taken up must come down again, so B35 does not apply."""

    how = BUILD

    def _standing(self, state: State, use: Use, country: Country) -> Spaces:
        return 0

    def why_not(self, state: State, use: Use, space: Space) -> Refusal | None:
        return why_not_new_piece(state.board, BUILD, use.you, self.piece, space)
