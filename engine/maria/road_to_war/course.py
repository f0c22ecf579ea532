"""What is added to the Prelude's procedure: time, the Crises and its end (R3 to R8, R19)."""

from collections.abc import Sized
from dataclasses import dataclass

from engine.core.deeds import Deed
from engine.core.events import Did, Heading
from engine.core.machine import PartOfTurn, Step
from engine.core.piles import without
from engine.maria.edition import Edition
from engine.maria.piles import draw
from engine.maria.politics.bidding import CARDS_ON_OFFER, put_on_offer
from engine.maria.politics.instructions import APPLY, GainsTroops
from engine.maria.politics.settling import SettleTracks
from engine.maria.powers import AUSTRIA, FRANCE, PRAGMATIC, PRELUDE_ORDER, PRUSSIA, Power
from engine.maria.road_to_war.card import FaceUp
from engine.maria.road_to_war.causes import Cause
from engine.maria.road_to_war.crisis_auction import CrisisAuction, ForgetTrump
from engine.maria.road_to_war.magazines import restock
from engine.maria.road_to_war.marches import ChooseMarcher
from engine.maria.stages import Stage
from engine.maria.state import State
from engine.prelude.actions import move_tension
from engine.prelude.procedure import Turn
from engine.prelude.state import AT_WAR

TIME = 1  # R3: the tension that each round adds.
CRISIS = "The Crisis"
DEPLOYMENT = "The eve of war"
DEPLOYING_ORDER = (PRAGMATIC, PRUSSIA, AUSTRIA, FRANCE)  # R19
_FULL_STOCK = 2  # R22: so many times as many cards, for the deployment.


@dataclass(frozen=True, slots=True)
class BeginPrelude(PartOfTurn[State]):
    """From its first turn, or from where a position stands."""

    def run(self, state: State) -> None:
        state.stage, turns = Stage.PRELUDE, len(state.prelude.track)
        if not turns:
            state.emit(Heading, Deed.PHASE, "R2", "The road to war, 1740")
            restock(state, state.edition.rulings.magazines)
        state.then(Turn(turns % len(PRELUDE_ORDER)), _Deployment(), _Muster(), SettleTracks())


def crisis_cards(state: State) -> tuple[str, ...]:
    """Those that were turned up, in the Crises that have come."""
    politics = state.politics
    return tuple(
        [card for card in politics.gone + politics.offered if card in state.edition.crisis_cards]
    )


def crisis_levels(edition: Edition) -> tuple[int, ...]:
    """R4: the tension that brings each Crisis for which the deck has cards."""
    rules = edition.rulings
    levels = sorted(filter(None, (rules.first_crisis, rules.second_crisis, rules.third_crisis)))
    return tuple(levels[: len(edition.crisis_cards) // CARDS_ON_OFFER])


def next_crisis(edition: Edition, turned_up: Sized) -> int | None:
    """The tension that brings it, unless all have come."""
    return next(iter(crisis_levels(edition)[len(turned_up) // CARDS_ON_OFFER :]), None)


def is_winter(edition: Edition, turn: int) -> bool:
    """R3: no war can follow this turn."""
    return turn < edition.rulings.shortest_prelude


def after_turn(state: State) -> None:
    if PRELUDE_ORDER[state.prelude.turn] is PRAGMATIC:  # R3
        move_tension(state, TIME, "R3", "Time passes")
        restock(state, state.edition.rulings.magazines)
    if is_winter(state.edition, len(state.prelude.track) + 1):
        state.then(_Winter())
    level = next_crisis(state.edition, crisis_cards(state))
    is_late = state.edition.rulings.late_crisis and state.prelude.out_of_cards
    if level is not None and (state.prelude.tension >= level or is_late):
        state.then(_Crisis(), CrisisAuction(), ForgetTrump())


@dataclass(frozen=True, slots=True)
class _Winter(PartOfTurn[State]):
    def run(self, state: State) -> None:
        if state.prelude.tension >= AT_WAR:
            fall = AT_WAR - 1 - state.prelude.tension
            move_tension(state, fall, "R3", "Winter holds the armies back")


@dataclass(frozen=True, slots=True)
class _Crisis(PartOfTurn[State]):
    def run(self, state: State) -> None:
        state.emit(Heading, Deed.CRISIS, "R4", CRISIS)
        gone = crisis_cards(state)
        left = [card for card in state.edition.crisis_cards.values() if card.id not in gone]
        for card in state.shuffle(left)[:CARDS_ON_OFFER]:
            put_on_offer(state, card)


@dataclass(frozen=True, slots=True)
class _Deployment(PartOfTurn[State]):
    def run(self, state: State) -> None:
        if pieces := state.edition.rulings.deployment:
            state.emit(Heading, Deed.PHASE, "R19", DEPLOYMENT)
            restock(state, _FULL_STOCK * state.edition.rulings.magazines)
            state.then(*[_Deploy(each, pieces) for each in DEPLOYING_ORDER])


@dataclass(frozen=True, slots=True)
class _Deploy(PartOfTurn[State]):
    power: Power
    pieces: int

    def run(self, state: State) -> None:
        marching = ChooseMarcher(state.seat_of(self.power), self.power, self.pieces)
        state.then(marching, Cause(DEPLOYMENT))


def austrian_troops(edition: Edition, turns: int) -> int:
    """R6: what Austria gains from a Prelude of so many turns."""
    own = len(range(PRELUDE_ORDER.index(AUSTRIA), turns, len(PRELUDE_ORDER)))
    return max(0, own - edition.rulings.unpaid_turns)


@dataclass(frozen=True, slots=True)
class _Muster(Step[State]):
    def run(self, state: State) -> None:
        if troops := austrian_troops(state.edition, len(state.prelude.track)):
            state.then(Cause("Austria has used its time"))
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
