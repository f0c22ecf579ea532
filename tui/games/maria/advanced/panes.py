"""The panes that the advanced game adds or changes."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from engine.maria.advanced.view import AdvancedView
from engine.maria.queries.politics import Way
from tui.drawing.grid import Box
from tui.drawing.text import Row
from tui.games.maria.advanced import display
from tui.games.maria.advanced.display import Offer, Pointing
from tui.games.maria.advanced.situation import Situation
from tui.games.maria.advanced.tracks import markers_line
from tui.widgets.fitted_pane import FittedPane
from tui.widgets.hand import Click

_BIDS = " Bids "


class Politics(NamedTuple):
    situation: Situation
    ways: Sequence[Way] = ()  # Where the selected card would move the markers.


class PoliticsPane(FittedPane[Politics]):
    """The markers, the promises and who is neutral; or on one line, the markers alone."""

    def rows_for(self, shown: Politics, columns: int) -> int:
        return shown.situation.height(columns)

    def paint(self, box: Box, shown: Politics) -> None:
        if box.height > 1:
            shown.situation.draw(box, shown.ways)
        else:
            box.write(1, 0, markers_line(shown.situation.markers, shown.ways, box.width - 2))


class PoliticalCards(FittedPane[tuple[Offer, Pointing]]):
    def rows_for(self, shown: tuple[Offer, Pointing], columns: int) -> int:
        return display.cards_height(shown[0], columns)

    def paint(self, box: Box, shown: tuple[Offer, Pointing]) -> None:
        display.draw_cards(box, *shown)


@dataclass(frozen=True, slots=True)
class Bids:
    """For a work pane."""

    view: AdvancedView
    pointing: Pointing

    def paint(self, box: Box, click: Click) -> None:
        display.draw_bids(box, self.view, self.pointing)


class BidsStrip(FittedPane[Bids]):
    """For a window with no work pane."""

    def _rows(self, shown: Bids, columns: int) -> list[Row]:
        return display.bid_rows(shown.view, shown.pointing, columns - len(_BIDS), abreast=2)

    def rows_for(self, shown: Bids, columns: int) -> int:
        return len(self._rows(shown, columns))

    def paint(self, box: Box, shown: Bids) -> None:
        title, bids = box.fill("panel").split_left(len(_BIDS))
        title.write(0, 0, [(_BIDS, "bold text")])
        bids.write_rows(self._rows(shown, box.width))
