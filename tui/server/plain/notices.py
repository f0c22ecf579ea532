"""Choosing how to be told of one's turn, in plain text."""

from functools import partial

from tui.plain.question import Command, Entry, Question, doing
from tui.plain.talk import Talk
from tui.server.connection.base import Connection
from tui.server.notices.channels import NoticeChannel
from tui.server.notices.contacts import PURPOSE


class NoticeQuestions:
    def __init__(self, talk: Talk, connection: Connection) -> None:
        self._talk, self._connection, self._player = talk, connection, connection.player_id
        self._contacts = connection.state.notifier.contacts

    def command(self) -> Command:
        return Command(("notices",), "be told when a table waits for you", doing(self._begin))

    def _begin(self) -> None:
        contacts = self._contacts
        entries = [
            Entry(f"Send them by {name}", partial(self._ask_address, channel), (name,))
            for name, channel in contacts.channels.items()
        ]
        if contacts.awaits_code(self._player):
            entries.append(Entry("Type the code", self._ask_code, ("code",)))
        if contacts.of(self._player):
            entries.append(Entry("Stop them", self._stop, ("stop",)))
        if entries:
            text = f"{contacts.standing(self._player)} {PURPOSE}"
            self._talk.ask(Question(text, entries, "Or type back"))
        else:
            self._tell_standing()

    def _tell_standing(self) -> None:
        self._talk.say(self._contacts.standing(self._player))

    def _stop(self) -> None:
        self._contacts.stop(self._player)
        self._tell_standing()

    def _ask_address(self, channel: NoticeChannel) -> None:
        def take(written: str) -> None:
            self._contacts.ask(self._player, channel, written, partial(self._connection.do, tell))
            self._ask_code()

        def tell() -> None:
            self._talk.say(self._contacts.about_code(self._player))

        self._talk.ask(Question(channel.question, how="Or type back", written=take))

    def _ask_code(self) -> None:
        def take(written: str) -> None:
            self._contacts.confirm(self._player, written)
            self._tell_standing()

        text = self._contacts.about_code(self._player)
        self._talk.ask(Question(text, how="Type the code, or back", written=take))
