"""A table before its game, in plain text."""

from functools import partial

from engine.core.errors import BadInputError
from engine.scenarios import SCENARIOS
from saves.server.tables import Place
from tui.plain.boxes import box_line, telling_box
from tui.plain.question import Command, Entry, Question, doing
from tui.plain.speech import sentences
from tui.plain.talk import Talk
from tui.server.connection.presence import pause_words, title_of
from tui.server.connection.seats import start_with_bots
from tui.server.plain.chat import PlainChat, seat_names
from tui.server.plain.lines import LineConnection
from tui.server.plain.replacing import ask_absent, replace_command
from tui.server.tables import places, timing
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
            Entry(
                "Start, with bots in the open places",
                partial(start_with_bots, connection),
                ("start",),
            ),
            Entry("Give up my place", self._leave, ("leave",)),
            Entry("Go to the lobby", connection.go_home),
        ]
        return Question("Waiting for players.", entries)

    def commands(self) -> list[Command]:
        lobby = Command(("lobby", "home"), "go to the lobby", doing(self._connection.go_home))
        replace = replace_command(partial(ask_absent, self, self._connection, self._room))
        return [
            *self._chat.commands(),
            lobby,
            replace,
            telling_box(self._game),
            *super().commands(),
        ]

    def _ask_place(self) -> None:
        info, own = self._room.info, self._connection.own_place
        if own and self._connection.can_take_kept_place(self._room):
            self._sit(own)
            return
        if not places.open_places(info):
            raise BadInputError("No place is open: they are kept for their players.")
        entries = [
            Entry(seat_names(info, place.seats), partial(self._sit, place), place.seats)
            for place in places.open_places(info)
        ]
        self.ask(Question("Which place?", entries, "Or type back"))

    def _sit(self, place: Place) -> None:
        self._connection.sit_down(place.seats, self._room)
        self._connection.when_shown(self._room)

    def _leave(self) -> None:
        connection, had_place = self._connection, self._connection.own_place is not None
        connection.go_home()
        if had_place:
            connection.leave_table(self._room.info.code)
