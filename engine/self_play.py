"""The order of decisions when bots play a whole game on a bare state."""

from collections.abc import Iterator, Sequence
from typing import Any

from engine.core.contract import Game, Option, Seat
from engine.record import LONGEST_JOURNAL


def decisions(game: Game[Any, Any], state: Any) -> Iterator[tuple[Seat, Sequence[Option]]]:
    """Each with its options, of which the caller applies one. An offer is answered first.

    It ends with the game, or when a journal would be full.
    """
    for _ in range(LONGEST_JOURNAL):
        if not (seats := game.to_act(state)):
            return
        seat = next((each for each in game.seats if game.answers(state, each)), seats[0])
        yield seat, game.answers(state, seat) or game.options(state, seat)
