"""The coach's screen: the chance of winning turn by turn, and the decisions that cost most."""

from collections.abc import Callable
from typing import Any

from textual.app import ComposeResult
from textual.containers import Container, Vertical

from engine.core.words import capital, listed
from tui.drawing.grid import Box
from tui.drawing.text import Row
from tui.play.coach import Coach, Finding
from tui.play.keys import BACK, Key, key, numbered
from tui.screens.looking_back import LookingBackScreen
from tui.widgets import advice, coaching
from tui.widgets.choices import Choices
from tui.widgets.menu import number_chip
from tui.widgets.presenter import Presenter
from tui.widgets.text import Text, titled

_LISTED = 5
_MAP_COLUMNS = 80  # The smallest world map.


class CoachScreen(LookingBackScreen):
    def __init__(
        self,
        coach: Coach,
        presenter: Presenter[Any],
        last_view: Any,
        replaying_keys: Callable[[Finding | None], list[Key]],
    ) -> None:
        super().__init__()
        self._coach, self._presenter, self._last_view = coach, presenter, last_view
        self._replaying_keys = replaying_keys
        self._move: int | None = None  # Of the selected decision; else the costliest.
        self._map_instead = False  # Of the chart, in a small window.
        self._overview, self._list = Text(), Choices()
        self._beside = Vertical(self._overview, self._list, classes="beside frame")

    @property
    def _costliest(self) -> list[Finding]:
        return self._coach.costliest()[:_LISTED]

    @property
    def _finding(self) -> Finding | None:
        certain = self._coach.certain
        chosen = (each for each in certain if each.decision.move == self._move)
        return next(chosen, None) or next(iter(self._costliest or certain), None)

    def _choose(self, finding: Finding | None) -> None:
        self._move = finding.decision.move if finding else self._move

    def _step(self, among: list[Finding], forward: bool) -> None:
        if (now := self._finding) in among:
            self._choose(among[(among.index(now) + (1 if forward else -1)) % len(among)])
        elif among:
            self._choose(among[0])

    def on_option_list_option_selected(self, event: Choices.OptionSelected) -> None:
        self._choose(self._costliest[event.option_index])

    # What it shows

    def compose_body(self) -> ComposeResult:
        yield Container(self.chart, self._beside, self.board, self.words, id="parts")

    def update_body(self) -> None:
        coach, costliest, finding = self._coach, self._costliest, self._finding
        self.set_class(self._map_instead and not self.roomy, "-map")
        titled(self._beside, "What cost most", "".join(text for text, _ in coaching.status(coach)))
        self._overview.show(coaching.overview(coach))
        self._list.show([self._entry(index, each) for index, each in enumerate(costliest)])
        self._list.highlighted = costliest.index(finding) if finding in costliest else None
        self.update_parts((self._move, coach.version))

    def _entry(self, index: int, finding: Finding) -> Row:
        cost = f" -{max(1, round(100 * finding.cost)):<3}", "bold bad"
        return [number_chip(index), cost, (advice.title(self._presenter, finding.played), "text")]

    def told(self) -> tuple[str, list[Row]]:
        if not (finding := self._finding):
            return "Coach", []
        paragraphs = coaching.judged(self._presenter, finding, roomy=self.roomy)
        return capital(finding.decision.progress), paragraphs

    def draw_chart(self, box: Box) -> None:
        coach, finding = self._coach, self._finding
        who = listed(self._presenter.short_names[seat] for seat in coach.seats)
        war = " the war" if coach.table.scenario.leads_to else ""
        inside = box.frame(f"Chance of winning{war}, turn by turn", [(who, "dim")])
        turn = finding.decision.turn if finding else -1
        coaching.draw_chances(inside, coach, turn, lambda turn: self._choose(coach.in_turn(turn)))

    def draw_board(self, box: Box) -> None:
        finding = self._finding
        view = finding.best.preview.view if finding else self._last_view
        places = advice.places(finding.best) if finding else ()
        inside = box.inset(1, 1) if box.width > _MAP_COLUMNS else box.inset(0, 1)
        box.frame("With the coach's move" if finding else "The board")
        self._presenter.draw_board(inside, view, self._coach.seats[0], places)

    # Keys

    def _toggle_map(self) -> None:
        self._map_instead = not self._map_instead

    def keys(self) -> list[Key]:
        coach, costliest = self._coach, self._costliest
        swap = key("m", self._toggle_map, "chart" if self._map_instead else "map")
        return [
            key((*BACK, "i", "q"), self.close, "back"),
            *([] if self.roomy else [swap]),
            *self._replaying_keys(self._finding),
            Key(
                ("left", "right"),
                lambda name: self._step(coach.certain, name == "right"),
                "←→",
                "decisions",
            ),
            numbered(len(costliest), lambda index: self._choose(costliest[index]), "costliest"),
            Key(("up", "down"), lambda name: self._step(costliest, name == "down")),
            *([key("tab", coach.next_person, "next person")] if coach.people[1:] else []),
            *super().keys(),
        ]
