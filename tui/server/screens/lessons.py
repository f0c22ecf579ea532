"""The lessons that a remote player has passed. They are kept in his file on the server."""

from dataclasses import replace

from tui.server.connection.base import Connection


class PlayerLessons:
    warning = ""  # A disk that fails is the whole server's warning.

    def __init__(self, connection: Connection) -> None:
        self._connection = connection

    @property
    def passed(self) -> set[str]:
        return set(self._connection.player.lessons)

    def note_passed(self, lesson: str) -> None:
        if lesson not in self.passed:
            lessons = tuple(sorted({*self.passed, lesson}))
            self._connection.store(replace(self._connection.player, lessons=lessons))
