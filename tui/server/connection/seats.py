"""What a player can do about the seats at his table, and what he is asked first."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from engine.scenarios import USUAL_BOT
from saves.server.tables import TableInfo
from tui.server.connection.base import Connection
from tui.server.state import ServerState
from tui.server.tables import absence, chat, places, timing
from tui.server.tables.deadlines import tell_absent
from tui.server.tables.room import Room

RESIGNING = (
    "You give up this game for good. If a team-mate or two rivals are left, "
    "a bot plays your seats for them. Otherwise the game ends."
)


def leaving_question(state: ServerState, code: str) -> str:
    info = state.tables.get(code)
    if info is None or places.is_running(info):
        return "Resign this game, and take it off your list for good?"
    return "Take this table off your list for good? The last to leave it deletes it."


def start_with_bots(connection: Connection) -> None:
    _change(connection, partial(places.filled_with_bots, player=connection.player_id))


def hand_over(connection: Connection, level: str) -> None:
    """Give his own seats to a bot."""
    how = partial(places.with_stand_in, player=connection.player_id, level=level)
    _change(connection, how, f"A bot plays for {connection.player.name} now.")


def can_take_back(connection: Connection) -> bool:
    place = connection.own_place
    return bool(place and (place.stand_in or place.bot_reacts))


def take_back(connection: Connection) -> None:
    """The others hear of it only if they knew of the bot."""
    place = connection.own_place
    news = f"{connection.player.name} is playing again." if place and place.stand_in else ""
    _change(connection, partial(places.with_stand_in, player=connection.player_id, level=""), news)


@dataclass(frozen=True, slots=True)
class Replacement:
    """A bot for somebody whom the table waits for. Ask `question`, and then call `carry_out`."""

    connection: Connection
    room: Room
    player: str

    @property
    def _now(self) -> int:
        return self.connection.state.clock.running()

    @property
    def label(self) -> str:
        if self.player == absence.UNNAMED:
            return "Let a bot answer the reaction"
        return f"Let a bot play for {self.connection.state.name_of(self.player)}"

    @property
    def not_until(self) -> str:
        """When it will be possible, or nothing if it is."""
        return absence.why_not_yet(
            self.room.info, self.connection.player_id, self.player, self._now
        )

    def question(self) -> str:
        """Raises BadInputError if it is not possible now."""
        info = self.room.info
        absence.overdue(info, self.connection.player_id, self.player, self._now)
        waited = f"The table has waited over {timing.limit_of(info)}"
        if self.player == absence.UNNAMED:
            return (
                f"{waited} for a reaction. Let the {USUAL_BOT} bot answer that player's reactions "
                "until they are back? They are told, and nobody learns who it is."
            )
        name = self.connection.state.name_of(self.player)
        return (
            f"{waited} for {name}. Let the {USUAL_BOT} bot play those seats? "
            f"{name} is told, and can take them back."
        )

    def carry_out(self) -> None:
        self.connection.attempt(self._replace)

    def _replace(self) -> None:
        connection, room, now = self.connection, self.room, self._now
        absent = absence.overdue(room.info, connection.player_id, self.player, now).player
        unnamed, news = self.player == absence.UNNAMED, ""
        notice = absence.notice(room.info, connection.player.name, reactions_only=unnamed)
        if not unnamed:
            name = connection.state.name_of(absent)
            news = f"{connection.player.name} has given {name}'s seat to a bot."
        room.change(
            lambda info: absence.replaced(info, connection.player_id, self.player, now, notice),
            news,
        )
        tell_absent(connection.state, room, absent, notice)
        connection.when_shown(room)


def replacements(connection: Connection, room: Room) -> list[Replacement]:
    awaited = absence.awaited_by(room.info, connection.player_id)
    return [Replacement(connection, room, player) for player in awaited]


def hear_watchers(connection: Connection, *, wanted: bool) -> None:
    """All are told, since watchers may give advice."""
    if not connection.may_speak():
        connection.refuse("Too many changes. Wait a moment.")
        return
    how = partial(chat.hearing, player=connection.player_id, wanted=wanted)
    verb = "now reads" if wanted else "no longer reads"
    _change(connection, how, f"{connection.player.name} {verb} the watchers' chat.")


def resign(connection: Connection) -> None:
    how = partial(places.resigned, player=connection.player_id)
    _change(connection, how, f"{connection.player.name} has resigned.")


def _change(connection: Connection, how: Callable[[TableInfo], TableInfo], news: str = "") -> None:
    if room := connection.room:
        connection.attempt(partial(room.change, how, news))
        connection.when_shown(room)
