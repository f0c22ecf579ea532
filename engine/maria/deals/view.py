"""Deals and offers in a view. All of them are public."""

from dataclasses import dataclass

from engine.core.contract import WITHDRAW, Option, Seat
from engine.core.words import capital
from engine.maria.advanced_state import Deal, Kind, Term
from engine.maria.deals import offers, terms
from engine.maria.deals.remarks import worded
from engine.maria.deals.upkeep import last_turn
from engine.maria.state import State


@dataclass(frozen=True, slots=True)
class TermView:
    id: str  # As it is written in `propose`.
    kind: str
    by: str
    to: str
    detail: str
    text: str  # Without its end.
    last_turn: int  # In a form, a promise's is the earliest that can be chosen.

    @property
    def in_full(self) -> str:
        return terms.with_end(self.text, self.last_turn)

    def drafted(self, promises_until: int) -> str:
        """In full, as part of a deal that is being drawn up."""
        is_subsidy = self.kind == Kind.SUBSIDY
        return self.in_full if is_subsidy else terms.with_end(self.text, promises_until)


@dataclass(frozen=True, slots=True)
class DealView:
    number: int
    by: Seat
    to: Seat
    last_turn: int  # The last in which any of it binds.
    promises_until: int
    terms: tuple[TermView, ...]
    ends: int | None  # For an offer to end a deal: that deal's number.
    actions: dict[Seat, tuple[Option, ...]]  # For each party. `why_not` says if now is the time.
    remark: str | None  # What its proposer has said of an open offer.


def term_view(state: State, term: Term, promises_until: int) -> TermView:
    return TermView(
        terms.written(term),
        term.kind.value,
        term.by.id,
        term.to.id,
        term.detail,
        capital(terms.told(term)),
        terms.term_ends(state, term, promises_until),
    )


def deal_view(state: State, deal: Deal, *, in_force: bool) -> DealView:
    verbs: dict[Seat, tuple[str, ...]] = dict.fromkeys((deal.by, deal.to), (offers.END,))
    if not in_force:
        verbs = {deal.by: (WITHDRAW,), deal.to: (offers.ACCEPT, offers.REFUSE)}
    said = offers.approach(state, deal.number)
    return DealView(
        deal.number,
        deal.by,
        deal.to,
        last_turn(state, deal),
        deal.last_turn,
        tuple(term_view(state, term, deal.last_turn) for term in deal.terms),
        deal.ends or None,
        {seat: tuple(f"{verb} {deal.number}" for verb in each) for seat, each in verbs.items()},
        worded(state, deal, said.remark) if said and said.remark else None,
    )
