"""Choosing a box and house rules in plain text."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from engine.core.box import HouseRule
from engine.core.contract import Game
from engine.core.names import pick
from engine.core.words import capital, listed
from engine.scenarios import FAMILIES, Scenario, find_family
from saves.settings import Settings
from tui.plain.question import Command, Entry, Question
from tui.plain.talk import Talk
from tui.play.boxes import NONE, Chooser, changes, spelt


def box_line(game: Game[Any, Any]) -> str:
    return f"The box is {game.box.title}. Type box to hear what it changes." if game.box else ""


def telling_box(game: Game[Any, Any]) -> Command:
    def tell(rest: str) -> Iterator[str]:
        yield f"The box is {game.box.title}." if game.box else "This game has no box."
        yield from changes(game)

    return Command(("box",), "what this game's box and house rules change", tell)


class BoxQuestions:
    def __init__(self, talk: Talk) -> None:
        self._talk = talk

    def command(self) -> Command:
        return Command(("box",), "choose a box or house rules for new games", self._ask_game)

    def _ask_game(self, name: str) -> None:
        if name:
            self._ask(find_family(name))
            return
        entries = [
            Entry(each.title, partial(self._ask, each), (each.name,)) for each in FAMILIES.values()
        ]
        self._talk.ask(Question("For which game?", entries, "Or type back"))

    def _ask(self, scenario: Scenario) -> None:
        talk, chooser = self._talk, Chooser(scenario, self._talk.shell.settings)
        entries = [
            Entry("Done", lambda: None, ("done",)),
            Entry("Hear what it changes", self._then(chooser, lambda: chooser.settings), ("hear",)),
            Entry("Choose a box", partial(self._ask_file, chooser), ("choose",)),
            Entry("Change a house rule", partial(self._ask_rule, chooser), ("rule", "rules")),
            Entry("Reset to the usual game", self._then(chooser, chooser.cleared), ("reset",)),
        ]
        talk.ask(Question(f"Your box for {scenario.title}: {chooser.title}.", entries))

    def _then(self, chooser: Chooser, changed: Callable[[], Settings]) -> Callable[[], None]:
        def keep() -> None:
            self._talk.shell.keep_setting(settings := changed(), "boxes")
            self._talk.say(*Chooser(chooser.scenario, settings).report())
            self._ask(chooser.scenario)

        return keep

    def _ask_file(self, chooser: Chooser) -> None:
        entries = [
            Entry(name or NONE, self._then(chooser, partial(chooser.with_file, name)), (name,))
            for name in ("", *chooser.files())
        ]
        self._talk.ask(Question("Which of the installed boxes?", entries, "Or type back"))

    def _ask_rule(self, chooser: Chooser) -> None:
        entries = [
            Entry(
                f"{capital(rule.words)}: {spelt(value)}",
                partial(self._ask_value, chooser, rule),
                (rule.id, rule.rule),
            )
            for rule, value in chooser.rulings().items()
        ]
        self._talk.ask(Question("Which rule?", entries, "Or type back"))

    def _ask_value(self, chooser: Chooser, rule: HouseRule) -> None:
        """A number that is typed is the value itself, so the values are not a numbered list."""
        values = {spelt(each): each for each in rule.allowed}

        def take(line: str) -> None:
            value = values[pick("value", line, values) if line not in values else line]
            self._then(chooser, partial(chooser.with_ruling, rule, value))()

        choices = rule.choices if isinstance(rule.allowed, range) else listed(values, "or")
        self._talk.ask(Question(f"{capital(rule.words)}? Type {choices}.", written=take))
