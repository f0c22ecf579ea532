"""Who plays: a level with an effort, perhaps of a released commit, or an importable bot."""

from dataclasses import dataclass
from functools import partial
from importlib import import_module
from math import inf
from typing import Self

from engine.bots import Bot
from engine.core.words import listed
from engine.scenarios import HARD, Scenario
from tools.arena import ArenaError

_RIVALS = "rush", "never-attack", "seller", "loner"
FORMS = f"LEVEL, hard@EFFORT, COMMIT:LEVEL[@EFFORT], MODULE:NAME[@EFFORT], {listed(_RIVALS, 'or')}"


@dataclass(frozen=True)
class Player:
    name: str  # A level, a rival, or a name in the module.
    effort: float | None = None
    commit: str = ""
    module: str = ""

    @classmethod
    def parse(cls, text: str) -> Self:
        rest, has_effort, number = text.partition("@")
        source, _, name = rest.rpartition(":")
        effort = _effort(text, number) if has_effort else None
        if name not in Scenario.levels and rest not in _RIVALS:
            if not source:
                levels = ", ".join(Scenario.levels)
                raise ArenaError(f"{text}: a player is {FORMS}. The levels are {levels}.")
            return cls(name, effort, module=source)
        if has_effort and name != HARD:
            raise ArenaError(f"{text}: only {HARD} and an imported bot take an effort")
        return cls(name, effort, commit=source)

    def bot(self, scenario: Scenario) -> Bot:
        """For a player of this checkout. An imported one is passed `effort=` if it has one."""
        if not self.module and self.name in _RIVALS:
            rivals = import_module(f"tools.arena.rivals.{scenario.family}")
            if not (rival := getattr(rivals, self.name.replace("-", "_"), None)):
                raise ArenaError(f"{self.name} does not play {scenario.name}")
            return rival
        if not self.module:
            return scenario.bot(self.name, self.effort or 1.0)
        try:
            bot = getattr(import_module(self.module), self.name)
        except (ImportError, AttributeError) as error:
            cause = f"{self.name!r} is no level, and importing it failed: {error}"
            raise ArenaError(f"{self.module}:{self.name}: {cause}") from None
        return bot if self.effort is None else partial(bot, effort=self.effort)


def _effort(text: str, number: str) -> float:
    try:
        if 0 < float(number) < inf:
            return float(number)
    except ValueError:
        pass
    raise ArenaError(f"{text}: an effort is a number above 0, as in hard@0.1")
