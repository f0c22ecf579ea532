"""Placing Austria's hussars (M6)."""

from dataclasses import dataclass

from engine.core.contract import DONE, Asking, Choice, Option, Prompt
from engine.core.deeds import Deed
from engine.core.errors import Refusal
from engine.core.events import Did, Weight
from engine.maria.board import Cities, set_of
from engine.maria.places import city_after, city_in, held_by, place_choices, place_options
from engine.maria.powers import AUSTRIA
from engine.maria.state import SeatDecision, State

HUSSARS = 2
HUSSAR_RANGE = 4


def hussar_cities(state: State) -> Cities:
    """M6.2, M6.3"""
    near = 0
    for general in state.generals(AUSTRIA):
        if state.board.bohemia >> state.at[general.number] & 1:
            near |= state.board.within(state.at[general.number], HUSSAR_RANGE)
    near &= state.board.bohemia & ~(state.occupied() | state.hussars | state.neutral_countries())
    return near & ~set_of(state.rules.barred_to_hussars(state, near))


@dataclass(frozen=True, slots=True)
class PlaceHussar(SeatDecision):
    def options(self, state: State) -> tuple[Option, ...]:
        return (*place_options(state, "hussar", hussar_cities(state)), DONE)

    def choose(self, state: State, option: Option) -> None:
        if option == DONE:
            if not state.hussars:
                state.emit(Did, self.by, Deed.NOTHING, "M6.2", "places no hussars", Weight.ROUTINE)
            return
        city = city_in(state, option)
        state.hussars |= 1 << city
        town = state.board.towns[city]
        state.emit(
            Did,
            self.by,
            Deed.PLACE,
            "M6.2",
            f"places a hussar on {town.name}",
            Weight.ACTION,
            place=town.id,
        )
        if state.hussars.bit_count() < HUSSARS:
            state.then(self)

    def why_not(self, state: State, option: Option) -> Refusal:
        city = city_after(state, "hussar", option)
        if city is None:
            return Refusal("M6.3", "place a hussar on a city of this map, or be done")
        name = state.board.names[city]
        if city in state.forces:
            return held_by(state, "M6.3", city)
        if state.hussars >> city & 1:
            return Refusal("M6.3", f"the other hussar is on {name}")
        if not state.board.bohemia >> city & 1:
            return Refusal("M6.1", f"{name} is not on the Bohemia map")
        if state.neutral_countries() >> city & 1:
            return Refusal("M6.3", f"{name} lies in a neutral country")
        if refusal := state.rules.barred_to_hussars(state, 1 << city).get(city):
            return refusal
        return Refusal("M6.2", f"{name} is more than {HUSSAR_RANGE} from every Austrian general")

    def prompt(self, state: State, options: tuple[Option, ...]) -> Prompt:
        which = "second" if state.hussars else "first"
        text = f"Place the {which} hussar."
        detail = "Enemy supply that must pass it costs cards."
        done = Choice(DONE, "Place no more" if state.hussars else "Place none")
        choices = (*place_choices(state, "Hussar on {}", options), done)
        return Prompt(Asking.PLACE, text, choices, owner=AUSTRIA.id, detail=detail)
