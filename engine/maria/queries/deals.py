"""The fields of a form for proposing a deal (A4, A15)."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import permutations

from engine.core.contract import Seat
from engine.core.errors import Refusal
from engine.maria.advanced.players import player_at, player_of, players
from engine.maria.advanced.view import AdvancedView
from engine.maria.advanced_state import Term
from engine.maria.deals import offers, terms
from engine.maria.deals.offers import proposal
from engine.maria.deals.view import TermView, term_view
from engine.maria.queries.public import public_state
from engine.maria.state import State

__all__ = ["DealForm", "Partner", "deal_form", "proposal"]

_NOTHING_TO_AGREE = Refusal("A15.3", "there is nothing that could be agreed now")


@dataclass(frozen=True, slots=True)
class Partner:
    seat: Seat  # The one to name in the proposal.
    seats: tuple[Seat, ...]  # All of that player's.
    own: bool  # The proposer's own powers: a contract between them holds at once.
    refusal: Refusal | None  # Why this player cannot be asked now.
    terms: tuple[TermView, ...]  # Each could be proposed alone. `why_not` checks them together.


@dataclass(frozen=True, slots=True)
class DealForm:
    """`proposal(partner.seat, last_turn, [term.id, ...])` is the option for a filled-in form."""

    refusal: Refusal | None  # Why nothing can be proposed now.
    proposals_left: int
    last_turns: tuple[int, ...]
    most_terms: int
    partners: tuple[Partner, ...]


def deal_form(view: AdvancedView, seat: Seat) -> DealForm:
    state = public_state(view)
    own = player_at(state, seat)
    partners = [
        Partner(
            other[0],
            other,
            other == own,
            offers.why_not_ask(state, seat, other[0]),
            tuple(term_view(state, term, view.turn) for term in _terms(state, {own, other})),
        )
        for other in sorted(players(state), key=lambda other: other == own)
    ]
    refusal = offers.why_no_proposals(state, seat, view.deciding)
    refusal = refusal or (offers.IN_BATTLE if view.battle else None)
    partners = [partner for partner in partners if partner.terms]
    return DealForm(
        refusal or (None if partners else _NOTHING_TO_AGREE),
        offers.proposals_left(state, seat),
        tuple(range(view.turn, view.turns + 1)),
        offers.MOST_TERMS,
        tuple(partners),
    )


def _terms(state: State, parties: set[tuple[Seat, ...]]) -> Iterator[Term]:
    for kind, details in terms.DETAILS.items():
        for by, to in permutations(state.powers, 2):
            if {player_of(state, by), player_of(state, to)} != parties:
                continue
            for term in (Term(kind, by, to, detail) for detail in details):
                clash = terms.why_not_together(term, state.dealings.deals, ())
                if not (clash or terms.why_not_term(state, term)):
                    yield term
