"""Victory markers: where they lie, what is left in each pool, and who wins (A7, A9, A14)."""

from engine.core.bits import members
from engine.core.contract import Result
from engine.core.deeds import Deed
from engine.core.events import Did
from engine.core.piles import with_entry
from engine.core.words import counted
from engine.maria.board import Cities
from engine.maria.edition import Edition
from engine.maria.powers import AUSTRIA, FRANCE, PRAGMATIC, PRUSSIA, ROLES, Power
from engine.maria.state import State
from engine.maria.victory import Victory

BATTLE_BOXES = 2  # A7.1
WINTERS = 4

_TIES = (AUSTRIA, PRUSSIA, PRAGMATIC, FRANCE)  # A14.3, A14.7
_DEFENDER_FIRST = (AUSTRIA, PRAGMATIC, PRUSSIA, FRANCE)  # D3.3
_ATTACKER_FIRST = (PRUSSIA, FRANCE, AUSTRIA, PRAGMATIC)


def majority(electors: Cities) -> int:
    """A9.5, A10.1"""
    return electors.bit_count() // 2 + 1


def box_electors(edition: Edition) -> Cities:
    """A9.5: those that count for the electors box."""
    return edition.board.electors if edition.rulings.all_electors_count else edition.board.rhine


def electors_box(state: State, control: list[Cities] | None = None) -> Power | None:
    """Now, or if the fortresses were controlled so. A minor power's count for its patron."""
    electors, held = box_electors(state.edition), [0] * len(state.powers)
    for patron, cities in zip(state.sides.patron, control or state.control, strict=True):
        held[patron] += (cities & electors).bit_count()
    most = max(held)
    return state.powers[held.index(most)] if most >= majority(electors) else None


def electors_news(state: State, before: list[Cities]) -> str:
    """What it did to the electors box that a fortress has just changed hands."""
    if (holder := electors_box(state)) is electors_box(state, before):
        return ""
    return (
        "the electors box is emptied" if holder is None else f"{holder.noun} gains the electors box"
    )


def victory_boxes(state: State) -> dict[str, Power | None]:
    """A9.3: whose marker is in each."""
    standing = state.standing
    return {
        "silesia": PRUSSIA if standing.peace else None,
        "electors": electors_box(state),
        "italy": standing.italy,
        "emperor": standing.emperor,
    }


def marked_by(state: State, power: Power) -> Cities:
    return state.control[power] & state.marked


def placed(state: State, power: Power) -> int:
    """How many of its markers are out of the pool."""
    standing, boxes = state.standing, list(victory_boxes(state).values()).count(power)
    elsewhere = boxes + standing.victories[power] + standing.set_aside[power]
    return marked_by(state, power).bit_count() + elsewhere


def pool(state: State, power: Power) -> int:
    """A14.2: it may fall below zero. A minor power has none."""
    return state.edition.pools.get(power, 0) - placed(state, power)


def winter_total(state: State, power: Power) -> int:
    return sum(winter[power] for winter in state.standing.scores)


def lift_markers(state: State, cities: Cities, home: Power) -> int:
    """The markers on these cities leave, and their home power controls them again."""
    lifted = members(cities & state.marked)
    for city in lifted:
        state.hand_over(city, home, marker=False)
    return len(lifted)


def withdraw_from_austria(state: State, power: Power, cities: Cities) -> None:
    """A12.3, A13.1: half of its markers there, rounded up, are set aside."""
    lifted = lift_markers(state, cities & state.control[power], AUSTRIA)
    standing, aside = state.standing, (lifted + 1) // 2
    state.standing = standing._replace(set_aside=with_entry(standing.set_aside, power, aside))
    if lifted:
        text = f"lifts {counted(lifted, 'marker')} from Austria, and sets {aside} aside"
        state.emit(
            Did,
            state.seat_of(power),
            Deed.LOSE_MARKERS,
            "A12.3" if power is PRUSSIA else "A13.1",
            text,
        )


def return_set_aside(state: State, power: Power) -> str:
    """A12.4, A13.2. Say what that did, if anything."""
    standing = state.standing
    if not (aside := standing.set_aside[power]):
        return ""
    state.standing = standing._replace(set_aside=with_entry(standing.set_aside, power, 0))
    return f"the {power.adjective} pool gets back {counted(aside, 'set-aside marker')}"


def tie_order(state: State) -> tuple[Power, ...]:
    if not state.two_player:
        return _TIES
    return _ATTACKER_FIRST if state.edition.rulings.attacker_wins_ties else _DEFENDER_FIRST


def emptied(state: State) -> Power | None:
    """A14.3: the power that wins if the pools are checked now."""
    best = min(tie_order(state), key=lambda power: pool(state, power))
    return best if pool(state, best) <= 0 else None


def leader(state: State) -> Power:
    """A14.5: the power that wins on the winter scores if no pool changes any more."""
    to_come = WINTERS - len(state.standing.scores)
    return min(tie_order(state), key=lambda p: winter_total(state, p) + to_come * pool(state, p))


def outcome(state: State) -> Result:
    """For a game that is over."""
    if (power := emptied(state)) is not None:
        how, why = f"in turn {state.turn}", f"{power.noun} has emptied its pool"
    else:
        power = leader(state)
        how = "on winter scores"
        why = f"{power.noun} has the lowest sum, {winter_total(state, power)}"
    if state.two_player:
        winner = "The defender" if power in (AUSTRIA, PRAGMATIC) else "The attacker"
    else:
        winner = ROLES[state.seat_of(PRUSSIA if power is PRAGMATIC else power)]
    wins = f"{winner} wins {how}"
    return Victory(state.seat_of(power), f"{wins}: {why}", (wins,))
