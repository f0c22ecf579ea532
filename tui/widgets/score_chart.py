"""A player's scores as bars, with their running mean."""

from collections.abc import Callable, Sequence
from functools import partial
from math import ceil
from statistics import fmean
from typing import NamedTuple

from engine.core.words import capital, signed
from saves.progress import Round
from tui.drawing.grid import Box
from tui.drawing.text import Row, wrap
from tui.play.report import Report, day_of
from tui.play.scores import RECENT, unaided
from tui.widgets.chart import AXIS, blocks, draw_scale, draw_score
from tui.widgets.pane import Pane

_WIDEST, _FEWEST_LEVELS, _TALL = 6, 4, 16
_LEGEND: Row = [
    *(("█", "good"), (" score  ░* aided  ", "dim")),
    *(("•", "bold text"), (f" mean of {RECENT} unaided", "dim")),
]
_GROUPED: Row = [("█", "good"), (" mean of several unaided rounds", "dim")]
_MOST_OF_A_YEAR = 300 * 24 * 60 * 60
_NONE_YET = (
    "Each round that you finish gets a score from 0 to 100, for your decisions and not for "
    "the deal. Your scores will stand here."
)


class Charted(NamedTuple):
    report: Report
    selected: int  # Among its scored rounds.
    whole: bool  # A bar stands for as many rounds as it takes to show them all.

    def is_grouped(self, room: int) -> bool:
        return self.whole and len(self.report.scored) > room


class _Bar(NamedTuple):
    rounds: range
    score: float | None
    aided: bool = False


class ScoreChart(Pane[Charted]):
    def __init__(self, select: Callable[[int], object]) -> None:
        super().__init__()
        self._select = select

    @property
    def room(self) -> int:
        """For how many bars, each with a gap."""
        return max(1, (self.size.width - 4 - AXIS) // 2)

    def paint(self, box: Box, shown: Charted) -> None:
        report = shown.report
        box = box.frame([("─", "line"), (" Scores ", "bold text")])
        head = wrap([(capital(report.trend.words), "bold text")], box.width) if report.trend else []
        foot = _gains(report, box.width, 2 if report.scored else box.height)
        if not report.scored:
            box.write_rows([*wrap([(_NONE_YET, "text")], box.width), [], *foot])
            return
        about = wrap([(report.about(report.scored[shown.selected]), "lit")], box.width)
        legend = _GROUPED if shown.is_grouped(self.room) else _LEGEND
        foot = [legend, *[*about, []][:2], *foot]
        levels = max(_FEWEST_LEVELS, (box.height - len(head) - len(foot) - 4) // 2 * 2)
        if levels > _TALL:
            levels -= levels % 4  # For a mark at every 25.
        box.write_rows(head)
        self._plot(box.part(0, len(head) + 1, None, levels + 3), levels, shown)
        box.write_rows(foot, max(len(head) + levels + 4, box.height - len(foot)))

    def _plot(self, box: Box, levels: int, shown: Charted) -> None:
        rounds, plot = shown.report.scored, box.part(AXIS + 1, 0)
        draw_scale(box, levels)
        box.write(0, levels + 1, [("round", "dim")])
        box.write(0, levels + 2, [("date", "dim")])
        bars, grouped = _bars(shown, self.room), shown.is_grouped(self.room)
        years = rounds[bars[-1].rounds[0]].when - rounds[bars[0].rounds[0]].when > _MOST_OF_A_YEAR
        days = [day_of(rounds[bar.rounds[0]], "%b %Y" if years else "%d %b") for bar in bars]
        step = min(_WIDEST, 2 * self.room // len(bars))
        _label(plot.row(levels + 1), step, [str(bar.rounds[0] + 1) for bar in bars])
        _label(plot.row(levels + 2), step, days)
        for place, bar in enumerate(bars):
            column = plot.part(place * step, 0, max(1, step - 1))
            column.on_click(partial(self._select, bar.rounds[-1]))
            style = "lit" if shown.selected in bar.rounds else "dim" if bar.aided else "good"
            mean = None if grouped else _mean_at(rounds, bar.rounds[0])
            _draw(column, levels, bar, style, mean)
            if shown.selected in bar.rounds:
                column.write_centred(levels, [("▲", "bold lit")])


def _label(line: Box, step: int, labels: list[str]) -> None:
    """At even distances, and none twice."""
    every, last = ceil((max(map(len, labels)) + 2) / step), ""
    for place in range(0, len(labels), every):
        if labels[place] != last and place * step + len(labels[place]) <= line.width:
            line.write(place * step, 0, [(last := labels[place], "dim")])


def _bars(shown: Charted, room: int) -> list[_Bar]:
    rounds, count = shown.report.scored, len(shown.report.scored)
    if shown.is_grouped(room):
        spans = [range(count * at // room, count * (at + 1) // room) for at in range(room)]
        scores = (unaided(rounds[span.start : span.stop]) for span in spans)
        return [
            _Bar(span, fmean(it) if it else None) for span, it in zip(spans, scores, strict=True)
        ]
    end = max(room, count - (count - 1 - shown.selected) // room * room)  # It turns by pages.
    places = range(end - room, min(end, count))
    return [_Bar(range(at, at + 1), rounds[at].score, rounds[at].aided) for at in places]


def _mean_at(rounds: Sequence[Round], place: int) -> float | None:
    """Of the unaided scores up to there, once there are two."""
    scores: list[int] = []
    while place >= 0 and len(scores) < RECENT:
        scores += unaided([rounds[place]])
        place -= 1
    return fmean(scores) if scores[1:] else None


def _draw(column: Box, levels: int, bar: _Bar, style: str, mean: float | None) -> None:
    share = (bar.score or 0) / 100
    draw_score(column, levels, bar.score or 0, style, aided=bar.aided)
    if mean is not None and not bar.aided:
        height = round(mean / 100 * levels)
        within = blocks(share, levels)[height : height + 1] == "█"
        dot = f"bold ink on {style}" if within else "bold text"
        column.write_centred(levels - height, [("•", dot)])


def _gains(report: Report, columns: int, most_rows: int) -> list[Row]:
    """The latest that fit."""
    gains = report.gains
    while gains:
        listed = " ".join(map(signed, gains))
        rows = wrap([("Unscored rounds, chance gained: ", "dim"), (listed, "text")], columns)
        if len(rows) <= most_rows:
            return rows
        del gains[0]
    return []
