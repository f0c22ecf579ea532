"""What a bot would say to a deal, before a proposal is spent on it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from engine.core.contract import Option, Seat
from engine.maria.deals import offers
from engine.maria.deals.view import TermView
from engine.maria.queries.deals import Partner, proposal
from engine.maria.state import State

Answerer = Callable[[State, Seat], Option]
"""A bot's answer to the offer that waits for its seat."""


@dataclass(frozen=True, slots=True)
class Forecast:
    accepts: bool
    price: TermView | None  # One more term that would win it over, or that it would pay.


class DealForecast:
    """It asks the bots themselves, in a state that must have been redealt for the proposer."""

    def __init__(self, state: State, seat: Seat, bots: Mapping[Seat, Answerer]) -> None:
        self._state, self._seat, self._bots = state, seat, bots
        self._known: dict[str, Forecast] = {}

    def forecast(
        self, partner: Partner, last_turn: int, terms: Sequence[TermView]
    ) -> Forecast | None:
        """Of a deal that the rules allow. Nothing, if the partner is not among the bots."""
        if partner.seat not in self._bots:
            return None
        option = proposal(partner.seat, last_turn, (term.id for term in terms))
        if option not in self._known:
            accepts = self._accepts(partner, option)
            prices = self._prices(partner, asked=accepts)
            agreed = (term for term in prices if self._accepts(partner, f"{option} {term.id}"))
            self._known[option] = Forecast(accepts, next(agreed, None))
        return self._known[option]

    def _prices(self, partner: Partner, *, asked: bool) -> list[TermView]:
        """The best for the proposer first: the longest subsidy to get, the shortest to give."""
        state = self._state
        theirs = {power.id for power in state.powers if state.seat_of(power) in partner.seats}
        terms = [term for term in partner.terms if (term.by in theirs) == asked]
        subsidies = [term for term in terms if term.kind == "subsidy"]
        subsidies.sort(key=lambda term: int(term.detail), reverse=asked)
        return subsidies if asked else [*subsidies, *(t for t in terms if t.kind != "subsidy")]

    def _accepts(self, partner: Partner, option: str) -> bool:
        state, before = self._state, self._state.dealings
        if offers.why_not(state, self._seat, option):
            return False
        offers.take(state, self._seat, option)
        accepted = self._bots[partner.seat](state, partner.seat).startswith(offers.ACCEPT)
        state.dealings = before
        return accepted
