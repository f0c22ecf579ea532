"""Sending pieces back to their home country (A11.9)."""

from dataclasses import dataclass

from engine.core.bits import members
from engine.core.contract import Asking, Choice, Option, Prompt
from engine.core.deeds import Deed
from engine.core.errors import Refusal
from engine.core.events import Did
from engine.core.machine import subject
from engine.maria.board import Cities, City, set_of
from engine.maria.edition import MOST_TROOPS, Piece
from engine.maria.places import place_choices, place_options
from engine.maria.reentry import why_not_put
from engine.maria.shared_stage import Placing
from engine.maria.stacks import enter, form_stack
from engine.maria.state import PowerDecision, State
from engine.maria.troops import lose


def nearest_home(state: State, piece: Piece) -> Cities:
    distances = state.board.distances(state.at[piece.number])
    home = members(state.homes[piece.power])
    open_to = [city for city in home if why_not_put(state, piece, city) is None]
    least = min((distances[city] for city in open_to), default=0)
    return set_of(city for city in open_to if distances[city] == least)


@dataclass(frozen=True, slots=True)
class Displace(PowerDecision):
    """All the power's pieces on these cities go home, in the order that its player likes."""

    cities: Cities

    def _pieces(self, state: State) -> list[Piece]:
        own = state.on_map(state.edition.generals[self.power] + state.edition.trains[self.power])
        return [piece for piece in own if self.cities >> state.at[piece.number] & 1]

    def options(self, state: State) -> tuple[Option, ...]:
        return tuple(f"displace {piece.id}" for piece in self._pieces(state))

    def choose(self, state: State, option: Option) -> None:
        state.then(SendHome(self.by, state.edition.by_id[subject(option)]), self)

    def why_not(self, state: State, option: Option) -> Refusal:
        return Refusal("A11.9", f"first choose which {self.power.adjective} piece goes home next")

    def prompt(self, state: State, options: tuple[Option, ...]) -> Prompt:
        choices = []
        for option, piece in zip(options, self._pieces(state), strict=True):
            town = state.board.towns[state.at[piece.number]]
            label = f"Send {piece.name} home from {town.name}"
            choices.append(Choice(option, label, place=town.id, piece=piece.id))
        text = "These pieces must go to the nearest cities of their home country."
        return Prompt(
            Asking.LIST, text, tuple(choices), owner=self.power.id, detail="Which is next?"
        )


@dataclass(frozen=True, slots=True)
class SendHome(Placing):
    def options(self, state: State) -> tuple[Option, ...]:
        return place_options(state, "site", nearest_home(state, self.piece))

    def put(self, state: State, city: City) -> None:
        piece, town = self.piece, state.board.towns[city]
        state.lift(piece)
        state.emit(
            Did,
            self.by,
            Deed.MOVE,
            "A11.9",
            f"withdraws {piece.name} to {town.name}",
            place=town.id,
        )
        state.report(*enter(state, piece, city))
        form_stack(state, piece)

    def skip(self, state: State) -> None:
        if self.piece.rank:
            lose(state, (self.piece,), MOST_TROOPS, "A11.9", "for want of a city at home")
        else:
            state.lift(self.piece)
            state.emit(
                Did,
                self.by,
                Deed.LOSE_PIECE,
                "A11.9",
                f"loses {self.piece.name} for want of a city at home",
            )

    def why_not(self, state: State, option: Option) -> Refusal:
        return Refusal("A11.9", f"{self.piece.name} must go to a nearest open city at home")

    def prompt(self, state: State, options: tuple[Option, ...]) -> Prompt:
        text = f"Where does {self.piece.name} withdraw to?"
        detail = "These cities are equally near."
        choices, here = place_choices(state, "To {}", options), state.at[self.piece.number]
        owner = self.piece.power.id
        return Prompt(
            Asking.PLACE, text, choices, place=state.board.ids[here], owner=owner, detail=detail
        )
