"""Any other decision: each answer is played to the end of its stage, on the same few redeals."""

from collections.abc import Callable, Iterable, Sequence
from math import tanh
from random import Random
from typing import Any

from engine.bots.analysis import Run
from engine.bots.maria.choices import usual_choice
from engine.bots.maria.deliberation import Deliberation
from engine.bots.maria.evaluation.net import Evaluation, Net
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

Finisher = Callable[[Deliberation, State, Seat, Random], Option]


def chance(net: Net, game: Game[Any, Any], state: State, seats: Sequence[Seat]) -> float:
    result = game.result(state)
    if result and result.winner:
        return float(result.winner in seats)
    return as_chance(Evaluation(net, state, seats).standing())


def as_chance(log_odds: float) -> float:
    return round((1 + tanh(log_odds / 2)) / 2, 6)


def chance_in(thought: Deliberation, state: State) -> float:
    return chance(thought.skill.net(), thought.game, state, thought.seats)


def change_by(thought: Deliberation, run: Run) -> float:
    """What a run does to the chance of winning at once."""
    game, state = thought.game, thought.state.copy()
    for option in run:
        game.apply(state, thought.seat, option)
    return chance_in(thought, state) - chance_in(thought, thought.state)


def gesture(thought: Deliberation, begun: Sequence[Option], bot: Finisher | None = None) -> Run:
    """The first gesture of these options. If they run out, a bot may make the choices left."""
    game, seat, state = thought.game, thought.seat, thought.state.copy()
    run, rng = list[Option](), Random(0)
    given = iter(begun)
    while option := next(given, None) or (bot and bot(thought, state, seat, rng)):
        pile, listed = state.pile, option in game.options(state, seat)
        run.append(option)
        game.apply(state, seat, option)
        if not listed or seat not in state.asked or state.pile != pile:  # A draw is an invention.
            break
        if not _continues(thought.decision, state.asked[seat][0]):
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


def outcomes(thought: Deliberation, runs: Iterable[Run], redeals: int) -> dict[Run, list[float]]:
    """The chance after each run, for each redeal. It stops short of any movement phase."""
    game = thought.game
    found: dict[Run, list[float]] = {run: [] for run in runs}
    for _ in range(redeals):
        world, seed = (
            game.redeal(thought.state, thought.seats, thought.rng),
            thought.rng.getrandbits(32),
        )
        for run, chances in found.items():
            state, rng = world.copy(), Random(seed)
            for option in run:
                if not game.why_not(state, thought.seat, option):
                    game.apply(state, thought.seat, option)
            while state.asked and _moment(state) == _moment(world):
                seat = game.to_act(state)[0]
                if isinstance(state.asked[seat][0], Movement):
                    break
                game.apply(state, seat, usual_choice(thought, state, seat, rng))
            chances.append(chance_in(thought, state))
    return found
