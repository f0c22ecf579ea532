"""A game on the server in plain text: waiting for others, and the seats."""

from collections.abc import Hashable
from functools import partial

from engine.core.errors import BadInputError
from engine.core.names import pick
from engine.core.words import listed
from engine.scenarios import USUAL_BOT
from saves.server.tables import Place
from tui.plain.question import Command, Entry, Question, doing
from tui.plain.replay import ReplayTalk
from tui.plain.speech import sentences
from tui.plain.table import WHAT_NEXT, TableTalk
from tui.play.pacing import Pacing
from tui.play.replay import ReplaySession
from tui.play.session import Mode, Replayed, Session
from tui.server.connection import clocks, presence, seats
from tui.server.connection.after_game import AfterGame
from tui.server.plain.after_game import AfterGameTalk, RemoteCoaching
from tui.server.plain.chat import PlainChat
from tui.server.plain.clocks import clock_command
from tui.server.plain.lines import LineConnection
from tui.server.plain.proposals import proposal_commands
from tui.server.plain.replacing import ask_absent, replace_command
from tui.server.tables.room import Room


class RemoteTableTalk(TableTalk):
    def __init__(
        self, connection: LineConnection, chat: PlainChat, room: Room, session: Session
    ) -> None:
        super().__init__(connection, session)
        self._connection, self._chat, self._room = connection, chat, room
        self._after = after = AfterGame(connection, room)
        self._coaching, self._after_talk = RemoteCoaching(self, after), AfterGameTalk(self, after)

    @property
    def busy(self) -> bool:
        return super().busy or self.session.under_way

    def subject(self) -> Hashable:
        session = self.session
        if session.mode is not Mode.WATCHING:
            return super().subject()
        turn = self.table.turn_began if session.between_turns else None
        return session.own_stop, self._room.info.outcome, self._waiting_for(), turn

    def _waiting_for(self) -> str:
        """From what is public, so that a real reaction and a discreet stop sound the same."""
        room, state = self._room, self._connection.state
        names = (
            state.name_of(place.player) + ("" if room.is_here(place.player) else ", who is away")
            for place in presence.awaited_in_public(room.info)
        )
        return f"Waiting for {listed(names) or 'any reactions'}."

    def waiting(self) -> Question:
        session, connection = self.session, self._connection
        if session.own_stop:
            return super().waiting()
        if session.between_turns:
            return Question("Press Enter for the next turn.", on_enter=session.next_move)
        if outcome := self._room.info.outcome:
            entries = [
                Entry("Quit", connection.leave),
                Entry(connection.home_name, connection.go_home),
            ]
            self.say(sentences("The game is over", outcome), self._after_talk.tip())
            return Question(WHAT_NEXT, entries)
        left, _ = clocks.time_left(connection.state, clocks.shown_to(self._room.info, ""))
        return Question(sentences(self._waiting_for(), left))

    def _ending(self) -> Question:
        question = super()._ending()
        self.say(self._after_talk.tip())
        return question

    @property
    def _has_ended(self) -> bool:
        return bool(self._room.info.outcome)

    def _replay(self) -> None:
        connection, after = self._connection, self._after

        def show(game: Replayed) -> None:
            session = ReplaySession(
                connection,
                game,
                Pacing(),
                lambda: None,
                only_as=after.seats,
                cards_open=after.cards_open,
            )
            back = partial(connection.enter, self._room.info.code)
            more = [*self._chat.commands(), Command(("return",), "to the table", doing(back))]
            connection.talk_to(talk := ReplayTalk(connection, session, more))
            talk.begin()

        after.open_replay(show)

    # Seats

    def commands(self) -> list[Command]:
        usual = super().commands()
        own = [
            *self._chat.commands(),
            Command(("bot",), "let a bot play for you; bot easy names its level", self._to_bot),
            Command(("return",), "take your seat back from the bot", doing(self._take_seat)),
            clock_command(self._connection, self._room),
            replace_command(self._ask_absent),
            *proposal_commands(self, self._connection, self._room),
            Command(("watchers",), "whether you hear their chat", self._hear, "on, or off"),
            Command(("resign",), "give up this game for good", doing(self._ask_to_resign)),
        ]
        return [*usual, *own, *(self._after_talk.commands() if self._has_ended else [])]

    def _own_place(self) -> Place:
        place = self._connection.own_place
        if place is None or self._room.info.outcome:
            raise BadInputError("You have no seat in a running game here.")
        return place

    def _to_bot(self, level: str) -> None:
        self._own_place()
        level = pick("level", level or USUAL_BOT, self.table.scenario.levels)
        self.say("Type return to take your seat back.")
        self.answer(partial(seats.hand_over, self._connection, level))

    def _take_seat(self) -> None:
        self._own_place()
        if not seats.can_take_back(self._connection):
            raise BadInputError("No bot plays for you.")
        self.say("Your seat is yours again.")
        seats.take_back(self._connection)

    def _ask_absent(self) -> None:
        self._own_place()
        ask_absent(self, self._connection, self._room)

    def _hear(self, word: str) -> None:
        hears = self._own_place().hears_watchers
        if word and hears != (wanted := pick("answer", word, ("on", "off")) == "on"):
            seats.hear_watchers(self._connection, wanted=wanted)
        else:
            self.say(f"The watchers' chat is {'on' if hears else 'off until the game ends'}.")

    def _ask_to_resign(self) -> None:
        self._own_place()
        self.confirm(seats.RESIGNING, "resign", partial(seats.resign, self._connection))
