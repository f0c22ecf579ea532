"""A player's list of his SSH keys, and removing one."""

import time
from dataclasses import dataclass

from saves.server.players import Player
from tui.drawing.grid import Action
from tui.server import keys
from tui.server.connection.base import Connection
from tui.server.typed import plain

HOW_TO_ADD = "To add a key, give your personal code from that computer."


@dataclass(frozen=True, slots=True)
class OwnKey:
    """Ask `question`, and then call `remove`."""

    connection: Connection
    fingerprint: str
    last_used: int

    @property
    def label(self) -> str:
        return plain(self.fingerprint)

    @property
    def remark(self) -> str:
        if self.fingerprint == self.connection.key:
            return "this window"
        day = time.strftime("%Y-%m-%d", time.localtime(self.last_used))
        return f"used {day}" if self.last_used else "not used lately"

    def _without_it(self, player: Player) -> Player:
        key, code = self.connection.key, self.connection.known_code
        return keys.removed(player, self.fingerprint, key_in_use=key, known_code=code)

    def question(self) -> str:
        """Raises BadInputError if it cannot be removed."""
        player = self._without_it(self.connection.player)
        words = f"{self.label} will no longer let you in, and your other windows that use it close."
        if not player.keys:
            return f"{words} Your personal code is then your only way in. Remove it?"
        if player.code:
            words += " If that computer may have your personal code too, make a new one."
        return f"{words} Remove it?"

    def remove(self, then: Action = lambda: None) -> None:
        self.connection.when_done(self._remove(), lambda _: then(), self.connection.refuse)

    async def _remove(self) -> None:
        connection, state = self.connection, self.connection.state
        await state.roster.change_access(connection.player_id, self._without_it)
        for window in state.windows_of(connection.player_id):
            if window is not connection and window.key == self.fingerprint:
                window.end("This computer's key has been removed, from another of your windows.")


def own_keys(connection: Connection) -> list[OwnKey]:
    return [OwnKey(connection, *each) for each in keys.last_used(connection.player).items()]
