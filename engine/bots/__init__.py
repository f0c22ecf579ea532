"""Computer players. Each picks one option through the contract, as a person does."""

from collections.abc import Callable
from random import Random
from typing import Any, TypeAlias

from engine.core.contract import Game, Option, Seat

Bot: TypeAlias = Callable[[Game[Any, Any], Any, Seat, Random], Option]
"""Given the game, a state that has been redealt for the seat, the seat and a source of chance."""


def choose_at_random(game: Game[Any, Any], state: Any, seat: Seat, rng: Random) -> Option:
    return rng.choice(game.answers(state, seat) or game.options(state, seat))
