"""The annexation of Silesia (A12)."""

from dataclasses import dataclass

from engine.core.contract import PASS, Asking, Choice, Option, Prompt
from engine.core.deeds import Deed
from engine.core.errors import Refusal
from engine.core.events import Did, Weight
from engine.core.machine import Step
from engine.core.words import counted
from engine.maria.advanced.displacement import Displace
from engine.maria.advanced.pools import lift_markers, withdraw_from_austria
from engine.maria.advanced.saxony import SettleSaxony
from engine.maria.advanced.sides import NEUTRAL_TURNS, realign
from engine.maria.advanced_state import Allegiance
from engine.maria.board import OFF_MAP, Cities
from engine.maria.edition import Piece
from engine.maria.places import city_in, place_choices, place_options
from engine.maria.politics.markers import move_marker
from engine.maria.politics.tracks import saxony_track
from engine.maria.powers import AUSTRIA, PRUSSIA, SAXONY
from engine.maria.stacks import enter
from engine.maria.state import SeatDecision, State
from engine.maria.winter import WINTER_ORDER

PEACE: Option = "peace"


def can_offer_peace(state: State) -> bool:
    """A12.1, at the end of Prussia's stage."""
    fortresses = state.board.territory["silesia"] & state.board.fortresses
    return not state.standing.peace and not fortresses & ~state.control[PRUSSIA]


def _terms(state: State) -> str:
    until = state.turn + NEUTRAL_TURNS
    return (
        f"Prussia annexes Silesia, leaves Austria, and is neutral until its stage of turn {until}"
    )


@dataclass(frozen=True, slots=True)
class OfferPeace(SeatDecision):
    def options(self, state: State) -> tuple[Option, ...]:
        return (PEACE, PASS) if can_offer_peace(state) else ()

    def choose(self, state: State, option: Option) -> None:
        if option == PEACE:
            state.emit(Did, self.by, Deed.OFFER, "A12.1", "offers Austria peace", Weight.ACTION)
            state.then(AnswerPeace(state.seat_of(AUSTRIA)))

    def why_not(self, state: State, option: Option) -> Refusal:
        return Refusal("A12.1", "first say whether Prussia offers peace")

    def prompt(self, state: State, options: tuple[Option, ...]) -> Prompt:
        choices = Choice(PEACE, "Offer peace"), Choice(PASS, "Fight on")
        text, terms = "Offer Austria peace?", f"{_terms(state)}."
        return Prompt(Asking.LIST, text, choices, detail=terms, owner=PRUSSIA.id)


@dataclass(frozen=True, slots=True)
class AnswerPeace(SeatDecision):
    def options(self, state: State) -> tuple[Option, ...]:
        return PEACE, PASS

    def choose(self, state: State, option: Option) -> None:
        if option == PASS:
            state.emit(Did, self.by, Deed.ANSWER, "A12.1", "refuses the peace", Weight.ACTION)
            return
        text, brief = f"accepts the peace: {_terms(state)}", "peace with Prussia"
        state.emit(Did, self.by, Deed.ALLIANCE, "A12.3", text, Weight.ACTION, brief)
        state.standing = state.standing._replace(peace=state.turn)
        if state.standing.saxony is Allegiance.PRUSSIA:
            track = saxony_track(state)
            move_marker(state, track, track.first_box(Allegiance.NEUTRAL))
            state.then(SettleSaxony(), _Annex())  # Which realigns, before anything is displaced.
        else:
            state.then(_Annex())

    def why_not(self, state: State, option: Option) -> Refusal:
        return Refusal("A12.2", "first say whether Austria accepts the peace")

    def prompt(self, state: State, options: tuple[Option, ...]) -> Prompt:
        choices = Choice(PEACE, "Accept the peace"), Choice(PASS, "Refuse it")
        text, terms = "Prussia offers peace.", f"{_terms(state)}."
        return Prompt(Asking.LIST, text, choices, detail=terms, owner=AUSTRIA.id)


@dataclass(frozen=True, slots=True)
class _Annex(Step[State]):
    """A12.3 from its third step, and A12.6."""

    def run(self, state: State) -> None:
        realign(state)
        board, prussia = state.board, state.homes[PRUSSIA]
        settle_markers(state)
        leave = {power: prussia for power in WINTER_ORDER if power is not PRUSSIA}
        leave[AUSTRIA] |= board.territory["poland"]
        leave[PRUSSIA] = board.bohemia & ~prussia
        steps = (Displace(state.seat_of(power), power, cities) for power, cities in leave.items())
        state.then(*steps, PlaceSecondTrain(state.seat_of(PRUSSIA)))


def settle_markers(state: State) -> None:
    """A12.3, A12.6: what the peace does to the markers on fortresses."""
    board = state.board
    if lifted := lift_markers(state, board.home[PRUSSIA], PRUSSIA):
        state.emit(
            Did,
            None,
            Deed.LOSE_MARKERS,
            "A12.6",
            f"Prussia is cleared of {counted(lifted, 'victory marker')}",
        )
    lift_markers(state, board.home[SAXONY] & state.control[PRUSSIA], SAXONY)
    withdraw_from_austria(state, PRUSSIA, board.home[AUSTRIA])


def second_train(state: State) -> Piece:
    return next(train for train in state.edition.trains[PRUSSIA] if train.start == OFF_MAP)


@dataclass(frozen=True, slots=True)
class PlaceSecondTrain(SeatDecision):
    def options(self, state: State) -> tuple[Option, ...]:
        empty: Cities = state.homes[PRUSSIA] & ~state.occupied()
        return place_options(state, "site", empty & state.board.major_fortresses or empty)

    def choose(self, state: State, option: Option) -> None:
        train, city = second_train(state), city_in(state, option)
        town = state.board.towns[city]
        text = f"gains the Silesia victory box, and {train.name} at {town.name}"
        state.emit(Did, self.by, Deed.GAIN_MARKERS, "A12.3", text, place=town.id)
        state.report(*enter(state, train, city))

    def why_not(self, state: State, option: Option) -> Refusal:
        return Refusal("A12.6", "first put the second train on an empty Prussian major fortress")

    def prompt(self, state: State, options: tuple[Option, ...]) -> Prompt:
        text, choices = "Where does the second train start?", place_choices(state, "At {}", options)
        return Prompt(Asking.PLACE, text, choices, owner=PRUSSIA.id)
