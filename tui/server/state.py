"""All that one server holds: its players and tables, who is connected, and the workers."""

import asyncio
import gc
from collections import defaultdict
from dataclasses import replace
from functools import partial

from engine.core.errors import BadInputError
from saves.server.folder import ServerFolder, write_durably
from saves.server.tables import TableInfo
from tui.server import codes
from tui.server.clock import TimeSource
from tui.server.limits import MESSAGES_KEPT, Allowance, Limits
from tui.server.notices.channels import Channels
from tui.server.notices.notifier import Notifier
from tui.server.services import Connected, Services
from tui.server.tables import invitations, results
from tui.server.tables.deadlines import Deadlines
from tui.server.tables.directory import Tables
from tui.server.timekeeper import Timekeeper

_MANY, _COLLECTING_SECONDS = 10, 0.5
_INVITATION = "invitation"


def _new_invitation() -> str:
    return f"{codes.new_code(codes.ENTRY_GROUPS)}\n"


class ServerState(Services):
    def __init__(
        self,
        folder: ServerFolder,
        limits: Limits,
        time: TimeSource | None = None,
        channels: Channels | None = None,
    ) -> None:
        super().__init__(folder, limits, time)
        self.tables = Tables(self)
        self.timekeeper = Timekeeper(self, self.tables.values())
        self.deadlines = Deadlines(self, self.tables)
        self.notifier = Notifier(self, self.tables, channels or Channels())
        self.tables.follow(self._count_result)
        self.exports: dict[str, Allowance] = {}  # By player.
        self.throttle = codes.Throttle(limits.first_penalty)
        self.chat_allowances: defaultdict[str, Allowance] = defaultdict(  # By player.
            lambda: Allowance(limits.chat_lines_per_minute / 60, 60)
        )
        self._request_allowances: defaultdict[str, Allowance] = defaultdict(
            lambda: Allowance(limits.requests_per_hour / 3600, 3600)
        )
        self.ssh_target = ""  # The port and the host. `listening` sets these three.
        self.by_invitation, self.listed_keys_only = True, False
        self.invitation = folder.secret(_INVITATION, _new_invitation).strip()
        if not codes.looks_like_code(self.invitation, codes.ENTRY_GROUPS):
            self.renew_invitation()
        self._departed = 0  # Their apps are cycles, which only a rare full collection frees.

    @property
    def ssh_line(self) -> str:
        return f"ssh -t {self.ssh_target}"

    def renew_invitation(self) -> None:
        code = _new_invitation()
        write_durably(self.folder.path / _INVITATION, code)
        self.invitation = code.strip()

    def admits_by(self, info: TableInfo) -> bool:
        """Whether this table's code lets a newcomer in."""
        return invitations.admits_newcomers(info, self.invitation) and self.roster.has_room_by(
            info.code
        )

    async def close(self) -> None:
        """Whatever has been shown is on disk already."""
        await self.timekeeper.stop()
        await self.tables.shut_all()
        await super().close()

    # Players

    def others_than(self, connection: Connected) -> list[str]:
        """The names of those who are connected."""
        return [self.name_of(each) for each in self.connections if each != connection.player_id]

    def played_by(self, player_id: str) -> list[str]:
        """The lessons that he has passed, and the scenarios of his tables."""
        player = self.roster.players.get(player_id)
        scenarios = [each.scenario for each in self.tables.of(player_id)]
        return [*(player.lessons if player else ()), *scenarios]

    def spend_request(self, player_id: str) -> None:
        """So that nobody pesters the others. Raises BadInputError."""
        if not self._request_allowances[player_id].spend():
            most = self.limits.requests_per_hour
            raise BadInputError(f"You can make {most} such requests in an hour. Try again later.")

    def tell_player(self, player_id: str, words: str) -> None:
        """In each of his windows, or else at his next visit."""
        for window in (windows := self.windows_of(player_id)):
            window.do(partial(window.notify, words))
        if not windows and (player := self.roster.players.get(player_id)):
            self.roster.store(replace(player, messages=(*player.messages, words)[-MESSAGES_KEPT:]))

    def _count_result(self, code: str, info: TableInfo | None) -> None:
        if info and info.winners:
            results.count(self.roster, info, self.tables.is_stored, self.limits.rivals_on_record)

    def arrive(self, connection: Connected) -> None:
        windows = self.connections.setdefault(connection.player_id, [])
        windows.append(connection)
        if len(windows) > (most := self.limits.windows_per_player):
            windows[0].end(
                f"You have connected from another window. A player may have {most} at once, "
                "and this was your oldest. Your games are saved."
            )
        self.lobby_changed()
        self.tables.wake(connection.player_id)

    def depart(self, connection: Connected) -> None:
        if connection in (windows := self.connections.get(connection.player_id, [])):
            windows.remove(connection)
            if not windows:
                del self.connections[connection.player_id]
            if player := self.roster.players.get(connection.player_id):
                self.roster.store(replace(player, seen=self.clock.now()))
                self.log(f"{player.name} has {'closed a window' if windows else 'gone'}")
            self._departed += 1
            if self._departed >= max(_MANY, 4 * len(self.connections)):
                self._departed = 0
                asyncio.get_running_loop().call_later(_COLLECTING_SECONDS, gc.collect)
            self.lobby_changed()

    async def remove_player(self, player_id: str) -> None:
        """He resigns wherever he plays. Raises CannotSaveError."""
        for connection in self.windows_of(player_id):
            connection.end("The host has removed you from this server.")
        await self.roster.remove(player_id)
        await self.tables.leave_all(player_id)

    @property
    def trouble(self) -> str:
        """Why something cannot be saved."""
        return self.tables.trouble or self.roster.trouble
