"""Two players in one action stage: whose go it is, and consent to a stack (A3)."""

from dataclasses import dataclass

from engine.core.contract import PASS, Asking, Choice, Option, Prompt, Seat
from engine.core.deeds import Deed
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


@dataclass(frozen=True, slots=True)
class Consent(SeatDecision):
    """A3.3: another player's general wants to join one of this player's."""

    guest: Piece
    host: Piece

    def admit(self, state: State, city: City) -> None:
        raise NotImplementedError

    def turn_away(self, state: State) -> None:
        raise NotImplementedError

    def yes(self) -> str:
        """The label of the option that consents."""
        return "Yes"

    def options(self, state: State) -> tuple[Option, ...]:
        return CONSENT, PASS

    def choose(self, state: State, option: Option) -> None:
        guest, host = self.guest, self.host
        if option == CONSENT:
            self.admit(state, state.at[host.number])
            return
        state.refused += ((guest.power, host.power),)
        state.emit(Did, self.by, Deed.ANSWER, "A3.3", f"does not let {guest.name} join {host.name}")
        self.turn_away(state)

    def why_not(self, state: State, option: Option) -> Refusal:
        return Refusal("A3.3", f"first say whether {self.host.name} may be joined")

    def prompt(self, state: State, options: tuple[Option, ...]) -> Prompt:
        town = state.board.towns[state.at[self.host.number]]
        text = f"May {self.guest.name} join {self.host.name} at {town.name}?"
        choices = Choice(CONSENT, self.yes()), Choice(PASS, "No")
        return Prompt(Asking.LIST, text, choices, place=town.id)


@dataclass(frozen=True, slots=True)
class Placing(SeatDecision):
    """Choose a city for a piece that does not get there by a move."""

    piece: Piece

    def put(self, state: State, city: City) -> None:
        raise NotImplementedError

    def choose(self, state: State, option: Option) -> None:
        city = city_in(state, option)
        if host := host_of(state, self.piece, city):
            state.then(_ConsentToPlace(state.seat_of(host.power), self.piece, host, self))
        else:
            self.put(state, city)


@dataclass(frozen=True, slots=True)
class _ConsentToPlace(Consent):
    placing: Placing

    def admit(self, state: State, city: City) -> None:
        self.placing.put(state, city)

    def turn_away(self, state: State) -> None:
        state.then(self.placing)


def next_go(state: State, seat: Seat, cities: tuple[City, ...]) -> Seat:
    """A3.2: who moves next, after this seat's move over these cities."""
    if len(state.goes) < 2 or not state.rules.takes_turns(state):
        return seat
    if all(city == OFF_MAP or state.board.towns[city].map == "bohemia" for city in cities):
        return seat
    return next(other for other in state.goes if other != seat)
