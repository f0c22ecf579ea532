"""A chance of winning by the evaluation alone, over deals of all that some seats cannot know."""

from collections.abc import Iterable
from itertools import cycle
from random import Random
from statistics import fmean
from typing import Any

from engine.bots.analysis import Analyst
from engine.core.contract import PASS, Game, Option, Seat

_DEALS, _OPENING_DEALS = 6, 60


class Odds:
    def __init__(
        self, game: Game[Any, Any], analyst: Analyst, state: Any, eyes: Iterable[Seat], of: Seat
    ) -> None:
        """`state` is any of the game's, and only says who plays which seats."""
        self._game, self._analyst = game, analyst
        self.known = {each for seat in eyes for each in game.player_at(state, seat)}
        side = game.side_of(game.player_at(state, of))
        self.team = tuple(seat for seat in game.seats if seat in side)
        self._judged = [seat for seat in self.team if seat in self.known] or [of]

    def at(self, state: Any) -> float:
        return self._mean(self._deals(state, self.known, _DEALS))

    def before_the_deal(self, state: Any) -> float:
        return self._mean(self._deals(state, set(), _OPENING_DEALS))

    def luck(self, before: Any, seat: Seat, option: Option, after: Any) -> float:
        """Of the cards that a move brought them, beside those that it might have brought."""
        deals = self._deals(before, self.known, _DEALS)
        if any(self._game.why_not(deal, seat, option) for deal in deals):
            return 0.0  # The move itself hangs on another's hand.
        for deal in deals:
            self._game.apply(deal, seat, option)
        return self.at(after) - self._mean(deals)

    def _deals(self, state: Any, known: set[Seat], count: int) -> list[Any]:
        rng = Random(0)
        return [self._game.redeal(state, known, rng) for _ in range(count)]

    def _mean(self, deals: list[Any]) -> float:
        game, chances = self._game, []
        for deal, seat in zip(deals, cycle(self._judged)):
            # That another is being asked for a reaction is his secret.
            while game.is_reaction(deal) and (asked := game.to_act(deal)[0]) not in self.known:
                game.apply(deal, asked, PASS)
            chances.append(self._analyst.chance(game, deal, seat))
        return fmean(chances)
