"""The Armament that goes with a bid (R17)."""

from dataclasses import dataclass

from engine.core.errors import Refusal
from engine.maria.politics.bidding import is_bid
from engine.maria.powers import Power
from engine.maria.road_to_war.uses.base import WITH_A_BID, Use
from engine.maria.state import State


@dataclass(frozen=True, slots=True)
class Envoy(Use):
    moment = WITH_A_BID

    @property
    def text(self) -> str:
        return "it counts as trump."

    def why_not(self, state: State, power: Power) -> Refusal | None:
        hand = state.hands[power]
        if all(is_bid(card, state.politics.trump) for card in hand):
            return Refusal("R17", "every card of the hand is trump already")
        return None
