"""The decisions of a movement phase, answered from the plan for each map."""

from collections.abc import Iterator

from engine.bots.analysis import Run
from engine.bots.maria.advanced.theatres import map_with
from engine.bots.maria.hard.assets import has_pools
from engine.bots.maria.hard.judge import Judge, Worths
from engine.bots.maria.hard.stage import Plan, StagePlanner
from engine.bots.maria.routes import Route
from engine.core.contract import DONE, Option
from engine.core.machine import subject
from engine.maria.board import Cities, set_of
from engine.maria.edition import Piece
from engine.maria.movement import FORCE_MARCH, MOVE, REENTER, STOP, moves_a_piece
from engine.maria.stages import Stage
from engine.maria.state import State

_PAIRS = 1500  # Pairs of routes that are tried for one decision.
_ALTERNATIVES = 2  # For each general.


def is_planned(judge: Judge) -> bool:
    """Leaving a box, a neutral's stroll and a march before the war are left to `normal`."""
    state = judge.state
    held_out = (state.turn, state.stage) == (state.edition.turns, Stage.AUSTRIA)
    if state.stage is Stage.PRELUDE or (held_out and not has_pools(state)):
        return False
    pieces = _pieces(judge)
    if any(state.at[piece.number] in state.board.entries for piece in pieces):
        return False
    return any(piece.power not in state.sides.neutral for piece in pieces)


def _pieces(judge: Judge) -> list[Piece]:
    if judge.state.march:
        return [judge.state.march.piece]
    by_id = judge.state.edition.by_id
    return [by_id[subject(option)] for option in judge.options if moves_a_piece(option)]


def _map_with(state: State, piece: Piece) -> Cities:
    return map_with(state, piece) if has_pools(state) else 0


def _planner(judge: Judge, piece: Piece) -> StagePlanner | None:
    """None for a general whose move has taken him out of sight of the map where it began."""
    state = judge.state
    evaluation = judge.evaluation(state.seat_of(piece.power), _map_with(state, piece))
    if state.march and piece not in evaluation.facts.generals + evaluation.facts.trains:
        return None
    return StagePlanner(state, evaluation, judge.nodes(_PAIRS))


def _planners(judge: Judge) -> Iterator[StagePlanner]:
    state = judge.state
    groups = {
        (state.seat_of(piece.power), _map_with(state, piece)): piece
        for piece in _pieces(judge)
        if piece.power not in state.sides.neutral
    }
    return filter(None, (_planner(judge, groups[group]) for group in sorted(groups)))


def _setting_out(piece: Piece, route: Route) -> Option:
    return f"{FORCE_MARCH if route.forced else MOVE} {piece.id}"


def next_piece(judge: Judge) -> Option:
    options = judge.options
    for planner in _planners(judge):
        plan = planner.best()
        if plan and plan.order:
            first = plan.order[0]
            option = _setting_out(planner.facts.generals[first], plan.ways[first].route)
            if option in options:
                return option
        if (option := planner.next_train(options)) != DONE:
            return option
    return DONE


def next_road(judge: Judge) -> Option:
    march, options = judge.state.march, judge.options
    assert march
    planner = _planner(judge, march.piece)
    if planner and not march.piece.rank:
        option = planner.next_road()
    elif planner and (plan := planner.best()):
        path = plan.ways[planner.facts.generals.index(march.piece)].route.path
        option = f"to {judge.state.board.ids[path[1]]}" if len(path) > 1 else STOP
    else:
        option = STOP
    return option if option in options else STOP if STOP in options else options[0]


def worths(judge: Judge, played: Run) -> Worths:
    """What each move gives away, beside the best plan for its map."""
    found: Worths = {}
    idleness = 0.0
    for planner in _planners(judge):
        if plan := planner.best():
            idleness += min(0.0, planner.standing_still() - plan.value)
            for piece, route in _candidates(judge, planner, plan):
                if run := _run(judge, piece, route):
                    found.setdefault(run, min(0.0, planner.after(piece, route, plan) - plan.value))
            move = _move_in(judge.state, played)
            if move and move[0] in planner.facts.generals + planner.facts.trains:
                found.setdefault(played, min(0.0, planner.after(*move, plan) - plan.value))
    return found if judge.state.march else found | {(DONE,): idleness}


def _candidates(judge: Judge, planner: StagePlanner, plan: Plan) -> Iterator[tuple[Piece, Route]]:
    generals, march = planner.facts.generals, judge.state.march
    places = plan.order
    if march:
        places = (generals.index(march.piece),) if march.piece.rank else ()
    for place in places:
        for route in planner.alternatives(place, plan)[:_ALTERNATIVES]:
            yield generals[place], route


def _run(judge: Judge, piece: Piece, route: Route) -> Run:
    """Its options, or none if the rules do not allow them."""
    state, seat = judge.state.copy(), judge.seat
    run = [] if state.march else [_setting_out(piece, route)]
    run += [f"to {state.board.ids[city]}" for city in route.path[1:]]
    for option in run:
        if option not in judge.game.options(state, seat):
            return ()
        judge.game.apply(state, seat, option)
    return (*run, STOP) if STOP in judge.game.options(state, seat) else tuple(run)


def _move_in(state: State, run: Run) -> tuple[Piece, Route] | None:
    if state.march:
        piece, forced = state.march.piece, state.march.forced
    elif run and moves_a_piece(run[0]):
        piece, forced = state.edition.by_id[subject(run[0])], run[0].startswith(FORCE_MARCH)
    else:
        return None
    roads = [state.board.by_id[subject(each)] for each in run if each.startswith(("to ", "site "))]
    path = (state.at[piece.number], *roads)
    if not run or (run[0].startswith(REENTER) and not roads):
        return None
    if not piece.rank or forced:
        return piece, Route(path[-2:] if run[0].startswith(REENTER) else path, forced, 0, 0)
    left = 0 if state.is_face_down(piece) else set_of(path[:-1])
    trains = set_of(path) & state.enemy_pieces(piece.power)
    return piece, Route(path, forced, left & state.enemy_fortresses(piece.power), trains)
