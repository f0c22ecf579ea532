"""The states that bots are handed in a war, with all that their seats cannot know dealt anew."""

from collections.abc import Sequence
from random import Random
from typing import Any

from engine.core.contract import Game, Option, Seat
from engine.core.machine import Machine


class Eyes:
    def __init__(self, game: Game[Any, Any], rng: Random, *, keeping: bool) -> None:
        """With `keeping`, one deal serves a seat's decisions in a row while it asks the same.

        That spares two deals in three. It suits a game in which options show all that is learnt.
        """
        self._game, self._rng, self._keeping = game, rng, keeping
        self._last: Machine | None = None
        self._moves = 0  # Those that had been made by then.

    def of(self, seat: Seat, state: Machine, journal: Sequence[tuple[Seat, Option]]) -> Machine:
        game, seen = self._game, self._last
        if not (seen and self._follows(seen, seat, journal) and seen.asked == state.asked):
            seen = game.redeal(state, game.player_at(state, seat), self._rng)
        self._last, self._moves = seen if self._keeping else None, len(journal)
        return seen

    def _follows(self, seen: Machine, seat: Seat, journal: Sequence[tuple[Seat, Option]]) -> bool:
        for mover, option in journal[self._moves :]:
            if mover != seat or option not in self._game.options(seen, seat):
                return False
            self._game.apply(seen, seat, option)
        return True
