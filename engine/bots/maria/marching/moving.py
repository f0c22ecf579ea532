"""The decisions of a movement phase, answered from a plan.

A bot is asked for one road at a time and remembers nothing. So it plans from the map as it was when
it began to move, which gives the same plan at every call, and goes on from where that has got to.
"""

from functools import lru_cache
from zlib import crc32

from engine.bots.maria.deliberation import Deliberation
from engine.bots.maria.knowledge import Known, known_to
from engine.bots.maria.marching.planner import Plan, Planner
from engine.bots.maria.marching.ways import Way
from engine.bots.maria.skill import Skill
from engine.core.contract import DONE, Option, Seat
from engine.maria.board import OFF_MAP
from engine.maria.edition import Piece
from engine.maria.movement import STOP
from engine.maria.reentry import why_not_reenter
from engine.maria.state import State
from engine.maria.transfers import TRANSFER


def movers(state: State, seat: Seat) -> list[Piece]:
    """Those that may yet move, the generals first. A neutral power stays where it is."""
    powers = [power for power in state.moves_for(seat) if power not in state.sides.neutral]
    pieces = [each for each in state.edition.pieces if each.power in powers]
    found = [each for each in pieces if _is_free(state, each)]
    if state.march and state.march.piece not in found:
        found.append(state.march.piece)
    return sorted(found, key=lambda each: not each.rank)


def _is_free(state: State, piece: Piece) -> bool:
    city = state.at[piece.number]
    if city == OFF_MAP:
        return not piece.rank and not why_not_reenter(state, piece)
    return not state.has_moved(piece) and not state.kept >> city & 1


def planner_of(state: State, seats: tuple[Seat, ...], pieces: list[Piece], skill: Skill) -> Planner:
    """Its noise follows from what the player knows, so that it keeps to a plan."""
    hands = [card.id for power in state.powers_of(seats[0]) for card in state.hands[power]]
    return Planner(state, seats, pieces, skill, crc32(f"{state.turn} {state.at} {hands}".encode()))


@lru_cache(maxsize=4)
def _plan(known: Known, seat: Seat, skill: Skill) -> Plan | None:
    pieces = movers(known.state, seat)
    return planner_of(known.state, known.seats, pieces, skill).best() if pieces else None


def _at_the_outset(state: State, seat: Seat) -> State:
    """With each stack's troops shared evenly, so that a transfer changes no plan."""
    outset, before = state.outset, state.copy()
    assert outset
    for piece in before.on_map(before.edition.pieces):
        before.lift(piece)
    for city, force in outset.forces:
        for piece in force:
            before.place(piece, city)
        one, other = force[0], force[-1]
        if one != other and one.power is other.power and one.power in state.moves_for(seat):
            half, odd = divmod(state.troops[one.number] + state.troops[other.number], 2)
            before.troops[one.number], before.troops[other.number] = half + odd, half
    before.control, before.marked, before.march = list(outset.control), outset.marked, None
    before.questions, before.moved, before.standing = (
        outset.questions,
        outset.moved,
        outset.standing,
    )
    return before


def _next_of(plan: Plan, state: State, start: State) -> Option | None:
    """None if the pieces are not where the plan, which was made at `start`, has them by now."""
    march, made = state.march, set()
    for piece, troops in () if march or state.moved != start.moved else plan.troops:
        if (more := troops - state.troops[piece.number]) > 0:
            giver = next(each for each in state.forces[state.at[piece.number]] if each != piece)
            return f"{TRANSFER}{giver.id} {piece.id} {more}"
    option: Option | None = DONE
    for way in plan.ways:
        if not state.has_moved(way.piece):
            option = _next_road(way, state) if march else way.run(state)[0]
            made.add(way.piece)
            break
        if state.at[way.piece.number] != way.route.end:
            return None
        made.add(way.piece)
    others = (each for force in start.forces.values() for each in force if each not in made)
    if any(state.at[each.number] not in (start.at[each.number], OFF_MAP) for each in others):
        return None
    return option


def _next_road(way: Way, state: State) -> Option | None:
    march, path = state.march, way.route.path
    assert march
    if (way.piece, way.route.forced, path[: len(march.path)]) != march[:3]:
        return None
    return f"to {state.board.ids[path[len(march.path)]]}" if path != march.path else STOP


def next_option(thought: Deliberation) -> Option:
    """For `Movement` and `NextRoad`."""
    state, seat, options = thought.state, thought.seat, thought.options
    start = _at_the_outset(state, seat)
    plan = _plan(known_to(start, thought.seats), seat, thought.skill)
    option = _next_of(plan, state, start) if plan else None
    if option in options or (option and option.startswith(TRANSFER)):
        return option
    plan = _plan(known_to(state, thought.seats), seat, thought.skill)
    return first_option(state, plan.ways if plan else (), options)


def plan_ahead(thought: Deliberation) -> Plan | None:
    """What is left of the plan that `next_option` follows, from where the pieces now stand."""
    state, seat = thought.state, thought.seat
    start = _at_the_outset(state, seat)
    plan = _plan(known_to(start, thought.seats), seat, thought.skill)
    if not plan or _next_of(plan._replace(troops=()), state, start) not in thought.options:
        return _plan(known_to(state, thought.seats), seat, thought.skill)
    ways = [way for way in plan.ways if not state.has_moved(way.piece)]
    if state.march and ways:
        route = ways[0].route
        ways[0] = ways[0]._replace(
            route=route._replace(path=route.path[len(state.march.path) - 1 :])
        )
    return plan._replace(ways=tuple(ways))


def first_option(state: State, ways: tuple[Way, ...], options: tuple[Option, ...]) -> Option:
    """Of moves that were planned from this state, or else the end of the move or the phase."""
    if ways and (not state.march or ways[0].piece == state.march.piece):
        option = next(iter(ways[0].run(state)), STOP)
        if option in options:
            return option
    return next((each for each in (DONE, STOP) if each in options), options[0])


def single_moves(thought: Deliberation, pieces: list[Piece]) -> list[tuple[float, Way]]:
    """For when only one piece moves: each way with what it gains in log odds, the best first."""
    found = [
        each
        for piece in pieces
        for each in planner_of(thought.state, thought.seats, [piece], thought.skill).alone(piece)
    ]
    return sorted(found, key=lambda each: -each[0])
