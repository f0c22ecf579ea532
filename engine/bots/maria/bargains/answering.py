"""The answer to an offer. A refusal has a reason, and for a person perhaps a counter-offer."""

from collections.abc import Iterator

from engine.bots.maria.bargains.pricing import at_each_price, promises_of
from engine.bots.maria.bargains.rehearsal import ON_THE_MAP, Player
from engine.bots.maria.bargains.valuing import Valuer, Worth
from engine.bots.maria.deliberation import Deliberation
from engine.core.contract import Option, Remarked
from engine.core.machine import subject
from engine.core.piles import without
from engine.maria.advanced.players import player_at
from engine.maria.advanced_state import Deal, Kind, Term
from engine.maria.deals.offers import ACCEPT, COUNTER, EXPLAIN, REFUSE
from engine.maria.deals.remarks import Remark
from engine.maria.deals.terms import written


def answer(thought: Deliberation, answers: tuple[Option, ...]) -> Option:
    dealings = thought.state.dealings
    offer = next(each for each in dealings.offers if str(each.number) == subject(answers[0]))
    accept, refuse, valuer = f"{ACCEPT} {offer.number}", answers[-1], Valuer(thought)
    if accept not in answers:
        return refuse
    if offer.ends:
        keep = Remarked.of(refuse, f"{EXPLAIN} {offer.number} {Remark.KEEP}")
        return accept if _is_glad_to_end(thought, offer.ends) else keep
    worth = valuer.worth(offer, thought.seats)
    if worth.is_acceptable and not dealings.sounded:
        return accept
    reasons = () if worth.is_acceptable else (_reason(valuer, offer, worth),)
    asides = [f"{EXPLAIN} {offer.number} {reason}" for reason in reasons]
    if offer.by in dealings.people and (counter := _counter(valuer, offer)):
        terms = " ".join(map(written, counter.terms))
        asides.append(f"{COUNTER} {offer.number} {counter.last_turn} {terms}")
        asides.append(f"{EXPLAIN} {dealings.numbered + 1} {Remark.INSTEAD}")
    return Remarked.of(accept if worth.is_acceptable else refuse, *asides)


def _is_glad_to_end(thought: Deliberation, number: int) -> bool:
    state = thought.state.copy()
    deal = next(each for each in state.dealings.deals if each.number == number)
    state.dealings = state.dealings._replace(deals=without(state.dealings.deals, deal))
    valuer = Valuer(thought, state)
    owed = (term for term in deal.terms if state.seat_of(term.by) not in thought.seats)
    if any(valuer.outlasts(term, deal.last_turn) for term in owed):
        return False
    worth = valuer.worth(deal, thought.seats)
    return worth.veto is Remark.TOO_NEAR or (not worth.veto and worth.sure + worth.hoped <= 0)


def _reason(valuer: Valuer, offer: Deal, worth: Worth) -> Remark:
    """None of them tells of a card or a troop."""
    state = valuer.state
    given = [term for term in promises_of(offer) if state.seat_of(term.by) not in valuer.seats]
    if worth.veto or not given or worth.hoped:
        return worth.veto or Remark.TOO_DEAR
    picker = state.politics.picked[0] if state.politics.picked else None
    is_early = all(
        (term.kind is Kind.VOTE and not state.politics.election_due)
        or (term.kind is Kind.TRACK and term.by is not picker)
        for term in given
    )
    return Remark.TOO_EARLY if is_early else Remark.EMPTY


def _counter(valuer: Valuer, offer: Deal) -> Deal | None:
    """Of the nearest deals that it would take, the best for the proposer."""
    state, asker = valuer.state, player_at(valuer.state, offer.by)
    refused = [
        set(each.offer.terms)
        for each in state.dealings.approaches
        if each.closed_by == REFUSE and each.offer.by in valuer.seats
    ]
    for variant in _variants(valuer, offer):
        deals = [
            deal
            for deal in at_each_price(state, variant)
            if any(state.seat_of(term.by) in valuer.seats for term in deal.terms)
            and set(deal.terms) not in refused
            and valuer.worth(deal, valuer.seats).is_acceptable
        ]
        if deals:
            best = min(deals, key=lambda deal: _outlay(valuer, deal, asker))
            is_new = (set(best.terms), best.last_turn) != (set(offer.terms), offer.last_turn)
            return best if is_new else None
    return None


def _outlay(valuer: Valuer, deal: Deal, asker: Player) -> int:
    """The cards that he would pay, less those that he would get."""
    return sum(
        int(term.detail) * (1 if valuer.state.seat_of(term.by) in asker else -1)
        for term in deal.terms
        if term.kind is Kind.SUBSIDY
    )


def _variants(valuer: Valuer, offer: Deal) -> Iterator[Deal]:
    """For no longer than it can see, and then with the promises on the map made mutual."""
    own = [term for term in offer.terms if valuer.state.seat_of(term.by) in valuer.seats]
    for last_turn in range(offer.last_turn, valuer.state.turn - 1, -1):
        if not any(valuer.outlasts(term, last_turn) for term in own):
            yield (shorter := offer._replace(last_turn=last_turn))
            returned = [Term(t.kind, t.to, t.by, t.detail) for t in own if t.kind in ON_THE_MAP]
            if more := [term for term in returned if term not in offer.terms]:
                yield shorter._replace(terms=(*offer.terms, *more))
            return
