"""All that one server holds: its players and tables, who is connected, and the workers."""

import asyncio
import gc
from dataclasses import replace

from saves.server.folder import ServerFolder, write_durably
from tui.server import codes
from tui.server.clock import TimeSource
from tui.server.limits import Limits
from tui.server.services import Connected, Services
from tui.server.tables.directory import Tables
from tui.server.timekeeper import Timekeeper

_MANY, _COLLECTING_SECONDS = 10, 0.5
_INVITATION = "invitation"


def _new_invitation() -> str:
    return f"{codes.new_code(codes.ENTRY_GROUPS)}\n"


class ServerState(Services):
    def __init__(
        self, folder: ServerFolder, limits: Limits, time: TimeSource | None = None
    ) -> None:
        super().__init__(folder, limits, time)
        self.tables = Tables(self)
        self.timekeeper = Timekeeper(self, self.tables.values())
        self.throttle = codes.Throttle(limits.first_penalty)
        self.invitation = folder.secret(_INVITATION, _new_invitation).strip()
        if not codes.looks_like_code(self.invitation, codes.ENTRY_GROUPS):
            self.renew_invitation()
        self._departed = 0  # Their apps are cycles, which only a rare full collection frees.

    def renew_invitation(self) -> None:
        code = _new_invitation()
        write_durably(self.folder.path / _INVITATION, code)
        self.invitation = code.strip()

    async def close(self) -> None:
        """Whatever has been shown is on disk already."""
        await self.timekeeper.stop()
        await self.tables.shut_all()
        await super().close()

    # Players

    def others_than(self, connection: Connected) -> list[str]:
        """The names of those who are connected."""
        return [each.player.name for each in self.connections.values() if each is not connection]

    def played_by(self, player_id: str) -> list[str]:
        """The lessons that he has passed, and the scenarios of his tables."""
        player = self.roster.players.get(player_id)
        scenarios = [each.scenario for each in self.tables.of(player_id)]
        return [*(player.lessons if player else ()), *scenarios]

    def arrive(self, connection: Connected) -> None:
        if stale := self.connections.get(connection.player_id):
            stale.end("You have connected from another window, and play on there.")
        self.connections[connection.player_id] = connection
        self.lobby_changed()
        self.tables.wake(connection.player_id)

    def depart(self, connection: Connected) -> None:
        if self.connections.get(connection.player_id) is connection:
            del self.connections[connection.player_id]
            if player := self.roster.players.get(connection.player_id):
                self.roster.store(replace(player, seen=self.clock.now()))
                self.log(f"{player.name} has gone")
            self._departed += 1
            if self._departed >= max(_MANY, 4 * len(self.connections)):
                self._departed = 0
                asyncio.get_running_loop().call_later(_COLLECTING_SECONDS, gc.collect)
            self.lobby_changed()

    async def remove_player(self, player_id: str) -> None:
        """He resigns wherever he plays. Raises CannotSaveError."""
        if connection := self.connections.get(player_id):
            connection.end("The host has removed you from this server.")
        await self.roster.remove(player_id)
        await self.tables.leave_all(player_id)

    @property
    def trouble(self) -> str:
        """Why something cannot be saved."""
        return self.tables.trouble or self.roster.trouble
