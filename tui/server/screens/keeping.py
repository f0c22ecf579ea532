"""The owner's entries before a game: keeping a place for a friend, and freeing one."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from saves.server.tables import Place
from tui.play.keys import BACK, Key, key
from tui.screens.app import PlayerApp
from tui.screens.dialogs import AskText, Confirm, OneMenu
from tui.server.connection import presence
from tui.server.connection.base import Connection
from tui.server.connection.keeping import free, freeing_question, holder_of, keep
from tui.server.tables.keeping import freeable, keepable
from tui.server.tables.room import Room
from tui.widgets.menu import Item


class PlaceDialog(OneMenu):
    def __init__(self, items: list[Item]) -> None:
        super().__init__("Which place?", "")
        self._found = [replace(each, choose=partial(self.close, each.choose)) for each in items]

    def _items(self) -> list[Item]:
        return self._found

    def keys(self) -> list[Key]:
        return [*self._menu.keys(), key((*BACK, "q"), self.close, "back")]


def owners_items(app: PlayerApp, connection: Connection, room: Room) -> list[Item]:
    state, info = connection.state, room.info

    def ask_name(place: Place) -> None:
        def named(name: str) -> None:
            if name.strip():
                connection.attempt(partial(keep, connection, room, place, name))

        app.open(AskText("Your friend's name here", "", named))

    def ask_to_free(place: Place) -> None:
        then = partial(connection.attempt, partial(free, connection, room, place))
        app.open(Confirm("Free the place?", freeing_question(state, place), "free it", then))

    def choose(found: list[Place], then: Callable[[Place], None]) -> None:
        def item(place: Place) -> Item:
            seats, holder = presence.seats_named(info, place.seats), holder_of(state, place)
            return Item(seats, [(holder, "text")], partial(then, place))

        if len(found) == 1:
            then(found[0])
        else:
            app.open(PlaceDialog(list(map(item, found))))

    offers = (
        ("Keep a place for a friend", keepable(info, connection.player_id), ask_name),
        ("Free a place", freeable(info, connection.player_id), ask_to_free),
    )
    return [
        Item(label, choose=partial(choose, found, ask)) for label, found, ask in offers if found
    ]
