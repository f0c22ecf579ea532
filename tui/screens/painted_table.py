"""A table that paints itself into one pane, until every game has panes of its own."""

from __future__ import annotations

from typing import Any

from textual.app import ComposeResult

from saves.store import OpenGame
from tui.drawing.grid import Box
from tui.drawing.text import width
from tui.screens.table import TableScreen
from tui.widgets.pane import Pane
from tui.widgets.presenter import Scene


class WholeTable(Pane["PaintedTable"]):
    def paint(self, box: Box, shown: PaintedTable) -> None:
        shown.draw(box)
        box.write(0, shown.news_above - 1, shown.session.caption)
        rows = shown.app.news()
        for y, row in enumerate(rows, shown.news_above - len(rows)):
            slip = box.part(0, y, max(map(width, rows)) + 3, 1).fill("panel")
            slip.write(0, 0, [(" ", "ink on lit"), (" ", ""), *row])


class PaintedTable(TableScreen):
    news_above = 0

    def __init__(self, game: OpenGame) -> None:
        self._whole = WholeTable()
        super().__init__(game)
        self.shell = self.app

    def draw(self, box: Box) -> None:
        raise NotImplementedError

    def compose_table(self) -> ComposeResult:
        yield self._whole

    def update_panes(self) -> None:
        self._whole.show(self, changed=True)

    def last_screen(self) -> Any:
        return self.presenter.last_page(self.app, self.session.game)  # type: ignore[attr-defined]

    def _scene(self) -> Scene[Any]:
        session = self.session
        return Scene(
            session.view,
            self._seat_on_show,
            session.log,
            session.new_since,
            session.changed_places,
            cursor=self.roaming,
            warning=session.warning or self._assumed,
            looking_back=session.looking_back,
            click_place=self.click_place,
            open_details=self._open_details,
            open_log=self._open_log,
            gives_tips=self.gives_tips,
        )
