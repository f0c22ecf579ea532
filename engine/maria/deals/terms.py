"""The terms of a deal: how they are written and told, and which of them the rules allow.

A term is written `kind:by:to`, and then its detail, as in `track:france:prussia:russia:left`.
"""

from collections.abc import Iterable

from engine.core.errors import Refusal
from engine.core.words import counted
from engine.maria.advanced.players import player_at, player_of
from engine.maria.advanced_state import Deal, Kind, Term
from engine.maria.atlas import MAPS
from engine.maria.edition import winter_follows
from engine.maria.politics.tracks import TRACKS, WAYS
from engine.maria.powers import (
    AUSTRIA,
    BAVARIA,
    FRANCE,
    MAJOR_POWERS,
    POWER_BY_ID,
    PRAGMATIC,
    Power,
)
from engine.maria.stages import STAGE_ORDER, Phase, Stage
from engine.maria.state import State

CANDIDATES = {AUSTRIA: "Francis Stephen", FRANCE: "Charles Albert"}  # A10.2
MOST_DRAWS = 15  # Twelve turns and three winters.

_ON_A_MAP = ("", *MAPS)
DETAILS: dict[Kind, tuple[str, ...]] = {
    Kind.SUBSIDY: tuple(str(draws) for draws in range(1, MOST_DRAWS + 1)),
    Kind.NO_COMBAT: _ON_A_MAP,
    Kind.SPARE_TRAINS: _ON_A_MAP,
    Kind.NO_CONQUEST: _ON_A_MAP,
    Kind.OPEN_SUPPLY: _ON_A_MAP,
    Kind.NO_HUSSARS: ("",),
    Kind.VOTE: tuple(power.id for power in CANDIDATES),
    Kind.TRACK: tuple(f"{track}:{way}" for track in TRACKS for way in WAYS),
    Kind.ONE_GO: ("",),
}
_MILITARY = {
    Kind.NO_COMBAT: "to end no move next to its generals",
    Kind.SPARE_TRAINS: "to spare its trains",
    Kind.NO_CONQUEST: "to conquer none of its fortresses",
    Kind.OPEN_SUPPLY: "not to cut its supply",
    Kind.NO_HUSSARS: "not to make it pay for hussars",
}
_KINDS = {kind.value: kind for kind in Kind}


def written(term: Term) -> str:
    return ":".join(part for part in (term.kind, term.by.id, term.to.id, term.detail) if part)


def parsed(text: str) -> Term | Refusal:
    kind, by, to, detail, *_ = *text.split(":", 3), "", "", ""
    if kind not in _KINDS:
        return Refusal("A15.2", f"a deal can hold only these terms: {', '.join(Kind)}")
    if by not in POWER_BY_ID or to not in POWER_BY_ID:
        return Refusal("A15.3", f"a term names two powers, as in '{kind}:france:prussia'")
    if detail not in (details := DETAILS[_KINDS[kind]]):
        endings = ", ".join(each or "nothing" for each in details)
        return Refusal("A15.3", f"after the two powers, '{kind}' takes one of: {endings}")
    return Term(_KINDS[kind], POWER_BY_ID[by], POWER_BY_ID[to], detail)


def told(term: Term) -> str:
    kind, by, to, detail = term.kind, term.by.noun, term.to.noun, term.detail
    if kind is Kind.SUBSIDY:
        draws = "its next draw" if detail == "1" else f"each of its next {detail} draws"
        return f"{by} pays {to} a card from {draws}"
    if kind is Kind.ONE_GO:
        return f"{by} and {to} each move all their pieces at one go"
    if kind is Kind.VOTE:
        return f"{by} promises {to} to vote for {CANDIDATES[POWER_BY_ID[detail]]}"
    if kind is Kind.TRACK:
        track, way = detail.split(":")
        return f"{by} promises {to} to move the {TRACKS[track]} marker {way} when it can"
    where = f" on the {MAPS[detail]} map" if detail else ""
    return f"{by} promises {to} {_MILITARY[kind]}{where}"


def term_ends(state: State, term: Term, promises_until: int) -> int:
    """The last turn in which it binds. A subsidy lasts for its draws (A4.3)."""
    if term.kind is Kind.SUBSIDY:
        return max(draws_to_come(state, term.by)[: int(term.detail)], default=state.turn)
    return promises_until


def with_end(text: str, last_turn: int) -> str:
    return f"{text}, until turn {last_turn}"


def promised(state: State, kind: Kind, by: Power) -> list[tuple[Deal, Term]]:
    """The terms of this kind that bind the power, oldest first."""
    return [
        (deal, term)
        for deal in state.dealings.deals
        for term in deal.terms
        if term.kind is kind and term.by is by
    ]


def broken(deal: Deal, term: Term) -> Refusal:
    return Refusal("A15.3", f"in deal {deal.number}, until turn {deal.last_turn}, {told(term)}")


def are_friends(state: State, one: Power, other: Power) -> bool:
    sides = state.sides
    return other not in sides.enemies[one] and {one, other}.isdisjoint(sides.neutral)


def draws_to_come(state: State, power: Power) -> list[int]:
    """The turn of each draw that the power still has. A winter goes with the turn before it."""
    now, last, own = state.turn, state.edition.turns, Stage(state.sides.stage[power])
    drawn, winter = power in state.dealings.drawn, state.stage is Stage.WINTER
    if state.stage is own:
        this_turn = state.phase is Phase.CARDS and not drawn
    else:
        this_turn = STAGE_ORDER[state.stage] < STAGE_ORDER[own]
    turns = []
    for turn in range(now, last + 1):
        if turn > now or this_turn:
            turns.append(turn)
        draws = state.edition.rulings.winter_income and winter_follows(turn, last)
        if draws and not (turn == now and winter and drawn):
            turns.append(turn)
    return turns


def why_not_term(state: State, term: Term) -> Refusal | None:
    """What forbids it, whatever else has been agreed."""
    kind, by, to, detail = term
    if by is to:
        return Refusal("A15.3", f"{by.noun} cannot deal with itself")
    if kind is Kind.SUBSIDY:
        return _why_not_subsidy(state, term)
    if state.two_player:
        return Refusal("D3.2", "with two players there are subsidies, but no promises")
    if kind is not Kind.ONE_GO and not state.edition.rulings.binding_promises:
        return Refusal("A15.3", "by a house rule there are subsidies, but no binding promises")
    if player_of(state, by) == player_of(state, to):
        return Refusal("A15.3", f"{by.noun} and {to.noun} have the same player")
    if kind is Kind.ONE_GO and {by, to} != {AUSTRIA, PRAGMATIC}:
        return Refusal("A3.2", "only Austria and the Pragmatic Army take turns at moving")
    if kind is Kind.TRACK and by not in MAJOR_POWERS:
        return Refusal("A5.4", f"{by.noun} is a minor power, and picks no Political Card")
    if kind is Kind.VOTE and state.standing.emperor is not None:
        return Refusal("A10.1", "the Emperor has already been elected")
    if kind is Kind.VOTE and any(voter is by for voter, _, _ in state.politics.votes):
        return Refusal("A10.3", f"{by.noun} has already voted")
    if kind not in _MILITARY:
        return None
    if kind is Kind.NO_HUSSARS and by is not AUSTRIA:
        return Refusal("M6.1", "only Austria has hussars")
    if are_friends(state, by, to):
        return Refusal("M1.3", f"{by.noun} and {to.noun} are on the same side")
    elsewhere = "bohemia" if by is PRAGMATIC else "flanders"
    if detail == elsewhere and by not in (FRANCE, AUSTRIA):
        return Refusal("A2.2", f"no {by.adjective} piece goes to the {MAPS[detail]} map")
    return None


def _why_not_subsidy(state: State, term: Term) -> Refusal | None:
    _, by, to, draws = term
    if by not in MAJOR_POWERS:
        return Refusal("A4.1", f"{by.noun} is a minor power, and pays no subsidy")
    if neutral := [power for power in (by, to) if power in state.sides.neutral]:
        return Refusal("A4.4", f"{neutral[0].noun} is neutral, and makes no contract")
    if not are_friends(state, by, to):
        return Refusal("A4.1", f"{by.noun} and {to.noun} are enemies")
    if (by, to) == (FRANCE, BAVARIA):
        return Refusal(
            "A4.2", "France's card to Bavaria needs no contract: it comes with each draw"
        )
    if int(draws) > (left := len(draws_to_come(state, by))):
        return Refusal("A4.3", f"{by.noun} has only {counted(left, 'draw')} left in this game")
    return None


def _clash(term: Term, other: Term) -> str | None:
    """The rule that keeps the two from holding together."""
    if (term.kind, term.by) != (other.kind, other.by):
        return None
    if term.kind is Kind.SUBSIDY:
        return "A4.1" if term.to is other.to else None
    differs = term.detail != other.detail
    same_track = term.detail.split(":")[0] == other.detail.split(":")[0]
    contradicts = term.kind is Kind.VOTE or (term.kind is Kind.TRACK and same_track)
    return "A15.4" if differs and contradicts else None


def why_not_together(term: Term, deals: Iterable[Deal], beside: Iterable[Term]) -> Refusal | None:
    """What sets a term against the deals in force, or against others of its own deal."""
    for deal in deals:
        for other in deal.terms:
            if rule := _clash(term, other):
                return Refusal(rule, f"in deal {deal.number}, {told(other)} already")
    for other in beside:
        if rule := "A15.3" if other == term else _clash(term, other):
            return Refusal(rule, f"the same deal already says that {told(other)}")
    return None


def why_not_deal(state: State, deal: Deal) -> Refusal | None:
    """What keeps these terms from coming into force now."""
    if not state.turn <= deal.last_turn <= state.edition.turns:
        return Refusal("A15.3", f"the last turn must be from {state.turn} to {state.edition.turns}")
    parties = {player_at(state, deal.by), player_at(state, deal.to)}
    for place, term in enumerate(deal.terms):
        if refusal := why_not_term(state, term):
            return refusal
        if {player_of(state, term.by), player_of(state, term.to)} != parties:
            powers = f"{term.by.noun} and {term.to.noun}"
            return Refusal("A15.3", f"a term between {powers} is a matter for their two players")
        if refusal := why_not_together(term, state.dealings.deals, deal.terms[:place]):
            return refusal
    return None
