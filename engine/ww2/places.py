"""What the decisions that pick a space have in common."""

from __future__ import annotations

from dataclasses import replace

from engine.core.contract import Choice, Option
from engine.core.machine import subject
from engine.ww2.countries import Country
from engine.ww2.spaces import IDS, NAMES, SPACE, the
from engine.ww2.state import State


def place_choices(options: tuple[Option, ...], declining: str = "") -> tuple[Choice, ...]:
    """Describe options that each name a space, and the one that names none."""
    return tuple(
        Choice(option, NAMES[SPACE[space_id]], place=space_id)
        if (space_id := subject(option))
        else Choice(option, declining)
        for option in options
    )


def lift_choices(state: State, country: Country, options: tuple[Option, ...]) -> tuple[Choice, ...]:
    """Giving up one's home is probably a slip."""
    home, whose = state.board.home(country), "your" if country.controller is country else "its"
    warning = f"that would leave {whose} home, {the(home)}, without {whose} army"
    return tuple(
        replace(choice, warning=warning) if choice.place == IDS[home] else choice
        for choice in place_choices(options, "Lift none")
    )
