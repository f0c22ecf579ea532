"""Any other decision: each answer is played to the end of its stage, on the same few redeals."""

from collections.abc import Iterable, Sequence
from random import Random
from typing import Any

from engine.bots import Bot
from engine.bots.analysis import Run
from engine.bots.maria.hard.chances import as_chance, standing
from engine.bots.maria.hard.judge import Judge, usual_move
from engine.core.contract import Game, Option, Seat
from engine.core.machine import Decision
from engine.maria.movement import Movement, NextRoad
from engine.maria.new_troops import ShareOut
from engine.maria.payment import Pay
from engine.maria.politics.picking import CarryOut
from engine.maria.reentry import ChooseSite
from engine.maria.road_to_war.card import Instructed
from engine.maria.stages import Stage
from engine.maria.state import State


def chance(game: Game[Any, Any], state: State, seats: Sequence[Seat]) -> float:
    result = game.result(state)
    if result and result.winner:
        return float(result.winner in seats)
    return as_chance(standing(state, seats))


def change_by(judge: Judge, run: Run) -> float:
    """What a run does to the chance of winning at once."""
    game, state = judge.game, judge.state.copy()
    for option in run:
        game.apply(state, judge.seat, option)
    return chance(game, state, judge.seats) - chance(game, judge.state, judge.seats)


def gesture(judge: Judge, begun: Sequence[Option], bot: Bot | None = None) -> Run:
    """The first gesture of these options. If they run out, a bot may make the choices left."""
    game, seat, state = judge.game, judge.seat, judge.state.copy()
    run, rng = list[Option](), Random(0)
    given = iter(begun)
    while option := next(given, None) or (bot and bot(game, state, seat, rng)):
        pile, listed = state.pile, option in game.options(state, seat)
        run.append(option)
        game.apply(state, seat, option)
        if not listed or seat not in state.asked or state.pile != pile:  # A draw is an invention.
            break
        if not _continues(judge.decision, state.asked[seat][0]):
            break
    return tuple(run)


def _continues(first: Decision[State] | None, decision: Decision[State]) -> bool:
    match decision:
        case ShareOut():
            return isinstance(first, ShareOut) and decision.begun
        case Pay():
            return isinstance(first, Pay) and decision.paid > 0
    return isinstance(decision, NextRoad | CarryOut | ChooseSite | Instructed)


def _moment(state: State) -> tuple[int, Stage, int]:
    return state.turn, state.stage, len(state.prelude.track)


def outcomes(judge: Judge, runs: Iterable[Run], redeals: int) -> dict[Run, list[float]]:
    """The chance after each run, for each redeal. It stops short of any movement phase."""
    game = judge.game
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
                game.apply(state, seat, usual_move(game, state, seat, rng))
            chances.append(chance(game, state, judge.seats))
    return found
