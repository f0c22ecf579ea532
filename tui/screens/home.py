"""The home screen."""

from dataclasses import replace
from functools import partial

from engine.scenarios import HUMAN, SCENARIOS, USUAL_BOT
from engine.table import Table
from saves.store import latest_unfinished, new_game
from tui import manual
from tui.drawing.grid import Box
from tui.drawing.text import Row, wrap
from tui.page import Key, Page, Shell, key
from tui.screens.help import key_rows
from tui.screens.menu import MenuPage
from tui.screens.reader import ReaderPage, rule_tabs
from tui.screens.saved_games import SavedGamesPage, describe, resume
from tui.widgets.logo import draw_logo
from tui.widgets.menu import Item, Menu, stepped
from tui.widgets.notices import draw_warning

_PRACTICE = SCENARIOS["prelude"]
_WIDEST = 110
_PITCH = "Steer the 1930s one card at a time, in five minutes."


class HomePage(Page):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._latest = latest_unfinished()
        self._menu = Menu(self._items)

    def shown(self) -> None:
        self._latest = latest_unfinished()

    def _seat(self) -> str:
        game = _PRACTICE.game
        return game.seat_lookup.get(self.shell.settings.practice_seat) or game.seats[0]

    def _level(self) -> str:
        level = self.shell.settings.practice_bots
        return level if level in _PRACTICE.levels else USUAL_BOT

    def _practise(self) -> None:
        holders = {"all": self._level(), self._seat(): HUMAN}
        self.shell.play(new_game(Table.new(_PRACTICE.name, holders)))

    def _change_seat(self, step: int) -> None:
        seat = stepped(_PRACTICE.game.seats, self._seat(), step)
        self.shell.change_settings(replace(self.shell.settings, practice_seat=seat))

    def _change_level(self) -> None:
        level = stepped(_PRACTICE.levels, self._level(), 1)
        self.shell.change_settings(replace(self.shell.settings, practice_bots=level))

    def _rules(self) -> None:
        tabs = [*rule_tabs(manual.pages()), ("Keys", key_rows)]
        self.shell.open_page(ReaderPage(self.shell, tabs, closing_key="?"))

    def _items(self) -> list[Item]:
        shell, latest = self.shell, self._latest

        def about(text: str) -> Row:
            return [(text, "dim")]

        items = [
            Item("Prelude practice", about("a quick round against bots"), self._practise),
            Item("New game", about("alone or with friends"), shell.open_new_game),
            Item(
                "Saved games",
                about("resume, rename or delete"),
                lambda: shell.open_page(SavedGamesPage(shell)),
            ),
            Item("Rules", about("numbered, in our own words"), self._rules),
        ]
        if latest:
            items.insert(
                1, Item("Continue", about(describe(latest)), partial(resume, shell, latest))
            )
        return items

    def draw(self, box: Box) -> None:
        roomy = box.height >= 34
        rows = 11 if roomy else 7
        top, bottom = box.split_top(box.height - rows - roomy)
        draw_logo(top)
        draw_warning(top, self.shell.warning)
        panes = bottom.part(max(0, (box.width - _WIDEST) // 2), 0, _WIDEST, rows)
        left, right = panes.split_left(panes.width - (40 if panes.width > 100 else 26))
        left.frame("Play")
        self._menu.draw(left.inset(1, 1), spacing=2 if roomy else 1)
        self._draw_set_up(right.frame("Practice"))

    def _draw_set_up(self, box: Box) -> None:
        seat = self._seat()
        pitch = wrap([(_PITCH, "text")], box.width) if box.height > 6 else [[("You are", "dim")]]
        box.write_rows(pitch)
        y, name = len(pitch) + (box.height > 6), _PRACTICE.game.seat_names[seat]
        lead = [("You are  ", "dim")] * (box.height > 6)
        box.write(0, y, [*lead, ("◄ ", "lit"), (f" {name} ", f"bold ink on {seat}"), (" ►", "lit")])
        box.row(y).on_click(partial(self._change_seat, 1))
        box.write(0, y + 2, [("Bots     ", "dim"), (self._level(), "bold text")])
        box.row(y + 2).on_click(self._change_level)

    def keys(self) -> list[Key]:
        return [
            key("tab", self._change_level),
            *self._menu.keys("start"),
            Key(
                ("left", "right"),
                lambda name: self._change_seat(1 if name == "right" else -1),
                "←→",
                "country",
            ),
            key("tab", self._change_level, "bots"),
            key("?", self._rules, "help"),
            key(
                "q",
                lambda: self.shell.open_page(MenuPage(self.shell, at_home=True)),
                "settings, quit",
            ),
        ]
