"""The top of the table screen: whose turn it is, the tension or the step, and the score."""

from __future__ import annotations

from dataclasses import replace
from typing import NamedTuple

from engine.core.contract import Seat
from engine.core.words import signed
from engine.ww2.queries import axis_lead, team_income
from engine.ww2.state import TurnStep
from engine.ww2.turn import ROUNDS, WINNING_LEAD
from engine.ww2.view import View
from tui.drawing.grid import Box
from tui.drawing.text import Row, first_that_fits, joined, width
from tui.games.ww2.names import LETTERS, SHORT_NAMES, TEAM_NAMES
from tui.widgets.pane import Pane
from tui.widgets.steps import steps_row
from tui.widgets.tension_track import Tension, tension_line


def one_turn_earlier(view: View) -> View:
    """The turn counter as it stood during the turn that has just ended."""
    seats = list(view.countries)
    before = seats[seats.index(view.turn) - 1] if view.turn else None
    if view.phase == "war":
        round_then = view.round - 1 if before == seats[-1] else view.round
        return replace(view, turn=before, round=round_then, step="draw") if round_then else view
    if not view.tension_by_turn:
        return view
    before = before or seats[(len(view.tension_by_turn) - 1) % len(seats)]
    return replace(view, phase="prelude", turn=before, tension_by_turn=view.tension_by_turn[:-1])


class Turn(NamedTuple):
    seat: Seat | None
    round: int = 0
    step: str | None = None
    in_prelude: int = 0  # The number of the turn, while the Prelude lasts.
    total_war: bool = False

    @classmethod
    def of(cls, view: View) -> Turn:
        in_prelude = len(view.tension_by_turn) + 1 if view.phase == "prelude" else 0
        return cls(view.turn, view.round, view.step, in_prelude, view.total_war)

    def order(self, gap: str) -> Row:
        seats = (
            [(f" ►{SHORT_NAMES[seat]} ", f"bold ink on {seat}")]
            if seat == self.seat
            else [(letter, f"bold {seat}")]
            for seat, letter in LETTERS.items()
        )
        return joined(seats, gap)


class Score(NamedTuple):
    axis: int
    allies: int
    lead: int  # The Axis's.
    incomes: tuple[int, int] | None = None  # Nobody scores by the round in the Prelude.

    @classmethod
    def of(cls, view: View) -> Score:
        score = cls(view.score["axis"], view.score["allies"], axis_lead(view))
        if view.phase == "prelude":
            return score
        return score._replace(incomes=(team_income(view, "axis"), team_income(view, "allies")))

    def rows(self) -> tuple[Row, Row]:
        axis: Row = [(f"Axis {self.axis}", "bold axis")]
        allies: Row = [(f"{self.allies} Allies", "bold allies")]
        if self.incomes:
            axis.append((f" {signed(self.incomes[0])}", "dim"))
            allies.insert(0, (f"{signed(self.incomes[1])} ", "dim"))
        return axis, allies


class TurnPane(Pane[Turn]):
    def paint(self, box: Box, shown: Turn) -> None:
        if shown.in_prelude:
            inside = box.frame("Prelude", [(f"turn {shown.in_prelude}", "dim")])
        else:
            title = f"Round {shown.round} of {ROUNDS}" if shown.round else "Before the war"
            inside = box.frame(title)
        inside.write(0, 0, first_that_fits(inside.width, shown.order("  "), shown.order(" ")))


class StepPane(Pane[Turn]):
    def paint(self, box: Box, shown: Turn) -> None:
        row: Row = [("Each country discards from its opening hand", "text")]
        if shown.step:
            steps = (each for each in TurnStep if shown.total_war or each is not TurnStep.AIR)
            row = steps_row(map(str.title, steps), shown.step.title())
        box.frame("Step").write(0, 0, row)


class ScorePane(Pane[Score]):
    def paint(self, box: Box, shown: Score) -> None:
        lead = shown.lead
        leader = f"{TEAM_NAMES['axis' if lead > 0 else 'allies']} +{abs(lead)}" if lead else "level"
        notes = [[(leader, "dim")]]
        if shown.incomes:
            notes.insert(0, [(f"{leader}; a lead of {WINNING_LEAD} wins", "dim")])
        inside = box.frame("Score", first_that_fits(box.width - 13, *notes))
        axis, allies = shown.rows()
        start, end = inside.write(0, 0, axis) + 1, inside.write_right(0, allies) - 1
        if (length := end - start) >= 5:
            share = max(-1.0, min(1.0, lead / WINNING_LEAD))
            left = round((length - 1) * (1 + share) / 2)
            bar = [("━" * left, "axis"), ("┃", "bold text"), ("━" * (length - 1 - left), "allies")]
            inside.write(start, 0, bar)


class Top(NamedTuple):
    turn: Turn
    tension: Tension
    score: Score


class TopLine(Pane[Top]):
    """All of it in one line, for a window with no room for the panes."""

    def paint(self, box: Box, shown: Top) -> None:
        box, turn = box.inset(1), shown.turn
        axis, allies = shown.score.rows()
        score = [*axis, (" : ", "dim"), *allies]
        if turn.in_prelude:
            left = tension_line(box.look, shown.tension.now, shown.tension.after)
            number: Row = [(f"turn {turn.in_prelude}  ", "dim")]
            score = first_that_fits(box.width - width(left) - 1, number + score, score)
        elif turn.step is None:
            left = [("Before the war", "bold text")]
        else:
            left = [(f"Round {turn.round}/{ROUNDS} ", "bold text"), *turn.order(" ")]
            left.append((f"  {turn.step.title()}", "bold lit"))
        box.write(0, 0, left)
        box.write_right(0, score)
