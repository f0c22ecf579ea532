"""A newcomer's first questions in plain text: a code and a name."""

from collections.abc import Hashable

from tui.plain.question import Question
from tui.plain.talk import Talk
from tui.server.connection.arrival import Arrival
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
    def __init__(self, connection: LineConnection, arrival: Arrival) -> None:
        super().__init__(connection)
        self._arrival = arrival

    @property
    def busy(self) -> bool:
        return self._arrival.checking

    def subject(self) -> Hashable:
        return self._arrival.invited

    def main_question(self) -> Question:
        arrival = self._arrival
        return Question(
            arrival.question, written=lambda line: arrival.submit(line, self.say, self.say)
        )
