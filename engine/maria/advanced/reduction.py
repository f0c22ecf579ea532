"""France reduces its objectives (A13)."""

from dataclasses import dataclass

from engine.core.contract import PASS, Asking, Choice, Option, Prompt
from engine.core.deeds import Deed
from engine.core.errors import Refusal
from engine.core.events import Did, Weight
from engine.core.words import counted
from engine.maria.advanced.pools import marked_by, withdraw_from_austria
from engine.maria.board import Cities
from engine.maria.powers import AUSTRIA, FRANCE
from engine.maria.state import SeatDecision, State

REDUCE: Option = "reduce"


def core_austria(state: State) -> Cities:
    return state.board.home[AUSTRIA] & state.board.bohemia


def why_not_reduce(state: State) -> Refusal | None:
    core = core_austria(state)
    if state.standing.reduced:
        return Refusal("A13.1", "France reduces its objectives only once in a game")
    if not marked_by(state, FRANCE) & core:
        return Refusal("A13.3", "France has no marker in Core Austria")
    for general in state.generals(FRANCE):
        if core >> state.at[general.number] & 1:
            return Refusal("A13.1", f"{general.name} is in Core Austria")
    return None


def reduce_choice(state: State) -> Choice:
    markers = (marked_by(state, FRANCE) & core_austria(state)).bit_count()
    lifted = f"lift {counted(markers, 'marker')} from Core Austria"
    detail = f"{lifted}, set {(markers + 1) // 2} aside"
    return Choice(REDUCE, "Reduce France's objectives", detail=detail)


def reduce(state: State) -> None:
    core, patron = core_austria(state), state.sides.patron
    state.emit(
        Did, state.seat_of(FRANCE), Deed.ALLIANCE, "A13.1", "reduces its objectives", Weight.ACTION
    )
    state.standing = state.standing._replace(reduced=True)
    withdraw_from_austria(state, FRANCE, core)
    state.questions = tuple(
        (city, power)
        for city, power in state.questions
        if not (core >> city & 1 and patron[power] is FRANCE)
    )


@dataclass(frozen=True, slots=True)
class OfferReduction(SeatDecision):
    """At the end of an action stage. Between moves it is one of the options of `Movement`."""

    def options(self, state: State) -> tuple[Option, ...]:
        return () if why_not_reduce(state) else (REDUCE, PASS)

    def choose(self, state: State, option: Option) -> None:
        if option == REDUCE:
            reduce(state)

    def why_not(self, state: State, option: Option) -> Refusal:
        return Refusal("A13.3", "first say whether France reduces its objectives")

    def prompt(self, state: State, options: tuple[Option, ...]) -> Prompt:
        text = "Reduce France's objectives?"
        detail = "Markers set aside count until it conquers on Bohemia."
        choices = reduce_choice(state), Choice(PASS, "Not now")
        return Prompt(Asking.LIST, text, choices, detail=detail, owner=FRANCE.id)
