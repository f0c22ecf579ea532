"""How Maria is shown on the table screen."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from engine.core.contract import CardInfo, Choice, Game, Preview, Seat
from engine.maria.game import Maria
from engine.maria.queries.counting import accounted_for
from engine.maria.view import View
from engine.study import Advice
from saves.store import OpenGame
from tui.drawing.grid import Box
from tui.drawing.text import Row, joined, wrap
from tui.games.maria import texts
from tui.games.maria.army import draw_army
from tui.games.maria.hand import draw_hands
from tui.games.maria.layout import Panes, lay_out
from tui.games.maria.map import MapScene, Viewport, city_points, draw_map, draw_overview, legend
from tui.games.maria.map.places import TOWNS
from tui.games.maria.map.signs import VERDICT_SIGNS
from tui.games.maria.names import LETTERS, NAMES
from tui.games.maria.news import short_log
from tui.games.maria.overlays import Overlay
from tui.games.maria.purposes import purpose
from tui.games.maria.reports import describe_city, protection_changes, supply_changes
from tui.games.maria.top import draw_top
from tui.page import Shell
from tui.play.geometry import Place
from tui.screens.base import BaseScreen
from tui.widgets.log import draw_log
from tui.widgets.notices import draw_warning
from tui.widgets.presenter import Presenter, Scene

_HOMES = {"france": "regensburg", "prussia": "breslau", "austria": "wien", "pragmatic": "breda"}


@dataclass(frozen=True, slots=True)
class Focus:
    """What the decision at hand, or the move on show, asks of the panes."""

    map: MapScene
    power: str | None = None  # Whose hand, supply and protection matter now.
    suit: str | None = None  # The one that it would fight in.
    subject: Hashable = None  # When this changes, the map makes room for all that is followed.
    work_rows: int = 0
    news: Row | None = None  # For a window with no log.
    primer: Row | None = None  # It stands in the same place, in any window.
    click_piece: Callable[[str], object] = lambda piece: None


class MariaPresenter(Presenter[View]):
    letters = LETTERS
    short_names = NAMES
    scenario = "maria-intro"
    rule_pages: tuple[str, ...] = ("maria",)
    key_help: Sequence[tuple[str, str]] = texts.KEYS
    has_credits = True

    def __init__(self, game: Game[Any, View]) -> None:
        super().__init__(game)
        self.viewport = Viewport()
        self.overlay: Overlay | None = None
        self._painted: tuple[View, tuple[str, str], Mapping[str, str]] | None = None
        self._subject: Hashable = None

    @cached_property
    def places(self) -> Mapping[str, Place]:
        return {
            city: Place(TOWNS[city].name, x, y, (city, TOWNS[city].short))
            for city, (x, y) in city_points(self.scenario).items()
        }

    def home(self, seat: Seat) -> str:
        return _HOMES[seat]

    def draw(self, box: Box, scene: Scene[View], focus: Focus | None = None) -> Panes:
        view = scene.view
        focus = focus or Focus(MapScene(view))
        panes, power = self._lay_out(box, focus.work_rows), focus.power or scene.seat or "austria"
        if above := focus.primer or (None if panes.log else focus.news):
            rows = wrap(above, panes.map.width - 2, 2)[:3]
            strip, board = panes.map.split_top(len(rows))
            strip.fill("raised").inset(1).write_rows(rows)
            panes = replace(panes, map=board)
        shown = replace(
            focus.map,
            overlay=self._paint(view, power) or focus.map.overlay,
            changed=scene.changed,
            click_place=scene.click_place,
        )
        if scene.cursor:
            shown = replace(shown, cursor=scene.cursor, keep_in_view=(scene.cursor,))
        self._make_room(shown, focus.subject)
        self._draw_top(panes.top, view)
        draw_map(panes.map, shown, self.viewport)
        self._draw_overlay_key(panes.map, power)
        draw_warning(panes.map, scene.warning)
        draw_hands(panes.hand, view, scene.seat, focus.power, focus.suit)
        if panes.overview:
            panes.overview.frame("Overview", [("z zoom  v overlay", "dim")])
            draw_overview(panes.overview.inset(1, 1), shown, self.viewport)
        if panes.army:
            panes.army.row(0).on_click(scene.open_details)
            draw_army(panes.army, view, scene.seat, shown.selected, focus.click_piece)
        if panes.log:
            inside = panes.log.frame("Log", [("n for all", "dim")])
            draw_log(inside, short_log(view, scene.log), self.letter, scene.new_since)
            panes.log.on_click(scene.open_log)
        if panes.key:
            texts.draw_key(panes.key.frame("Key", [("? for all", "dim")]))
        return panes

    def _lay_out(self, box: Box, work_rows: int) -> Panes:
        return lay_out(box, work_rows)

    def _draw_top(self, box: Box, view: View) -> None:
        draw_top(box, view)

    def _make_room(self, scene: MapScene, subject: Hashable) -> None:
        if subject != self._subject and self.viewport.shown:
            sheet, window = self.viewport.shown
            if not all(window.holds(sheet.at[city]) for city in scene.keep_in_view):
                self.viewport.shown = None
        self._subject = subject

    def _paint(self, view: View, power: str) -> Mapping[str, str]:
        if self.overlay is None:
            return {}
        asked = self.overlay.title, power
        if not (self._painted and self._painted[0] is view and self._painted[1] == asked):
            self._painted = view, asked, self.overlay.paint(view, power)
        return self._painted[2]

    def _draw_overlay_key(self, box: Box, power: str) -> None:
        if self.overlay is None:
            return
        meanings = (
            [
                (VERDICT_SIGNS[role], f"bold ink on {role}"),
                (f" {words.format(NAMES[power])}", "text"),
            ]
            for role, words in self.overlay.meanings.items()
        )
        title: Row = [(self.overlay.title.format(NAMES[power]), "bold text")]
        box.row(0).fill("raised").write(1, 0, joined([title, *meanings], "   "))

    def describe_place(self, view: View, seat: Seat | None, place: str) -> Row:
        return describe_city(view, place)

    def consequences(self, view: View, seat: Seat, choice: Choice, preview: Preview[View]) -> Row:
        after = preview.view
        changes = joined([protection_changes(view, after), supply_changes(view, after, seat)])
        return changes or [("no change in supply", "dim")] * (view.stage == "hussars")

    def purpose(self, view: View, seat: Seat, advice: Advice) -> Row:
        words = purpose(view, seat, advice)
        return [(words, "text")] if words else super().purpose(view, seat, advice)

    def draw_board(self, box: Box, view: View, seat: Seat, places: Sequence[str]) -> None:
        follow, cursor = tuple(places) or (self.home(seat),), next(iter(places), None)
        scene = MapScene(view, cursor=cursor, changed=frozenset(places), keep_in_view=follow)
        self._make_room(scene, follow)
        draw_map(box, scene, self.viewport)

    def accounted_for(self, view: View, card: CardInfo) -> tuple[int, int]:
        return accounted_for(view, card)

    def all_cards(self, view: View) -> list[Row]:
        return texts.armies_and_cards(view)

    def help(self, view: View, card: CardInfo | None) -> list[Row]:
        return [*texts.help_rows(view), [], [("Reading the map", "bold lit")], *legend()]

    def last_page(self, shell: Shell, game: OpenGame) -> BaseScreen:
        from tui.games.maria.ending import MariaEndingScreen

        return MariaEndingScreen(game, self)


def _presenter(game: Game[Any, Any]) -> MariaPresenter:
    from tui.games.maria.advanced.presenter import AdvancedPresenter  # It extends this one.

    if isinstance(game, Maria) and game.edition.rules.has_prelude:
        from tui.games.maria.road_to_war.presenter import RoadPresenter

        return RoadPresenter(game)
    return AdvancedPresenter(game) if "pragmatic" in game.seats else MariaPresenter(game)


PRESENTER = _presenter
