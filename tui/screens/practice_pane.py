"""The practice rounds at the head of a menu, and the pane that sets up the selected one."""

from dataclasses import replace
from functools import partial

from textual import events
from textual.content import Content
from textual.widgets import Static

from engine.core.words import signed
from engine.scenarios import Scenario
from saves.store import new_game
from tui.drawing.grid import Action
from tui.drawing.text import Row, chip, joined, wrap
from tui.play.boxes import Chooser
from tui.play.keys import Key, key, stepping
from tui.play.practice import (
    ROUNDS,
    TOTAL_WAR,
    practice_level,
    practice_seat,
    practice_table,
    with_practice_seat,
)
from tui.screens.app import PlayerApp
from tui.screens.boxes import BoxDialog, with_chosen_box
from tui.widgets.choices import Menu
from tui.widgets.menu import Item, stepped
from tui.widgets.text import content, titled

_PITCHES = {
    "ww2": "Steer the 1930s one card at a time, in five minutes.",
    "maria": "The Emperor is dead. Play cards, bid and march until war comes.",
}
_SPACED = 13  # Lines.
_ABOUT = {"ww2": "a quick round of WW2", "maria": "a quick round of Maria"}


class PracticePane(Static):
    """Its screen puts `items()` first in the menu, adds `keys()` and calls `update_round()`."""

    app: PlayerApp

    def __init__(self, menu: Menu) -> None:
        super().__init__(classes="frame")
        titled(self, "Practice")
        self._menu, self._rounds = menu, self.app.progress.rounds
        self._showing: object = None
        self._clicks: dict[int, Action] = {}  # By line.

    @property
    def _round(self) -> Scenario:
        return ROUNDS[self._menu.selected if self._menu.selected < len(ROUNDS) else 0]

    def items(self) -> list[Item]:
        return [
            Item(each.title, [(_ABOUT[each.family], "dim")], partial(self._practise, each))
            for each in ROUNDS
        ]

    def _practise(self, scenario: Scenario) -> None:
        app = self.app
        deal = partial(practice_table, scenario, app.settings)
        with_chosen_box(app, scenario, lambda box: app.play(new_game(deal(box=box))))

    def _choose_box(self) -> None:
        self.app.open(BoxDialog(self._round))

    def _change_seat(self, step: int) -> None:
        scenario, settings = self._round, self.app.settings
        seat = stepped(scenario.game.seats, practice_seat(scenario, settings), step)
        self.app.change_settings(with_practice_seat(scenario, settings, seat))

    def _change_level(self) -> None:
        scenario, settings = self._round, self.app.settings
        level = stepped(scenario.levels, practice_level(scenario, settings), 1)
        self.app.change_settings(replace(settings, practice_bots=level))

    def _toggle_total_war(self) -> None:
        settings = self.app.settings
        wanted = not settings.practice_total_war
        self.app.change_settings(replace(settings, practice_total_war=wanted))

    def update_round(self) -> None:
        if (showing := (self._round.name, self.app.settings)) != self._showing:
            self._showing = showing
            self.refresh()

    def render(self) -> Content:
        return Content("\n").join(map(content, self.rows(*self.size)))

    def rows(self, columns: int, lines: int) -> list[Row]:
        roomy = lines > 8 and columns > 30
        rows: list[Row] = [[("You are", "dim")]]
        if roomy:
            rows = [*wrap([(_PITCHES[self._round.family], "text")], columns), []][:2]
        self._clicks = {}
        for row, action in self._entries(roomy=roomy):
            if roomy and lines >= _SPACED:
                rows.append([])
            self._clicks[len(rows)] = action
            rows.append(row)
        gains = self._gains(columns, roomy=roomy)
        return [*rows, *([] for _ in range(lines - len(rows) - len(gains))), *gains]

    def _entries(self, *, roomy: bool) -> list[tuple[Row, Action]]:
        scenario, settings = self._round, self.app.settings
        seat = practice_seat(scenario, settings)
        country = [("◄ ", "lit"), chip(scenario.game.seat_names[seat], seat), (" ►", "lit")]
        entries: list[tuple[Row, Action]] = [
            ([("You are    " if roomy else "", "dim"), *country], partial(self._change_seat, 1)),
            (_entry("Bots", practice_level(scenario, settings)), self._change_level),
        ]
        if TOTAL_WAR in scenario.options:
            answer = _entry("Total War", "yes" if settings.practice_total_war else "no")
            entries.append(([*answer, ("  (t)", "dim")], self._toggle_total_war))
        box = _entry("Box (b)", Chooser(scenario, settings).title)
        return [*entries, (box, self._choose_box)]

    def _gains(self, columns: int, *, roomy: bool) -> list[Row]:
        """By how much each recent round changed the chance of winning the war."""
        chooser = Chooser(self._round, self.app.settings)
        like = self._round.name, None if chooser.mistakes() else chooser.box().digest
        own = [each for each in self._rounds if (each.scenario, each.box) == like]
        room = columns if roomy else columns - len("Lately ")
        chances = ((each.before, each.after) for each in own[-(room // 4) :])
        gains = [new - old for old, new in chances if old is not None and new is not None]
        row = joined(
            (
                [(signed(gain), "bold good" if gain > 0 else "bold bad" if gain else "dim")]
                for gain in gains
            ),
            " ",
        )
        if not row:
            return []
        if roomy:
            return [[("Chance gained in recent rounds", "dim")], row]
        return [[("Lately ", "dim"), *row]]

    def on_mouse_down(self, event: events.MouseDown) -> None:
        if action := self._clicks.get(event.y - self.gutter.top):
            action()

    def keys(self) -> list[Key]:
        keys = [
            stepping(self._change_seat, ("left", "right"), "←→", "country"),
            key("tab", self._change_level, "bots"),
        ]
        if TOTAL_WAR in self._round.options:
            keys.append(key("t", self._toggle_total_war, "Total War"))
        return [*keys, key("b", self._choose_box, "box")]


def _entry(label: str, value: str) -> Row:
    return [(f"{label:<11}", "dim"), (value, "bold text")]
