"""What the decisions that pick a city have in common."""

from engine.core.contract import Choice, Option
from engine.core.errors import Refusal
from engine.core.machine import subject
from engine.maria.board import Cities, City
from engine.maria.events import named
from engine.maria.state import State


def place_options(state: State, verb: str, cities: Cities) -> tuple[Option, ...]:
    return tuple([f"{verb} {city}" for city in state.board.ids_of(cities)])


def city_in(state: State, option: Option) -> City:
    return state.board.by_id[subject(option)]


def city_after(state: State, verb: str, option: Option) -> City | None:
    """The city of an option that has not been checked, if it has this verb and names one."""
    return state.board.by_id.get(subject(option)) if option.startswith(f"{verb} ") else None


def place_choices(state: State, wording: str, options: tuple[Option, ...]) -> tuple[Choice, ...]:
    """One for each option that names a city. `{}` in the wording stands for its name."""
    names = state.board.names
    return tuple(
        Choice(option, wording.format(names[city_in(state, option)]), place=subject(option))
        for option in options
        if subject(option)
    )


def held_by(state: State, rule: str, city: City, why: str = "") -> Refusal:
    force = state.forces[city]
    verb = "stand" if len(force) > 1 else "stands"
    return Refusal(rule, f"{named(force)} {verb} on {state.board.names[city]}{why}")
