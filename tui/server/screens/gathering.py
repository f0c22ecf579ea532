"""A table before its game: who has which place, and how the others get here."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from saves.server.tables import Place
from tui.drawing.grid import Box
from tui.drawing.text import Row, wrap
from tui.page import Page
from tui.play.keys import BACK, Key, key
from tui.screens.dialogs import Confirm
from tui.screens.menu import MenuDialog
from tui.server.connection import presence
from tui.server.connection.seats import (
    Replacement,
    can_take_kept_place,
    replacements,
    sit_down,
    start_with_bots,
)
from tui.server.screens.chat_dialog import draw_chat
from tui.server.tables import absence, places
from tui.server.tables.room import Room
from tui.widgets.menu import Item, Menu
from tui.widgets.notices import draw_warning

if TYPE_CHECKING:
    from tui.server.screens.connection import ScreenConnection

_COLUMNS, _ROWS = 90, 30


class GatheringPage(Page):
    shows_table = True

    def __init__(self, connection: ScreenConnection, room: Room) -> None:
        super().__init__(connection.app)
        self._connection, self._room = connection, room
        self._menu = Menu(self._items)
        if can_take_kept_place(connection, room):
            self._menu.selected = room.info.places.index(connection.own_place)
        elif not connection.own_place and (free := places.open_places(room.info)):
            self._menu.selected = room.info.places.index(free[0])

    def _sit(self, place: Place) -> None:
        self._connection.attempt(partial(sit_down, self._connection, place.seats, self._room))
        self._connection.when_shown(self._room)

    def _place_item(self, place: Place) -> Item:
        connection, room = self._connection, self._room
        label = presence.seats_named(room.info, place.seats)
        if not place.player:
            return Item(label, [("open: Enter sits here", "bold warn")], partial(self._sit, place))
        if place == connection.own_place and can_take_kept_place(connection, room):
            offer: Row = [("kept for you: Enter sits here", "bold warn")]
            return Item(label, offer, partial(self._sit, place))
        if place.kept or place.stand_in:
            remarks = f" ({', '.join(presence.remarks(room, place))})"
            return Item(label, [*presence.person(connection.state, room, place), (remarks, "dim")])
        you = [(" (you)", "dim")] * (place.player == connection.player_id)
        return Item(label, [*presence.person(connection.state, room, place), *you])

    def _replace(self, bot: Replacement) -> None:
        connection = self._connection
        title, verb = f"{bot.label}?", "let the bot play"
        connection.attempt(
            lambda: connection.app.open_page(Confirm(title, bot.question(), verb, bot.carry_out))
        )

    def _leave(self) -> None:
        connection, code = self._connection, self._room.info.code
        connection.go_home()
        connection.leave_table(code)

    def _items(self) -> list[Item]:
        connection, info = self._connection, self._room.info
        start = Item(
            "Start, with bots in the open places", choose=partial(start_with_bots, connection)
        )
        return [
            *map(self._place_item, info.places),
            *([start] if info.owner == connection.player_id and places.open_places(info) else []),
            *(
                Item(bot.label, [(bot.not_until, "dim")], partial(self._replace, bot))
                for bot in replacements(connection, self._room)
            ),
            *[Item("Give up my place", choose=self._leave)] * bool(connection.own_place),
        ]

    def _about(self) -> list[Row]:
        info = self._room.info
        found = "Friends find it in the lobby, or by its code " if info.listed else "Its code is "
        bots: Row = [("Bots play ", "text"), *presence.seat_names(info, tuple(info.bots))]
        return [
            [
                (found, "text"),
                (info.code, "bold lit"),
                (". With ssh -t, the code at the end of their line brings them here.", "text"),
            ],
            [
                *[*bots, (". ", "text")] * bool(info.bots),
                (presence.pause_words(info), "text"),
                *[("Hints are allowed. ", "text")] * info.hints,
                (f"{absence.rule_words(info)} ", "text"),
                ("The game starts when every place is taken; you need not wait here.", "dim"),
            ],
        ]

    def draw(self, box: Box) -> None:
        outer = box.centred(_COLUMNS, _ROWS)
        about = [row for each in self._about() for row in wrap(each, outer.width - 4)]
        top, bottom = outer.split_top(len(about) + len(self._items()) + 3)
        title = presence.title_of(self._room.info)
        inside = top.frame(title, [("waiting for players", "dim")], style="lit")
        inside.write_rows(about)
        self._menu.draw(inside.part(0, len(about) + 1))
        draw_chat(bottom.frame("Chat", [("c to write", "dim")]), self._room.chat)
        draw_warning(box, self._connection.warning)

    def keys(self) -> list[Key]:
        connection = self._connection
        return [
            *self._menu.keys(),
            key(BACK, connection.go_home, "lobby"),
            key("q", lambda: connection.app.open(MenuDialog()), "menu"),
        ]
