"""What a decision is about, judged from what its best answer does that its rivals do not."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import StrEnum, auto
from importlib import import_module
from types import ModuleType
from typing import NamedTuple

from engine.core.contract import Option
from engine.review import Finding
from engine.scenarios import find_scenario
from engine.study import Study

FAMILIES = ("ww2", "maria")  # The games that have puzzles.


class Theme(StrEnum):
    TENSION = auto()
    DIGGING = auto()
    ARMAMENTS = auto()
    SUPPLY = auto()
    HOME = auto()
    COMBINATION = auto()
    GROUND = auto()
    DUEL = auto()
    TRAINS = auto()
    PROTECTION = auto()
    BID = auto()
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
    Theme.DUEL: "the duel",
    Theme.TRAINS: "trains and supply",
    Theme.BID: "the bid",
    Theme.OTHER: "other choices",
}


class Moral(NamedTuple):
    theme: Theme
    text: str = ""  # How the theme shows in this decision, where a reason might not say it.


def module_for(scenario: str) -> ModuleType:
    """Each game has a module here, with `moral`, `ANALYST` and `OBSCURE`."""
    return import_module(f"engine.puzzles.{find_scenario(scenario).family}")


def moral_of(study: Study, best: Sequence[Option], *rivals: Sequence[Option]) -> Moral:
    """For a mistake, the rival is what was played. It takes a few milliseconds."""
    own = module_for(study.scenario)
    game = find_scenario(study.scenario).game_with(study.box, study.options)
    moral: Moral = own.moral(game, study.state, study.seat, tuple(best), [*map(tuple, rivals)])
    return moral


@dataclass(frozen=True, slots=True)
class Losses:
    """Points of chance that mistakes cost, by theme. It can be sent to another process."""

    mistakes: tuple[tuple[Study, Sequence[Option], Sequence[Option], float], ...]

    @classmethod
    def of(cls, findings: Iterable[Finding]) -> Losses:
        return cls(tuple((it.decision.study, it.best.run, it.run, it.cost) for it in findings))

    def think(self) -> dict[str, float]:
        losses: defaultdict[str, float] = defaultdict(float)
        for study, best, played, cost in self.mistakes:
            losses[moral_of(study, best, played).theme.value] += 100 * cost
        return {theme: round(points, 1) for theme, points in losses.items()}
