"""A power's draw, and France's subsidy to Bavaria (M5.5 to M5.8)."""

from dataclasses import dataclass

from engine.core.contract import PASS, Asking, Choice, Option, Prompt
from engine.core.deeds import Deed
from engine.core.errors import Refusal
from engine.core.events import Did, Weight
from engine.core.machine import Step
from engine.maria.piles import draw
from engine.maria.powers import BAVARIA, FRANCE, Power
from engine.maria.stages import Stage
from engine.maria.state import SeatDecision, State

SUBSIDY: Option = "subsidy"
COMPULSORY_SUBSIDIES = 3  # In this many turns.


def has_lost_capital(state: State, power: Power) -> bool:
    capital = state.board.capitals.get(power)
    return capital is not None and bool(state.enemy_fortresses(power) >> capital & 1)


def income(state: State, power: Power) -> int:
    """Before any subsidy."""
    if has_lost_capital(state, power):
        return 0
    return max(0, state.edition.incomes[power] + state.rules.income_change(state, power))


def can_subsidise(state: State) -> bool:
    return income(state, FRANCE) > 0 and not has_lost_capital(state, BAVARIA)


@dataclass(frozen=True, slots=True)
class Income(Step[State]):
    power: Power

    ends_preview = True

    def run(self, state: State) -> None:
        if self.power is not FRANCE or not can_subsidise(state):
            state.then(_Draw(self.power, subsidy=False))
        elif state.turn <= COMPULSORY_SUBSIDIES and state.stage is not Stage.WINTER:
            state.then(_Draw(FRANCE, subsidy=True))
        else:
            state.then(OfferSubsidy(state.seat_of(FRANCE)))


@dataclass(frozen=True, slots=True)
class _Draw(Step[State]):
    power: Power
    subsidy: bool

    secret = True

    def run(self, state: State) -> None:
        power = self.power
        if has_lost_capital(state, power):
            capital = state.board.towns[state.board.capitals[power]]
            text = f"draws nothing for {power.noun}: the enemy holds {capital.name}"
            state.emit(
                Did,
                state.seat_of(power),
                Deed.NOTHING,
                "M5.8",
                text,
                Weight.ROUTINE,
                place=capital.id,
            )
        if self.subsidy:
            draw(state, BAVARIA, 1, "M5.7", "sends {} to Bavaria as a subsidy")
        cards = income(state, power) - self.subsidy
        draw(state, power, cards - state.rules.pay_subsidies(state, power, cards))


@dataclass(frozen=True, slots=True)
class OfferSubsidy(SeatDecision):
    def options(self, state: State) -> tuple[Option, ...]:
        return SUBSIDY, PASS

    def choose(self, state: State, option: Option) -> None:
        state.then(_Draw(FRANCE, subsidy=option == SUBSIDY))

    def why_not(self, state: State, option: Option) -> Refusal:
        return Refusal("M5.7", "France must first decide on the subsidy to Bavaria")

    def prompt(self, state: State, options: tuple[Option, ...]) -> Prompt:
        french, bavarian = income(state, FRANCE), income(state, BAVARIA)
        choices = (
            Choice(SUBSIDY, "Pay it", detail=f"France draws {french - 1}, Bavaria {bavarian + 1}"),
            Choice(PASS, "Keep the card", detail=f"France draws {french}, Bavaria {bavarian}"),
        )
        text = "Send Bavaria the first card of France's income?"
        return Prompt(Asking.LIST, text, choices, owner=FRANCE.id)
