"""What a bot would say to a deal, before a proposal is spent on it."""

from collections.abc import Sequence
from dataclasses import dataclass

from engine.bots.maria.advanced import bargains
from engine.bots.maria.advanced.interests import interests_of
from engine.core.contract import Seat
from engine.maria.advanced.view import TermView
from engine.maria.deals import offers
from engine.maria.queries.deals import Partner, proposal
from engine.maria.state import State
from engine.table import Table

_WATCHFUL = {"easy": False, "normal": True, "hard": True}


@dataclass(frozen=True, slots=True)
class Forecast:
    accepts: bool
    price: TermView | None  # One more term that would win it over, or that it would pay.


class Sounding:
    """It works on a deal of the cards that fits what the proposer knows, so it tells no secret."""

    def __init__(self, table: Table, seat: Seat) -> None:
        self._holders, self._seat = table.holders, seat
        self._state: State = table.bot_task(seat).state
        self._known: dict[str, Forecast] = {}

    def forecast(
        self, partner: Partner, last_turn: int, terms: Sequence[TermView]
    ) -> Forecast | None:
        """Of a deal that the rules allow. Nobody can speak for a person or a random bot."""
        if self._holders[partner.seat] not in _WATCHFUL:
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
        number = state.dealings.numbered
        answers = f"{offers.ACCEPT} {number}", f"{offers.REFUSE} {number}"
        watchful = _WATCHFUL[self._holders[partner.seat]]
        interests = interests_of(state, partner.seats, watchful=watchful)
        answer = bargains.answer(state, interests, answers)
        state.dealings = before
        return answer == answers[0]
