"""What somebody can do at a finished table. Until the cards lie open, he is shown only his own."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

from engine.core.contract import Seat
from engine.core.errors import BadInputError
from engine.core.words import listed
from engine.record import Record
from engine.rematch import with_sides_swapped
from engine.replay import Replay
from engine.shared_table import SharedTable
from saves.server.tables import TableInfo
from saves.store import new_game
from tui.play.replay import replayed
from tui.play.session import Replayed
from tui.server.connection.base import Connection
from tui.server.connection.export import why_no_export
from tui.server.tables import exporting, open_cards, places
from tui.server.tables.room import Room

Seats = tuple[Seat, ...]


@dataclass(frozen=True, slots=True)
class AfterGame:
    connection: Connection
    room: Room

    @property
    def _player(self) -> str:
        return self.connection.player_id

    @property
    def table(self) -> SharedTable:
        return self.room.follower(self._player)

    @property
    def seats(self) -> Seats:
        """His own, even if he has resigned them."""
        place = places.place_of(self.room.info, self._player)
        return place.seats if place else ()

    @property
    def cards_open(self) -> bool:
        return self.room.info.cards_open

    # Looking back

    def record(self) -> Record:
        """If it was resigned at a stop, what came of the last move was never shown."""
        table = self.table
        record = replace(table.record(), resigned=exporting.resigned_seats(self.room.info, table))
        return replace(record, journal=record.journal[:-1]) if table.stop else record

    def open_replay(self, show: Callable[[Replayed], object]) -> None:
        record, path = self.record(), self.connection.state.folder.table(self.room.info.code)
        self.connection.prepare(lambda: replayed(Replay(record), path), show)

    @property
    def others_to_coach(self) -> list[Seats]:
        """The coach shows a player's hand at each of his decisions."""
        people = (place.seats for place in self.room.info.places if self.cards_open)
        return [seats for seats in people if seats != self.seats]

    def who_is_you(self, seats: Seats) -> str:
        """The coach speaks to the player whom it judges. Nothing, if that is the reader."""
        place = next((each for each in self.room.info.places if each.seats == seats), None)
        if place is None or seats == self.seats:
            return ""
        return f'The coach speaks to {self.connection.state.name_of(place.player)} as "you".'

    # The rematch

    @property
    def rematch_offer(self) -> str:
        """In a few words, if a place with other seats is kept for him in the next game."""
        state, info = self.connection.state, self.room.info
        sequel = state.tables.get(info.sequels.get(info.scenario, ""))
        own = sequel and places.place_of(sequel, self._player)
        if not (sequel and own and own.kept and own.seats != self.seats):
            return ""
        return f"{state.name_of(sequel.owner)} offers it"

    def rematch(self) -> None:
        """Raises BadInputError."""
        if not self.seats:
            raise BadInputError("Only those who played can ask for a rematch.")
        table = with_sides_swapped(self.table, [place.seats for place in self.room.info.places])
        self.connection.play(new_game(table), swapped=True)

    # Laying the cards open

    @property
    def is_asked(self) -> bool:
        return open_cards.asks(self.room.info, self._player)

    @property
    def can_refuse(self) -> bool:
        return bool(self.seats and open_cards.asked(self.room.info))

    @property
    def _others_missing(self) -> str:
        state = self.connection.state
        missing = open_cards.missing(self.room.info, state.roster.players)
        return listed(state.name_of(each) for each in missing if each != self._player)

    @property
    def how_cards_stand(self) -> str:
        """In a few words. Nothing, while nobody has asked."""
        info = self.room.info
        if not (asked := open_cards.asked(info)):
            return ""
        if self.is_asked:
            return f"{self.connection.state.name_of(asked.by)} asks for it"
        return (names := self._others_missing) and f"waiting for {names}"

    def opening_question(self) -> str:
        """Raises BadInputError if he cannot agree."""
        info = self.room.info
        open_cards.check_possible(info, self._player, self.connection.state.tables)
        names = self._others_missing
        if names and open_cards.asked(info) and not self.is_asked:
            raise BadInputError(f"You have agreed. The table is waiting for {names}.")
        can_go_on = self.table.scenario.leads_to and info.places[1:]
        return (
            "Everyone at this table, watchers too, will see every hand as it was at every move. "
            f"{'This round can then not be played on. ' if can_go_on else ''}"
            f"{f'{names} must agree too.' if names else 'It cannot be undone.'}"
        )

    def agree_to_open(self) -> None:
        state, info = self.connection.state, self.room.info
        name = self.connection.player.name
        news = f"{name} {'agrees' if open_cards.asked(info) else 'asks'} to lay all cards open."
        if not self._others_missing:
            news = f"{name} agrees, and all cards now lie open."
        players = state.roster.players
        self._change(
            lambda info: open_cards.agreed(info, self._player, state.tables, players), news
        )

    def refuse_to_open(self) -> None:
        news = f"{self.connection.player.name} would rather keep the cards hidden."
        self._change(partial(open_cards.refused, player=self._player), news)

    def _change(self, how: Callable[[TableInfo], TableInfo], news: str) -> None:
        self.connection.attempt(partial(self.room.change, how, news))
        self.connection.when_shown(self.room)

    # Taking it home

    def how_to_export(self) -> list[str]:
        """Raises BadInputError if he may not."""
        info = self.room.info
        if not self.seats:
            raise BadInputError("Only those who played can take the game home.")
        if why_not := why_no_export(self.connection.state, info, self._player):
            raise BadInputError(why_not)
        return [
            "On your own computer, type this. Without a key, add your personal code:",
            f"ssh {self.connection.state.ssh_target} export {info.code} > game.toml",
            "Then 'casus replay game.toml' opens it.",
        ]


def after_game(connection: Connection) -> AfterGame | None:
    """Of the table that he is at, if its game is over."""
    room = connection.room
    return AfterGame(connection, room) if room and room.info.outcome and room.snapshot else None
