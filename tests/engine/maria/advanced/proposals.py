"""Plausible deals, for the games of tests: more, and of more kinds, than bots propose."""

from collections.abc import Iterator

from engine.core.contract import Option, Seat
from engine.maria.advanced.players import player_at, player_of
from engine.maria.advanced_state import Kind, Term
from engine.maria.deals import offers
from engine.maria.deals.terms import CANDIDATES, written
from engine.maria.powers import AUSTRIA, MAJOR_POWERS, POWER_BY_ID, PRAGMATIC, SAXONY, Power
from engine.maria.state import State
from tests.engine.maria.shipped import AUCTIONED

MOST_PROPOSALS = 12


def proposals(state: State, seat: Seat) -> tuple[Option, ...]:
    """All are legal. Bargains over the card that the seat is carrying out come first."""
    if offers.why_no_proposals(state, seat, state.asked):
        return ()
    own, last = POWER_BY_ID[seat], min(state.turn + 1, state.edition.turns)
    ideas = [
        *(_proposal(state, other, state.turn, terms) for other, terms in _bargains(state, own)),
        *(_proposal(state, other, last, terms) for other, terms in _usual(state, own)),
        *(f"{offers.END} {deal.number}" for deal in state.dealings.deals),
    ]
    legal = [option for option in dict.fromkeys(ideas) if not offers.why_not(state, seat, option)]
    return tuple(legal[:MOST_PROPOSALS])


def _proposal(state: State, other: Power, last_turn: int, terms: list[Term]) -> Option:
    return offers.proposal(state.seat_of(other), last_turn, map(written, terms))


def _others(state: State, own: Power) -> list[Power]:
    return [power for power in MAJOR_POWERS if player_of(state, power) != player_at(state, own.id)]


def _prices(state: State, own: Power, other: Power) -> Iterator[Term]:
    """What the other power could give in return for a favour."""
    yield Term(Kind.SUBSIDY, other, own, "1")
    yield Term(Kind.NO_CONQUEST, other, own)
    if own in CANDIDATES and state.politics.election_due:
        yield Term(Kind.VOTE, other, own, own.id)


def _bargains(state: State, own: Power) -> Iterator[tuple[Power, list[Term]]]:
    if state.politics.picked is None or state.politics.picked[0] is not own:
        return
    _, card, place = state.politics.picked
    for option in AUCTIONED[card].instructions[place].options:
        verb, *detail = option.split()
        for other in _others(state, own) if verb == "shift" else ():
            favour = Term(Kind.TRACK, own, other, ":".join(detail))
            yield from ((other, [favour, price]) for price in _prices(state, own, other))


def _usual(state: State, own: Power) -> Iterator[tuple[Power, list[Term]]]:
    for other in _others(state, own):
        if state.politics.election_due and own in CANDIDATES:
            vote = Term(Kind.VOTE, other, own, own.id)
            yield other, [vote, Term(Kind.SUBSIDY, own, other, "2")]
            yield other, [vote, Term(Kind.NO_CONQUEST, own, other)]
        elif state.politics.election_due and other in CANDIDATES:
            vote = Term(Kind.VOTE, own, other, other.id)
            yield from ((other, [vote, price]) for price in _prices(state, own, other))
    for other in _others(state, own):
        truce = (Kind.NO_COMBAT, Kind.NO_CONQUEST)
        yield other, [Term(kind, *pair) for kind in truce for pair in ((own, other), (other, own))]
        yield other, [Term(Kind.SUBSIDY, own, other, "1")]
        yield other, [Term(Kind.SUBSIDY, other, own, "1")]
        if {own, other} == {AUSTRIA, PRAGMATIC}:
            yield other, [Term(Kind.ONE_GO, own, other)]
    for other in (*MAJOR_POWERS, SAXONY):
        if player_of(state, other) == player_at(state, own.id):
            yield other, [Term(Kind.SUBSIDY, own, other, "1")]
