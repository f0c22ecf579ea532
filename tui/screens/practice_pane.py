"""The pane that sets up the practice round that a menu has selected."""

from dataclasses import replace
from functools import partial

from textual import events
from textual.content import Content
from textual.widgets import Static

from engine.scenarios import Scenario
from tui.drawing.grid import Action
from tui.drawing.text import Row, chip, wrap
from tui.play.boxes import Chooser
from tui.play.keys import Key, key, stepping
from tui.play.practice import (
    ROUNDS,
    TOTAL_WAR,
    practice_level,
    practice_seat,
    with_practice_seat,
)
from tui.screens.app import PlayerApp
from tui.screens.boxes import BoxDialog
from tui.widgets.menu import stepped
from tui.widgets.text import content, titled

_PITCHES = {
    "ww2": "Steer the 1930s one card at a time, in five minutes.",
    "maria": "The Emperor is dead. Play cards, bid and march until war comes.",
}


class PracticePane(Static):
    app: PlayerApp

    def __init__(self) -> None:
        super().__init__(classes="frame")
        titled(self, "Practice", "e: a deal's code")
        self._round = ROUNDS[0]
        self._showing: object = None
        self._clicks: dict[int, Action] = {}  # By line.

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

    def show_round(self, scenario: Scenario) -> None:
        self._round = scenario
        if (showing := (self._round.name, self.app.settings)) != self._showing:
            self._showing = showing
            self.refresh()

    def render(self) -> Content:
        return Content("\n").join(map(content, self.rows(*self.size)))

    def rows(self, columns: int, lines: int) -> list[Row]:
        roomy = lines > 6 and columns > 30
        rows: list[Row] = []
        if roomy:
            rows = [*wrap([(_PITCHES[self._round.family], "text")], columns), [], []][:3]
        self._clicks = {}
        for row, action in self._entries(wide=columns > 30):
            self._clicks[len(rows)] = action
            rows.append(row)
        return rows

    def _entries(self, *, wide: bool) -> list[tuple[Row, Action]]:
        scenario, settings = self._round, self.app.settings
        seat = practice_seat(scenario, settings)
        country = [("◄ ", "lit"), chip(scenario.game.seat_names[seat], seat), (" ►", "lit")]
        entries: list[tuple[Row, Action]] = [
            ([("You are    " if wide else "", "dim"), *country], partial(self._change_seat, 1)),
            (_entry("Bots", practice_level(scenario, settings)), self._change_level),
        ]
        if TOTAL_WAR in scenario.options:
            answer = _entry("Total War", "yes" if settings.practice_total_war else "no")
            entries.append(([*answer, ("  (t)", "dim")], self._toggle_total_war))
        box = _entry(f"Box ({self.app.key_for('b')})", Chooser(scenario, settings).title)
        return [*entries, (box, self._choose_box)]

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
    return [(f"{label:<10} ", "dim"), (value, "bold text")]
