"""Playing on by glances: each line is followed until somebody departs from it."""

from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from engine.bots.ww2.glance import Moves
from engine.core.contract import Game, Option, Seat
from engine.ww2.state import State


class Move(NamedTuple):
    seat: Seat
    option: Option
    ends_a_line: bool


def play_on(
    game: Game[Any, Any], state: State, plan_for: Callable[[Seat], Moves], plan: Moves = ()
) -> Iterator[Move]:
    """Changes the state, and yields after each move. It begins with the `plan`."""
    planner = plan[0][0] if plan else ""
    while state.asked:
        seat = planner if planner in state.asked else next(iter(state.asked))
        options = state.asked[seat][1]
        expected = plan[0][1] if plan and plan[0][0] == seat and plan[0][1] in options else None
        if expected is None or seat != planner:
            own = plan_for(seat) if len(options) > 1 else ((seat, options[0]),)
            if own[0][1] != expected:
                plan, planner = own, seat
        (_, option), plan = plan[0], plan[1:]
        game.apply(state, seat, option)
        yield Move(seat, option, not plan)
