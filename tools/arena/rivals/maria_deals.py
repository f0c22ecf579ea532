"""`seller` sells every promise that he can, and `loner` is the same player making no deals."""

from dataclasses import replace

from engine.bots.maria import choices
from engine.bots.maria.bargains import answering
from engine.bots.maria.deliberation import Deliberation
from engine.bots.maria.skill import NORMAL
from engine.maria.deals import offers
from engine.maria.movement import Movement
from engine.maria.politics.bidding import Bid
from engine.maria.politics.picking import CarryOut
from engine.maria.queries.deals import deal_form
from engine.maria.queries.sounding import forecast_of, sounded


def loner(game, state, seat, rng):
    if answers := game.answers(state, seat):
        return answers[-1]
    return choices.choice(Deliberation(game, state, seat, rng, NORMAL))


def seller(game, state, seat, rng):
    """He tries as he bids, carries out a card or begins to move, and shops with the forecast."""
    thought = Deliberation(game, state, seat, rng, NORMAL)
    is_time = isinstance(thought.decision, Bid | CarryOut) or (
        isinstance(thought.decision, Movement) and not state.moved
    )
    if is_time and state.edition.tracks and not game.answers(state, seat):
        sales = list(_sales(thought))
        if sales:
            return max(sales)[1]
    return loner(game, state, seat, rng)


def _sales(thought):
    """Each proposal that a bot is likely to pay for, with the cards that it would bring."""
    game, state, seat = thought.game, thought.state, thought.seat
    form = deal_form(game.view(state, thought.seats), seat)
    for partner in () if form.refusal else form.partners:
        if partner.own or partner.refusal:
            continue
        own = {power.id for each in thought.seats for power in state.powers_of(each)}
        if not any(each.kind == "subsidy" and each.to in own for each in partner.terms):
            continue
        promises = [each for each in partner.terms if each.by in own and each.kind != "subsidy"]
        for bundle in _bundles(promises):
            option = offers.proposal(partner.seat, form.last_turns[:2][-1], bundle)
            if sale := _at_best_price(thought, partner.seat, option):
                yield sale


def _bundles(promises):
    """Each power's promises on the map together, and each of the others alone."""
    together = {}
    for term in promises:
        if term.kind in ("vote", "track", "no_hussars"):
            yield [term.id]
        elif term.kind != "one_go" and not term.detail:
            together.setdefault(term.by, []).append(term.id)
    yield from (terms[: offers.MOST_TERMS - 1] for terms in together.values())


def _at_best_price(thought, buyer, option):
    game, state, seat = thought.game, thought.state, thought.seat
    if offers.why_not(state, seat, option):
        return None
    asked = sounded(state, seat, option)
    if not (answers := game.answers(asked, buyer)):
        return None
    answer = answering.answer(replace(thought, state=asked, seat=buyer), answers)
    if not (counter := forecast_of(asked, answer).counter):
        return None
    paid = [each for each in counter.terms if each.kind == "subsidy" and each.to in thought.seats]
    sale = offers.proposal(buyer, counter.last_turn, (each.id for each in counter.terms))
    return (int(paid[0].detail), sale) if paid else None
