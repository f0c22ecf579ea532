"""How a player has done of late, beside the menu of the home screen and the lobby."""

from typing import NamedTuple

from engine.core.words import counted
from engine.scenarios import Scenario
from saves.progress import Progress
from tui.drawing.grid import Action, Box
from tui.drawing.text import Row, Span, chip, first_that_fits, joined, wrap
from tui.play.daily import Dailies
from tui.play.scores import Trend
from tui.widgets.chart import AXIS, draw_scale, draw_score
from tui.widgets.pane import Pane

_MOST, _LABEL, _STEP = 10, 8, 3  # Scores, and the columns of a label and of a bar.
_FEWEST_LEVELS = 4


class _Results(NamedTuple):
    scores: list[tuple[int, bool]]  # Each with whether it was aided.
    trend: Trend | None
    rounds: int
    solved: int


class _Shown(NamedTuple):
    results: _Results | None = None  # None while they are being read.
    streak: int = 0


class Lately(Pane[_Shown]):
    def __init__(self, open_progress: Action) -> None:
        super().__init__()
        self._open_progress = open_progress
        self._known: dict[tuple[int, str], _Results] = {}

    def show_progress(self, dailies: Dailies, scenario: Scenario) -> None:
        if not (progress := dailies.progress).is_read:
            self.show(_Shown())
            return
        if (asked := (progress.version, scenario.name)) not in self._known:
            self._known[asked] = _results(progress, scenario)
        self.show(_Shown(self._known[asked], dailies.streak))

    def paint(self, box: Box, shown: _Shown) -> None:
        box.on_click(self._open_progress)
        box = box.frame([("─", "line"), chip("s", "lit"), (" Progress ", "bold text")])
        if results := shown.results:
            box.write_rows(rows := _rows(results, shown.streak, box.width))
            levels = (box.height - len(rows) - 2) // 2 * 2
            if results.scores and levels >= _FEWEST_LEVELS:
                _draw(box.part(0, box.height - levels - 1), levels, results.scores)


def score_span(score: int, aided: bool) -> Span:
    return (f"{score}*", "dim") if aided else (str(score), "bold text")


def _results(progress: Progress, scenario: Scenario) -> _Results:
    rounds = [each for each in progress.rounds if each.scenario == scenario.name]
    scores = [(each.score, each.aided) for each in rounds if each.score is not None]
    solved = len([each for each in progress.attempts if each.solved])
    return _Results(scores[-_MOST:], Trend.of(rounds), len(rounds), solved)


def _rows(results: _Results, streak: int, columns: int) -> list[Row]:
    """A low pane has room for the first two."""
    facts: dict[str, Row] = {}
    if results.scores:
        scores = [[score_span(*each)] for each in results.scores]
        latest = (joined(scores[first:], " ") for first in range(len(scores)))
        facts["Scores"] = first_that_fits(columns - _LABEL, *latest)
    if trend := results.trend:
        style = "dim" if not trend.change else "good" if trend.change > 0 else "bad"
        facts["Mean"] = [(f"{trend.mean} ", "bold text"), (trend.heading, style)]
    if streak:
        facts["Streak"] = [(counted(streak, "day"), "bold lit")]
    if results.solved:
        facts["Puzzles"] = [(f"{results.solved:,} solved", "text")]
    rows = [[(label.ljust(_LABEL), "dim"), *row] for label, row in facts.items()]
    if results.scores:
        return rows
    words = f"{counted(results.rounds, 'round')}, no score yet" if results.rounds else ""
    return [*wrap([(words or "Each round is scored from 0 to 100.", "dim")], columns), *rows]


def _draw(box: Box, levels: int, scores: list[tuple[int, bool]]) -> None:
    draw_scale(box, levels)
    room = (box.width - AXIS) // _STEP
    for place, (score, aided) in enumerate(scores[-room:]):
        bar = box.part(AXIS + 1 + place * _STEP, 0, _STEP - 1)
        draw_score(bar, levels, score, "dim" if aided else "good", aided=aided)
