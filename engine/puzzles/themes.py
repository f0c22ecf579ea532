"""What a decision is about, judged from what its best answer does that its rivals do not."""

from __future__ import annotations

from collections.abc import Sequence
from enum import StrEnum, auto
from importlib import import_module

from engine.core.contract import Option
from engine.scenarios import find_scenario
from engine.study import Study

_JUDGED = ("ww2",)  # The games with a module here.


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


def theme_of(study: Study, best: Sequence[Option], *rivals: Sequence[Option]) -> Theme:
    """For a mistake, the rival is what was played. It takes a few milliseconds."""
    scenario = find_scenario(study.scenario)
    if scenario.family not in _JUDGED:
        return Theme.OTHER
    game = scenario.game_with(study.box, study.options)
    judge = import_module(f"engine.puzzles.{scenario.family}").theme
    theme: Theme = judge(game, study.state, study.seat, tuple(best), [*map(tuple, rivals)])
    return theme
