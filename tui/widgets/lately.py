"""How a player's latest rounds went, beside the menu of the home screen and the lobby."""

from typing import NamedTuple

from engine.core.words import counted
from engine.scenarios import Scenario
from saves.progress import Progress
from tui.drawing.grid import Action, Box
from tui.drawing.text import Row, chip, joined, wrap
from tui.play.scores import Trend
from tui.widgets.pane import Pane

_MOST = 9


class _Shown(NamedTuple):
    scores: list[tuple[int, bool]]  # Each with whether it was aided.
    trend: Trend | None
    rounds: int | None  # None while they are being read.


class Lately(Pane[_Shown]):
    def __init__(self, open_progress: Action) -> None:
        super().__init__()
        self._open_progress = open_progress
        self._known: dict[tuple[int, str], _Shown] = {}

    def show_progress(self, progress: Progress, scenario: Scenario) -> None:
        if not progress.is_read:
            self.show(_Shown([], None, None))
            return
        if (asked := (progress.version, scenario.name)) not in self._known:
            rounds = [each for each in progress.rounds if each.scenario == scenario.name]
            scores = [(each.score, each.aided) for each in rounds if each.score is not None]
            self._known[asked] = _Shown(scores[-_MOST:], Trend.of(rounds), len(rounds))
        self.show(self._known[asked])

    def paint(self, box: Box, shown: _Shown) -> None:
        box.on_click(self._open_progress)
        inner = box.frame([("─", "line"), chip("s", "lit"), (" Progress ", "bold text")])
        inner.write_rows(_rows(shown, inner.width))


def _rows(shown: _Shown, columns: int) -> list[Row]:
    if shown.rounds is None:
        return []
    if not shown.scores:
        words = f"{counted(shown.rounds, 'round')}, no score yet" if shown.rounds else ""
        return wrap([(words or "Each round is scored from 0 to 100.", "dim")], columns)
    scores = (
        [(f"{score}*", "dim") if aided else (str(score), "bold text")]
        for score, aided in shown.scores[-((columns - len("Scores")) // 4) :]
    )
    rows: list[Row] = [[("Scores ", "dim"), *joined(scores, " ")]]
    if trend := shown.trend:
        style = "dim" if not trend.change else "good" if trend.change > 0 else "bad"
        rows.append([("Mean   ", "dim"), (f"{trend.mean} ", "bold text"), (trend.heading, style)])
    return rows
