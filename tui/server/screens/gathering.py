"""A table before its game: who has which place, and how the others get here."""

from functools import partial

from textual.app import ComposeResult
from textual.containers import Vertical

from engine.scenarios import SCENARIOS
from saves.server.tables import Place
from tui.drawing.text import Row
from tui.play.boxes import changes
from tui.play.keys import BACK, Key, key
from tui.screens.base import BaseScreen
from tui.screens.boxes import show_box
from tui.screens.menu import MenuDialog
from tui.server.connection import presence
from tui.server.connection.base import Connection
from tui.server.connection.keeping import holder_of, invitation
from tui.server.connection.seats import replacements
from tui.server.screens.chat_dialog import ChatView
from tui.server.screens.keeping import owners_items
from tui.server.screens.seats import ask_to_replace
from tui.server.tables import places, timing
from tui.server.tables.room import Room
from tui.widgets.choices import Menu
from tui.widgets.menu import Item
from tui.widgets.text import Banner, Text, titled


class GatheringScreen(BaseScreen):
    AUTO_FOCUS = "Menu"
    shows_table = True

    def __init__(self, connection: Connection, room: Room) -> None:
        super().__init__()
        self._connection, self._room = connection, room
        self._about, self._menu, self._banner = Text(), Menu(self._items), Banner()
        self._said = titled(ChatView(), "Chat", "c to write").add_class("frame")
        if connection.can_take_kept_place(room):
            self._menu.selected = room.info.places.index(connection.own_place)
        elif not connection.own_place and (
            free := places.open_to(room.info, connection.player.name)
        ):
            self._menu.selected = room.info.places.index(free[0])

    def compose_body(self) -> ComposeResult:
        top = Vertical(self._about, self._menu, classes="frame")
        yield titled(top, presence.title_of(self._room.info), "waiting for players")
        yield self._said
        yield self._banner

    def update_body(self) -> None:
        self._about.show(*self._about_rows())
        self._menu.update_items()
        self._said.follow(self._room.chat_for(self._connection.player_id))
        self._banner.warn(self.app.warning)

    def _sit(self, place: Place) -> None:
        self._connection.attempt(partial(self._connection.sit_down, place.seats, self._room))
        self._connection.when_shown(self._room)

    def _place_item(self, place: Place) -> Item:
        connection, room = self._connection, self._room
        label, sit = presence.seats_named(room.info, place.seats), partial(self._sit, place)
        if place.friend and not place.player:
            if place in places.open_to(room.info, connection.player.name):
                return Item(label, [("kept for you: Enter sits here", "bold warn")], sit)
            return Item(label, [(f"kept for {holder_of(connection.state, place)}", "dim")])
        if not place.player:
            return Item(label, [("open: Enter sits here", "bold warn")], sit)
        if place == connection.own_place and connection.can_take_kept_place(room):
            return Item(label, [("kept for you: Enter sits here", "bold warn")], sit)
        row = presence.person(connection.state, room, place)
        if place.kept or place.stand_in:
            row.append((f" ({', '.join(presence.remarks(room, place))})", "dim"))
        elif place.player == connection.player_id:
            row.append((" (you)", "dim"))
        return Item(label, row)

    def _leave(self) -> None:
        self._connection.go_home()
        self._connection.leave_table(self._room.info.code)

    def _read_box(self) -> None:
        box, scenario = self._room.info.box, SCENARIOS[self._room.info.scenario]
        show_box(self.app, box.title, changes(scenario.game_with(box)))

    def _items(self) -> list[Item]:
        connection, info = self._connection, self._room.info
        items = list(map(self._place_item, info.places))
        items += owners_items(self.app, connection, self._room)
        for bot in replacements(connection, self._room):
            ask = partial(ask_to_replace, self.app, bot, bot.carry_out)
            items.append(Item(bot.label, [(bot.not_until, "dim")], ask))
        if info.box:
            items.append(Item("Read what the box changes", choose=self._read_box))
        if connection.own_place:
            items.append(Item("Give up my place", choose=self._leave))
        return items

    def _about_rows(self) -> list[Row]:
        info = self._room.info
        found = "It is in the lobby, and its code is " if info.listed else "Its code is "
        words, line = invitation(self._connection.state, info)
        rules: Row = []
        if info.bots:
            bots = presence.seat_names(info, tuple(info.bots))
            rules += [("Bots play ", "text"), *bots, (". ", "text")]
        if info.discreet:
            rules.append(("Reactions are discreet. ", "text"))
        if info.hints:
            rules.append(("Hints are allowed. ", "text"))
        return [
            [(found, "text"), (info.code, "bold lit"), (f". {words}", "text")],
            [(f"  {line}", "bold lit")],
            [
                *rules,
                (f"{timing.rule_words(info)} ", "text"),
                ("The game starts when every place is taken; you need not wait here.", "dim"),
            ],
        ]

    def keys(self) -> list[Key]:
        return [
            *self._menu.keys(),
            key(BACK, self.app.go_home, "lobby"),
            key("q", lambda: self.app.open(MenuDialog()), "menu"),
        ]
