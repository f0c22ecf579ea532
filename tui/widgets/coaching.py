"""The coach's panes: one decision judged, the whole game summed up, and the chart of chances."""

from collections.abc import Callable
from functools import partial
from typing import Any

from engine.core.words import counted
from engine.study import Advice
from tui.drawing.grid import Box
from tui.drawing.text import Row
from tui.play.coach import Coach, Finding
from tui.widgets import advice as words
from tui.widgets.presenter import Presenter

_AXIS = 5
_BAR = 15


def mark(finding: Finding | None) -> Row:
    if finding is None:
        return []
    return [("▲", "bold lit") if finding.cost else ("✓", "good")]


def status(coach: Coach) -> Row:
    return [] if coach.finished else [(f"thinking: {coach.progress:.0%}", "warn")]


def overview(coach: Coach) -> Row:
    if coach.failed:
        return [("The coach could not go through this game.", "warn")]
    if not coach.finished:
        return [("The coach is going through your decisions.", "dim")]
    mistakes = coach.costliest()
    count = len(coach.certain)
    if not mistakes:
        return [
            (f"In {counted(count, 'decision')} the coach found nothing clearly better.", "good")
        ]
    found = f"{len(mistakes)} of your {counted(count, 'decision')}"
    return [(f"The coach found a better move in {found}.", "bold text")]


def _bar(label: str, advice: Advice, error: float, style: str) -> Row:
    bar = words.chance_bar(advice.chance, _BAR, style)
    spread = [(f" ±{max(1, round(100 * error))}", "dim")] if error else []
    return [(f"{label} ", "dim"), *bar, (f" {words.percent(advice.chance)}", "bold text"), *spread]


def judged(presenter: Presenter[Any], finding: Finding, *, roomy: bool) -> list[Row]:
    """With little room the chances come before the reason, which may have to be scrolled to."""
    played, best, decision = finding.played, finding.best, finding.decision
    reason = partial(words.reason, presenter, decision.view, decision.study.seat)
    yours: Row = [("You: ", "dim"), (words.title(presenter, played), "bold text")]
    bars, contrast = [_bar("yours", played, played.error, "dim")], []
    if finding.was_best:
        verdict = [("✓ That is the coach's move too.", "good")]
    else:
        lead = ("Better: ", "dim") if finding.cost else ("✓ About equal to: ", "good")
        verdict = [lead, (words.title(presenter, best), "bold lit")]
        bars.append(_bar("coach", best, 0, "lit"))
        contrast = [reason(played), []]
    if not roomy:
        return [yours, verdict, *bars, reason(best)]
    return [yours, *contrast, verdict, reason(best), [], [("Your chance of winning", "dim")], *bars]


def draw_chances(box: Box, coach: Coach, turn: int, pick: Callable[[int], object]) -> None:
    """A column for each turn, or for a few. The marks stand under them."""
    if coach.course is None:
        box.write(0, 0, overview(coach))
        return
    chances, levels, room = coach.course.chances, box.height - 1, box.width - _AXIS
    for share in (1.0, 0.5):
        y = levels - max(1, round(share * levels))
        rule = ("╌" if share == 0.5 else " ") * room
        box.write(0, y, [(f"{share:>4.0%} ", "dim"), (rule, "line")])
    step = max(1, min(6, room // len(chances)))
    count = min(len(chances), room // step)
    for place in range(count):
        turns = range(place * len(chances) // count, (place + 1) * len(chances) // count)
        column = box.part(_AXIS + place * step, 0, max(1, step - 1))
        chance = chances[turn if turn in turns else turns[-1]]
        _draw_column(column, chance, "lit" if turn in turns else "good" if chance >= 0.5 else "bad")
        findings = filter(None, map(coach.in_turn, turns))
        worst = max(findings, key=lambda each: each.cost, default=None)
        if worst and (worst.cost or step > 1):
            column.write_centred(levels, mark(worst))
        column.on_click(partial(pick, worst.decision.turn if worst else turns[0]))


def _draw_column(column: Box, chance: float, style: str) -> None:
    levels = column.height - 1
    whole, half = divmod(max(1, round(2 * chance * levels)), 2)
    for height, block in enumerate("█" * whole + "▄" * half):
        column.write(0, levels - 1 - height, [(block * column.width, style)])
