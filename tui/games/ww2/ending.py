"""The end of the war: who won and why, the score by round, and the turns that swung it."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property, partial
from itertools import pairwise

from textual.content import Content
from textual.widget import Widget

from engine.core.words import counted
from engine.ww2.queries import axis_lead, team_income, turn_income
from engine.ww2.turn import ROUNDS, WINNING_LEAD
from engine.ww2.view import View
from tui.drawing.grid import Box
from tui.drawing.text import Row, joined
from tui.games.ww2.names import TEAM_NAMES, letter
from tui.games.ww2.world_map import WorldScene, draw_map
from tui.play.log_entries import log_entries
from tui.screens.last import LastScreen
from tui.widgets.choices import Choices
from tui.widgets.log import entry_words
from tui.widgets.text import content, titled

_ROUNDS_A_GAIN_LASTS = 4  # A guess at how long a change of income holds, to rank turns by.
_SWINGS_LISTED = 6


@dataclass(frozen=True, slots=True)
class Swing:
    """How one turn moved things, counted for the Axis."""

    turn: int
    at_once: int  # Points other than the Victory step's.
    a_round: int
    weight: int


def _income_lead(view: View) -> int:
    return team_income(view, "axis") - team_income(view, "allies")


class WarEndingScreen(LastScreen[View]):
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

    @cached_property
    def swings(self) -> list[Swing]:
        found = []
        whole = self.turns[:-1] if self.table.resigned else self.turns
        for index, (turn, following) in enumerate(pairwise(whole)):
            before, after = turn.view, following.view
            if before.phase != "war":
                continue
            income = turn_income(after, before.turn)
            usual = income if after.countries[before.turn].team == "axis" else -income
            at_once = axis_lead(after) - axis_lead(before) - usual
            a_round = _income_lead(after) - _income_lead(before)
            lasts = min(_ROUNDS_A_GAIN_LASTS, self.view.round - before.round + 1)
            if weight := at_once + a_round * lasts:
                found.append(Swing(index, at_once, a_round, weight))
        greatest = sorted(found, key=lambda swing: -abs(swing.weight))[:_SWINGS_LISTED]
        return sorted(greatest, key=lambda swing: swing.turn)

    def _swing_entry(self, swing: Swing) -> Content:
        turn = self.turns[swing.turn]
        team, sign = ("axis", 1) if swing.weight > 0 else ("allies", -1)
        gains = (sign * swing.a_round, "a round"), (sign * swing.at_once, "at once")
        words = ", ".join(f"{gain:+d} {when}" for gain, when in gains if gain)
        heading = [(f" Round {turn.view.round} ", "bold"), letter(turn.view.turn)]
        heading.append((f"  {TEAM_NAMES[team]} {words}", team))
        deeds = (entry_words(it, letter, "dim") for it in log_entries(turn.lines) if it.action.seat)
        return content(heading) + "\n  " + content(joined(deeds, "; "))

    def draw_map(self, box: Box, view: View, changed: frozenset[str]) -> None:
        draw_map(box, WorldScene(view, next(iter(self.seats), None), changed=changed))

    def beside_chart(self) -> Widget:
        swings = Choices(classes="frame").add_options(list(map(self._swing_entry, self.swings)))
        if not self.swings:
            swings.add_option(content([(" No turn stood out.", "dim")])).disabled = True
        return titled(swings, "The turns that swung it")

    def update_body(self) -> None:
        super().update_body()
        turns = [swing.turn for swing in self.swings]
        self.query_one(Choices).highlighted = turns.index(self.turn) if self.turn in turns else None

    def on_option_list_option_selected(self, event: Choices.OptionSelected) -> None:
        self.show_turn(self.swings[event.option_index].turn)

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
