"""Which seats one player holds (M1.2, D1.2)."""

from engine.core.contract import Seat
from engine.maria.powers import Power
from engine.maria.state import State

_TWO_PLAYERS = (("france", "prussia"), ("austria", "pragmatic"))  # D1.2
_THREE_PLAYERS = (("france",), ("prussia", "pragmatic"), ("austria",))  # M1.2


def players(state: State) -> tuple[tuple[Seat, ...], ...]:
    return _TWO_PLAYERS if state.two_player else _THREE_PLAYERS


def player_at(state: State, seat: Seat) -> tuple[Seat, ...]:
    return next(seats for seats in players(state) if seat in seats)


def player_of(state: State, power: Power) -> tuple[Seat, ...]:
    return player_at(state, state.seat_of(power))
