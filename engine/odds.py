"""A chance of winning by the evaluation alone, over deals of all that some seats cannot know."""

from collections.abc import Iterable
from itertools import cycle
from random import Random
from statistics import fmean
from typing import Any, NamedTuple

from engine.bots.analysis import Analyst
from engine.core.contract import PASS, Asking, Game, Option, Seat

_DEALS, _MANY_DEALS = 6, 60


class Luck(NamedTuple):
    change: float
    search: str | None = None  # The card that turned up others to choose among.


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
        return self._mean(self._deals(state, set(), _MANY_DEALS))

    def luck(self, before: Any, seat: Seat, option: Option, after: Any) -> Luck:
        """Of the cards that a move brought them, beside those that it might have brought."""
        if not (deals := self._played(before, seat, option, _DEALS)):
            return Luck(0.0)
        search = next(filter(None, (self._search(each, seat) for each in (after, *deals))), None)
        if not search:
            return Luck(self.at(after) - self._mean(deals))
        # The evaluation does not see the cards on offer until one is taken.
        deals = self._played(before, seat, option, _MANY_DEALS) or deals
        found, usual = (
            fmean(self._with_the_best(deal, seat) for deal in some)
            for some in (self._deals(after, self.known, _DEALS), deals)
        )
        return Luck(found - usual, search)

    def _played(self, state: Any, seat: Seat, option: Option, count: int) -> list[Any]:
        """In so many deals. In none, if the move itself hangs on another's hand."""
        deals = self._deals(state, self.known, count)
        if any(self._game.why_not(deal, seat, option) for deal in deals):
            return []
        for deal in deals:
            self._game.apply(deal, seat, option)
        return deals

    def _search(self, state: Any, seat: Seat) -> str | None:
        """The card that has the seat pick one of several others now."""
        game = self._game
        if seat not in self.known or seat not in game.to_act(state) or game.is_reaction(state):
            return None
        prompt = game.prompt(state, seat)
        return prompt.card if prompt.asking is Asking.CARD and prompt.pool[1:] else None

    def _with_the_best(self, deal: Any, seat: Seat) -> float:
        game, chances = self._game, []
        for option in game.options(deal, seat) if self._search(deal, seat) else ():
            game.apply(trial := game.copy(deal), seat, option)
            chances.append(self._mean([trial]))
        return max(chances or [self._mean([deal])])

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
