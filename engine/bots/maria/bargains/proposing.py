"""Making an offer: a marker's way as it carries out a card, and the rest as it ends its moves."""

from collections.abc import Iterator
from itertools import permutations
from typing import NamedTuple

from engine.bots.maria import worths
from engine.bots.maria.bargains.pricing import at_each_price, is_repeat
from engine.bots.maria.bargains.rehearsal import Player, in_touch
from engine.bots.maria.bargains.valuing import Valuer, emperor
from engine.bots.maria.deliberation import Deliberation
from engine.bots.maria.interests import Interests
from engine.core.contract import DONE, WITHDRAW, Option, Remarked, Seat
from engine.maria.advanced.election import VOTING_ORDER, votes_of
from engine.maria.advanced_state import Deal, Kind, Term
from engine.maria.deals import offers
from engine.maria.deals.remarks import Remark
from engine.maria.deals.terms import CANDIDATES, why_not_deal, written
from engine.maria.movement import Movement
from engine.maria.politics.instructions import Shift
from engine.maria.politics.picking import CarryOut
from engine.maria.politics.tracks import WAYS
from engine.maria.powers import MAJOR_POWERS, POWER_BY_ID
from engine.maria.state import State

_TRUCE = Kind.NO_COMBAT, Kind.NO_CONQUEST


class _Idea(NamedTuple):
    """A deal that still lacks its price."""

    terms: tuple[Term, ...]
    last_turn: int
    pitch: Remark


def withdrawal(thought: Deliberation) -> Option | None:
    """Of an offer that has had no answer by the time that it moves again."""
    state = thought.state
    if not isinstance(thought.decision, Movement):
        return None
    for offer in state.dealings.offers:
        made = offers.approach(state, offer.number)
        if offer.by == thought.seat and made and made.turn < state.turn:
            return f"{WITHDRAW} {offer.number}"
    return None


def proposal(thought: Deliberation, instead_of: Option) -> Option | None:
    """The offer that it makes before it takes this option, if any."""
    state, seat, decision = thought.state, thought.seat, thought.decision
    has_moved = isinstance(decision, Movement) and instead_of == DONE
    if not (has_moved or isinstance(decision, CarryOut)) or not _may_propose(thought):
        return None
    if has_moved:
        state = state.copy()
        state.goes = tuple([each for each in state.goes if each != seat])
    valuer = Valuer(thought, state)
    others = (each for each in thought.game.players(state) if each != thought.seats)
    asked = (each for each in others if _may_ask(thought, each, can_wait=has_moved))
    found = [first for other in asked if (first := next(_offers(thought, valuer, other), None))]
    if not found:
        return None
    deal, pitch = max(found, key=lambda each: valuer.worth(each[0], thought.seats).net)
    option = offers.proposal(deal.to, deal.last_turn, map(written, deal.terms))
    return Remarked.of(option, f"{offers.EXPLAIN} {state.dealings.numbered + 1} {pitch}")


def _offers(thought: Deliberation, valuer: Valuer, other: Player) -> Iterator[tuple[Deal, Remark]]:
    for terms, last_turn, pitch in _ideas(thought, valuer, other):
        if deal := _priced(valuer, Deal(0, thought.seat, other[0], last_turn, terms), other, pitch):
            yield deal, pitch


def _may_propose(thought: Deliberation) -> bool:
    """Once in a stage. With two players there is nobody to unite against."""
    state, seat = thought.state, thought.seat
    if not state.edition.tracks or state.two_player:
        return False
    return not offers.why_no_proposals(state, seat, state.asked) and not any(
        (each.offer.by, each.turn, each.stage) == (seat, state.turn, state.stage)
        for each in state.dealings.approaches
    )


def _is_person(state: State, player: Player) -> bool:
    return not set(player).isdisjoint(state.dealings.people)


def _takes_time(valuer: Valuer, other: Player) -> bool:
    return valuer.is_thorough or _is_person(valuer.state, other)


def _may_ask(thought: Deliberation, other: Player, *, can_wait: bool) -> bool:
    """A person has one offer a turn, and none that play would overtake before he could answer."""
    state = thought.state
    if offers.why_not_ask(state, thought.seat, other[0]):
        return False
    if not _is_person(state, other):
        return True
    asked = (each.offer.to for each in state.dealings.approaches if each.turn == state.turn)
    return can_wait and set(other).isdisjoint([*asked, *(e.to for e in state.dealings.offers)])


def _priced(valuer: Valuer, deal: Deal, other: Player, pitch: Remark) -> Deal | None:
    """At the price that shares the gain most evenly, if the other has reason to take it.

    When the third player is about to win, it asks a person even if he seems to lose by it.
    """
    state, gains = valuer.state, {}
    pleads = pitch is Remark.ALARM and _is_person(state, other)
    if deal.terms and (why_not_deal(state, deal) or is_repeat(state, deal)):
        return None
    for priced in at_each_price(state, deal):
        if not (deal.terms or _is_aid(valuer, priced.terms[0], other)) or is_repeat(state, priced):
            continue
        if not (own := valuer.worth(priced, valuer.seats)).pleases:
            continue
        theirs = valuer.worth(priced, other)
        is_plea = pleads and (theirs.hoped > 0 or not deal.terms)
        if not theirs.veto and (is_plea or theirs.sure + theirs.hoped > 0):
            gains[priced] = min(own.net, theirs.net)
    return max(gains, key=gains.__getitem__, default=None)


def _is_aid(valuer: Valuer, subsidy: Term, other: Player) -> bool:
    """It moves cards to a hand in which they do the third player more harm."""
    feared = _third(valuer, other).strength
    return int(subsidy.detail) == worths.AID and feared[subsidy.to] < min(0, feared[subsidy.by])


def _third(valuer: Valuer, other: Player) -> Interests:
    parties = *valuer.seats, *other
    return valuer.interests.behind(next(each for each in MAJOR_POWERS if each.id not in parties))


def _ideas(thought: Deliberation, valuer: Valuer, other: Player) -> Iterator[_Idea]:
    state, decision = valuer.state, thought.decision
    if isinstance(decision, CarryOut):
        if isinstance(shift := decision.instruction, Shift):
            by, to = decision.power, POWER_BY_ID[other[0]]
            terms = (Term(Kind.TRACK, by, to, f"{shift.track}:{way}") for way in WAYS)
            yield from (_Idea((term,), state.turn, Remark.MARKER) for term in terms)
        return
    if state.politics.election_due and (votes := _votes(valuer, other)):
        yield _Idea(votes, state.turn, Remark.CROWN)
    leader = _third(valuer, other)
    is_urgent = any(map(valuer.interests.threatens, leader.own)) and leader.chance >= worths.AHEAD
    takes_time = _takes_time(valuer, other)
    if not (is_urgent or (takes_time and leader.chance >= worths.AHEAD)):
        return
    pitch = Remark.ALARM if is_urgent else Remark.LEADER
    if takes_time or state.turn % 2 == 0:  # A truce is dear to play out.
        yield from (_Idea(*each, pitch) for each in _truces(valuer, thought.seat, other))
    yield _Idea((), _next_turn(state), pitch)  # The offer lapses with its last turn.


def _next_turn(state: State) -> int:
    return min(state.turn + 1, state.edition.turns)


def _votes(valuer: Valuer, other: Player) -> tuple[Term, ...]:
    """Those of either player that would crown the other's candidate, who would else lose."""
    state, winner = valuer.state, emperor(valuer.state, valuer.interests, ())
    loser = next(each for each in CANDIDATES if each is not winner)
    parties = {*valuer.seats, *other}
    terms = tuple(
        Term(Kind.VOTE, voter, loser, loser.id)
        for voter in VOTING_ORDER
        if votes_of(state, voter) and state.seat_of(voter) in parties - {loser.id}
    )
    return terms if loser.id in parties and emperor(state, valuer.interests, terms) is loser else ()


def _truces(valuer: Valuer, seat: Seat, other: Player) -> Iterator[tuple[tuple[Term, ...], int]]:
    """One that binds both. Then either half, if it was worth more to the one than to the other."""
    state, own = valuer.state, POWER_BY_ID[seat]
    last_turn = _next_turn(state)
    foes = [each for each in state.sides.enemies[own] if each.id in other]
    pairs = [pair for foe in foes for pair in ((own, foe), (foe, own))]
    terms = tuple(Term(kind, *pair) for pair in pairs for kind in _TRUCE)
    terms = tuple(term for term in terms if in_touch(state, term, last_turn))
    truce = Deal(0, seat, other[0], last_turn, terms)
    if not terms or any(valuer.helps_a_winner(truce, each) for each in (valuer.seats, other)):
        return
    yield terms, last_turn
    for giver, taker in permutations((valuer.seats, other)) if _takes_time(valuer, other) else ():
        kept = [each.changes for each in valuer.played_out(truce) if each.by == giver]
        scales = {each: valuer.interests_of(each).scale for each in (giver, taker)}
        if sum(scales[each] * changes[each] for changes in kept for each in scales) > 0:
            yield tuple([term for term in terms if term.by.id in giver]), last_turn
