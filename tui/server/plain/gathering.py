"""A table before its game, in plain text."""

from collections.abc import Callable
from functools import partial

from engine.core.errors import BadInputError
from engine.scenarios import SCENARIOS
from saves.server.tables import Place
from tui.plain.boxes import box_line, telling_box
from tui.plain.question import Command, Entry, Question, doing
from tui.plain.speech import sentences
from tui.plain.talk import Talk
from tui.server.connection.keeping import free, freeing_question, holder_of, keep, start_label
from tui.server.connection.presence import pause_words, title_of
from tui.server.connection.seats import start_with_bots
from tui.server.plain.chat import PlainChat, seat_names
from tui.server.plain.lines import LineConnection
from tui.server.plain.replacing import ask_absent, replace_command
from tui.server.tables import keeping, places, timing
from tui.server.tables.room import Room


class GatheringTalk(Talk):
    """Its numbers never change, though others may sit down while one is being typed."""

    def __init__(self, connection: LineConnection, chat: PlainChat, room: Room) -> None:
        super().__init__(connection)
        self._connection, self._chat, self._room = connection, chat, room
        self._game = SCENARIOS[room.info.scenario].game_with(room.info.box)

    def main_question(self) -> Question:
        connection, info = self._connection, self._room.info
        self.say(
            sentences(
                title_of(info),
                pause_words(info).strip(),
                "Hints are allowed" if info.hints else "",
                timing.rule_words(info),
                "The game starts when every place is taken; you need not wait here",
            ),
            box_line(self._game),
            *self._chat.who(),
        )
        kept = connection.can_take_kept_place(self._room)
        entries = [
            Entry("Take my place" if kept else "Take an open place", self._ask_place, ("sit",)),
            Entry(start_label(info), partial(start_with_bots, connection), ("start",)),
            Entry("Give up my place", self._leave, ("leave",)),
            Entry("Go to the lobby", connection.go_home),
        ]
        owns = not keeping.why_not(info, connection.player_id)
        how = "You can also type keep and a friend's name, or free" if owns else ""
        return Question("Waiting for players.", entries, how)

    def commands(self) -> list[Command]:
        lobby = Command(("lobby", "home"), "go to the lobby", doing(self._connection.go_home))
        replace = replace_command(partial(ask_absent, self, self._connection, self._room))
        return [
            *self._chat.commands(),
            lobby,
            Command(("keep",), "keep a place for a friend", self._ask_to_keep, "and a name"),
            Command(("free",), "open a place that is taken or kept", doing(self._ask_to_free)),
            replace,
            telling_box(self._game),
            *super().commands(),
        ]

    def _ask_place(self) -> None:
        info, own = self._room.info, self._connection.own_place
        if own and self._connection.can_take_kept_place(self._room):
            self._sit(own)
            return
        if not (found := places.open_to(info, self._connection.player.name)):
            raise BadInputError("No place is open: they are kept for their players.")
        self._ask_which(found, self._sit)

    def _ask_which(self, found: list[Place], then: Callable[[Place], None]) -> None:
        def entry(place: Place) -> Entry:
            holder = holder_of(self._connection.state, place)
            label = sentences(seat_names(self._room.info, place.seats), holder)
            return Entry(label, partial(then, place), (*place.seats, holder))

        self.ask(Question("Which place?", list(map(entry, found)), "Or type back"))

    def _as_owner(self, found: list[Place], none: str, then: Callable[[Place], None]) -> None:
        if not found:
            raise BadInputError(
                keeping.why_not(self._room.info, self._connection.player_id) or none
            )
        if len(found) == 1:
            then(found[0])
        else:
            self._ask_which(found, then)

    def _ask_to_keep(self, name: str) -> None:
        connection, room = self._connection, self._room
        if not name:
            raise BadInputError("After keep, give your friend's name.")
        found, none = (
            keeping.keepable(room.info, connection.player_id),
            "No place is open. Free one first.",
        )
        self._as_owner(found, none, lambda place: keep(connection, room, place, name))

    def _ask_to_free(self) -> None:
        connection, room = self._connection, self._room

        def confirm(place: Place) -> None:
            question = freeing_question(connection.state, place)
            self.confirm(question, "free it", partial(free, connection, room, place))

        found = keeping.freeable(room.info, connection.player_id)
        self._as_owner(found, "Nobody else has a place.", confirm)

    def _sit(self, place: Place) -> None:
        self._connection.sit_down(place.seats, self._room)
        self._connection.when_shown(self._room)

    def _leave(self) -> None:
        connection, had_place = self._connection, self._connection.own_place is not None
        connection.go_home()
        if had_place:
            connection.leave_table(self._room.info.code)
