"""What a decision is about, judged from what its best answer does that its rivals do not."""

from __future__ import annotations

from collections.abc import Sequence
from enum import StrEnum, auto
from importlib import import_module
from types import ModuleType

from engine.core.contract import Option
from engine.scenarios import find_scenario
from engine.study import Study

FAMILIES = ("ww2",)  # The games that have puzzles.


class Theme(StrEnum):
    TENSION = auto()
    DIGGING = auto()
    ARMAMENTS = auto()
    SUPPLY = auto()
    HOME = auto()
    COMBINATION = auto()
    GROUND = auto()
    OTHER = auto()

    @property
    def label(self) -> str:
        """As in a sentence."""
        return _LABELS.get(self, self.value)


_LABELS = {
    Theme.ARMAMENTS: "Armaments",
    Theme.SUPPLY: "cutting supply",
    Theme.HOME: "saving a home",
    Theme.COMBINATION: "combinations",
    Theme.GROUND: "gaining ground",
    Theme.OTHER: "other choices",
}


def module_for(scenario: str) -> ModuleType | None:
    """A game that has puzzles has a module here, with `theme` and `as_seen`."""
    family = find_scenario(scenario).family
    return import_module(f"engine.puzzles.{family}") if family in FAMILIES else None


def theme_of(study: Study, best: Sequence[Option], *rivals: Sequence[Option]) -> Theme:
    """For a mistake, the rival is what was played. It takes a few milliseconds."""
    if not (own := module_for(study.scenario)):
        return Theme.OTHER
    game = find_scenario(study.scenario).game_with(study.box, study.options)
    theme: Theme = own.theme(game, study.state, study.seat, tuple(best), [*map(tuple, rivals)])
    return theme
