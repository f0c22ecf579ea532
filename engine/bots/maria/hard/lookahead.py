"""Any other decision: each answer is played to the end of its stage, on the same few redeals."""

from collections.abc import Iterable, Sequence
from random import Random
from typing import Any

from engine.bots.maria.hard.chances import as_chance, standing
from engine.bots.maria.hard.judge import Judge, Run, guide_for
from engine.core.contract import Game, Option, Seat
from engine.maria.movement import Movement, NextRoad
from engine.maria.payment import Pay
from engine.maria.politics.picking import CarryOut
from engine.maria.reentry import ChooseSite
from engine.maria.road_to_war.card import Instructed
from engine.maria.state import Stage, State
from engine.maria.troops import ShareOut

_FOLLOW_ON = NextRoad, CarryOut, ChooseSite, Instructed
_REPEATED = Pay, ShareOut


def chance(game: Game[Any, Any], state: State, seats: Sequence[Seat]) -> float:
    result = game.result(state)
    if result and result.winner:
        return float(result.winner in seats)
    return as_chance(standing(state, seats))


def gesture(judge: Judge, begun: Sequence[Option], *, complete: bool) -> Run:
    """The first gesture of these options. To `complete` it, `normal` makes what choices are left."""
    game, seat, state = judge.game, judge.seat, judge.state.copy()
    first, guide, run = state.asked[seat][0], guide_for(state), list[Option]()
    rng = Random(0)
    while len(run) < len(begun) or complete:
        run.append(begun[len(run)] if len(run) < len(begun) else guide(game, state, seat, rng))
        pile, listed = state.pile, run[-1] in game.options(state, seat)
        game.apply(state, seat, run[-1])
        if not listed or seat not in state.asked or state.pile != pile:  # A draw is an invention.
            break
        decision = state.asked[seat][0]
        again = isinstance(first, _REPEATED) and isinstance(decision, type(first))
        if again and isinstance(first, _REPEATED) and isinstance(decision, _REPEATED):
            again = decision.power is first.power
        if not (again or isinstance(decision, _FOLLOW_ON)):
            break
    return tuple(run)


def _moment(state: State) -> tuple[int, Stage, int]:
    return state.turn, state.stage, len(state.prelude.track)


def outcomes(judge: Judge, runs: Iterable[Run], redeals: int) -> dict[Run, list[float]]:
    """The chance after each run, for each redeal. Nobody moves a piece on the way."""
    game, guide = judge.game, guide_for(judge.state)
    found: dict[Run, list[float]] = {run: [] for run in runs}
    for _ in range(redeals):
        world, seed = game.redeal(judge.state, judge.seats, judge.rng), judge.rng.getrandbits(32)
        for run, chances in found.items():
            state, rng = world.copy(), Random(seed)
            for option in run:
                if not game.why_not(state, judge.seat, option):
                    game.apply(state, judge.seat, option)
            while state.asked and _moment(state) == _moment(world):
                seat = game.to_act(state)[0]
                if isinstance(state.asked[seat][0], Movement):
                    break
                game.apply(state, seat, guide(game, state, seat, rng))
            chances.append(chance(game, state, judge.seats))
    return found
