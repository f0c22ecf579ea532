"""What a deal is worth to a player, and so whether it accepts."""

from engine.bots.maria import worths
from engine.bots.maria.diplomacy import might
from engine.bots.maria.interests import Interests
from engine.bots.maria.politics import effect, favourite
from engine.core.bits import members
from engine.core.contract import Option
from engine.core.machine import subject
from engine.maria.advanced.election import votes_of
from engine.maria.advanced.pools import majority
from engine.maria.advanced_state import Deal, Kind, Term
from engine.maria.board import UNREACHABLE
from engine.maria.deals.offers import ACCEPT
from engine.maria.deals.terms import CANDIDATES, promised
from engine.maria.politics.instructions import Instruction, Shift
from engine.maria.politics.tracks import ITALY_TRACK
from engine.maria.powers import AUSTRIA, FRANCE, POWER_BY_ID, Power
from engine.maria.state import State


def answer(state: State, interests: Interests, answers: tuple[Option, ...]) -> Option:
    dealings = state.dealings
    offer = next(each for each in dealings.offers if str(each.number) == subject(answers[0]))
    if offer.ends:
        deal = next(each for each in dealings.deals if each.number == offer.ends)
        worth = -_worth(state, interests, deal)
    else:
        fresh = [term for term in offer.terms if not _already_holds(state, offer, term)]
        worth = _worth(state, interests, offer._replace(terms=tuple(fresh)))
    accepts = f"{ACCEPT} {offer.number}"
    return accepts if accepts in answers and worth >= worths.PROFIT else answers[-1]


def _already_holds(state: State, offer: Deal, term: Term) -> bool:
    """Nothing is paid twice for one promise, whoever it was made to."""
    return term.kind is not Kind.SUBSIDY and any(
        deal.last_turn >= offer.last_turn and _covers(other, term)
        for deal, other in promised(state, term.kind, term.by)
    )


def _covers(one: Term, other: Term) -> bool:
    """Of two promises of one kind by one power."""
    if one.kind in worths.PROMISES:
        return one.to is other.to and one.detail in ("", other.detail)
    return one.detail == other.detail


def _worth(state: State, interests: Interests, deal: Deal) -> float:
    counted: list[Term] = []
    for term in sorted(deal.terms, key=lambda term: term.detail):
        repeats = (each for each in counted if (each.kind, each.by) == (term.kind, term.by))
        if term.kind is Kind.SUBSIDY or not any(_covers(each, term) for each in repeats):
            counted.append(term)
    turns = deal.last_turn - state.turn + 1
    return sum(_term_worth(state, interests, term, turns) for term in counted)


def _term_worth(state: State, interests: Interests, term: Term, turns: int) -> float:
    own = state.sides.patron[term.by] in interests.own
    match term.kind:
        case Kind.SUBSIDY:
            # The game may be over before all that it is owed has been paid.
            each = worths.CARD * (interests.strength[term.to] - interests.strength[term.by])
            later = worths.LATER_DRAW if each > 0 else 1.0
            return sum(each * later**draw for draw in range(int(term.detail)))
        case Kind.ONE_GO:
            return worths.PROFIT  # It costs nothing, and is quicker for everyone.
        case Kind.TRACK:
            worth = _track(state, interests, term, turns)
        case Kind.VOTE:
            worth = _vote(state, interests, term, turns)
        case _:
            worth = _restraint(state, interests, term, turns) * (-1 if own else 1)
    if own and worth < 0 and any(interests.threatens(each) for each in _gainers(state, term)):
        return worth - 20 * worths.MARKER  # No price is enough: it must stay free to stop him.
    return worth if own or worth < 0 else worths.MISTRUST * worth


def _gainers(state: State, term: Term) -> list[Power]:
    """The major powers that a promise may bring nearer to victory."""
    gainers = [state.sides.patron[term.to]]
    if term.kind is Kind.VOTE:
        gainers.append(POWER_BY_ID[term.detail])
    if term.kind is Kind.TRACK and term.detail.startswith(ITALY_TRACK):
        gainers.append(FRANCE if term.detail.endswith("left") else AUSTRIA)
    return gainers


def _track(state: State, interests: Interests, term: Term, turns: int) -> float:
    """The promised way, beside what the promiser would have done anyway."""
    track, way = term.detail.split(":")
    due, theirs = f"shift {track} {way}", interests.behind(state.sides.patron[term.by])
    if term.by in interests.own:
        theirs = interests

    def change(instruction: Instruction) -> float:
        if not (isinstance(instruction, Shift) and instruction.track == track):
            return 0.0
        bound = effect(state, interests, instruction, due) if due in instruction.options else 0.0
        return bound - effect(state, interests, instruction, favourite(state, theirs, instruction))

    politics = state.politics
    worth = worths.CARD_TO_COME * (turns - 1) * change(Shift(track, 1, 1))
    if politics.picked and politics.picked[0] is term.by:
        _, card_id, place = politics.picked
        return worth + sum(map(change, state.edition.auctioned[card_id].instructions[place:]))
    for card in (state.edition.auctioned[each] for each in politics.offered):
        if term.by in card.pickers and (term.by in politics.calling or not politics.calling):
            worth += worths.CARD_IN_REACH * sum(map(change, card.instructions))
    return worth


def _vote(state: State, interests: Interests, term: Term, turns: int) -> float:
    candidate = POWER_BY_ID[term.detail]
    other = next(each for each in CANDIDATES if each is not candidate)
    theirs = interests.behind(state.sides.patron[term.by]).marker
    odds = min(
        1.0, 2 * votes_of(state, term.by) / majority(state.board.electors)
    )  # That these votes decide it.
    if state.sides.patron[term.by] is candidate:
        return 0.0
    if theirs[candidate] > theirs[other]:  # It leans that way already.
        odds /= 4
    if not state.politics.election_due:
        odds *= _election_within(state, turns)
    return odds * (interests.marker[candidate] - interests.marker[other])


def _election_within(state: State, turns: int) -> float:
    """A10.1: the odds that it falls in one of these turns, though not in this one."""
    possible = [turn for turn in range(4, 8) if turn > state.turn]
    return sum(turn < state.turn + turns for turn in possible) / max(1, len(possible))


def _restraint(state: State, interests: Interests, term: Term, turns: int) -> float:
    """What a military promise takes from the one power and gives to the other."""
    by, to = term.by, term.to
    if to not in state.sides.enemies[by] and turns <= 1:
        return 0.0
    roads = _roads_between(state, by, to, term.detail)
    touch = sum(
        min(1.0, (worths.IN_TOUCH * turn / max(1, roads)) ** 2) for turn in range(1, turns + 1)
    )
    edge = 2 * might(state, by) / max(1.0, might(state, by) + might(state, to))
    stake = max(abs(interests.marker[by]), abs(interests.marker[to])) / worths.MARKER
    return worths.PROMISES[term.kind] * touch * edge * stake


def _roads_between(state: State, by: Power, to: Power, on: str) -> int:
    """From the one power's generals to the nearest piece or fortress of the other."""
    board = state.board
    targets = members(state.held[to] | state.control[to])
    return min(
        (
            board.distances(state.at[general.number])[city]
            for general in state.generals(by)
            for city in targets
            if on in ("", board.towns[city].map)
        ),
        default=UNREACHABLE,
    )
