"""The Prelude's part of a position, in any host game."""

from typing import Any

from engine.core.contract import Position
from engine.core.fields import Fields
from engine.prelude.state import AT_WAR, Prelude

TENSION_KEYS = ("tension", "tension_by_turn")
PILE_HAS_LEFT = "the Prelude is over, so this pile has left the game (P37)"

_MOST_TENSION = 99


def read_tension(
    prelude: Prelude[Any], fields: Fields, *, at_peace: bool, most_finished: int
) -> None:
    highest = AT_WAR - 1 if at_peace else _MOST_TENSION  # P33
    lowest = -_MOST_TENSION if prelude.rules.tension_below_zero else 0  # P22
    prelude.tension = fields.number("tension", 0, lowest, highest)
    prelude.track = tuple(fields.numbers("tension_by_turn", lowest, _MOST_TENSION))
    if len(prelude.track) > most_finished:
        cause = f"expected the tension after each finished turn, of at most {most_finished}"
        raise fields.error("tension_by_turn", cause)


def written_tension(prelude: Prelude[Any]) -> Position:
    return {"tension": prelude.tension, "tension_by_turn": list(prelude.track)}
