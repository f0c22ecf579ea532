"""The top of the table screen: whose turn it is, the tension or the step, and the score."""

from dataclasses import replace

from engine.core.words import signed
from engine.ww2.queries import axis_lead, team_income
from engine.ww2.state import TurnStep
from engine.ww2.turn import ROUNDS, WINNING_LEAD
from engine.ww2.view import View
from tui.drawing.grid import Box
from tui.drawing.text import Row, first_that_fits, joined, width
from tui.games.ww2.names import LETTERS, SHORT_NAMES, TEAM_NAMES
from tui.widgets.presenter import Scene
from tui.widgets.steps import steps_row
from tui.widgets.tension_track import draw_tension, tension_line

_TURN_COLUMNS = 28
_TENSION_COLUMNS = 56
_STEP_COLUMNS = 47
_AIR_STEP_COLUMNS = 6


def _turn_order(view: View, gap: str) -> Row:
    return joined(
        (
            [
                (f" ►{SHORT_NAMES[seat]} ", f"bold ink on {seat}")
                if seat == view.turn
                else (letter, f"bold {seat}")
            ]
            for seat, letter in LETTERS.items()
        ),
        gap,
    )


def _steps(view: View) -> Row:
    if view.step is None:
        return [("Each country discards from its opening hand", "text")]
    steps = (step.title() for step in TurnStep if view.total_war or step is not TurnStep.AIR)
    return steps_row(steps, view.step.title())


def _scores(view: View) -> tuple[Row, Row]:
    axis: Row = [(f"Axis {view.score['axis']}", "bold axis")]
    allies: Row = [(f"{view.score['allies']} Allies", "bold allies")]
    if view.phase != "prelude":
        axis.append((f" {signed(team_income(view, 'axis'))}", "dim"))
        allies.insert(0, (f"{signed(team_income(view, 'allies'))} ", "dim"))
    return axis, allies


def _tension_after(scene: Scene[View]) -> int:
    return (scene.preview.view if scene.preview else scene.view).tension


def _one_turn_earlier(view: View) -> View:
    """The turn counter as it stood during the turn that has just ended."""
    seats = list(view.countries)
    before = seats[seats.index(view.turn) - 1] if view.turn else None
    if view.phase == "war":
        round_then = view.round - (before == seats[-1])
        return replace(view, turn=before, round=round_then, step="draw") if round_then else view
    if not view.tension_by_turn:
        return view
    before = before or seats[(len(view.tension_by_turn) - 1) % len(seats)]
    return replace(view, phase="prelude", turn=before, tension_by_turn=view.tension_by_turn[:-1])


def draw_top(box: Box, scene: Scene[View]) -> None:
    if scene.looking_back:
        scene = replace(scene, view=_one_turn_earlier(scene.view))
    if box.height == 1:
        _draw_one_line(box, scene)
        return
    view, prelude = scene.view, scene.view.phase == "prelude"
    extra = (box.width - 118) // 8
    turn_box, rest = box.split_left(_TURN_COLUMNS + extra)
    steps = _STEP_COLUMNS + _AIR_STEP_COLUMNS * view.total_war
    middle, score_box = rest.split_left((_TENSION_COLUMNS if prelude else steps) + extra)
    if prelude:
        inside = turn_box.frame("Prelude", [(f"turn {len(view.tension_by_turn) + 1}", "dim")])
        draw_tension(middle, view.tension, _tension_after(scene))
    else:
        inside = turn_box.frame(
            f"Round {view.round} of {ROUNDS}" if view.round else "Before the war"
        )
        middle.frame("Step").write(0, 0, _steps(view))
    inside.write(
        0, 0, first_that_fits(inside.width, _turn_order(view, "  "), _turn_order(view, " "))
    )
    _draw_score(score_box, view)


def _draw_score(box: Box, view: View) -> None:
    lead = axis_lead(view)
    leader = f"{TEAM_NAMES['axis' if lead > 0 else 'allies']} +{abs(lead)}" if lead else "level"
    notes = [[(leader, "dim")]]
    if view.phase != "prelude":
        notes.insert(0, [(f"{leader}; a lead of {WINNING_LEAD} wins", "dim")])
    inside = box.frame("Score", first_that_fits(box.width - 13, *notes))
    axis, allies = _scores(view)
    start, end = inside.write(0, 0, axis) + 1, inside.write_right(0, allies) - 1
    if (length := end - start) >= 5:
        share = max(-1.0, min(1.0, lead / WINNING_LEAD))
        left = round((length - 1) * (1 + share) / 2)
        inside.write(
            start,
            0,
            [("━" * left, "axis"), ("┃", "bold text"), ("━" * (length - 1 - left), "allies")],
        )


def _draw_one_line(box: Box, scene: Scene[View]) -> None:
    view, box = scene.view, box.fill("panel").inset(1)
    axis, allies = _scores(view)
    score = [*axis, (" : ", "dim"), *allies]
    if view.phase == "prelude":
        left = tension_line(box.look, view.tension, _tension_after(scene))
        turn: Row = [(f"turn {len(view.tension_by_turn) + 1}  ", "dim")]
        score = first_that_fits(box.width - width(left) - 1, turn + score, score)
    elif view.step is None:
        left = [("Before the war", "bold text")]
    else:
        left = [(f"Round {view.round}/{ROUNDS} ", "bold text"), *_turn_order(view, " ")]
        left.append((f"  {view.step.title()}", "bold lit"))
    box.write(0, 0, left)
    box.write_right(0, score)
