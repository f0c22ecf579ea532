"""Bringing trains and generals back onto the map (M8.11, M8.12, M13.4)."""

from __future__ import annotations

from dataclasses import dataclass

from engine.core.bits import members
from engine.core.contract import DONE, Asking, Choice, Option, Prompt
from engine.core.deeds import Deed
from engine.core.errors import Refusal
from engine.core.events import Did, Weight
from engine.core.machine import subject
from engine.core.words import counted
from engine.maria.board import OFF_MAP, Cities, City, set_of
from engine.maria.cards import worth
from engine.maria.edition import Piece
from engine.maria.payment import Pay
from engine.maria.places import city_after, place_choices, place_options
from engine.maria.powers import Power
from engine.maria.shared_stage import Placing, why_not_ask_again
from engine.maria.stacks import enter, form_stack, why_not_stand
from engine.maria.state import PowerDecision, State
from engine.maria.troops import muster

TRAIN_PRICE = 4


def sites(state: State, power: Power) -> Cities:
    """M8.12"""
    board, homes = state.board, 0
    for partner in state.sides.partners[power]:
        if power in (partner, state.sides.patron[partner]):
            homes |= state.homes[partner]
    return homes & board.major_fortresses & ~state.enemy_fortresses(power)


def _sites_for(state: State, piece: Piece) -> Cities:
    """A2.7"""
    second = state.edition.also_serves.get(piece.id)
    return sites(state, piece.power) | (0 if second is None else sites(state, second))


def why_not_put(state: State, piece: Piece, city: City) -> Refusal | None:
    """What keeps a piece from being put on a city other than by a move."""
    return why_not_stand(state, piece, city) or why_not_ask_again(state, piece, city)


def open_sites(state: State, piece: Piece) -> Cities:
    cities = members(_sites_for(state, piece))
    return set_of(city for city in cities if why_not_put(state, piece, city) is None)


def why_not_reenter(state: State, train: Piece, owed: int = 0) -> Refusal | None:
    """M8.11, when `owed` is already due for other trains."""
    if refusal := why_no_way_back(state, train):
        return refusal
    if worth(state.hands[train.power]) < owed + TRAIN_PRICE:
        return Refusal("M8.11", f"{train.power.noun} cannot pay {owed + TRAIN_PRICE} points")
    return None


def why_no_way_back(state: State, train: Piece) -> Refusal | None:
    """What keeps a train from coming back at any price."""
    power = train.power
    if train.rank:
        return Refusal("M13.4", "a general comes back only in winter")
    if train.start == OFF_MAP and not state.standing.peace:
        return Refusal("M3.2", f"{train.name} is out of play until Silesia is annexed")
    if state.has_moved(train):
        return Refusal("M8.11", f"{train.name} has already moved in this phase")
    if not sites(state, power) & ~state.occupied():
        return Refusal("M8.12", f"{power.noun} has no re-entry site that is empty and its own")
    return None


def reenter_choice(state: State, train: Piece, price: str = f" for {TRAIN_PRICE}") -> Choice:
    verb = "Bring back" if state.at[train.number] == OFF_MAP else "Lift and bring back"
    return Choice(f"reenter {train.id}", f"{verb} {train.name}{price}", piece=train.id)


def reenter(state: State, train: Piece, trains_so_far: int = 0) -> None:
    seat = state.seat_of(train.power)
    state.then(ChooseSite(seat, train), AnotherTrain(seat, train.power, trains_so_far + 1))


@dataclass(frozen=True, slots=True)
class ChooseSite(Placing):
    def options(self, state: State) -> tuple[Option, ...]:
        return place_options(state, "site", open_sites(state, self.piece))

    def put(self, state: State, city: City) -> None:
        piece = self.piece
        if state.at[piece.number] != OFF_MAP:
            state.lift(piece)
        town = state.board.towns[city]
        state.emit(
            Did,
            self.by,
            Deed.PLACE,
            "M13.3" if piece.rank else "M8.11",
            f"brings back {piece.name} at {town.name}",
            Weight.ACTION,
            place=town.id,
            returned=piece.name if piece.rank else "",
            count=1,
        )
        state.report(*enter(state, piece, city))
        if piece.rank:  # M13.4: with the first of the new troops.
            muster(state, piece, 1)
            form_stack(state, piece)
        else:
            state.moved |= 1 << piece.number

    def why_not(self, state: State, option: Option) -> Refusal | None:
        city, power = city_after(state, "site", option), self.piece.power
        if city is None:
            return Refusal("M8.12", f"first choose where {self.piece.name} comes back")
        name = state.board.names[city]
        if state.enemy_fortresses(power) >> city & 1:
            return Refusal("M8.12", f"the enemy controls {name}")
        if not _sites_for(state, self.piece) >> city & 1:
            return Refusal("M8.12", f"{name} is not a re-entry site of {power.noun}")
        return why_not_put(state, self.piece, city)

    def prompt(self, state: State, options: tuple[Option, ...]) -> Prompt:
        text = f"Where does {self.piece.name} come back?"
        choices = place_choices(state, "At {}", options)
        return Prompt(Asking.PLACE, text, choices, owner=self.piece.power.id)


@dataclass(frozen=True, slots=True)
class AnotherTrain(PowerDecision):
    """M5.10: trains that come back together are one bill."""

    trains: int

    secret = True

    def options(self, state: State) -> tuple[Option, ...]:
        owed, trains = self.trains * TRAIN_PRICE, state.edition.trains[self.power]
        more = [f"reenter {each.id}" for each in trains if not why_not_reenter(state, each, owed)]
        return (*more, DONE) if more else ()

    def choose(self, state: State, option: Option) -> None:
        if option == DONE:
            self.skip(state)
        else:
            reenter(state, state.edition.by_id[subject(option)], self.trains)

    def skip(self, state: State) -> None:
        purpose = f"for {counted(self.trains, f'{self.power.adjective} train')}"
        state.then(Pay(self.by, self.power, self.trains * TRAIN_PRICE, purpose, rule="M8.11"))

    def why_not(self, state: State, option: Option) -> Refusal | None:
        for train in state.edition.trains[self.power]:
            if option == f"reenter {train.id}":
                return why_not_reenter(state, train, self.trains * TRAIN_PRICE)
        return Refusal("M5.10", "bring back another train on the same bill, or be done and pay")

    def prompt(self, state: State, options: tuple[Option, ...]) -> Prompt:
        trains = [state.edition.by_id[subject(option)] for option in options if option != DONE]
        done = Choice(DONE, f"No, pay {self.trains * TRAIN_PRICE}")
        choices = (*(reenter_choice(state, train) for train in trains), done)
        text = "Bring back another train on the same bill?"
        return Prompt(Asking.LIST, text, choices, owner=self.power.id)
