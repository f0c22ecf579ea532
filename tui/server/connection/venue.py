"""One player's place at a table on the server. His screen is shown only what is on disk."""

from engine.core.contract import Seat
from engine.core.errors import BadInputError
from engine.shared_table import SharedTable
from saves.store import OpenGame
from tui.drawing.grid import Action
from tui.play.venue import Move, Venue
from tui.server.connection.base import Connection
from tui.server.tables import places
from tui.server.tables.room import Room


class ServerVenue(Venue):
    waits = False

    def __init__(self, connection: Connection, room: Room, game: OpenGame) -> None:
        assert isinstance(game.table, SharedTable)
        super().__init__(game, game.table)
        self._connection, self._room = connection, room
        self.others = "Bots" if len(room.info.places) == len(self.people) else "Others"
        self.by_the_day = len(room.info.places) > 1 and not room.info.evening

    @property
    def people(self) -> tuple[tuple[Seat, ...], ...]:
        place = places.playing(self._room.info, self._connection.player_id)
        return (place.seats,) if place else ()

    @property
    def present(self) -> tuple[Seat, ...]:
        info = self._room.info
        place = places.playing(info, self._connection.player_id)
        return place.seats if place and not (place.stand_in or info.outcome) else ()

    @property
    def saved(self) -> bool:
        return not self._room.trouble

    @property
    def awaits_others(self) -> bool:
        info = self._room.info
        return bool(info.outcome) or not set(info.waiting) <= set(self.present)

    def move(self, seat: Seat, move: Move) -> None:
        try:
            self._room.move(self._connection.player_id, seat, move)
        except BadInputError:  # Its words might name a hidden card.
            self._connection.note("Too late for that: the table has moved on.")

    def when_kept(self, then: Action) -> None:
        self._connection.when_shown(self._room, then)

    def demand_moves(self) -> None:
        self._room.demand_moves()

    def note_undo(self, seat: Seat) -> None:
        self._connection.note(f"{self.table.game.seat_names[seat]} has undone a move.")
