"""What the shared screens need to know of Maria. The other two games extend it."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import Any

from engine.core.bits import members
from engine.core.contract import Asking, CardInfo, Choice, Game, Preview, Seat
from engine.core.words import listed, lower_first
from engine.maria.game import Maria
from engine.maria.powers import POWER_BY_ID
from engine.maria.queries.counting import accounted_for
from engine.maria.view import View
from engine.study import Advice
from tui.drawing.grid import Box
from tui.drawing.text import Row, joined
from tui.games.maria import texts
from tui.games.maria.map import MapScene, Viewport, city_points, draw_map, legend
from tui.games.maria.names import LETTERS, NAMES
from tui.games.maria.reports import describe_city, protection_changes, supply_changes
from tui.play.drafts.base import verb_of
from tui.play.geometry import Place
from tui.widgets.presenter import Click, Presenter, no_click

_HOMES = {"france": "regensburg", "prussia": "breslau", "austria": "wien", "pragmatic": "breda"}


class MariaPresenter(Presenter[View]):
    letters = LETTERS
    short_names = NAMES
    rule_pages: tuple[str, ...] = ("maria",)
    key_help: Sequence[tuple[str, str]] = texts.KEYS
    has_credits = True

    def __init__(self, game: Game[Any, View]) -> None:
        super().__init__(game)
        assert isinstance(game, Maria)
        self.edition, self.board = game.edition, game.edition.board
        self._viewport = Viewport()  # Of `draw_board`.

    @cached_property
    def places(self) -> Mapping[str, Place]:
        return {
            city: Place(self.board.town(city).name, x, y, (city, self.board.town(city).short))
            for city, (x, y) in city_points(self.board).items()
        }

    def home(self, seat: Seat) -> str:
        if _HOMES[seat] in self.board.by_id:
            return _HOMES[seat]
        return self.board.ids[self.edition.trains[POWER_BY_ID[seat]][0].start]

    def describe_place(self, view: View, seat: Seat | None, place: str) -> Row:
        return describe_city(view, place)

    def ways(self, place: str) -> list[Row]:
        board, city = self.board, self.board.by_id[place]
        main = board.next_by_main_road[city]
        kinds = ("Main roads", main), ("Minor roads", board.next_to[city] & ~main)
        return [
            [(f"{kind}: ", "dim"), (listed(sorted(board.names[n] for n in members(ends))), "text")]
            for kind, ends in kinds
            if ends
        ]

    def consequences(self, view: View, seat: Seat, choice: Choice, preview: Preview[View]) -> Row:
        after = preview.view
        changes = joined([protection_changes(view, after), supply_changes(view, after, seat)])
        if not changes and view.stage == "hussars":
            return [("no change in supply", "dim")]
        return changes

    def steps(self, advice: Advice) -> list[str]:
        """A card, a road or a retreat says where it is."""
        first, places = advice.choices[0], self.places
        verb, where = verb_of(first), advice.prompt.place
        cities = [places[each.place].name for each in advice.choices if each.place]
        if verb == "retreat":
            return [f"Retreat to {cities[0]}"]
        if verb == "to" and where:
            return [f"Go on from {places[where].name}", *cities]
        if advice.prompt.asking is Asking.CARD and where:
            lead, *rest = (lower_first(each.short) for each in advice.choices)
            return [f"At {places[where].name}: {lead}", *rest]
        return []

    def draw_board(
        self, box: Box, view: View, seat: Seat, places: Sequence[str], click: Click = no_click
    ) -> None:
        follow, cursor = tuple(places) or (self.home(seat),), next(iter(places), None)
        scene = MapScene(
            view, cursor=cursor, changed=frozenset(places), keep_in_view=follow, click_place=click
        )
        self._viewport.turn_to(follow, follow)
        draw_map(box, scene, self._viewport)

    def accounted_for(self, view: View, card: CardInfo) -> tuple[int, int]:
        return accounted_for(view, card)

    def all_cards(self, view: View) -> list[Row]:
        return texts.armies_and_cards(view)

    def help(self, view: View, card: CardInfo | None) -> list[Row]:
        return [*texts.help_rows(view), [], [("Reading the map", "bold lit")], *legend()]
