"""What a game's reasons are made from."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, TypeAlias

from engine.bots.analysis import Analyst, Playout
from engine.core.contract import Choice, Game, Preview, Prompt, Seat


@dataclass(frozen=True, slots=True)
class Answer:
    choices: tuple[Choice, ...]  # As far as they can be foreseen.
    preview: Preview[Any]
    playouts: tuple[Playout, ...] = ()
    chance: float = 0.5
    is_close: bool = False  # As `Advice.is_about` the best.


@dataclass(frozen=True, slots=True)
class Case:
    """A decision with its answers, the best first. The state has been redealt for the seat."""

    game: Game[Any, Any]
    analyst: Analyst
    state: Any
    seat: Seat
    prompt: Prompt
    answers: tuple[Answer, ...]


Explainer: TypeAlias = Callable[[Case], list[tuple[str, ...]]]
"""The sentences for each answer."""
