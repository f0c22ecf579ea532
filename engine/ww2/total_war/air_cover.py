"""Air Defense and Air Attack (T18 to T21). They are rules, but are used as reactions are."""

from __future__ import annotations

from dataclasses import dataclass

from engine.core.deeds import Deed
from engine.core.events import Did
from engine.ww2 import air, tableau
from engine.ww2.card import RULE, Card
from engine.ww2.countries import EVERY_COUNTRY
from engine.ww2.effects.fighting import Save
from engine.ww2.effects.other_cards import Cancel
from engine.ww2.events import Verb
from engine.ww2.parts import Cost, Effect, Use, When
from engine.ww2.pending import pending_use
from engine.ww2.spaces import EVERYWHERE, Space, Spaces
from engine.ww2.state import State
from engine.ww2.total_war.flying import PickAirForce, flying_beside
from engine.ww2.windows import Trigger, Window


@dataclass(frozen=True, slots=True)
class BattledUnderCover(When):
    windows = (Window.BATTLED,)

    def area(self, state: State, use: Use) -> Spaces:
        return EVERYWHERE

    def text(self) -> str:
        return "when an army or navy is battled where its own air force is"

    def fits(self, state: State, use: Use) -> bool:
        victim, space = use.trigger.piece, use.trigger.space
        if victim is None or victim.controller is not use.you:
            return False
        return state.board.has_air(victim, space)


@dataclass(frozen=True, slots=True)
class _TheCover(Cost):
    def text(self) -> str:
        return "its air force"

    def start(self, state: State, use: Use) -> None:
        assert use.trigger.piece is not None
        air.take_off(
            state, use.trigger.piece, use.trigger.space, Verb(Deed.LOSE_PIECE, "T18", "gives up")
        )


AIR_DEFENSE = Card(
    "air_defense",
    "Air Defense",
    RULE,
    Save("the piece"),
    BattledUnderCover(),
    costs=(_TheCover(),),
    rule="T18",
)


def _battle_defended(state: State, use: Use) -> Trigger | None:
    card = use.trigger.card
    defense = pending_use(state, card) if card and card.id == AIR_DEFENSE.id else None
    return defense.trigger if defense else None


@dataclass(frozen=True, slots=True)
class MetByAirDefense(When):
    windows = (Window.CARD_ANNOUNCED,)
    answers_others = False

    def text(self) -> str:
        return "when Air Defense answers your battle"

    def fits(self, state: State, use: Use) -> bool:
        battle = _battle_defended(state, use)
        if battle is None or battle.cause.controller is not use.you:
            return False
        return bool(flying_beside(state.board, battle.cause, battle.space))


@dataclass(frozen=True, slots=True)
class _BreakThrough(Cancel):
    def text(self) -> str:
        return "the Air Defense saves nothing"


@dataclass(frozen=True, slots=True)
class SpendAirForce(PickAirForce):
    """T20: a cost opens no window, and no card can prevent it."""

    def question(self) -> str:
        return "Give up which air force?"

    def take(self, state: State, origin: Space) -> None:
        air.take_off(state, self.owner, origin, Verb(Deed.LOSE_PIECE, "T19", "gives up"))


@dataclass(frozen=True, slots=True)
class _AnAttacker(Cost):
    def text(self) -> str:
        return "a supplied air force next to the battle"

    def start(self, state: State, use: Use) -> None:
        battle = _battle_defended(state, use)
        assert battle is not None
        among = flying_beside(state.board, battle.cause, battle.space)
        state.then(SpendAirForce(use.you, battle.cause, among, use))


AIR_ATTACK = Card(
    "air_attack",
    "Air Attack",
    RULE,
    _BreakThrough(),
    MetByAirDefense(),
    costs=(_AnAttacker(),),
    rule="T19",
)


@dataclass(frozen=True, slots=True)
class NoAirDefense(Effect):
    def text(self) -> str:
        return "nobody can use Air Defense this turn"

    def possible(self, state: State, use: Use) -> bool:
        return any(state.board.air[each] for each in EVERY_COUNTRY if each.team is use.you.enemy)

    def start(self, state: State, use: Use) -> None:
        tableau.ignore(state, *(cards[AIR_DEFENSE.id] for cards in state.edition.cards))
        state.emit(Did, use.you.seat, Deed.CANCEL, "T18", "rules out Air Defense for this turn")
