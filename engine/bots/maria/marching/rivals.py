"""The moves that a hint compares, each rated by the best plan that it leaves."""

from engine.bots.analysis import Run
from engine.bots.maria.deliberation import Deliberation
from engine.bots.maria.marching.moving import movers, planner_of
from engine.bots.maria.marching.ways import Way, as_run, way_in
from engine.bots.maria.skill import NORMAL
from engine.core.contract import DONE

_ALTERNATIVES = 2  # For each of the first pieces to move.
_PIECES = 2


def moves(thought: Deliberation, best: Run, played: Run) -> dict[Run, float]:
    """The log odds of winning after each."""
    game, state, seat = thought.game, thought.state, thought.seat
    if not (pieces := movers(state, seat)):
        return {}
    planner = planner_of(state, thought.seats, pieces, thought.skill)
    if not (plan := planner.best()):
        return {}
    skill = NORMAL._replace(
        blur=0, net=thought.skill.net, finalists=min(3, thought.skill.finalists)
    )
    hasty = planner_of(state, thought.seats, pieces, skill)
    firsts = [state.march.piece] if state.march else [way.piece for way in plan.ways[:_PIECES]]
    ways: list[Way] = []
    for piece in firsts or pieces[:1]:
        found = hasty.alone(piece, lambda way: way.moves or bool(state.march))
        ways += [way for (_, way), _ in zip(found, range(_ALTERNATIVES), strict=False)]
    worths: dict[Run, float] = {} if state.march else {(DONE,): planner.standing_still()}
    for run in filter(None, [*(as_run(game, state, seat, way) for way in ways), played]):
        way = way_in(state, run)
        if run not in worths and way and (after := hasty.best(way, like=plan)):
            worths[run] = min(after.value, plan.value)
    return worths | {best: max(plan.value, worths.get((DONE,), plan.value))}
