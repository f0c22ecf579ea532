"""Battles, eliminations, and what saves a piece from them."""

from __future__ import annotations

from dataclasses import dataclass

from engine.core.deeds import Deed
from engine.core.errors import Refusal
from engine.core.piles import with_entry
from engine.core.words import phrase
from engine.ww2 import air, pieces
from engine.ww2.countries import ARMY, Country, Piece, noun_in
from engine.ww2.effects.targeting import OnSpace, can_follow_up
from engine.ww2.events import PieceNews, Verb
from engine.ww2.legality import battle_targets, why_not_battle
from engine.ww2.parts import YOU, Effect, Party, Use
from engine.ww2.selectors import ANYWHERE, Pieces, Where
from engine.ww2.spaces import Space, Spaces, the
from engine.ww2.state import State
from engine.ww2.windows import Trigger, Window


@dataclass(frozen=True, slots=True)
class Battle(OnSpace):
    """B36 to B40. A land battle targets an army, a sea battle a navy."""

    target: Piece
    where: Where = ANYWHERE
    by: Party = YOU

    def area(self) -> Where:
        return self.where

    def name(self) -> str:
        return "land battle" if self.target is ARMY else "sea battle"

    def question(self) -> str:
        who = "" if self.by is YOU else f"have {self.by.short}"
        return phrase(who, "battle on land" if self.target is ARMY else "battle at sea")

    def text(self) -> str:
        return phrase(self.question(), self.where.text())

    def primer(self) -> str:
        return f"battle to remove an enemy {self.target.noun} next to one of your supplied pieces"

    def requirement(self) -> str:
        ground = "land" if self.target is ARMY else "a sea"
        return f"it needs {ground} next to a supplied piece of yours, with no friendly piece in it"

    def targets(self, state: State, use: Use) -> Spaces:
        targets = battle_targets(state.board, use.country(self.by), self.target)
        return targets & self.where.spaces(state, use)

    def why_not(self, state: State, use: Use, space: Space) -> Refusal | None:
        return why_not_battle(state.board, use.country(self.by), self.target, space)

    def warning(self, state: State, use: Use, space: Space) -> str:
        battled = Trigger(Window.HAS_BATTLED, use.country(self.by), space)
        # What answers a battle there can answer the one just fought, unless it works each time.
        again = use.trigger[:3] == battled[:3]
        if can_follow_up(state, use, battled, only_tireless=again):
            return ""
        victims = state.board.countries_in(space)
        if not victims:
            return f"no enemy is in {the(space)}"
        if not any(pieces.can_be_removed(state, victim, space) for victim in victims):
            return f"the {self.target.noun} in {the(space)} cannot be removed this turn"
        return ""

    def countries(self, state: State, use: Use, space: Space) -> list[Country]:
        return state.board.countries_in(space)

    def hit(self, state: State, use: Use, space: Space, country: Country | None) -> None:
        pieces.battle(state, use.country(self.by), space, country, use.card)


@dataclass(frozen=True, slots=True)
class Eliminate(OnSpace):
    """B41"""

    prey: Pieces

    def area(self) -> Where:
        return self.prey.where

    def name(self) -> str:
        return "eliminate"

    def question(self) -> str:
        return f"eliminate {self.prey.some()}"

    def text(self) -> str:
        return f"eliminate {self.prey.one()}"

    def noun(self, space: Space) -> str:
        return noun_in(space, air=self.prey.in_the_air)

    def _safe(self, state: State, country: Country) -> Spaces:
        return (state.passing.shielded_air if self.prey.in_the_air else state.shielded)[country]

    def targets(self, state: State, use: Use) -> Spaces:
        found = 0
        for country, fitting in self.prey.by_country(state, use):
            found |= fitting & ~self._safe(state, country)
        return found

    def why_not(self, state: State, use: Use, space: Space) -> Refusal | None:
        if self.countries(state, use, space):
            return None
        if any(fitting >> space & 1 for _, fitting in self.prey.by_country(state, use)):
            return Refusal("B43", f"the piece in {the(space)} cannot be removed this turn")
        return Refusal("B41", f"no {self.prey.noun()} is in {the(space)}")

    def countries(self, state: State, use: Use, space: Space) -> list[Country]:
        return [
            country
            for country, fitting in self.prey.by_country(state, use)
            if (fitting & ~self._safe(state, country)) >> space & 1
        ]

    def hit(self, state: State, use: Use, space: Space, country: Country | None) -> None:
        assert country is not None
        removal = air.RemoveAir if self.prey.in_the_air else pieces.Remove
        state.then(removal(country, space, use.you, card=use.card))


@dataclass(frozen=True, slots=True)
class OnThatPiece(Effect):
    """An effect on the piece of the trigger."""

    called: str = "it"  # More, where the card's condition names another piece.

    def possible(self, state: State, use: Use) -> bool:
        country, space = _that_piece(use)
        if use.trigger.air:
            return bool(air.exposed(state, country) >> space & 1)
        return pieces.can_be_removed(state, country, space)


def _that_piece(use: Use) -> tuple[Country, Space]:
    assert use.trigger.piece is not None
    return use.trigger.piece, use.trigger.space


@dataclass(frozen=True, slots=True)
class EliminateIt(OnThatPiece):
    def text(self) -> str:
        return f"eliminate {self.called}"

    def start(self, state: State, use: Use) -> None:
        state.then(pieces.Remove(*_that_piece(use), use.you, card=use.card))


@dataclass(frozen=True, slots=True)
class Shield(OnThatPiece):
    """B43"""

    def text(self) -> str:
        return f"{self.called} cannot be removed this turn"

    def start(self, state: State, use: Use) -> None:
        country, space = _that_piece(use)
        if use.trigger.air:
            safe = state.passing.shielded_air
            safe = with_entry(safe, country, safe[country] | 1 << space)
            state.passing = state.passing._replace(shielded_air=safe)
        else:
            state.shielded[country] |= 1 << space
        state.emit(
            PieceNews,
            country,
            Verb(Deed.PROTECT, "B43", "keeps"),
            space,
            " for this turn",
            use.trigger.air,
        )


@dataclass(frozen=True, slots=True)
class Save(OnThatPiece):
    """B43: from this one battle."""

    def text(self) -> str:
        return f"{self.called} survives that battle"

    def _removal(self, use: Use) -> pieces.Remove:
        return pieces.Remove(*_that_piece(use), use.trigger.cause, by_battle=True)

    def possible(self, state: State, use: Use) -> bool:
        return OnThatPiece.possible(self, state, use) and self._removal(use) in state.stack

    def start(self, state: State, use: Use) -> None:
        country, space = _that_piece(use)
        if self._removal(use) in state.stack:
            state.stack.remove(self._removal(use))
        state.emit(PieceNews, country, Verb(Deed.PROTECT, "B42", "keeps"), space)
