"""The practice rounds at the head of a menu, and the pane that sets up the selected one."""

from dataclasses import replace
from functools import partial

from engine.core.words import signed
from engine.scenarios import Scenario
from saves.store import new_game
from tui.drawing.grid import Action, Box
from tui.drawing.text import Row, joined, wrap
from tui.page import Shell
from tui.play.keys import Key, key
from tui.play.practice import (
    ROUNDS,
    TOTAL_WAR,
    practice_level,
    practice_seat,
    practice_table,
    with_practice_seat,
)
from tui.widgets.menu import Item, Menu, stepped

_PITCHES = {
    "ww2": "Steer the 1930s one card at a time, in five minutes.",
    "maria": "The Emperor is dead. Play cards, bid and march until war comes.",
}
_ABOUT = {"ww2": "a quick round of WW2", "maria": "a quick round of Maria"}


class PracticePane:
    def __init__(self, shell: Shell, menu: Menu) -> None:
        self._shell, self._menu = shell, menu
        self._rounds = shell.rounds()

    @property
    def _round(self) -> Scenario:
        return ROUNDS[self._menu.selected if self._menu.selected < len(ROUNDS) else 0]

    def items(self) -> list[Item]:
        return [
            Item(each.title, [(_ABOUT[each.family], "dim")], partial(self._practise, each))
            for each in ROUNDS
        ]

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

    def _toggle_total_war(self) -> None:
        settings = self._shell.settings
        wanted = not settings.practice_total_war
        self._shell.change_settings(replace(settings, practice_total_war=wanted))

    def draw(self, outer: Box) -> None:
        scenario, settings = self._round, self._shell.settings
        box, seat = outer.frame("Practice"), practice_seat(scenario, settings)
        roomy = box.height > 8
        box.write_rows(wrap([(_PITCHES[scenario.family], "text")], box.width) if roomy else [])
        y, name = 3 * roomy, scenario.game.seat_names[seat]
        chip: Row = [("◄ ", "lit"), (f" {name} ", f"bold ink on {seat}"), (" ►", "lit")]
        if not roomy:
            box.write(0, 0, [("You are", "dim")])
        rows: list[tuple[Row, Action]] = [
            ([("You are    ", "dim")] * roomy + chip, partial(self._change_seat, 1)),
            (_entry("Bots", practice_level(scenario, settings)), self._change_level),
        ]
        if TOTAL_WAR in scenario.options:
            answer = "yes" if settings.practice_total_war else "no"
            rows.append(([*_entry("Total War", answer), ("  (t)", "dim")], self._toggle_total_war))
        y = y if roomy else 1
        for row, action in rows:
            box.write(0, y, row)
            box.row(y).on_click(action)
            y += 1 + roomy
        self._draw_rounds(box.part(0, box.height - 1 - roomy), roomy=roomy)

    def _draw_rounds(self, box: Box, *, roomy: bool) -> None:
        """By how much each changed the chance of winning the war."""
        own = [each for each in self._rounds if each.scenario == self._round.name]
        gains = [each.after - each.before for each in own[-((box.width - 7 * (not roomy)) // 4) :]]
        row = joined(
            (
                [(signed(gain), "bold good" if gain > 0 else "bold bad" if gain else "dim")]
                for gain in gains
            ),
            " ",
        )
        if row and roomy:
            box.write_rows([[("Chance gained in recent rounds", "dim")], row])
        elif row:
            box.write(0, 0, [("Lately ", "dim"), *row])

    def keys(self) -> list[Key]:
        def step(name: str) -> None:
            self._change_seat(1 if name == "right" else -1)

        return [
            Key(("left", "right"), step, "←→", "country"),
            key("tab", self._change_level, "bots"),
            *[key("t", self._toggle_total_war, "Total War")] * (TOTAL_WAR in self._round.options),
        ]


def _entry(label: str, value: str) -> Row:
    return [(f"{label:<11}", "dim"), (value, "bold text")]
