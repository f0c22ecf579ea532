"""The triggers that Total War adds."""

from __future__ import annotations

from dataclasses import dataclass

from engine.core.words import phrase
from engine.ww2.parts import Use
from engine.ww2.state import State
from engine.ww2.triggers import AboutPieces, Built, InOwnTurn
from engine.ww2.windows import Window

AIR_START = InOwnTurn((Window.AIR_START,), "as your Air step starts")
AIR_ACTION = InOwnTurn((Window.AIR_ACTION,), "as the action of your Air step")
YOU_DISCARDED = InOwnTurn((Window.DISCARDED,), "after you discard in your Discard step")


@dataclass(frozen=True, slots=True)
class Deployed(AboutPieces):
    """T17. Repositioning is neither deploying nor marshalling (T22)."""

    windows = (Window.DEPLOYED,)
    answers_others = False

    def text(self) -> str:
        return f"when you deploy or marshal {self.pieces.one()}"

    def fits(self, state: State, use: Use) -> bool:
        return self.pieces.include_trigger_piece(state, use)


@dataclass(frozen=True, slots=True)
class ShotDown(AboutPieces):
    """W3: air superiority has only the window of its victim's removal."""

    by_you: bool = False

    windows = (Window.WAS_REMOVED,)

    @property
    def answers_others(self) -> bool:
        return not self.by_you

    def text(self) -> str:
        whose = "your" if self.by_you else ""
        return phrase("after", whose, "air superiority removes", self.pieces.one())

    def fits(self, state: State, use: Use) -> bool:
        trigger = use.trigger
        if not trigger.by_battle or (self.by_you and trigger.cause is not use.you):
            return False
        return self.pieces.include_trigger_piece(state, use)


@dataclass(frozen=True, slots=True)
class PlacedOrBattled(Built):
    windows = Window.WAS_BUILT, Window.WAS_RECRUITED, Window.BATTLED

    def text(self) -> str:
        return f"when {self.pieces.one()} is built, recruited or battled"
