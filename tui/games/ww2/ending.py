"""The end of the war: who won and why, the score by round, and the turning points."""

from __future__ import annotations

from functools import partial

from textual.widget import Widget

from engine.core.words import counted
from engine.ww2.queries import axis_lead, team_income
from engine.ww2.turn import ROUNDS, WINNING_LEAD
from engine.ww2.view import View
from tui.drawing.grid import Box
from tui.drawing.text import Row
from tui.games.ww2.names import TEAM_NAMES
from tui.games.ww2.world_map import WorldScene, draw_map
from tui.screens.last import LastScreen
from tui.widgets.choices import Choices
from tui.widgets.coaching import point_entry
from tui.widgets.text import titled


class WarEndingScreen(LastScreen[View]):
    lists_turning_points = True

    def headline(self) -> Row:
        result = self.table.result
        assert result
        return [self.verdict(), (f" {result.reason}.", "bold text")]

    def draw_chart(self, box: Box) -> None:
        view = self.view
        score = [
            (f"Axis {view.score['axis']}", "bold axis"),
            (" : ", "dim"),
            (f"{view.score['allies']} Allies", "bold allies"),
        ]
        inside = box.frame("Lead by round", score)
        leads = [axis - allies for axis, allies in view.scores_by_round]
        if self.table.resigned:  # The round that was under way.
            leads.append(axis_lead(view))
        top, bottom = max(0, *leads), min(0, *leads)
        rows = inside.height - 1
        unit = max(1, -(-(top - bottom) // (rows - 1)))
        zero = -(-top // unit)  # The rows above this one are the Axis's.
        zero = zero if bottom else rows
        if zero < rows:
            inside.write(0, zero, [("0 " + "·" * (inside.width - 2), "dim")])
        if top:
            inside.write(0, 0, [(f"Axis +{top}", "axis")])
        if bottom:
            inside.write(0, rows - 1, [(f"Allies +{-bottom}", "allies")])
        step = max(1, min(6, (inside.width - 2) // len(leads)))
        start = max(0, min(11, inside.width - step * len(leads)))
        shown = 0 if self.at_the_end else self.turns[self.turn].view.round
        for number, lead in enumerate(leads, view.round - len(leads) + 1):
            column = inside.part(start + (number - view.round + len(leads) - 1) * step, 0, step)
            height, bar = -(-abs(lead) // unit), ("▇" if lead > 0 else "▒") * max(1, step - 1)
            for y in (
                range(zero - height, zero) if lead > 0 else range(zero, min(rows, zero + height))
            ):
                column.write(0, y, [(bar, "axis" if lead > 0 else "allies")])
            label = str(number if step > 2 else number % 10) if number else "P"
            column.write(0, rows, [(label, "bold ink on lit" if number == shown else "dim")])
            column.on_click(partial(self.show_first, lambda view: view.round, number))

    def draw_map(self, box: Box, view: View, changed: frozenset[str]) -> None:
        draw_map(box, WorldScene(view, next(iter(self.seats), None), changed=changed))

    def beside_chart(self) -> Widget:
        return Choices(classes="frame")

    def update_body(self) -> None:
        super().update_body()
        story, points = self.story, self.query_one(Choices)
        found = f"for {story.side}" if story and story.turning_points else "none stood out"
        titled(points, "Turning points", found if story else "")
        if story:
            short = not self.roomy
            points.show([point_entry(story, each, short=short) for each in story.turning_points])
            turns = [point.turn for point in story.turning_points]
            points.highlighted = turns.index(self.turn) if self.turn in turns else None

    def on_option_list_option_selected(self, event: Choices.OptionSelected) -> None:
        assert self.story
        self.show_turn(self.story.turning_points[event.option_index].turn)

    def turn_title(self) -> str:
        view = self.turns[self.turn].view
        if self.at_the_end:
            return "At the end"
        if view.phase == "war":
            return f"Round {view.round}, {self.table.game.seat_names[view.turn]}"
        return "The Prelude" if view.phase == "prelude" else "Opening hands"

    def summary(self) -> list[Row]:
        view = self.view
        rows: list[Row] = []
        for team, name in TEAM_NAMES.items():
            points, income = counted(view.score[team], "point"), team_income(view, team)
            words = f": {points}, earning {income} a round."
            rows.append([(name, f"bold {team}"), (words, "text")])
        rule = f"A lead of {WINNING_LEAD} ends the war; so does round {ROUNDS}, and "
        rule += "the Axis wins a tie."
        return [*rows, [(rule, "dim")]]
