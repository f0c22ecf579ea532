"""The owner's entries before a game: bots for the open places, and keeping or freeing one."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from saves.server.tables import Place
from tui.play.keys import BACK, Key, key
from tui.screens.app import PlayerApp
from tui.screens.dialogs import AskText, Confirm, OneMenu
from tui.server.connection import presence
from tui.server.connection.base import Connection
from tui.server.connection.keeping import free, freeing_question, holder_of, keep, start_label
from tui.server.connection.seats import start_with_bots
from tui.server.tables.keeping import freeable, keepable, why_not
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
    """Those that cannot be used stay, or "Give up my place" would slide under the cursor."""
    state, info, player = connection.state, room.info, connection.player_id
    if why_not(info, player):
        return []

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

    def offer(label: str, found: list[Place], then: Callable[[Place], None]) -> Item:
        return Item(label, choose=partial(choose, found, then) if found else None)

    found = keepable(info, player)
    start = Item(start_label(info), choose=partial(start_with_bots, connection) if found else None)
    return [
        *([] if info.imported else [start]),
        offer("Keep a place for a friend", found, ask_name),
        offer("Free a place", freeable(info, player), ask_to_free),
    ]
