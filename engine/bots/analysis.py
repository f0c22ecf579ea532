"""What a game's search must offer for `hard`, for hints and for the coach to share it."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Any, NamedTuple, Protocol, TypeAlias

from engine.core.contract import Choice, Game, Option, Seat

Run: TypeAlias = tuple[Option, ...]
"""A whole gesture: a card with its place, or a piece with its route."""

VERDICTS = 3  # How many answers a hint compares.
Z_95 = 1.96  # Standard errors in half a 95% interval.


class Playout(NamedTuple):
    """How play went on from a decision, in one invented deal."""

    start: Any  # The deal, at the decision.
    moves: tuple[tuple[Seat, Option], ...]
    chance: float  # Where they end.
    end: Any = None  # The state there if the moves alone would not lead to it, or a game's own sum.


class Bout(NamedTuple):
    """A battle that takes several decisions, which the coach tells as one."""

    name: str
    places: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Verdict:
    """One way to answer a decision."""

    run: Run
    chance: float  # That the seat's player wins after it, from 0 to 1.
    error: float  # Half the 95% interval of its difference from the best one's chance.
    # The nth of every verdict has the same deal.
    playouts: tuple[Playout, ...] = field(default=(), compare=False)
    unlisted: tuple[Choice, ...] = ()  # The free actions in its run, which no prompt describes.
    battle: Bout | None = None  # That it starts, or is part of.


class Analyst(Protocol):
    """Every state that it is given has been redealt for the seat, and must not be changed.

    `effort` scales a count of nodes, 1 being the whole budget of `hard`.
    """

    def chance(self, game: Game[Any, Any], state: Any, seat: Seat) -> float:
        """Of winning, by the evaluation alone. A finished practice round is judged by its war."""

    def weigh(
        self,
        game: Game[Any, Any],
        state: Any,
        seat: Seat,
        rng: Random,
        effort: float,
        played: Sequence[Option] = (),
    ) -> list[Verdict]:
        """The best few different answers to the seat's decision, best first.

        `played` is what the seat really chose from here on, up to somebody else's decision. One
        verdict is then for its first gesture, however poor: its run begins `played`.
        """

    def choose(
        self, game: Game[Any, Any], state: Any, seat: Seat, rng: Random, effort: float
    ) -> Option:
        """The move of `hard`."""
