"""The Armaments of a battle (R11, R12)."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from engine.core.errors import Refusal
from engine.core.words import counted, signed
from engine.maria import combat
from engine.maria.battle import Battle
from engine.maria.cards import FACES, Card
from engine.maria.powers import Power
from engine.maria.road_to_war.uses.base import IN_BATTLE, Use
from engine.maria.state import State

if TYPE_CHECKING:
    from engine.maria.road_to_war.card import Armament


class _InBattle(Use):
    __slots__ = ()

    moment = IN_BATTLE

    def why_not(self, state: State, power: Power) -> Refusal | None:
        assert state.battle
        if any(card.id not in FACES for card, _ in state.battle.sides[state.battle.right].played):
            return Refusal("R7", "your side has already used an Armament in this battle")
        return None

    def _played(self, state: State, armament: Armament, value: int) -> Battle:
        """It lies among the cards of its side, but belongs to no deck."""
        assert state.battle
        card = Card(-1, -1, armament.id, f"{armament.name} for {value}", "", value)
        return combat.with_card(state, state.battle, card, value)


@dataclass(frozen=True, slots=True)
class Strike(_InBattle):
    value: int

    @property
    def text(self) -> str:
        return f"add {self.value} to your score, in any suit."

    def gist(self, state: State, power: Power) -> str:
        assert state.battle
        return f"score {signed(-state.battle.behind)} to {signed(self.value - state.battle.behind)}"

    def carry_out(self, state: State, card: Armament) -> None:
        combat.go_on(state, self._played(state, card, self.value))


@dataclass(frozen=True, slots=True)
class Rearguard(_InBattle):
    troops: int

    @property
    def text(self) -> str:
        return f"give up, but lose {counted(self.troops, 'troop')} fewer (at least 1)."

    def loss(self, battle: Battle) -> int:
        return max(1, battle.behind - self.troops)

    def why_not(self, state: State, power: Power) -> Refusal | None:
        battle = state.battle
        assert battle
        if battle.behind < 2:
            return Refusal("R12", "a rearguard saves nothing unless you are at least 2 behind")
        if self.loss(battle) >= battle.sides[battle.right].troops:
            return Refusal("R12", "the whole force would be lost all the same")
        return _InBattle.why_not(self, state, power)

    def gist(self, state: State, power: Power) -> str:
        assert state.battle
        loss = self.loss(state.battle)
        return f"give up, lose only {counted(loss, 'troop')} and retreat {loss}"

    def carry_out(self, state: State, card: Armament) -> None:
        assert state.battle
        saved = state.battle.behind - self.loss(state.battle)
        combat.give_up(state, self._played(state, card, saved))
