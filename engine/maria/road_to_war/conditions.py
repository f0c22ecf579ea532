"""When a face-up History card leaves the table, and whether it pays (R8)."""

from dataclasses import dataclass

from engine.core.words import counted
from engine.maria.advanced.peace import can_offer_peace
from engine.maria.advanced_state import Allegiance
from engine.maria.battle import Side
from engine.maria.powers import Power
from engine.maria.state import State


class Condition:
    __slots__ = ()

    def text(self, cards: int) -> str:
        raise NotImplementedError

    def is_met(self, state: State) -> bool:
        raise NotImplementedError

    def pays(self, state: State) -> bool:
        return True


@dataclass(frozen=True, slots=True)
class SilesiaIsWon(Condition):
    def text(self, cards: int) -> str:
        return f"When a stage ends with all Silesia yours, draw {counted(cards, 'card')}."

    def is_met(self, state: State) -> bool:
        return state.battle is None and can_offer_peace(state)


@dataclass(frozen=True, slots=True)
class SaxonyLeaves(Condition):
    def text(self, cards: int) -> str:
        return f"When Saxony stops being Prussia's ally, draw {counted(cards, 'card')}."

    def is_met(self, state: State) -> bool:
        return state.standing.saxony is not Allegiance.PRUSSIA


def _has(side: Side, power: Power) -> bool:
    return any(general.power is power for general in side.force)


@dataclass(frozen=True, slots=True)
class FirstBlow(Condition):
    """The first battle between two powers ends it, and it pays if `attacker` began that."""

    attacker: Power
    defender: Power

    def text(self, cards: int) -> str:
        reward = counted(cards, "card")
        return f"If {self.attacker.noun} attacks you before you attack it, draw {reward}."

    def is_met(self, state: State) -> bool:
        return self.pays(state) or FirstBlow(self.defender, self.attacker).pays(state)

    def pays(self, state: State) -> bool:
        if state.battle is None:
            return False
        attacker, defender = state.battle.sides
        return _has(attacker, self.attacker) and _has(defender, self.defender)
