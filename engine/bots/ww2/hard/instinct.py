"""Choosing by the evaluation at the end of the action in hand, with no look into later turns."""

from dataclasses import dataclass
from random import Random
from typing import Any

from engine.bots.lookahead import LookAhead
from engine.bots.ww2.hard.guide import HardGuide
from engine.bots.ww2.hard.weights import Weights
from engine.core.contract import Game, Option, Seat
from engine.ww2.countries import BY_SEAT
from engine.ww2.state import State


@dataclass(frozen=True, slots=True)
class Instinct:
    weights: Weights
    widths: tuple[int, ...] = (3, 2)
    effort: int = 200
    thorough: bool = True

    def search(self, game: Game[Any, Any], state: State, seat: Seat) -> LookAhead[State]:
        guide = HardGuide(self.weights, state, BY_SEAT[seat], thorough=self.thorough)
        return LookAhead(game, guide, self.widths, self.effort)

    def __call__(self, game: Game[Any, Any], state: State, seat: Seat, rng: Random) -> Option:
        return self.decide(game, state, seat)[0]

    def decide(self, game: Game[Any, Any], state: State, seat: Seat) -> tuple[Option, int]:
        """With the number of states that it judged."""
        legal = game.options(state, seat)
        if len(legal) == 1:
            return legal[0], 0
        guide = HardGuide(self.weights, state, BY_SEAT[seat], thorough=self.thorough)
        options = guide.candidates(state, seat)
        if len(options) == 1:
            return options[0], guide.nodes
        gains = LookAhead(game, guide, self.widths, self.effort).gains(state, seat, options)
        return options[gains.index(max(gains))], guide.nodes
