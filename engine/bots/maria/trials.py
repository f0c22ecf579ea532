"""Any other decision: each answer is played to the end of its stage, on the same few redeals."""

from collections.abc import Callable, Sequence
from math import tanh
from random import Random
from typing import Any

from engine.bots.analysis import Playout, Run
from engine.bots.maria import worths
from engine.bots.maria.choices import usual_choice
from engine.bots.maria.deliberation import Deliberation
from engine.bots.maria.evaluation.net import Evaluation, Net
from engine.core.contract import Game, Option, Seat
from engine.core.machine import Decision, MachineGame
from engine.core.piles import without
from engine.maria.combat import Duel
from engine.maria.movement import Movement, NextRoad
from engine.maria.new_troops import ShareOut
from engine.maria.payment import Pay
from engine.maria.politics.bidding import is_bid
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


def chance_after(thought: Deliberation, run: Run) -> float:
    """At once, before any card that play would then turn up."""
    assert isinstance(thought.game, MachineGame)
    state, _, _ = thought.game.foresee(thought.state, thought.seat, run)
    return as_chance(Evaluation(thought.skill.net(), state, thought.seats).standing())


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
        if not _continues(thought.decision, option, state.asked[seat][0]):
            break
    return tuple(run)


def _continues(first: Decision[State] | None, last: Option, decision: Decision[State]) -> bool:
    match decision:
        case Duel():
            return isinstance(first, Duel) and last.startswith("play ")
        case ShareOut():
            return isinstance(first, ShareOut) and decision.begun
        case Pay():
            return isinstance(first, Pay) and decision.paid > 0
    return isinstance(decision, NextRoad | CarryOut | ChooseSite | Instructed)


def _moment(state: State) -> tuple[int, Stage, int]:
    return state.turn, state.stage, len(state.prelude.track)


def is_plain(thought: Deliberation) -> bool:
    """Whether nothing need be played after an answer, to see what it is worth."""
    return isinstance(thought.decision, Pay | ShareOut)


class Trial:
    """One redeal, on which each answer is played. It stops short of any movement phase."""

    def __init__(self, thought: Deliberation, rng: Random) -> None:
        self._thought, self._seed, self.nodes = thought, rng.getrandbits(32), 0
        self._world: State = thought.game.redeal(thought.state, thought.seats, rng)
        _mean_the_bids(self._world, thought.seats, rng)

    def after(self, run: Run) -> Playout:
        thought, world, moves = self._thought, self._world, []
        game, state, rng = thought.game, world.copy(), Random(self._seed)
        for option in run:
            if not game.why_not(state, thought.seat, option):
                game.apply(state, thought.seat, option)
        while state.asked and _moment(state) == _moment(world) and not is_plain(thought):
            seat = game.to_act(state)[0]
            if isinstance(state.asked[seat][0], Movement):
                break
            moves.append((seat, usual_choice(thought, state, seat, rng)))
            game.apply(state, *moves[-1])
        self.nodes += 1
        return Playout(world, tuple(moves), chance_in(thought, state), state)


def _mean_the_bids(world: State, seats: Sequence[Seat], rng: Random) -> None:
    """A redeal lays any card face-down, but most that are laid are real bids."""
    bids = []
    for power, card in world.politics.bids:
        if card and world.seat_of(power) not in seats and rng.random() > worths.BLUFFS:
            hand = *world.hands[power], card
            card = rng.choice([it for it in hand if is_bid(it, world.politics.trump)] or [card])
            world.hands[power] = tuple(sorted(without(hand, card)))
        bids.append((power, card))
    world.politics = world.politics._replace(bids=tuple(bids))
