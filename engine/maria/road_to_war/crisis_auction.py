"""How the auction of a Crisis differs from that of a political stage (R4, R23, R24)."""

from dataclasses import dataclass

from engine.core.deeds import Deed
from engine.core.events import Did
from engine.core.machine import PartOfTurn, Step
from engine.maria.cards import Card
from engine.maria.politics.bidding import (
    ANY_SUIT,
    BIDDING_ORDER,
    Auction,
    Bid,
    Reveal,
    show_bid,
    turn_up_bids,
)
from engine.maria.politics.instructions import APPLY
from engine.maria.powers import PRAGMATIC
from engine.maria.road_to_war.effects import Pledges
from engine.maria.state import State


@dataclass(frozen=True, slots=True)
class CrisisAuction(Auction):
    def bidding(self, state: State) -> tuple[Step[State], ...]:
        bids = {it: Bid(state.seat_of(it), it) for it in BIDDING_ORDER}
        if not state.edition.rulings.opened_letters:
            return *bids.values(), _BritishGold(), Reveal()
        del bids[PRAGMATIC]
        last = LastBid(state.seat_of(PRAGMATIC), PRAGMATIC)
        return *bids.values(), _OpenLetters(), last, _BritishGold(), Reveal()

    def find_trump(self, state: State) -> None:
        if state.edition.rulings.crisis_trump:
            Auction.find_trump(self, state)
        else:
            state.politics = state.politics._replace(trump=ANY_SUIT)
            state.emit(Did, None, Deed.AUCTION, "R4", "Every suit is trump")


@dataclass(frozen=True, slots=True)
class _OpenLetters(Step[State]):
    secret = True

    def run(self, state: State) -> None:
        text = "London opens the envoys' letters: the Pragmatic Army bids last"
        state.emit(Did, None, Deed.AUCTION, "R23", text)
        turn_up_bids(state)


@dataclass(frozen=True, slots=True)
class LastBid(Bid):
    way = "face-up"

    def lay(self, state: State, card: Card) -> None:
        show_bid(state, self.power, card)


@dataclass(frozen=True, slots=True)
class _BritishGold(Step[State]):
    secret = True

    def run(self, state: State) -> None:
        politics, cards = state.politics, state.edition.rulings.british_gold
        if cards and (dict(politics.bids).get(PRAGMATIC) or PRAGMATIC in dict(politics.shown)):
            state.emit(Did, None, Deed.AUCTION, "R24", "British gold backs the Pragmatic Army")
            Pledges(PRAGMATIC, cards).carry_out(state, APPLY)


@dataclass(frozen=True, slots=True)
class ForgetTrump(PartOfTurn[State]):
    def run(self, state: State) -> None:
        if state.politics.trump == ANY_SUIT:
            state.politics = state.politics._replace(trump=None)
