"""One question for "this or that", where the space that is picked settles which."""

from __future__ import annotations

from dataclasses import dataclass, replace

from engine.core.contract import Choice, Option
from engine.core.errors import Refusal
from engine.core.machine import subject
from engine.core.words import listed, phrase
from engine.ww2.countries import ARMY, NAVY
from engine.ww2.effects.fighting import Battle
from engine.ww2.effects.placing import Place
from engine.ww2.effects.targeting import OnSpace
from engine.ww2.parts import YOU, Party, Use
from engine.ww2.selectors import Where
from engine.ww2.spaces import LAND, SPACE, Space, Spaces
from engine.ww2.state import State
from engine.ww2.total_war.flying import AirSuperiority, Deploy


@dataclass(frozen=True, slots=True)
class Either(OnSpace):
    """No space is ever a target of both sides."""

    sides: tuple[OnSpace, OnSpace]
    wording: str

    def _side_for(self, state: State, use: Use, space: Space) -> OnSpace:
        """The first side is for land and the second for sea."""
        return self.sides[not LAND >> space & 1]

    def area(self) -> Where:
        return self.sides[0].area()

    def question(self) -> str:
        return self.wording

    def asks(self, state: State, use: Use) -> str:
        first, *others = [side for side in self.sides if side.has_target(state, use)]
        return self.question() if others else first.question()

    def text(self) -> str:
        return phrase(self.wording, self.area().text())

    def targets(self, state: State, use: Use) -> Spaces:
        return self.sides[0].targets(state, use) | self.sides[1].targets(state, use)

    def possible(self, state: State, use: Use) -> bool:
        return any(side.possible(state, use) for side in self.sides)

    def why_not(self, state: State, use: Use, space: Space) -> Refusal | None:
        return self._side_for(state, use, space).why_not(state, use, space)

    def choice(self, state: State, use: Use, option: Option) -> Choice:
        return self._side_for(state, use, SPACE[subject(option)]).choice(state, use, option)

    def take(self, state: State, use: Use, option: Option) -> None:
        self._side_for(state, use, SPACE[subject(option)]).take(state, use, option)


def battle_on_land_or_sea(where: Where) -> Either:
    return Either((Battle(ARMY, where), Battle(NAVY, where)), "battle on land or at sea")


def army_or_navy(army: Place, whose: str = "") -> Either:
    return Either((army, replace(army, piece=NAVY)), phrase(army.how, "an army or navy", whose))


@dataclass(frozen=True, slots=True)
class Sortie(Either):
    country: Party

    def _side_for(self, state: State, use: Use, space: Space) -> OnSpace:
        """The second side is for the enemy's spaces."""
        return self.sides[state.board.held[use.country(self.country).enemy] >> space & 1]

    def question(self) -> str:
        return "deploy, or attack an air force,"

    def primer(self) -> str:
        deploying = "deploy an air force with a supplied piece"
        return f"in your Air step: {deploying}, or remove an enemy one next to yours"

    def choice(self, state: State, use: Use, option: Option) -> Choice:
        choice = Either.choice(self, state, use, option)
        deploys = self._side_for(state, use, SPACE[subject(option)]) is self.sides[0]
        return choice if deploys else replace(choice, short=f"{choice.short} (attack)")


def sortie(country: Party = YOU) -> Either:
    """T13, T15, W2"""
    sides = Deploy(owners=(country,)), AirSuperiority(country)
    return Sortie(sides, listed((side.question() for side in sides), "or"), country)
