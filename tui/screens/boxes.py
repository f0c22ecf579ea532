"""Choosing a box and ticking house rules, and reading what a box changes."""

from collections.abc import Callable, Sequence
from functools import partial

from engine.core.box import Box, HouseRule, Ruling
from engine.core.words import capital
from engine.scenarios import Scenario
from tui.drawing.text import Row
from tui.play.boxes import NONE, Chooser, spelt
from tui.play.keys import BACK, Key, key
from tui.screens.app import PlayerApp
from tui.screens.dialogs import OneMenu
from tui.screens.reader import ReaderDialog
from tui.widgets import manual
from tui.widgets.menu import Item, stepped

_CHANGES = "all that this changes; * marks a house rule", "dim"
_USUAL = "back to the usual game", "dim"


def show_box(app: PlayerApp, title: str, sentences: Sequence[str]) -> None:
    app.open(ReaderDialog([("Box", partial(manual.box_rows, title, sentences))]))


def with_chosen_box(app: PlayerApp, scenario: Scenario, start: Callable[[Box], object]) -> None:
    chooser = Chooser(scenario, app.settings)
    if mistakes := chooser.mistakes():
        show_box(app, "Your box cannot be used. Correct it, or choose another.", mistakes)
    else:
        start(chooser.box())


class BoxDialog(OneMenu):
    def __init__(self, scenario: Scenario) -> None:
        super().__init__("Box and house rules", "for new games and practice", digits=False)
        self._scenario, self._files = scenario, Chooser(scenario, self.app.settings).files()
        self._menu.update_items()

    @property
    def _chooser(self) -> Chooser:
        return Chooser(self._scenario, self.app.settings)

    def _change_file(self, step: int) -> None:
        chooser = self._chooser
        following = stepped(["", *self._files], chooser.choice.file, step)
        self.app.change_settings(chooser.with_file(following))

    def _change_rule(self, rule: HouseRule, value: Ruling, step: int) -> None:
        self.app.change_settings(
            self._chooser.with_ruling(rule, stepped(rule.allowed, value, step))
        )

    def _rule_item(self, rule: HouseRule, value: Ruling) -> Item:
        change = partial(self._change_rule, rule, value)
        words: Row = [(capital(rule.words), "text"), (f" {rule.rule}", "dim")]
        mark = "" if value == rule.default else "*"
        return Item(f"{spelt(value)}{mark}", words, partial(change, 1), change)

    def _items(self) -> list[Item]:
        app, chooser = self.app, self._chooser
        file = Item("Box", [(chooser.choice.file or NONE, "text")], change=self._change_file)
        if not (self._files or chooser.choice.file):
            file = Item("Box", [("none is installed for this game", "dim")])
        read = ("what is wrong with it", "bold warn") if chooser.mistakes() else _CHANGES
        return [
            file,
            Item("Read", [read], lambda: show_box(app, capital(chooser.title), chooser.report())),
            Item("Reset", [_USUAL], lambda: app.change_settings(chooser.cleared())),
            *(self._rule_item(*each) for each in chooser.rulings().items()),
        ]

    def keys(self) -> list[Key]:
        tick = key("space", lambda: self._menu.activate(self._menu.selected))
        return [key((*BACK, "q", "b"), self.close, "done"), *self._menu.keys(), tick]
