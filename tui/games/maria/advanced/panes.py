"""The panes that the advanced game adds or changes."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from engine.maria.advanced.view import AdvancedView
from engine.maria.queries.politics import Way
from engine.maria.view import View
from tui.drawing.grid import Box
from tui.games.maria.advanced import display, tracks
from tui.games.maria.advanced.display import Offer, Pointing
from tui.games.maria.advanced.presenter import advanced
from tui.games.maria.advanced.top import draw_top
from tui.games.maria.advanced.victory import draw_victory
from tui.games.maria.map import city_points
from tui.games.maria.names import in_play
from tui.games.maria.panes import Army, ArmySheet, TopBar
from tui.play.geometry import distance
from tui.widgets.hand import Click
from tui.widgets.pane import Pane


class AdvancedTopBar(TopBar):
    def paint(self, box: Box, shown: View) -> None:
        draw_top(box, advanced(shown))


class Markers(NamedTuple):
    view: AdvancedView
    ways: Sequence[Way] = ()  # Where the selected card would move them.


class PoliticalTracks(Pane[Markers]):
    """With what each box does, or on one line without."""

    def paint(self, box: Box, shown: Markers) -> None:
        if box.height > 1:
            tracks.draw_politics(box, *shown)
        else:
            box.write(1, 0, tracks.tracks_strip(*shown, box.width - 2, colour=box.look.colour))


class PoliticalCards(Pane[tuple[Offer, Pointing]]):
    """Side by side, or one above the other where that is too narrow."""

    def paint(self, box: Box, shown: tuple[Offer, Pointing]) -> None:
        display.draw_cards(box, *shown, stacked=box.width < 60)


@dataclass(frozen=True, slots=True)
class Bids:
    """For a work pane."""

    view: AdvancedView
    pointing: Pointing

    def paint(self, box: Box, click: Click) -> None:
        if box.height > 1:
            display.draw_bids(box, self.view, self.pointing)
        else:
            box.fill("panel").write(1, 0, display.bids_line(self.view, self.pointing))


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
