"""The end of the game: who won and why, fortresses and troops by turn, and each stage again."""

from __future__ import annotations

from dataclasses import replace
from functools import partial

from textual.widget import Widget

from engine.core.words import counted
from engine.maria.stages import Stage
from engine.maria.victory import Victory
from engine.maria.view import View
from saves.store import OpenGame
from tui.drawing.grid import Box
from tui.drawing.text import Row, chip, first_that_fits
from tui.games.maria.map import MapScene, Viewport, draw_map
from tui.games.maria.names import LETTERS, NAMES, power_span
from tui.games.maria.top import stage_name
from tui.screens.last import LastScreen
from tui.widgets.presenter import Presenter

_LABEL = 4


class MariaEndingScreen(LastScreen[View]):
    def __init__(self, game: OpenGame, presenter: Presenter[View]) -> None:
        super().__init__(game, presenter)
        self._viewport = Viewport("theatre")
        if self.table.resigned and self.view.stage != Stage.WINTER.value:
            self.view = self._with_present_turn(self.view)
        for turn in self.turns:  # A Tactical Card has no text worth quoting.
            turn.lines[:] = [replace(line, card=None) for line in turn.lines]

    def _markers_now(self, power: str) -> int:
        return self.view.targets[power].markers

    def _with_present_turn(self, view: View) -> View:
        """For the charts. A turn is tallied only at its end, which is before the winter."""
        markers, troops = view.markers_by_turn.items(), view.troops_by_turn.items()
        return replace(
            view,
            markers_by_turn={power: (*past, self._markers_now(power)) for power, past in markers},
            troops_by_turn={power: (*past, view.powers[power].troops) for power, past in troops},
        )

    def headline(self) -> Row:
        result = self.table.result
        assert isinstance(result, Victory)
        reasons = result.reason, *result.briefs
        rows = ([self.verdict(), (f" {each}.", "bold text")] for each in reasons)
        return first_that_fits(self.app.size.width, *rows)

    def beside_chart(self) -> Widget:
        return self.picture(self._draw_troops)

    def draw_map(self, box: Box, view: View, changed: frozenset[str]) -> None:
        held = [city for city, each in view.fortresses.items() if each.marker]
        follow = [line.place for line in self.turns[self.turn].lines if line.place] or held
        draw_map(box, MapScene(view, changed=changed, keep_in_view=tuple(follow)), self._viewport)

    def _columns(self, box: Box, widest: int) -> list[Box]:
        """One for each turn, with its number at the foot."""
        count = len(self.view.troops_by_turn["austria"])
        first = self.view.turn - count + 1
        step = max(1, min(widest, (box.width - _LABEL) // count))
        shown = 0 if self.at_the_end else self.turns[self.turn].view.turn
        columns = [box.part(_LABEL + place * step, 0, step) for place in range(count)]
        for number, column in enumerate(columns, first):
            style = "bold ink on lit" if number == shown else "dim"
            column.write(0, box.height - 1, [(f"{number:>2}", style)])
            column.on_click(partial(self.show_first, lambda view: view.turn, number))
        return columns

    def draw_chart(self, box: Box) -> None:
        view = self.view
        fills = dict(zip(view.targets, "█▒", strict=True))
        key = [span for power in fills for span in ((f" {fills[power]}", power), power_span(power))]
        inside = box.frame("Fortresses by turn", key)
        rows = inside.height - 1
        most = max(max(each.needed, each.markers) for each in view.targets.values())

        def height(count: int) -> int:
            """The lowest counts share a row, so that a bar meets its line only if it has won."""
            return max(min(count, 1), count - max(0, most - rows))

        for count in range(1, most + 1):
            shared = most > rows and height(count) == 1
            inside.write(0, rows - height(count), [("1+" if shared else f"{count:>2}", "dim")])
        goals = [(f" {NAMES[p]} wins at {each.needed} ", p) for p, each in view.targets.items()]
        box.caption(box.height - 1, goals)
        for power, target in view.targets.items():
            y = rows - height(target.needed)
            inside.write(0, y, [(f"{target.needed:>2} " + "╌" * (inside.width - 3), power)])
        for place, column in enumerate(self._columns(inside, 10)):
            bar = max(1, (column.width - 1) // 2)
            for side, (power, fill) in enumerate(fills.items()):
                for y in range(rows - height(view.markers_by_turn[power][place]), rows):
                    column.write(side * bar, y, [(fill * bar, power)])

    def _draw_troops(self, box: Box) -> None:
        inside = box.frame("Troops by turn")
        gap = 2 if inside.height > 2 * len(self.view.powers) else 1
        inside = inside.part(0, 0, None, gap * len(self.view.powers) + 1)
        columns = self._columns(inside, 5)
        for y, (power, troops) in enumerate(self.view.troops_by_turn.items()):
            inside.write(0, gap * y, [chip(LETTERS[power], power)])
            for column, count, before in zip(columns, troops, (troops[0], *troops), strict=False):
                style = "bad" if count < before else "good" if count > before else "text"
                column.write(0, gap * y, [(f"{count:>2}", style)])

    def turn_title(self) -> str:
        view = self.turns[self.turn].view
        if self.at_the_end:
            return "At the end"
        return f"Turn {view.turn}, {stage_name(view)}"

    def summary(self) -> list[Row]:
        view = self.view
        rows: list[Row] = [
            [power_span(power), (f": {each.markers} of {each.needed} fortresses.", "text")]
            for power, each in view.targets.items()
        ]
        troops = counted(view.powers["austria"].troops, "troop")
        result = self.table.result
        reason: Row = [(f"{result.reason}.", "bold text")] if result else []
        return [
            reason,
            *rows,
            [power_span("austria"), (f": {troops} left in turn {view.turn}.", "text")],
        ]
