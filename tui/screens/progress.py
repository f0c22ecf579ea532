"""The progress screen: scores over time, by country and by theme, and what to practise next."""

from textual import events
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical

from engine.core.words import capital, counted, signed
from engine.scenarios import Scenario
from saves.progress import Round
from saves.store import new_game
from tui.drawing.text import Row, chip, clip, joined
from tui.play.keys import BACK, TABS, Key, key, stepping
from tui.play.practice import ROUNDS, practice_table
from tui.play.report import CountryRecord, Report, ThemeRecord, day_of, gain_of
from tui.screens.base import BaseScreen
from tui.screens.boxes import with_chosen_box
from tui.widgets.lately import score_span
from tui.widgets.menu import stepped
from tui.widgets.score_chart import Charted, ScoreChart
from tui.widgets.text import Banner, Text, titled

_NAME = 16  # Columns.
_WIDE, _BAR = 112, 10
_LATEST = 20


class ProgressScreen(BaseScreen):
    def __init__(self, scenario: Scenario) -> None:
        super().__init__()
        self._title, self._banner, self._next = Text(id="title"), Banner(), Text(id="next")
        self._chart = ScoreChart(self._select)
        self._countries = titled(Text(id="countries", classes="frame"), "By country")
        self._themes = titled(Text(id="themes", classes="frame"), "By theme")
        self._latest = titled(Text(id="latest", classes="frame"), "Latest rounds", "* aided")
        self._whole = False
        self._turn_to(scenario)

    def _turn_to(self, scenario: Scenario) -> None:
        self._report = Report(self.app.progress, scenario)
        self._version, self._selected = self.app.progress.version, len(self._report.scored) - 1

    def compose_body(self) -> ComposeResult:
        self.update_body()
        yield self._banner
        yield self._title
        yield Horizontal(self._chart, Vertical(self._countries, self._themes, self._latest))
        yield self._next

    def update_body(self) -> None:
        if self._version != self.app.progress.version:
            self._turn_to(self._report.scenario)
        report, bar = self._report, _BAR if self.app.size.width >= _WIDE else 0
        self._banner.warn(self.app.progress.warning)
        self._title.show(_totals(report, self.app.dailies.streak))
        self._chart.show(Charted(report, self._selected, self._whole))
        self._countries.show(
            [(f"{'rounds':>{_NAME + 6}}{'mean':>8}", "dim")],
            *(_country_row(each, bar) for each in report.countries),
        )
        self._themes.show(*_theme_rows(report, bar))
        self._latest.show(
            *(_round_row(report, each) for each in report.rounds[: -_LATEST - 1 : -1])
        )
        what, why, *_ = report.suggestion
        self._next.show([chip("Enter", "lit"), (f" {what}", "bold text"), (f": {why}.", "text")])

    def _select(self, place: int) -> None:
        self._selected = max(0, min(place, len(self._report.scored) - 1))

    def _toggle_whole(self) -> None:
        self._whole = not self._whole

    def _change_game(self, step: int) -> None:
        self._turn_to(stepped(ROUNDS, self._report.scenario, step))

    def _practise(self) -> None:
        app, scenario, (*_, seat, theme) = self.app, self._report.scenario, self._report.suggestion
        if theme:
            app.start_puzzle(theme)
            return
        with_chosen_box(
            app,
            scenario,
            lambda box: app.play(new_game(practice_table(scenario, app.settings, seat, box=box))),
        )

    def on_mouse_down(self, event: events.MouseDown) -> None:
        if event.widget is self._next:
            self._practise()

    def keys(self) -> list[Key]:
        count, page = len(self._report.scored), self._chart.room
        steps = {"left": -1, "right": 1, "pageup": -page, "pagedown": page}
        steps |= {"home": -count, "end": count}
        keys = [
            key("enter", self._practise, "practise", commits=True),
            key(BACK, self.close, "back"),
        ]
        if count > 1:
            keys.append(
                Key(
                    tuple(steps), lambda it: self._select(self._selected + steps[it]), "←→", "round"
                )
            )
        if count > page:
            keys.append(key("a", self._toggle_whole, "each round" if self._whole else "all time"))
        other = stepped(ROUNDS, self._report.scenario, 1).title
        return [*keys, stepping(self._change_game, TABS, "Tab", other), key("q", self.close)]


def _totals(report: Report, streak: int) -> Row:
    parts = [(report.scenario.title, "bold text"), (counted(len(report.rounds), "round"), "text")]
    if streak:
        parts.append((f"streak {streak}", "bold lit"))
    if report.attempts:
        puzzles = f"{report.solved}/{len(report.attempts)} puzzles, rating {report.rating}"
        parts.append((puzzles, "text"))
    return joined(([each] for each in parts), " · ")


def _round_row(report: Report, played: Round) -> Row:
    if played.score is not None:
        text, style = score_span(played.score, played.aided)
        result = [(text.ljust(5), style), (played.deal, "dim")]
    else:
        gain = gain_of(played)
        result = [("no score" if gain is None else f"{signed(gain)} chance, no score", "dim")]
    name = report.scenario.game.seat_names[played.seat]
    return [(day_of(played).ljust(7), "dim"), *_name(name), *result]


def _name(text: str) -> Row:
    return clip([(text.ljust(_NAME), "text")], _NAME)


def _bar(share: float, columns: int, style: str) -> Row:
    return [("  " + "■" * round(share * columns), style)] if columns else []


def _country_row(country: CountryRecord, bar: int) -> Row:
    if country.mean is None:
        return [*_name(country.name), (f"{0:>6}{'-':>8}", "dim")]
    figures = (f"{country.rounds:>6}", "text"), (f"{country.mean:>8}", "bold text")
    return [*_name(country.name), *figures, *_bar(country.mean / 100, bar, "good")]


def _theme_rows(report: Report, bar: int) -> list[Row]:
    def row(each: ThemeRecord) -> Row:
        lost = (f"{each.lost:>5.1f}%", "bold text") if each.lost else (f"{'-':>6}", "dim")
        puzzles = (f"{each.solved}/{each.tried}" if each.tried else "-").rjust(8)
        share = each.lost / (report.themes[0].lost or 1)
        return [
            *_name(capital(each.theme.label)),
            lost,
            (puzzles, "text"),
            *_bar(share, bar, "bad"),
        ]

    if not report.themes:
        return [[("No mistake or puzzle yet.", "dim")]]
    return [[(f"{'lost a round':>{_NAME + 6}}{'solved':>8}", "dim")], *map(row, report.themes)]
