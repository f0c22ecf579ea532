"""Two players in one action stage: whose go it is, and consent to a stack (A3)."""

from engine.core.contract import Seat
from engine.maria.board import OFF_MAP, City
from engine.maria.edition import Piece
from engine.maria.state import State


def host_of(state: State, piece: Piece, city: City) -> Piece | None:
    """A3.3: another player's general, whom this piece may join only by consent."""
    if state.two_player or city not in state.forces:
        return None
    other = state.forces[city][0]
    partner = other.rank and other.power in state.sides.partners[piece.power]
    return other if partner and state.seat_of(other.power) != state.seat_of(piece.power) else None


def next_go(state: State, seat: Seat, cities: tuple[City, ...]) -> Seat:
    """A3.2: who moves next, after this seat's move over these cities."""
    if len(state.goes) < 2 or not state.rules.takes_turns(state):
        return seat
    if all(city == OFF_MAP or state.board.towns[city].map == "bohemia" for city in cities):
        return seat
    return next(other for other in state.goes if other != seat)
