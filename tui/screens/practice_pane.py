"""The practice rounds at the head of a menu, and the pane that sets up the selected one."""

from dataclasses import replace
from functools import partial

from engine.scenarios import Scenario
from saves.store import new_game
from tui.drawing.grid import Box
from tui.drawing.text import wrap
from tui.page import Key, Shell, key
from tui.practice import ROUNDS, practice_level, practice_seat, practice_table, with_practice_seat
from tui.widgets.menu import Item, Menu, stepped

_PITCH = "Steer the 1930s one card at a time, in five minutes."


class PracticePane:
    def __init__(self, shell: Shell, menu: Menu) -> None:
        self._shell, self._menu = shell, menu

    @property
    def _round(self) -> Scenario:
        return ROUNDS[self._menu.selected if self._menu.selected < len(ROUNDS) else 0]

    def items(self) -> list[Item]:
        about = [("a quick round against bots", "dim")]
        return [Item(each.title, about, partial(self._practise, each)) for each in ROUNDS]

    def _practise(self, scenario: Scenario) -> None:
        self._shell.play(new_game(practice_table(scenario, self._shell.settings)))

    def _change_seat(self, step: int) -> None:
        scenario, settings = self._round, self._shell.settings
        seat = stepped(scenario.game.seats, practice_seat(scenario, settings), step)
        self._shell.change_settings(with_practice_seat(scenario, settings, seat))

    def _change_level(self) -> None:
        scenario, settings = self._round, self._shell.settings
        level = stepped(scenario.levels, practice_level(scenario, settings), 1)
        self._shell.change_settings(replace(settings, practice_bots=level))

    def draw(self, outer: Box) -> None:
        scenario, settings = self._round, self._shell.settings
        box, seat = outer.frame("Practice"), practice_seat(scenario, settings)
        pitch = wrap([(_PITCH, "text")], box.width) if box.height > 6 else [[("You are", "dim")]]
        box.write_rows(pitch)
        y, name = len(pitch) + (box.height > 6), scenario.game.seat_names[seat]
        lead = [("You are  ", "dim")] * (box.height > 6)
        box.write(0, y, [*lead, ("◄ ", "lit"), (f" {name} ", f"bold ink on {seat}"), (" ►", "lit")])
        box.row(y).on_click(partial(self._change_seat, 1))
        box.write(
            0, y + 2, [("Bots     ", "dim"), (practice_level(scenario, settings), "bold text")]
        )
        box.row(y + 2).on_click(self._change_level)

    def keys(self) -> list[Key]:
        def step(name: str) -> None:
            self._change_seat(1 if name == "right" else -1)

        return [
            Key(("left", "right"), step, "←→", "country"),
            key("tab", self._change_level, "bots"),
        ]
