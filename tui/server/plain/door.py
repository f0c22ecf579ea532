"""A newcomer's first questions in plain text: a code and a name."""

from __future__ import annotations

from collections.abc import Hashable

from tui.plain.question import Question
from tui.plain.talk import Talk
from tui.server import codes
from tui.server.connection.arrival import WRONG_CODE, Arrival, door_words
from tui.server.plain.lines import LineConnection


def tell_personal_code(connection: LineConnection, code: str) -> None:
    connection.write_lines(
        [
            f"Your personal code is {code}",
            "Keep it: it is told only now. It lets you in as yourself from a computer whose SSH "
            "key this server does not know. Give it when asked, or at the end of your ssh line.",
        ]
    )


class DoorTalk(Talk):
    def __init__(self, connection: LineConnection, arrival: Arrival, *, invited: bool) -> None:
        super().__init__(connection)
        self._arrival, self._invited = arrival, invited
        self._checking = False

    @property
    def busy(self) -> bool:
        return self._checking

    def subject(self) -> Hashable:
        return self._invited

    def main_question(self) -> Question:
        return Question(door_words(invited=self._invited), written=self._submit)

    def _submit(self, written: str) -> None:
        if not self._invited or codes.is_entry_code(written):
            self.try_code(written)
        else:
            self._arrival.register(written, self.say)

    def try_code(self, written: str) -> None:
        self._checking = True
        self._arrival.try_code(written, self._verdict)

    def _verdict(self, is_invitation: bool) -> None:
        self._checking = False
        self._invited |= is_invitation
        if not is_invitation:
            self.say(WRONG_CODE)
