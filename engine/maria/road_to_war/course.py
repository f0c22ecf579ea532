"""What Road to War adds to the Prelude's procedure: time, the Crisis and the muster (R3 to R8)."""

from dataclasses import dataclass

from engine.core.deeds import Deed
from engine.core.events import Did, Heading
from engine.core.machine import PartOfTurn, Step
from engine.core.piles import without
from engine.maria.piles import draw
from engine.maria.politics.bidding import CARDS_ON_OFFER, Auction, put_on_offer
from engine.maria.politics.instructions import APPLY, GainsTroops
from engine.maria.politics.settling import SettleTracks
from engine.maria.powers import AUSTRIA, PRAGMATIC, PRELUDE_ORDER
from engine.maria.road_to_war.card import FaceUp
from engine.maria.stages import Stage
from engine.maria.state import State
from engine.prelude.actions import move_tension
from engine.prelude.procedure import Turn

TIME = 1  # R3: the tension that each round adds.
CRISIS_AT = 5  # R4
CRISIS = "The Crisis"
_UNPAID_TURNS = 2  # R6


@dataclass(frozen=True, slots=True)
class BeginPrelude(PartOfTurn[State]):
    """From its first turn, or from where a position stands."""

    def run(self, state: State) -> None:
        state.stage, turns = Stage.PRELUDE, len(state.prelude.track)
        if not turns:
            state.emit(Heading, Deed.PHASE, "R2", "The road to war, 1740")
        state.then(Turn(turns % len(PRELUDE_ORDER)), _Muster(), SettleTracks())


def crisis_cards(state: State) -> tuple[str, ...]:
    """Those that were turned up, if the Crisis has come."""
    politics = state.politics
    return tuple(
        [card for card in politics.gone + politics.offered if card in state.edition.crisis_cards]
    )


def after_turn(state: State) -> None:
    if PRELUDE_ORDER[state.prelude.turn] is PRAGMATIC:  # R3
        move_tension(state, TIME, "R3", "Time passes")
    if state.prelude.tension >= CRISIS_AT and not crisis_cards(state):
        state.then(_Crisis(), Auction())


@dataclass(frozen=True, slots=True)
class _Crisis(PartOfTurn[State]):
    def run(self, state: State) -> None:
        state.emit(Heading, Deed.CRISIS, "R4", CRISIS)
        for card in state.shuffle(tuple(state.edition.crisis_cards.values()))[:CARDS_ON_OFFER]:
            put_on_offer(state, card)


def austrian_troops(turns: int) -> int:
    """R6: what Austria gains from a Prelude of so many turns."""
    own = len(range(PRELUDE_ORDER.index(AUSTRIA), turns, len(PRELUDE_ORDER)))
    return max(0, own - _UNPAID_TURNS)


@dataclass(frozen=True, slots=True)
class _Muster(Step[State]):
    def run(self, state: State) -> None:
        if troops := austrian_troops(len(state.prelude.track)):
            GainsTroops(AUSTRIA, troops).carry_out(state, APPLY)


def settle_face_up_cards(state: State) -> None:
    """R8"""
    prelude = state.prelude
    for card in sum(prelude.face_up, ()):
        if isinstance(card, FaceUp) and card.condition.is_met(state):
            prelude.face_up[card.player] = without(prelude.face_up[card.player], card)
            prelude.played[card.player] += (card,)
            pays = card.condition.pays(state)
            text = f"is repaid by {card.name}" if pays else f"attacks first, and loses {card.name}"
            state.emit(
                Did,
                state.seat_of(card.owner),
                Deed.USE if pays else Deed.LOSE_CARDS,
                "R8",
                text,
                card=card.id,
            )
            if pays:
                state.spent |= {card.id}
                draw(state, card.owner, card.cards, "R8")
