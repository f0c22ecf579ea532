"""The server's players: who a key or a code belongs to, and keeping their files."""

from __future__ import annotations

import asyncio
import secrets
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

from engine.core.errors import BadInputError
from engine.core.names import fold
from saves.files import cause
from saves.server.folder import ServerFolder, write_durably
from saves.server.players import Player, dumps_player, read_players
from tui.ssh import codes
from tui.ssh.limits import Limits
from tui.ssh.typed import checked_name


class Roster:
    def __init__(self, folder: ServerFolder, limits: Limits, log: Callable[[str], object]) -> None:
        self._folder, self._limits, self._log = folder, limits, log
        self.players = {each.id: each for each in read_players(folder, log)}
        self._writer = ThreadPoolExecutor(1)  # One, so that writes keep their order.

    def with_key(self, key: str | None) -> Player | None:
        return next((each for each in self.players.values() if key in each.keys), None)

    def with_code(self, code: str) -> Player | None:
        return codes.matching(code, ((each.code, each) for each in self.players.values()))

    def named(self, name: str) -> Player | None:
        return next((each for each in self.players.values() if fold(each.name) == fold(name)), None)

    def _free_name(self, written: str, player_id: str = "") -> str:
        name = checked_name(written)
        if (holder := self.named(name)) and holder.id != player_id:
            raise BadInputError("Somebody here has that name already.")
        return name

    async def admit(self, written_name: str, key: str | None) -> tuple[Player, str]:
        """The new player and, if he has no key, his personal code."""
        if known := self.with_key(key):  # From another window, a moment ago.
            return known, ""
        if len(self.players) >= self._limits.players:
            raise BadInputError(f"This server is full: it has {self._limits.players} players.")
        code = "" if key else codes.new_code(codes.ENTRY_GROUPS)
        player = Player(
            secrets.token_hex(8),
            self._free_name(written_name),
            (key,) if key else (),
            code and codes.digest(code),
            seen=int(time.time()),
        )
        if trouble := await self.store(player):
            del self.players[player.id]
            raise BadInputError(f"The server cannot save ({trouble}). Please tell its host.")
        return player, code

    def with_another_key(self, player: Player, key: str | None) -> Player:
        if key is None or self.with_key(key):
            return player
        return replace(player, keys=(*player.keys, key)[-self._limits.keys_per_player :])

    def renamed(self, player: Player, written_name: str) -> Player:
        return replace(player, name=self._free_name(written_name, player.id))

    def store(self, player: Player) -> asyncio.Future[str]:
        """It holds at once. The future gives why it could not be written, or nothing."""
        self.players[player.id] = player
        path = self._folder.player(player.id)
        return self._on_disk(lambda: write_durably(path, dumps_player(self._latest(player))))

    def _latest(self, player: Player) -> Player:
        return self.players.get(player.id, player)

    def remove(self, player_id: str) -> asyncio.Future[str]:
        self.players.pop(player_id, None)
        return self._on_disk(lambda: self._folder.player(player_id).unlink(missing_ok=True))

    def _on_disk(self, work: Callable[[], object]) -> asyncio.Future[str]:
        def attempt() -> str:
            try:
                work()
            except OSError as error:
                self._log(f"cannot save a player: {cause(error)}")
                return cause(error)
            return ""

        return asyncio.get_running_loop().run_in_executor(self._writer, attempt)

    def close(self) -> None:
        self._writer.shutdown()
