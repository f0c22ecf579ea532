"""The top of the screen: turn, stage and step, and the victory pools."""

from engine.maria.advanced.view import AdvancedView
from engine.maria.edition import winter_follows
from tui.drawing.grid import Box
from tui.drawing.text import Row, chip, first_that_fits, joined, width
from tui.games.maria.advanced.victory import pools_line, votes_line
from tui.games.maria.names import NAMES
from tui.games.maria.top import PHASES, phase_name, stage_chip
from tui.widgets.steps import draw_steps

AUCTION_STEPS = "Bid", "Pick", "Carry out"
_STAGES = "politics", "hussars", "france", "prussia", "austria"


def step_of(view: AdvancedView) -> str:
    politics = view.politics
    if view.college.cast and not view.college.emperor:
        return "Election"
    if view.stage not in ("politics", "prelude"):
        return phase_name(view)
    if politics.picked or not politics.offered:
        return "Carry out"
    return "Pick" if politics.calling else "Bid"


def _stage_chip(view: AdvancedView) -> Row:
    if view.stage == "austria" and view.deciding == ("pragmatic",):  # A3: they share a stage.
        return [chip(f"►{NAMES['pragmatic']}", "pragmatic")]
    return stage_chip(view)


def _stages(view: AdvancedView, room: int) -> Row:
    """The present stage, and as many of those to come as fit."""
    stages = (*_STAGES, "winter") if winter_follows(view.turn, view.turns) else _STAGES
    ahead = stages[stages.index(view.stage) + 1 :] if view.stage in stages else ()
    rows = [_stage_chip(view), *([(each.title(), "dim")] for each in ahead)]
    return first_that_fits(room, *(joined(rows[:end], " › ") for end in range(len(rows), 0, -1)))


def draw_top(box: Box, view: AdvancedView) -> None:
    if box.height < 3:
        line = box.fill("panel")
        row: Row = [(f" Turn {view.turn}", "bold text"), (f"/{view.turns} ", "dim")]
        x = line.write(0, 0, [*row, *_stage_chip(view), (f" {step_of(view)}", "bold lit")])
        lead: Row = [("o", "bold text"), (" politics", "dim"), (" │ ", "line")]
        lead.append(("Left to win: ", "dim"))
        line.write_right(0, lead + pools_line(view, line.width - x - width(lead) - 3), 1)
        return
    turn, rest = box.split_left(56 if box.width >= 170 else 34)
    phase, pools = rest.split_left(46 if box.width >= 170 else rest.width - 46)
    inside = turn.frame(f"Turn {view.turn} of {view.turns}", [(str(view.year), "dim")])
    inside.write(0, 0, _stages(view, inside.width))
    names = tuple(AUCTION_STEPS if view.stage == "politics" else PHASES.values())
    names = names if step_of(view) in ("", *names) else (step_of(view),)
    draw_steps(phase, "Phase", names, step_of(view))
    inside = pools.frame("Markers left to win", [("closest first", "dim")])
    inside.write(0, 0, pools_line(view, inside.width))
    votes = (votes_line(view, most) for most in (None, 3, 2, 1))
    pools.caption(2, [], first_that_fits(inside.width, *votes))
