"""The coach's page: the chance of winning turn by turn, and the decisions that cost most."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING, Any

from engine.core.words import capital, listed
from tui.coach import Coach, Finding
from tui.drawing.grid import Box
from tui.drawing.text import Row, wrap
from tui.page import Page
from tui.play.keys import BACK, Key, key, numbered
from tui.widgets import advice as words
from tui.widgets import coaching
from tui.widgets.menu import number_chip

if TYPE_CHECKING:
    from tui.screens.last_page import LastPage

_LISTED = 5
_MAP_COLUMNS, _MAP_ROWS = 80, 16  # The smallest world map, with a border.


class CoachPage(Page):
    def __init__(self, page: LastPage[Any]) -> None:
        super().__init__(page.shell)
        self._page, self._presenter = page, page.presenter
        self._move: int | None = None  # Of the selected decision; else the costliest.
        self._map_instead = False  # Of the chart, in a small window.
        self._has_both = True

    @property
    def _coach(self) -> Coach:
        assert self._page.coach
        return self._page.coach

    def _shown(self) -> list[Finding]:
        return [each for each in self._coach.findings if each.thorough or not each.cost]

    @property
    def _finding(self) -> Finding | None:
        chosen = (each for each in self._shown() if each.decision.move == self._move)
        return next(chosen, None) or next(iter(self._coach.costliest() or self._shown()), None)

    def _select(self, finding: Finding | None) -> None:
        self._move = finding.decision.move if finding else self._move

    def _step(self, among: list[Finding], step: int) -> None:
        now = self._finding
        if among:
            self._select(
                among[(among.index(now) + step) % len(among)] if now in among else among[0]
            )

    # Drawing

    def draw(self, box: Box) -> None:
        self._has_both = box.height >= _MAP_ROWS + 12 and box.width >= _MAP_COLUMNS + 34
        if self._has_both:
            top, bottom = box.split_top(max(12, box.height // 3))
            chart, listing = top.split_left(top.width * 4 // 7)
            board, verdict = bottom.split_left(max(_MAP_COLUMNS + 2, bottom.width - 56))
            self._draw_board(board)
        elif self._map_instead:
            board, verdict = box.split_top(_MAP_ROWS)
            self._draw_board(board)
        else:
            chart, bottom = box.split_top(box.height - 12)
            listing, verdict = bottom.split_left(bottom.width // 2)
        if self._has_both or not self._map_instead:
            self._draw_chart(chart)
            self._draw_list(listing.frame("What cost most", coaching.status(self._coach)))
        finding = self._finding
        inside = verdict.frame(
            capital(finding.decision.progress) if finding else "Coach", style="lit"
        )
        if finding:
            coaching.draw_finding(inside, self._presenter, finding)

    def _draw_chart(self, box: Box) -> None:
        coach, finding = self._coach, self._finding
        who = listed(self._presenter.short_names[seat] for seat in coach.seats)
        war = " the war" * bool(self._page.table.scenario.leads_to)
        inside = box.frame(f"Chance of winning{war}, turn by turn", [(who, "dim")])
        turn = finding.decision.turn if finding else -1
        coaching.draw_chances(inside, coach, turn, lambda turn: self._select(coach.in_turn(turn)))

    def _draw_list(self, box: Box) -> None:
        lead = wrap(coaching.overview(self._coach), box.width)
        box.write_rows(lead)
        for index, finding in enumerate(self._coach.costliest()[:_LISTED]):
            here = finding is self._finding
            line = box.row(len(lead) + 1 + index).fill("raised" if here else "bg")
            cost = f" -{max(1, round(100 * finding.cost)):<3}"
            row: Row = [("►" if here else " ", "lit"), number_chip(index), (cost, "bold bad")]
            line.write(0, 0, [*row, (words.title(self._presenter, finding.played), "text")])
            line.on_click(partial(self._select, finding))

    def _draw_board(self, box: Box) -> None:
        finding = self._finding
        view = finding.best.preview.view if finding else self._page.view
        places = words.places(finding.best) if finding else ()
        inside = box.inset(1, 1) if box.width > _MAP_COLUMNS else box.inset(0, 1)
        box.frame("With the coach's move" if finding else "The board")
        self._presenter.draw_board(inside, view, self._coach.seats[0], places)

    # Keys

    def _toggle_map(self) -> None:
        self._map_instead = not self._map_instead

    def keys(self) -> list[Key]:
        page, costliest = self._page, self._coach.costliest()[:_LISTED]
        swap = key("m", self._toggle_map, "chart" if self._map_instead else "map")
        return [
            key((*BACK, "i", "q"), self.shell.close_page, "back"),
            *[swap] * (not self._has_both),
            *page.replaying_keys(self._finding),
            Key(
                ("left", "right"),
                lambda name: self._step(self._shown(), 1 if name == "right" else -1),
                "←→",
                "decisions",
            ),
            numbered(len(costliest), lambda index: self._select(costliest[index]), "costliest"),
            Key(("up", "down"), lambda name: self._step(costliest, 1 if name == "down" else -1)),
            *[key("tab", page.coach_next_person, "next person")] * (len(page.coached) > 1),
        ]
