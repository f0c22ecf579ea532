"""What a bot would say to a deal, before a proposal is spent on it."""

from dataclasses import dataclass

from engine.core.contract import Option, Seat, asides_of
from engine.maria.advanced_state import Term
from engine.maria.deals import offers, remarks, terms
from engine.maria.deals.view import TermView, term_view
from engine.maria.state import State


@dataclass(frozen=True, slots=True)
class Counter:
    last_turn: int
    terms: tuple[TermView, ...]


@dataclass(frozen=True, slots=True)
class Forecast:
    accepts: bool
    reason: str  # For a refusal.
    counter: Counter | None  # The nearest deal that it would take, at the best price.


def sounded(state: State, seat: Seat, proposal: Option) -> State:
    """With only this offer open. The bot then answers on public facts alone."""
    state = state.copy()
    state.dealings = state.dealings._replace(offers=(), people=(seat,), sounded=True)
    offers.take(state, seat, proposal)
    return state


def forecast_of(state: State, answer: Option) -> Forecast:
    """From the bot's answer in a `sounded` state."""
    (offer,), reason, counter = state.dealings.offers, "", None
    for verb, number, *words in map(str.split, asides_of(answer)):
        if verb == offers.COUNTER:
            counter = _counter(state, int(words[0]), words[1:])
        elif number == str(offer.number):
            reason = remarks.worded(state, offer, words[0])
    return Forecast(answer.startswith(offers.ACCEPT), reason, counter)


def _counter(state: State, last_turn: int, written: list[str]) -> Counter:
    found = (each for each in map(terms.parsed, written) if isinstance(each, Term))
    return Counter(last_turn, tuple(term_view(state, term, state.turn) for term in found))
