"""The box that a player has chosen for each game: one from the folder, and his own house rules."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from engine.core.box import LONGEST_NAME, NO_BOX, Box, HouseRule, Ruling, changed_rulings
from engine.core.contract import Game
from engine.core.errors import BadInputError, complaints
from engine.core.words import counted
from engine.scenarios import Scenario
from saves.boxes import installed_box, installed_for
from saves.settings import BoxChoice, Settings

NONE = "none"


@dataclass(frozen=True)
class Chooser:
    """Each change gives the settings that follow from it."""

    scenario: Scenario
    settings: Settings

    @property
    def choice(self) -> BoxChoice:
        return self.settings.boxes.get(self.scenario.family, BoxChoice())

    def files(self) -> list[str]:
        return installed_for(self.scenario)

    def _file_box(self) -> Box:
        return installed_box(self.choice.file) if self.choice.file else NO_BOX

    def box(self) -> Box:
        """Raises BadInputError: a game never starts without the box that was chosen."""
        box, rules = self._file_box(), self.choice.rules
        if rules:
            more = f" + {counted(len(rules), 'rule')}"
            name = f"{box.title[: LONGEST_NAME - len(more)]}{more}" if box else "House rules"
            box = Box({"game": self.scenario.family, "name": name, "rules": rules}).over(box)
        self.scenario.game_with(box)
        return box

    def mistakes(self) -> tuple[str, ...]:
        try:
            self.box()
        except BadInputError as error:
            return complaints(error)
        return ()

    @property
    def title(self) -> str:
        return "cannot be used" if self.mistakes() else self.box().title or NONE

    def report(self) -> list[str]:
        """What is wrong with it, or else what it changes."""
        return list(self.mistakes()) or changes(self.scenario.game_with(self.box()))

    def _of_the_file(self) -> dict[HouseRule, Ruling]:
        rules = self.scenario.game.house_rules
        try:
            changed = changed_rulings(self._file_box(), rules)
        except BadInputError:
            changed = {}
        return {rule: changed.get(rule, rule.default) for rule in rules}

    def rulings(self) -> dict[HouseRule, Ruling]:
        own = self.choice.rules
        return {rule: own.get(rule.id, value) for rule, value in self._of_the_file().items()}

    def with_file(self, name: str) -> Settings:
        return self._with(replace(self.choice, file=name))

    def with_ruling(self, rule: HouseRule, value: Ruling) -> Settings:
        rules = {**self.choice.rules, rule.id: value}
        if value == self._of_the_file()[rule]:
            del rules[rule.id]
        return self._with(replace(self.choice, rules=rules))

    def cleared(self) -> Settings:
        return self._with(BoxChoice())

    def _with(self, choice: BoxChoice) -> Settings:
        boxes: Mapping[str, BoxChoice] = {**self.settings.boxes, self.scenario.family: choice}
        return replace(self.settings, boxes={k: v for k, v in boxes.items() if v != BoxChoice()})


def changes(game: Game[Any, Any]) -> list[str]:
    return game.box_changes() or ["Nothing differs from the usual game."]


def spelt(value: Ruling) -> str:
    return ("yes" if value else "no") if isinstance(value, bool) else str(value)
