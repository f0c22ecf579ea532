"""The same promises at every price that the rules allow."""

from collections.abc import Iterator
from itertools import permutations

from engine.maria.advanced.players import player_at, player_of
from engine.maria.advanced_state import Deal, Kind, Term
from engine.maria.deals.offers import ACCEPT, MOST_TERMS
from engine.maria.deals.terms import MOST_DRAWS, why_not_deal
from engine.maria.powers import MAJOR_POWERS
from engine.maria.state import State


def promises_of(deal: Deal) -> tuple[Term, ...]:
    return tuple([term for term in deal.terms if term.kind is not Kind.SUBSIDY])


def at_each_price(state: State, deal: Deal) -> Iterator[Deal]:
    """With no subsidy, and with each single one between the two players' major powers."""
    bare = deal._replace(terms=promises_of(deal))
    if 0 < len(bare.terms) <= MOST_TERMS and not why_not_deal(state, bare):
        yield bare
    parties = {player_at(state, deal.by), player_at(state, deal.to)}
    for by, to in permutations(MAJOR_POWERS, 2) if len(bare.terms) < MOST_TERMS else ():
        if {player_of(state, by), player_of(state, to)} != parties:
            continue
        for draws in range(1, MOST_DRAWS + 1):
            priced = bare._replace(terms=(*bare.terms, Term(Kind.SUBSIDY, by, to, str(draws))))
            if why_not_deal(state, priced):
                break
            yield priced


def is_repeat(state: State, deal: Deal) -> bool:
    """The other has had it from this player before, for any time or price, and not taken it."""

    def gist(offer: Deal) -> set[tuple[object, ...]]:
        return set(promises_of(offer)) or {term[:3] for term in offer.terms}

    return any(
        each.closed_by != ACCEPT
        and each.offer.by in player_at(state, deal.by)
        and gist(each.offer) == gist(deal)
        for each in state.dealings.approaches
    )
