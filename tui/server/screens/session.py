"""What the table's screen shows, and which keys it has, while a remote game waits for others."""

from functools import partial

from engine.core.words import capital, listed
from saves.store import OpenGame
from tui.drawing.grid import Action
from tui.drawing.text import Row, first_that_fits, width
from tui.play.keys import Key, key
from tui.play.pacing import Pacing
from tui.screens.app import PlayerApp
from tui.screens.session import ScreenSession
from tui.server.connection import clocks, presence, seats
from tui.server.connection.after_game import after_game
from tui.server.connection.base import Connection
from tui.server.connection.venue import ServerVenue
from tui.server.screens.after_game import AfterGameDialog, open_coach
from tui.server.screens.chat import ScreenChat
from tui.server.tables.room import Room


class ServerScreenSession(ScreenSession):
    def __init__(
        self,
        app: PlayerApp,
        connection: Connection,
        chat: ScreenChat,
        room: Room,
        game: OpenGame,
        pacing: Pacing,
        changed: Action,
    ) -> None:
        self._app, self._connection, self._chat, self._room = app, connection, chat, room
        super().__init__(connection, ServerVenue(connection, room, game), pacing, changed)

    def waiting_keys(self) -> list[Key]:
        connection, keys = self._connection, super().waiting_keys()
        if (after := after_game(connection)) and self.standstill(0):
            app = self._app
            keys.append(key("enter", connection.go_home, "lobby", commits=True))
            keys.append(key("A", lambda: app.open(AfterGameDialog(after)), "after the game"))
            if after.seats:
                keys.append(key("i", partial(open_coach, app, after), "coach"))
        elif seats.can_take_back(connection) and not self._room.info.outcome:
            take_back = partial(seats.take_back, connection)
            keys.insert(0, key("t", take_back, "take my seat back from the bot"))
        return keys

    @property
    def own_time(self) -> Row:
        player = self._connection.player_id
        left = clocks.own_time(self._connection.state, self._room.info, player)
        return [(" ", ""), left, (" ", "")] if left[0] else []

    def _waiting_row(self, columns: int) -> Row:
        connection, room = self._connection, self._room
        info, state = room.info, connection.state
        if info.outcome:
            return [(f"{capital(info.outcome)}.", "bold warn")]
        awaited = presence.awaited_in_public(info)
        names = listed(state.name_of(place.player) for place in awaited) or "any reactions"
        short: Row = [(f"Waiting for {names}", "bold text")]
        words = short
        if len(awaited) == 1:
            own = tuple(seat for seat in awaited[0].seats if seat in info.waiting)
            away = [] if room.is_here(awaited[0].player) else [(", who is away", "warn")]
            words = [*short, (" (", "dim"), *presence.seat_names(info, own), (")", "dim"), *away]
        left = clocks.time_left(state, clocks.shown_to(info, ""))
        if left[0]:
            words, short = [*words, ("; ", "dim"), left], [*short, ("; ", "dim"), left]
        people = [] if self._chat.has_strip else presence.people_row(state, room)
        gap = max(3, columns - width(words) - width(people))
        return first_that_fits(columns, [*words, (" " * gap, ""), *people], words, short)
