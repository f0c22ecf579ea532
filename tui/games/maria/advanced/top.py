"""The top of the screen: turn, stage and step, the markers, and the victory pools."""

from engine.maria.advanced.view import AdvancedView
from engine.maria.edition import winter_follows
from tui.drawing.grid import Box
from tui.drawing.text import Row, chip, first_that_fits, joined, width
from tui.games.maria.advanced.tracks import tracks_line
from tui.games.maria.advanced.victory import pools_line, votes_line
from tui.games.maria.names import NAMES, letter
from tui.games.maria.top import PHASES, phase_name, stage_chip
from tui.widgets.steps import draw_steps

AUCTION_STEPS = "Bid", "Pick", "Carry out"
_STAGES = {"politics": "Pol", "hussars": "H", "france": "", "prussia": "", "austria": ""}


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


def _stages(view: AdvancedView, *, short: bool) -> Row:
    stages = dict(_STAGES)
    stages |= {"winter": "W"} if winter_follows(view.turn, view.turns) else {}
    if view.stage not in stages:
        return _stage_chip(view)

    def shown(stage: str) -> Row:
        if stage == view.stage:
            return _stage_chip(view)
        acting = [letter(power) for power, each in view.relations.items() if each.stage == stage]
        return acting or [(stages[stage] if short else stage.title(), "dim")]

    return joined(map(shown, stages), "›" if short else " › ")


def draw_top(box: Box, view: AdvancedView) -> None:
    if box.height < 3:
        line = box.fill("panel")
        row: Row = [(f" Turn {view.turn}", "bold text"), (f"/{view.turns} ", "dim")]
        x = line.write(0, 0, [*row, *_stage_chip(view), (f" {step_of(view)}", "bold lit")])
        end = line.write_right(0, pools_line(view, 20 if line.width < 100 else 34), 1)
        wordings = (
            [chip("o", "dim"), (" ", ""), *tracks_line(view, n), (" │", "line")]
            for n in (None, 3, 1)
        )
        markers = first_that_fits(end - x - 2, *wordings)
        line.write(end - width(markers) - 1, 0, markers)
        return
    turn, rest = box.split_left(56 if box.width >= 170 else 34)
    phase, pools = rest.split_left(46 if box.width >= 170 else rest.width - 46)
    inside = turn.frame(f"Turn {view.turn} of {view.turns}", [(str(view.year), "dim")])
    stages = (_stages(view, short=short) for short in (False, True))
    inside.write(0, 0, first_that_fits(inside.width, *stages))
    names = tuple(AUCTION_STEPS if view.stage == "politics" else PHASES.values())
    names = names if step_of(view) in ("", *names) else (step_of(view),)
    draw_steps(phase, "Phase", names, step_of(view))
    inside = pools.frame("Victory pools", [("empty one to win", "dim")])
    inside.write(0, 0, pools_line(view, inside.width))
    pools.caption(2, [], votes_line(view))
