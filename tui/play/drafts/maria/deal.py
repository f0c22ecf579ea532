"""A deal that is being drawn up. Each change gives a new draft, so an earlier one can be kept."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass, replace

from engine.core.contract import Option, Seat
from engine.core.errors import Refusal
from engine.maria.advanced.view import AdvancedView
from engine.maria.deals.view import TermView
from engine.maria.queries.deals import DealForm, Partner, proposal
from engine.maria.queries.sounding import Forecast
from engine.table import Table
from tui.play.drafts.maria.forecaster import Forecaster
from tui.play.studies import Studies

TERM_FIELDS: tuple[Callable[[TermView], object], ...] = (
    lambda term: term.kind,
    lambda term: (term.by, term.to),
    lambda term: term.detail,
)


def deal_actions(
    view: AdvancedView, own: Collection[Seat], present: Collection[Seat]
) -> Iterator[tuple[Seat, Option]]:
    """What the own seats can do about offers and deals. Anyone present may answer an offer."""
    for deal in (*view.offers, *view.deals):
        for seat, options in reversed(deal.actions.items()):
            if seat in own or (deal in view.offers and seat == deal.to and seat in present):
                yield from ((seat, option) for option in options)


@dataclass(frozen=True, slots=True)
class DealDraft:
    table: Table
    seat: Seat
    form: DealForm
    forecaster: Forecaster
    partner: Partner
    last_turn: int
    terms: tuple[TermView, ...] = ()

    @classmethod
    def begin(cls, table: Table, seat: Seat, form: DealForm, studies: Studies) -> DealDraft:
        forecaster = Forecaster(table, seat, studies)
        return cls(table, seat, form, forecaster, form.partners[0], form.last_turns[0])

    @property
    def option(self) -> Option:
        return proposal(self.partner.seat, self.last_turn, (term.id for term in self.terms))

    @property
    def refusal(self) -> Refusal | None:
        return self.table.why_not(self.seat, self.option)

    @property
    def forecast(self) -> Forecast | None:
        return self.forecaster.known(self.option)

    @property
    def awaits_forecast(self) -> bool:
        """Nobody can speak for a person or a random bot."""
        is_bot = not self.partner.own and self.forecaster.speaks_for(self.partner.seat)
        return is_bot and not (self.forecaster.has_answered(self.option) or self.refusal)

    def sound_out(self, then: Callable[[], object]) -> None:
        self.forecaster.ask(self.partner.seat, self.option, then)

    def countered(self) -> DealDraft:
        """As the forecast says that the bot would take it."""
        if not (counter := self.forecast and self.forecast.counter):
            return self
        return replace(self, last_turn=counter.last_turn, terms=counter.terms)

    @property
    def unused_terms(self) -> list[TermView]:
        return [term for term in self.partner.terms if term not in self.terms]

    @property
    def has_room(self) -> bool:
        return len(self.terms) < self.form.most_terms and bool(self.unused_terms)

    def with_term(self, term: TermView) -> DealDraft:
        return replace(self, terms=(*self.terms, term))

    def with_return(self) -> DealDraft:
        """One more term: something that the other side gives, if there is any."""
        return self.with_term(min(self.unused_terms, key=lambda term: term.by != self.terms[-1].to))

    def without_last_term(self) -> DealDraft:
        return replace(self, terms=self.terms[:-1] or self.terms)

    def opening_with(self, partner: Partner, bargain: str | None) -> DealDraft:
        """With one term. `bargain` is the way of a marker that the seat could promise."""
        promises = (
            each for each in partner.terms if (each.by, each.detail) == (self.seat, bargain)
        )
        return replace(self, partner=partner, terms=(next(promises, partner.terms[0]),))

    def likeliest_opening(self, bargain: str | None) -> DealDraft:
        """In a bargain, it is with a bot that wants the marker moved."""

        def unpromising(draft: DealDraft) -> tuple[bool, bool]:
            asks = draft.terms[0].detail == bargain and draft.awaits_forecast
            keen = asks and draft.forecaster.at_once(draft.partner.seat, draft.option).accepts
            return draft.partner.refusal is not None, not keen

        openings = (self.opening_with(partner, bargain) for partner in self.form.partners)
        return min(openings, key=unpromising)

    def with_field_stepped(self, field: int, step: int) -> DealDraft:
        """Of the last term. The fields before it stay, and those after it as far as they can."""
        now, value = self.terms[-1], TERM_FIELDS[field]
        terms = [
            term
            for term in self.partner.terms
            if all(above(term) == above(now) for above in TERM_FIELDS[:field])
        ]
        values = list(dict.fromkeys(map(value, terms)))
        wanted = values[(values.index(value(now)) + step) % len(values)]
        nearest = min(
            (term for term in terms if value(term) == wanted),
            key=lambda term: [each(term) != each(now) for each in TERM_FIELDS],
        )
        return replace(self, terms=(*self.terms[:-1], nearest))
