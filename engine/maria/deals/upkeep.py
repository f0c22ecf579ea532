"""Paying subsidies, and letting deals and offers run out (A4.3, A4.4, A15.3)."""

from collections.abc import Callable

from engine.core.deeds import Deed
from engine.core.events import Did, Weight
from engine.maria.advanced_state import Deal, Kind, Term
from engine.maria.deals.terms import (
    are_friends,
    promised,
    term_ends,
    told,
    why_not_deal,
    why_not_term,
)
from engine.maria.events import on_behalf
from engine.maria.income import has_lost_capital
from engine.maria.piles import draw
from engine.maria.powers import Power
from engine.maria.state import State


def last_turn(state: State, deal: Deal) -> int:
    """The last turn in which any of it binds."""
    return max([state.turn, *(term_ends(state, term, deal.last_turn) for term in deal.terms)])


def _amend(state: State, change: Callable[[Deal, Term], Term | None]) -> None:
    """Change or drop each term. A deal with none left is over."""
    kept = []
    for deal in state.dealings.deals:
        if terms := tuple(filter(None, (change(deal, term) for term in deal.terms))):
            kept.append(deal._replace(terms=terms))
        else:
            state.emit(Did, None, Deed.DEAL, "A15.3", f"Deal {deal.number} is over", Weight.ROUTINE)
    state.dealings = state.dealings._replace(deals=tuple(kept))
    drop_lapsed_offers(state)


def drop_lapsed_offers(state: State) -> None:
    """An offer stands only while it could be accepted."""
    in_force, standing = {deal.number for deal in state.dealings.deals}, []
    for offer in state.dealings.offers:
        if offer.ends in in_force if offer.ends else not why_not_deal(state, offer):
            standing.append(offer)
        else:
            state.emit(
                Did, None, Deed.OFFER, "A15.3", f"Offer {offer.number} lapses", Weight.ROUTINE
            )
    state.dealings = state.dealings._replace(offers=tuple(standing))


def drop_what_no_longer_holds(state: State) -> None:
    def change(deal: Deal, term: Term) -> Term | None:
        if term.kind is not Kind.SUBSIDY:
            return None if state.turn > deal.last_turn or why_not_term(state, term) else term
        if are_friends(state, term.by, term.to):
            return term
        state.emit(
            Did, None, Deed.DEAL, "A15.3", f"The subsidy from {term.by.noun} to {term.to.noun} ends"
        )
        return None

    _amend(state, change)


def drop_terms_of(state: State, power: Power) -> None:
    """The power has a new player, who is not bound by what the old one agreed."""

    def change(deal: Deal, term: Term) -> Term | None:
        if power not in (term.by, term.to):
            return term
        state.emit(Did, None, Deed.DEAL, "A15.3", f"It no longer holds that {told(term)}")
        return None

    _amend(state, change)


def pay_subsidies(state: State, power: Power, cards: int) -> int:
    """A4.3: the power is about to draw so many cards. Say how many went to others."""
    paid = 0
    for _, term in promised(state, Kind.SUBSIDY, power):
        if paid < cards and not has_lost_capital(state, term.to):
            behalf = on_behalf(state.seat_of(term.to), term.to)
            draw(
                state, term.to, 1, "A15.3", f"receives {{}}{behalf} as a subsidy from {power.noun}"
            )
            paid += 1

    def change(deal: Deal, term: Term) -> Term | None:
        if term.kind is not Kind.SUBSIDY or term.by is not power:
            return term
        left = int(term.detail) - 1
        return term._replace(detail=str(left)) if left else None

    state.dealings = state.dealings._replace(drawn=(*state.dealings.drawn, power))
    _amend(state, change)
    return paid
