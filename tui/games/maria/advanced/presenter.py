"""How the advanced game is shown on the table screen."""

from __future__ import annotations

import math
from dataclasses import replace

from engine.core.contract import CardInfo, Seat
from engine.maria.advanced.view import AdvancedView
from engine.maria.queries.politics import Way
from engine.maria.view import View
from saves.store import OpenGame
from tui.drawing.grid import Box
from tui.drawing.text import Row
from tui.games.maria.advanced import display, layout, texts, tracks, victory
from tui.games.maria.advanced.display import Offer, Pointing
from tui.games.maria.advanced.top import draw_top
from tui.games.maria.army import draw_army
from tui.games.maria.layout import Panes
from tui.games.maria.map import MapScene, draw_overview
from tui.games.maria.map.places import BOXES
from tui.games.maria.names import in_play, pieces_named
from tui.games.maria.presenter import Focus, MariaPresenter
from tui.page import Shell
from tui.play.geometry import distance
from tui.screens.base import BaseScreen
from tui.widgets import manual
from tui.widgets.notices import draw_warning
from tui.widgets.presenter import Scene

_WIDEST_CARDS = 110


def advanced(view: View) -> AdvancedView:
    assert isinstance(view, AdvancedView)
    return view


class AdvancedPresenter(MariaPresenter):
    scenario = "maria"
    rule_pages = tuple(page for page in manual.pages() if page.startswith("maria"))
    key_help = (*texts.KEYS, ("", ""), *MariaPresenter.key_help)

    pointing: Pointing | None = None  # While there is one, the political display is open.
    banner: Row | None = None
    _offer: Offer | None = None

    def offer(self, view: View) -> Offer:
        if self._offer is None or self._offer.view is not view:
            self._offer = Offer(advanced(view))
        return self._offer

    @property
    def ways(self) -> tuple[Way, ...]:
        """Where the selected card would move the markers."""
        return self.pointing.ways if self.pointing else ()

    def _lay_out(self, box: Box, work_rows: int) -> Panes:
        return layout.lay_out(box, work_rows)

    def _draw_top(self, box: Box, view: View) -> None:
        draw_top(box, advanced(view))

    def draw(self, box: Box, scene: Scene[View], focus: Focus | None = None) -> Panes:
        view, focus = advanced(scene.view), focus or Focus(MapScene(scene.view))
        if scene.seat and focus.power and view.powers[focus.power].hand is not None:
            scene = replace(scene, seat=view.powers[focus.power].seat)
        panes = super().draw(box, scene, focus)
        assert isinstance(panes, layout.Panes)
        if panes.politics:
            tracks.draw_politics(panes.politics, view, self.ways)
        if panes.victory:
            victory.draw_victory(panes.victory, view)
        if panes.pieces and scene.cursor and not panes.overview:
            panes.pieces.frame("Overview", [("while you roam", "dim")])
            roamed = replace(focus.map, cursor=scene.cursor, click_place=scene.click_place)
            draw_overview(panes.pieces.inset(1, 1), roamed, self.viewport)
        elif panes.pieces:
            listed = self._worth_listing(view, scene.seat, panes.pieces)
            draw_army(panes.pieces, listed, scene.seat, focus.map.selected, focus.click_piece)
        for pane in filter(None, (panes.top, panes.politics, panes.victory)):
            pane.on_click(scene.open_details)
        if self.pointing:
            panes = self._draw_display(panes, view, self.pointing)
            draw_warning(panes.map, scene.warning)
        if self.banner:
            panes.map.write_right(0, self.banner)
        return panes

    def _worth_listing(self, view: AdvancedView, seat: Seat | None, box: Box) -> View:
        """With this seat's pieces, and as many of the nearest enemies as there is room for."""
        pieces, places = in_play(view), self.places
        own = {name: each for name, each in pieces.items() if view.powers[each.power].seat == seat}
        foes = {foe for each in own.values() for foe in view.relations[each.power].enemies}
        posts = [places[each.city].at for each in own.values() if each.city and each.rank]

        def rank(name: str) -> tuple[bool, float]:
            at = places[pieces[name].city or ""].at
            gaps = (distance(at, post) for post in posts)
            return pieces[name].power not in foes, min(gaps, default=0)

        rows = box.height - 2 - math.ceil(sum(1 if each.rank else 0.5 for each in own.values()))
        others = [
            name for name, each in pieces.items() if each.rank and each.city and name not in own
        ]
        kept = {*own, *sorted(others, key=rank)[: 2 * max(0, rows)]}
        return replace(view, pieces={name: each for name, each in pieces.items() if name in kept})

    def _draw_display(
        self, panes: layout.Panes, view: AdvancedView, pointing: Pointing
    ) -> layout.Panes:
        """It lies over the map, with whatever has no pane of its own in this window."""
        board = panes.map
        board.on_click(lambda: None)
        rows = display.CARD_ROWS - 2 * (board.width >= _WIDEST_CARDS)
        if not (panes.politics and panes.roomy):  # The tracks or the bids stand above them.
            rows = min(rows, board.height - tracks.ROWS)
        cards = board.part((board.width - _WIDEST_CARDS) // 2, board.height - rows, _WIDEST_CARDS)
        display.draw_cards(cards, self.offer(view), pointing)
        above = board.part(0, board.height - rows - tracks.ROWS, None, tracks.ROWS)
        if panes.politics is None:
            politics, above = above.split_left(tracks.COLUMNS)
            tracks.draw_politics(politics, view, pointing.ways)
        display.draw_bids(panes.work if panes.roomy and panes.work else above, view, pointing)
        return replace(panes, work=None)

    def describe_place(self, view: View, seat: Seat | None, place: str) -> Row:
        view = advanced(view)
        if place in BOXES:
            force = view.forces.get(place)
            words = pieces_named(view, force.pieces) if force else "empty"
            words += ", who may not leave now" * bool(force and place in view.kept_boxes)
            return [(BOXES[place].name, "bold lit"), (f"  an off-map box: {words}.", "text")]
        vote = [(" An elector: 1 vote.", "text")] * (place in view.college.electors)
        return [*super().describe_place(view, seat, place), *vote]

    def all_cards(self, view: View) -> list[Row]:
        return [*victory.victory_page(advanced(view)), [], *super().all_cards(view)]

    def help(self, view: View, card: CardInfo | None) -> list[Row]:
        return texts.help_rows(advanced(view), super().help(view, card))

    def last_page(self, shell: Shell, game: OpenGame) -> BaseScreen:
        from tui.games.maria.advanced.ending import AdvancedEndingScreen

        return AdvancedEndingScreen(game, self)
