"""How far generals make themselves felt."""

from collections.abc import Collection

from engine.maria.board import Cities
from engine.maria.powers import Power
from engine.maria.state import State


def near_generals(state: State, powers: Collection[Power], roads: int) -> Cities:
    """The cities within so many roads of these powers' generals."""
    cities = 0
    for power in powers:
        for general in state.generals(power):
            cities |= state.board.within(state.at[general.number], roads)
    return cities
