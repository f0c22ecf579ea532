"""The top line of the table screen: whose turn it is, the tension or the step, and the score."""

from __future__ import annotations

from dataclasses import replace
from itertools import product
from typing import NamedTuple

from engine.core.contract import Seat
from engine.core.words import signed
from engine.prelude.state import AT_WAR
from engine.ww2.queries import axis_lead, team_income
from engine.ww2.state import TurnStep
from engine.ww2.turn import ROUNDS, WINNING_LEAD
from engine.ww2.view import View
from tui.drawing.grid import Box
from tui.drawing.text import Row, clip, joined, width
from tui.games.ww2.names import LETTERS, SHORT_NAMES, letter
from tui.games.ww2.sheet import stars_row
from tui.widgets.pane import Pane
from tui.widgets.steps import steps_row
from tui.widgets.tension_track import Tension, tension_line

_BAR = 12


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

    def rows(self) -> list[Row]:
        """Longest first."""
        if self.step is None or self.seat is None:
            return [[("Before the war", "bold text")]]
        mover: Row = [(f" ►{SHORT_NAMES[self.seat]} ", f"bold ink on {self.seat}")]
        order = joined((mover if each == self.seat else [letter(each)] for each in LETTERS), " ")
        names = (each for each in TurnStep if self.total_war or each is not TurnStep.AIR)
        steps = steps_row(map(str.title, names), self.step.title())
        step: Row = [(self.step.title(), "bold lit")]
        now: Row = [(f"Round {self.round} of {ROUNDS}", "bold text")]
        return [
            joined([now, order, steps]),
            joined([now, order, step]),
            joined([now, mover, step], " "),
            joined([[(f"Round {self.round}/{ROUNDS}", "bold text")], mover, step], " "),
        ]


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

    def rows(self) -> list[Row]:
        """Longest first."""
        axis: Row = [(f"Axis {self.axis}", "bold axis")]
        allies: Row = [(f"{self.allies} Allies", "bold allies")]
        if self.incomes is None:
            return [joined([axis, allies], " : ")]
        gains = [[(signed(each), "dim")] for each in self.incomes]
        plain = joined([axis, gains[0], [(":", "dim")], gains[1], allies], " ")
        worded = [[*gain, (" a round", "dim")] for gain in gains]
        share = max(-1.0, min(1.0, self.lead / WINNING_LEAD))
        left = round(_BAR * (1 + share) / 2)
        bar = [("━" * left, "axis"), ("┃", "bold text"), ("━" * (_BAR - left), "allies")]
        barred = joined([axis, worded[0], bar, worded[1], allies], " ")
        goal: Row = [(f"a lead of {WINNING_LEAD} wins", "dim")]
        unbarred = joined([axis, worded[0], [(":", "dim")], worded[1], allies], " ")
        return [joined([goal, barred], "   "), barred, unbarred, plain]


class Top(NamedTuple):
    turn: Turn
    tension: Tension
    score: Score
    keys: tuple[tuple[str, str], ...]  # For what the window has no room for, with their labels.
    view: View
    seat: Seat | None  # Whose stars are told.


class TopLine(Pane[Top]):
    """It says more, the wider it is."""

    def paint(self, box: Box, shown: Top) -> None:
        box, (turn, (now, after, _), score, keys, view, seat) = box.inset(1), shown
        lefts = turn.rows()
        if turn.in_prelude:
            track = tension_line(box.look, now, after)
            change = f"{now} → {after} with this card" if after != now else f"war at {AT_WAR}"
            number: Row = [(f"Prelude, turn {turn.in_prelude}", "bold text")]
            said: Row = [(change, "dim")]
            lefts = [joined([number, track, said]), joined([number, track]), track]
        hints = joined([(key, "bold text"), (f" {label}", "dim")] for key, label in keys if key)
        rights, stars = score.rows(), stars_row(view, seat)
        # Each side gives way in turn, and the middle only when both have.
        forms = [
            (lefts[min(len(lefts) - 1, (step + 1) // 2)], rights[min(len(rights) - 1, step // 2)])
            for step in range(2 * max(len(lefts), len(rights)))
        ]
        middles: tuple[Row, ...] = (
            joined([stars, hints], "   "),
            hints or clip(stars, box.width // 3),
            [],
        )
        for middle, (left, right) in product(middles, forms):
            if (gap := box.width - width(left + middle + right)) >= (4 if middle else 1):
                break
        box.write(0, 0, [*left, (" " * (gap // 2), ""), *middle])
        box.write_right(0, right)
