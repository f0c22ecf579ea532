"""Two players in one action stage: whose go it is, and consent to a stack (A3)."""

from dataclasses import dataclass

from engine.core.contract import PASS, Asking, Choice, Option, Prompt, Seat
from engine.core.errors import Refusal
from engine.core.events import Did
from engine.maria.board import OFF_MAP, City
from engine.maria.edition import Piece
from engine.maria.places import city_in
from engine.maria.state import SeatDecision, State

CONSENT: Option = "consent"


def host_of(state: State, piece: Piece, city: City) -> Piece | None:
    """A3.3: another player's general, whom this piece may join only by consent."""
    if state.two_player or not piece.rank or city not in state.forces:
        return None
    other = state.forces[city][0]
    partner = other.rank and other.power in state.sides.partners[piece.power]
    return other if partner and state.seat_of(other.power) != state.seat_of(piece.power) else None


def why_not_ask_again(state: State, piece: Piece, city: City) -> Refusal | None:
    """A3.3"""
    host = host_of(state, piece, city) if state.refused else None
    if host and (piece.power, host.power) in state.refused:
        return Refusal("A3.3", f"{host.power.noun} has refused to form a stack in this phase")
    return None


def turn_away(state: State, guest: Piece, host: Piece) -> None:
    state.refused += ((guest.power, host.power),)
    state.emit(Did, state.seat_of(host.power), f"does not let {guest.name} join {host.name}")


def consent_prompt(state: State, guest: Piece, host: Piece, yes: str) -> Prompt:
    town = state.board.towns[state.at[host.number]]
    text = f"May {guest.name} join {host.name} at {town.name}?"
    return Prompt(Asking.LIST, text, (Choice(CONSENT, yes), Choice(PASS, "No")), place=town.id)


@dataclass(frozen=True, slots=True)
class Placing(SeatDecision):
    """Choose a city for a piece that does not get there by a move."""

    piece: Piece

    def put(self, state: State, city: City) -> None:
        raise NotImplementedError

    def choose(self, state: State, option: Option) -> None:
        city = city_in(state, option)
        if host := host_of(state, self.piece, city):
            state.then(ConsentToPlace(state.seat_of(host.power), self, host))
        else:
            self.put(state, city)


@dataclass(frozen=True, slots=True)
class ConsentToPlace(SeatDecision):
    """A3.3: a returning or displaced general wants to join one of this player's."""

    placing: Placing
    host: Piece

    def options(self, state: State) -> tuple[Option, ...]:
        return CONSENT, PASS

    def choose(self, state: State, option: Option) -> None:
        if option == CONSENT:
            self.placing.put(state, state.at[self.host.number])
        else:
            turn_away(state, self.placing.piece, self.host)
            state.then(self.placing)

    def why_not(self, state: State, option: Option) -> Refusal:
        return Refusal("A3.3", f"first say whether {self.host.name} may be joined")

    def prompt(self, state: State, options: tuple[Option, ...]) -> Prompt:
        return consent_prompt(state, self.placing.piece, self.host, "Yes")


def next_go(state: State, seat: Seat, cities: tuple[City, ...]) -> Seat:
    """A3.2: who moves next, after this seat's move over these cities."""
    if len(state.goes) < 2 or not state.rules.takes_turns(state):
        return seat
    if all(city == OFF_MAP or state.board.towns[city].map == "bohemia" for city in cities):
        return seat
    return next(other for other in state.goes if other != seat)
