"""The panes that the advanced game adds or changes."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from engine.maria.advanced.view import AdvancedView
from engine.maria.queries.politics import Way
from engine.maria.view import View
from tui.drawing.grid import Box
from tui.drawing.text import Row
from tui.games.maria.advanced import display
from tui.games.maria.advanced.display import Offer, Pointing
from tui.games.maria.advanced.presenter import advanced
from tui.games.maria.advanced.situation import Situation
from tui.games.maria.advanced.top import draw_top
from tui.games.maria.advanced.tracks import markers_line
from tui.games.maria.advanced.victory import draw_victory
from tui.games.maria.map import city_points
from tui.games.maria.names import in_play
from tui.games.maria.panes import Army, ArmySheet, TopBar
from tui.play.geometry import distance
from tui.widgets.fitted_pane import FittedPane
from tui.widgets.hand import Click
from tui.widgets.pane import Pane

_BIDS = " Bids "


class AdvancedTopBar(TopBar):
    def paint(self, box: Box, shown: View) -> None:
        draw_top(box, advanced(shown))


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


class VictoryPools(Pane[AdvancedView]):
    def paint(self, box: Box, shown: AdvancedView) -> None:
        draw_victory(box, shown)


class FrontSheet(ArmySheet):
    """The seat's own pieces, and as many of the nearest enemies as there is room for."""

    def paint(self, box: Box, shown: Army) -> None:
        view, seat = advanced(shown.view), shown.seat
        pieces, points = in_play(view), city_points(view.scenario)
        own = {name: each for name, each in pieces.items() if view.powers[each.power].seat == seat}
        foes = {foe for each in own.values() for foe in view.relations[each.power].enemies}
        posts = [points[each.city] for each in own.values() if each.city and each.rank]

        def rank(name: str) -> tuple[bool, float]:
            gaps = (distance(points[pieces[name].city or ""], post) for post in posts)
            return pieces[name].power not in foes, min(gaps, default=0)

        rows = box.height - 2 - math.ceil(sum(1 if each.rank else 0.5 for each in own.values()))
        others = [
            name for name, each in pieces.items() if each.rank and each.city and name not in own
        ]
        kept = {*own, *sorted(others, key=rank)[: 2 * max(0, rows)]}
        listed = {name: each for name, each in pieces.items() if name in kept}
        super().paint(box, shown._replace(view=replace(view, pieces=listed)))
