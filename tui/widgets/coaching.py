"""The coach's panes: one decision judged, the whole game summed up, and the chart of chances."""

from collections.abc import Callable, Iterable
from functools import partial
from itertools import pairwise
from typing import Any

from engine.core.events import Line, Weight
from engine.core.words import counted, signed
from engine.review import Analysis, Finding
from engine.story import Story, percent
from engine.study import Advice
from engine.turning_points import TurningPoint
from tui.drawing.grid import Box
from tui.drawing.text import Row, Span, wrap
from tui.play.coach import Coach
from tui.widgets import advice as words
from tui.widgets.chart import AXIS, blocks, draw_bar, draw_scale
from tui.widgets.presenter import Presenter

_WIDEST = 8
_BAR = 12


def mark(finding: Finding | None) -> Row:
    if finding is None:
        return []
    return [("▲", "bold lit") if finding.cost else ("✓", "good")]


def status(coach: Coach) -> Row:
    if not coach.finished:
        return [(f"thinking: {coach.progress:.0%}", "warn")]
    return [(f"score {coach.analysis.score}", "dim")] if coach.analysis and coach.findings else []


def summary(coach: Coach) -> list[Row]:
    if coach.analysis is None:
        words = "could not go" if coach.failed else "is going"
        return [[(f"The coach {words} through this game.", "warn" if coach.failed else "dim")]]
    lead, *rest = coach.analysis.summary()
    return [[(lead, "bold lit")], *([(each, "text")] for each in rest)]


def luck(analysis: Analysis) -> str:
    return f"luck of the deal {signed(round(100 * analysis.story.deal))}%"


def lesson(presenter: Presenter[Any], analysis: Analysis, reasons: int = 2) -> Row:
    """The one thing to take away from a round. With one reason, it is the better move's."""
    if not (found := analysis.lesson):
        decisions = counted(len(analysis.findings), "decision")
        even = f"No choice stood out in your {decisions}: the answers were about equal."
        return [(even if analysis.findings else "You had no decision to make.", "text")]
    story, turn = analysis.story, found.finding.decision.turn
    when = f"{story.period_noun} {story.period_of(turn)}"

    def told(advice: Advice, style: str, *, why: bool) -> Row:
        chance = f" ({words.percent(advice.chance)} to win). "
        reason = _first_reason(advice) if why else []
        return [(words.title(presenter, advice), style), (chance, "dim"), *reason]

    if found.is_praise:
        leads = (f"Your best move, in {when}: ", "bold good"), ("Ahead of: ", "bold dim")
    else:
        leads = (f"Better in {when}: ", "bold warn"), ("Yours: ", "bold warn")
    better = told(found.better, "bold lit", why=reasons >= 1)
    return [leads[0], *better, leads[1], *told(found.worse, "bold text", why=reasons >= 2)]


def fitted_lesson(
    presenter: Presenter[Any], analysis: Analysis, columns: int, height: int
) -> tuple[list[Row], list[Row]]:
    """Its rows, and the reasons for which they have no room."""
    rows, found = wrap(lesson(presenter, analysis), columns), analysis.lesson
    left: list[Row] = []
    for reasons, advice in ((1, found.worse), (0, found.better)) if found else ():
        if len(rows) > height:
            rows = wrap(
                [*lesson(presenter, analysis, reasons), ("Why: see below.", "dim")], columns
            )
            title = f"{words.title(presenter, advice)}: ", "bold text"
            left.insert(0, [title, *_first_reason(advice)])
    return rows, left


def _first_reason(advice: Advice) -> Row:
    """The later ones may compare it with a third answer."""
    return [(f"{each} ", "text") for each in advice.reasons[:1]]


def verdict(presenter: Presenter[Any], finding: Finding) -> Row:
    """One line, just after the move."""
    if finding.cost:
        lead = f"Your move lost {words.points_lost(finding.played)}%. Better: ", "bold warn"
    else:
        lead = f"Your move was {'best' if finding.was_best else 'about as good as any'}: ", "good"
    named = finding.best if finding.cost else finding.played
    return [lead, (words.title(presenter, named), "text")]


def _when(story: Story, turn: int) -> Span:
    period = story.period_of(turn)
    return f"{story.period_noun[0].upper()}{period:<2} " if period else "P   ", "dim"


def point_entry(story: Story, point: TurningPoint, *, short: bool = True) -> Row:
    points = story.points(point.turn)
    change = f"{signed(points):>3} ", "bold good" if points > 0 else "bold bad"
    return [_when(story, point.turn), change, (point.brief if short else point.text, "text")]


def mistake_entry(presenter: Presenter[Any], story: Story, finding: Finding) -> Row:
    cost = f"{-words.points_lost(finding.played):>3} ", "bold bad"
    title = words.title(presenter, finding.played)
    return [_when(story, finding.decision.turn), cost, ("▲ ", "bold lit"), (title, "text")]


def chance_in(story: Story, turn: int) -> Row:
    """With what made it a turning point, if it is one."""
    before, after = percent(story.turns[turn].before), percent(story.turns[turn].after)
    told = [(f"{it.text}. ", "bold text") for it in story.turning_points if it.turn == turn]
    return [*told, (f"Chance of {story.side}: {before}% → {after}%.", "lit" if told else "dim")]


def happened(presenter: Presenter[Any], lines: Iterable[Line]) -> list[Row]:
    return [presenter.sentence(it) for it in lines if it.seat and it.weight is not Weight.ROUTINE]


def judged(presenter: Presenter[Any], finding: Finding, *, roomy: bool) -> list[Row]:
    """With little room the chances come before the reasons, which may have to be scrolled to."""
    played, best = finding.played, finding.best
    yours: Row = [("You: ", "dim"), (words.title(presenter, played), "bold text")]
    why = words.reason(played)
    bars: list[Row] = [[("yours ", "dim"), *words.odds(played, _BAR, "dim")]]
    if finding.was_best:
        return [yours, [("✓ That is the coach's move too.", "good")], *bars, why]
    lead = ("Better: ", "dim") if finding.cost else ("✓ About equal to: ", "good")
    verdict = [lead, (words.title(presenter, best), "bold lit")]
    bars.append([("coach ", "dim"), *words.odds(best, _BAR, "lit")])
    why_best = words.reason(best)
    if not roomy:
        return [yours, verdict, *bars, [("Yours: ", "dim"), *why], [("Coach: ", "dim"), *why_best]]
    return [yours, why, [], verdict, why_best, [], [("Your chance of winning", "dim")], *bars]


def draw_chances(
    box: Box, coach: Coach, selected: int | None, pick: Callable[[int], object]
) -> None:
    """A bar for the end of each turn, under its number if it is a turning point."""
    if coach.analysis is None:
        box.write_rows(summary(coach))
        return
    story, levels = coach.analysis.story, (box.height - 2) // 2 * 2  # Even, for the line at 50%.
    box = box.part(0, box.height - 2 - levels)
    plot, count = box.part(AXIS, 0), len(story.turns)
    draw_scale(box, levels, "%")
    edges = [turn * min(plot.width, _WIDEST * count) // count for turn in range(count + 1)]
    numbers = {point.turn: str(place) for place, point in enumerate(story.turning_points, 1)}
    signs = {} if selected is None else {selected: "●"}
    signs |= {each.decision.turn: "▲" for each in coach.costliest()}
    bars = [
        plot.part(left, 0, max(1, right - left - (1 if edges[1] > 2 else 0)))
        for left, right in pairwise(edges)
    ]
    for turn, bar in enumerate(bars):
        if turn == selected or edges[turn + 1] > edges[turn]:  # Several may share a column.
            chance = story.turns[turn].after
            style = "lit" if turn == selected else "good" if chance >= 0.5 else "bad"
            draw_bar(bar, levels, chance, style)
            bar.on_click(partial(pick, turn))
    for turn, number in numbers.items():
        top = levels - max(1, len(blocks(story.turns[turn].after, levels)))
        bars[turn].write_centred(max(0, top), [(number, "bold text")])
    for turn, sign in signs.items():
        bars[turn].write_centred(levels, [(sign, "bold lit")])
    free, has_prelude = 0, any(turn.movers and not turn.round for turn in story.turns)
    for period, turn in story.periods:
        label = str(period or "P")
        if free <= edges[turn] <= plot.width - len(label) and (period or has_prelude):
            free = plot.write(edges[turn], levels + 1, [(label, "dim")]) + 1
