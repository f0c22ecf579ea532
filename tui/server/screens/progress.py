"""The lessons that a remote player has passed. They are kept in his file on the server."""

from dataclasses import replace
from typing import Protocol

from saves.server.players import Player


class _Keeper(Protocol):
    @property
    def player(self) -> Player: ...

    def store(self, player: Player) -> None: ...


class PlayerProgress:
    warning = ""  # A disk that fails is the whole server's warning.

    def __init__(self, keeper: _Keeper) -> None:
        self._keeper = keeper

    @property
    def passed(self) -> set[str]:
        return set(self._keeper.player.lessons)

    def note_passed(self, lesson: str) -> None:
        if lesson not in self.passed:
            lessons = tuple(sorted({*self.passed, lesson}))
            self._keeper.store(replace(self._keeper.player, lessons=lessons))
