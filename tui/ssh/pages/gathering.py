"""A table before its game: who has which place, and how the others get here."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from engine.core.contract import Seat
from engine.scenarios import SCENARIOS
from saves.server.tables import Place, TableInfo
from tui.drawing.grid import Box
from tui.drawing.text import Row, wrap
from tui.page import BACK, Key, Page, key
from tui.screens.menu import MenuPage
from tui.ssh import places, presence
from tui.ssh.pages.chat import draw_chat
from tui.ssh.room import Room
from tui.widgets.menu import Item, Menu
from tui.widgets.notices import draw_warning

if TYPE_CHECKING:
    from tui.ssh.visit import Visit

_COLUMNS, _ROWS = 90, 30


def title_of(info: TableInfo) -> str:
    options = ", ".join(option.replace("-", " ") for option in info.options)
    return SCENARIOS[info.scenario].title + f" ({options})" * bool(options)


def _named(room: Room, seats: tuple[Seat, ...]) -> str:
    return "".join(text for text, _ in presence.seat_names(room.info, seats))


def sit_down(visit: Visit, seats: tuple[Seat, ...], room: Room) -> None:
    if not places.place_of(room.info, visit.player_id):
        visit.site.check_room_for(visit.player_id)
    how = partial(places.seated, player=visit.player_id, seats=seats)
    room.change(how, f"{visit.player.name} takes {_named(room, seats)}.")


class GatheringPage(Page):
    shows_table = True

    def __init__(self, visit: Visit, room: Room) -> None:
        super().__init__(visit)
        self._visit, self._room = visit, room
        self._menu = Menu(self._items)
        if not visit.own_place:
            self._menu.selected = room.info.places.index(places.open_places(room.info)[0])

    def _sit(self, place: Place) -> None:
        self._visit.attempt(partial(sit_down, self._visit, place.seats, self._room))
        self._visit.when_shown(self._room)

    def _place_item(self, place: Place) -> Item:
        visit, room = self._visit, self._room
        label = _named(room, place.seats)
        if not place.player:
            return Item(label, [("open: Enter sits here", "bold warn")], partial(self._sit, place))
        you = [(" (you)", "dim")] * (place.player == visit.player_id)
        return Item(label, [*presence.person(visit.site, room, place), *you])

    def _leave(self) -> None:
        visit, code = self._visit, self._room.info.code
        visit.go_home()
        visit.leave_table(code)

    def _items(self) -> list[Item]:
        visit, info = self._visit, self._room.info
        fill = partial(places.filled_with_bots, player=visit.player_id)
        start = Item("Start, with bots in the open places", choose=lambda: visit.change_seats(fill))
        return [
            *map(self._place_item, info.places),
            *[start] * (info.owner == visit.player_id),
            *[Item("Give up my place", choose=self._leave)] * bool(visit.own_place),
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
                *[("Reactions are discreet. ", "text")] * info.discreet,
                *[("Hints are allowed. ", "text")] * info.hints,
                ("The game starts when every place is taken; you need not wait here.", "dim"),
            ],
        ]

    def draw(self, box: Box) -> None:
        outer = box.centred(_COLUMNS, _ROWS)
        about = [row for each in self._about() for row in wrap(each, outer.width - 4)]
        top, bottom = outer.split_top(len(about) + len(self._items()) + 3)
        inside = top.frame(title_of(self._room.info), [("waiting for players", "dim")], style="lit")
        inside.write_rows(about)
        self._menu.draw(inside.part(0, len(about) + 1))
        draw_chat(bottom.frame("Chat", [("c to write", "dim")]), self._room.chat)
        draw_warning(box, self._visit.warning)

    def keys(self) -> list[Key]:
        visit = self._visit
        return [
            *self._menu.keys(),
            key(BACK, visit.go_home, "lobby"),
            key("q", lambda: visit.open_page(MenuPage(visit)), "menu"),
        ]
