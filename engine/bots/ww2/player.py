"""A level of play: how far a bot looks, and how surely it takes the best that it sees."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import Any

from engine.bots.lookahead import LookAhead
from engine.bots.ww2 import timing, weights
from engine.bots.ww2.guide import WW2Guide
from engine.core.contract import Game, Option, Seat
from engine.ww2 import reallocation
from engine.ww2.countries import BY_SEAT
from engine.ww2.play_step import REALLOCATE, PlayStep
from engine.ww2.state import State


@dataclass(frozen=True, slots=True)
class Player:
    widths: tuple[int, ...]  # Of its look-ahead,
    effort: int  # and the choices that it may try.
    tidy: bool  # Whether it digs, discards dead cards and reallocates.
    whim: float = 0.0  # How much of a card's merit it may overlook, from 0 to 1.

    def __call__(self, game: Game[Any, Any], state: State, seat: Seat, rng: Random) -> Option:
        decision, legal = state.asked[seat]
        if len(legal) == 1:
            return legal[0]
        guide = WW2Guide(state, BY_SEAT[seat], tidy=self.tidy)
        options = guide.candidates(state, seat)
        may_reallocate = self.tidy and REALLOCATE in legal
        if len(options) == 1 and not may_reallocate:
            return options[0]
        search = LookAhead(game, guide, self.widths, self.effort)
        gains = search.gains(state, seat, options)
        if self.whim and isinstance(decision, PlayStep):
            gains = self._blurred(options, gains, rng)
        best = max(gains)
        if may_reallocate and best < weights.STUCK:
            (gain,) = search.gains(state, seat, [REALLOCATE])
            cost = reallocation.terms(state, BY_SEAT[seat]).cost
            spare = timing.spare_cards(state, BY_SEAT[seat]) - cost
            affordable = spare >= weights.REALLOCATION_RESERVE or gain >= weights.OBVIOUS
            if affordable and gain > best + weights.REALLOCATION:
                return REALLOCATE
        return options[gains.index(best)]

    def _blurred(self, options: Sequence[Option], gains: list[float], rng: Random) -> list[float]:
        """Only merit is blurred, so a play that achieves nothing still loses to any that does."""
        idle, best = gains[0], max(gains)
        if best >= weights.OBVIOUS:
            return gains
        return [
            # A Status that stands in for a card is dear, and silly beside a card that does as well.
            idle
            if option.startswith("use ") and gain < best
            else idle + (gain - idle) * (1 - self.whim * rng.random()) ** 2
            for option, gain in zip(options, gains, strict=True)
        ]
