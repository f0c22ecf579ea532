"""Choosing by the evaluation at the end of the action in hand, with no look into later turns."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import Any

from engine.bots.lookahead import LookAhead
from engine.bots.ww2.hard.guide import HardGuide
from engine.bots.ww2.hard.holdings import Holdings
from engine.bots.ww2.hard.weights import Weights
from engine.core.contract import PASS, Game, Option, Seat
from engine.ww2.countries import BY_SEAT
from engine.ww2.state import State


class Glance(LookAhead[State]):
    guide: HardGuide

    def gains(self, state: State, seat: Seat, options: Sequence[Option]) -> list[float]:
        """A reaction whose gain is guessed adds to the rest of the action, as declining does."""
        gains = super().gains(state, seat, options)
        if self.game.is_reaction(state):
            for index, option in enumerate(options):
                if self.guide.guess(state, seat, option) is not None:
                    gains[index] += super().gains(state, seat, [PASS])[0]
        return [
            gain - self.guide.riddance(state, option)
            for gain, option in zip(gains, options, strict=True)
        ]

    def best(self, state: State, seat: Seat) -> Option:
        options = self.guide.candidates(state, seat)
        if len(options) == 1:
            return options[0]
        gains = self.gains(state, seat, options)
        return options[gains.index(max(gains))]


def holdings_seen_by(weights: Weights, state: State, seat: Seat) -> Holdings:
    return Holdings(weights, state, (BY_SEAT[seat],), impatient=True)


def careful_glance(game: Game[Any, Any], weights: Weights, state: State, seat: Seat) -> Glance:
    guide = HardGuide(holdings_seen_by(weights, state, seat), state, BY_SEAT[seat], thorough=True)
    return Glance(game, guide, widths=(3, 2), effort=300)


def hasty_glance(game: Game[Any, Any], holdings: Holdings, state: State, seat: Seat) -> Glance:
    guide = HardGuide(holdings, state, BY_SEAT[seat], thorough=False)
    return Glance(game, guide, widths=(2,), effort=40)


@dataclass(frozen=True, slots=True)
class Instinct:
    """`hard` without its playouts."""

    weights: Weights

    def __call__(self, game: Game[Any, Any], state: State, seat: Seat, rng: Random) -> Option:
        legal = game.options(state, seat)
        if len(legal) == 1:
            return legal[0]
        return careful_glance(game, self.weights, state, seat).best(state, seat)
