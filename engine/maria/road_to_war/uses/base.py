"""What every use of an Armament must say, and the three moments for one (R7)."""

from __future__ import annotations

from typing import TYPE_CHECKING, ClassVar

from engine.core.errors import Refusal
from engine.maria.powers import Power
from engine.maria.state import State

if TYPE_CHECKING:
    from engine.maria.road_to_war.card import Armament

IN_BATTLE, WHILE_MOVING, WITH_A_BID = "in a battle", "while moving", "with a bid in the war"


class Use:
    __slots__ = ()

    moment: ClassVar[str] = WHILE_MOVING

    @property
    def text(self) -> str:
        """It follows the moment and the price."""
        raise NotImplementedError

    def why_not(self, state: State, power: Power) -> Refusal | None:
        """What keeps it from doing anything, at its moment."""
        raise NotImplementedError

    def gist(self, state: State, power: Power) -> str:
        """What it would do now."""
        raise NotImplementedError

    def carry_out(self, state: State, card: Armament) -> None:
        raise NotImplementedError
