"""The top of the screen: year, turn, stage and phase, and how near each player is to winning."""

from engine.maria.edition import winter_follows
from engine.maria.queries.progress import turns_over
from engine.maria.view import View
from tui.drawing.grid import Box
from tui.drawing.text import Row, chip, first_that_fits, joined
from tui.games.maria.names import LETTERS, NAMES, power_span
from tui.widgets.steps import draw_steps

PHASES = {
    "cards": "Cards",
    "supply": "Supply",
    "movement": "Move",
    "combat": "Combat",
    "conquest": "Conquest",
}
_STAGES = {
    "setup": "Set-up",
    "hussars": "Hussars",
    "winter": "Winter",
    "politics": "Politics",
    "prelude": "Prelude",
}
_DEFENDER = "austria"


def stage_name(view: View) -> str:
    return _STAGES.get(view.stage) or NAMES[view.stage]


def phase_name(view: View) -> str:
    return PHASES.get(view.phase or "", "")


def stage_chip(view: View) -> Row:
    return [chip(f"►{stage_name(view)}", view.stage if view.stage in NAMES else "lit")]


def _stages(view: View, *, short: bool, between: str = " › ") -> Row:
    if view.stage == "setup":
        return stage_chip(view)
    seats = dict.fromkeys(power.seat for power in view.powers.values())
    winter = ["winter"] if winter_follows(view.turn, view.turns) else []

    def shown(stage: str) -> Row:
        if stage == view.stage:
            return stage_chip(view) if between != " " else [(f"►{stage_name(view)}", "bold lit")]
        name = _STAGES.get(stage) or NAMES[stage]
        return [(name[:3] if short else name, stage if stage in NAMES else "dim")]

    return joined(map(shown, ["hussars", *seats, *winter]), between)


def _progress(view: View) -> list[tuple[str, int, int, str]]:
    """Each player's power, how far it has come, its target, and what is counted."""
    goals = [(power, each.markers, each.needed, "") for power, each in view.targets.items()]
    return [*goals, (_DEFENDER, turns_over(view), view.turns, " turns")]


def _targets(view: View, room: int) -> Row:
    pips, names, letters = [], [], []
    for power, has, needs, unit in _progress(view):
        count = (f" {has}/{needs}{unit}", "bold warn" if needs - has <= 2 else "text")
        bar = [(" " + "■" * min(has, needs), power), ("·" * (needs - has), "dim")]
        pips.append([power_span(power), count, *bar])
        names.append([power_span(power), count])
        letters.append([chip(LETTERS[power], power), count])
    return first_that_fits(room, joined(pips, "    "), joined(names), joined(letters))


def draw_top(box: Box, view: View) -> None:
    if box.height < 3:
        line = box.fill("panel")
        row: Row = [(f" Turn {view.turn}", "bold text"), (f"/{view.turns} {view.year} ", "dim")]
        row += [*stage_chip(view), (f" {phase_name(view)}", "bold lit")]
        line.write(0, 0, row)
        line.write_right(0, _targets(view, line.width - 36), 1)
        return
    turn, rest = box.split_left(56 if box.width >= 140 else 36)
    phase, targets = rest.split_left(46)
    inside = turn.frame(f"Turn {view.turn} of {view.turns}", [(str(view.year), "dim")])
    stages = (_stages(view, short=s, between=gap) for s in (False, True) for gap in (" › ", " "))
    inside.write(0, 0, first_that_fits(inside.width, *stages))
    draw_steps(phase, "Phase", tuple(PHASES.values()), phase_name(view))
    note = "fortresses held; Austria must hold out" if targets.width > 56 else "fortresses"
    inside = targets.frame("To win", [(note, "dim")])
    inside.write(0, 0, _targets(view, inside.width))
