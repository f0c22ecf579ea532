"""The server's players: who a key or a code belongs to, and keeping their files."""

import asyncio
import secrets
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from functools import partial
from weakref import WeakValueDictionary

from engine.core.errors import BadInputError
from saves.files import cause
from saves.progress import LARGEST_ON_A_SERVER, Progress, ProgressFile
from saves.server.folder import ServerFolder, write_durably
from saves.server.players import Player, dumps_player, read_players
from tui.drawing.grid import Action
from tui.server import codes, keys
from tui.server.limits import Limits
from tui.server.lookalikes import look_alike
from tui.server.typed import checked_name
from tui.server.writer import RETRY_SECONDS, CannotSaveError

NEW_CODE = "A personal code lets you in from another computer. A new one replaces any older one."


class Roster:
    def __init__(
        self,
        folder: ServerFolder,
        limits: Limits,
        log: Callable[[str], object],
        troubled: Action,
        now: Callable[[], int],
    ) -> None:
        """`troubled` is called when `trouble` begins, and when it ends."""
        self._folder, self._limits, self._log, self._troubled = folder, limits, log, troubled
        self._now = now
        self.players = {each.id: each for each in read_players(folder, log)}
        self._writer = ThreadPoolExecutor(1)  # One, so that writes keep their order.
        self._unsaved: dict[str, str] = {}  # Why, by player.
        self._retry: asyncio.TimerHandle | None = None
        self._closed = False
        self._changing_access = asyncio.Lock()
        self._progress: WeakValueDictionary[str, Progress] = WeakValueDictionary()

    def with_key(self, key: str | None) -> Player | None:
        return next((each for each in self.players.values() if key in each.keys), None)

    def with_code(self, code: str) -> Player | None:
        return codes.matching(code, ((each.code, each) for each in self.players.values()))

    def called(self, name: str) -> Player | None:
        """No two names look alike, so case and accents do not matter."""
        return next((each for each in self.players.values() if look_alike(name, each.name)), None)

    def has_room_by(self, table_code: str) -> bool:
        came = sum(each.came_by == table_code for each in self.players.values())
        return came < self._limits.newcomers_per_table

    def _free_name(self, written: str, player_id: str = "") -> str:
        name = checked_name(written)
        if any(
            look_alike(name, each.name) for each in self.players.values() if each.id != player_id
        ):
            raise BadInputError("Somebody here has that name already, or one that looks like it.")
        return name

    async def admit(
        self, written_name: str, key: str | None, came_by: str = ""
    ) -> tuple[Player, str]:
        """The new player and, if he has no key, his personal code."""
        if known := self.with_key(key):  # From another window, a moment ago.
            return known, ""
        if len(self.players) >= self._limits.players:
            self._log(f"refused a new player: the limit is {self._limits.players}")
            raise BadInputError(f"This server is full: it has {self._limits.players} players.")
        if came_by and not self.has_room_by(came_by):
            most = self._limits.newcomers_per_table
            raise BadInputError(f"That table has let in {most} newcomers. Ask the host for a code.")
        code = "" if key else codes.new_code(codes.ENTRY_GROUPS)
        player = Player(
            secrets.token_hex(8),
            self._free_name(written_name),
            (key,) if key else (),
            code and codes.digest(code),
            seen=self._now(),
            came_by=came_by,
        )
        if trouble := await self.store(player):
            self.players.pop(player.id, None)
            raise CannotSaveError(trouble)
        return player, code

    async def renew_code(self, player_id: str) -> str:
        code = codes.new_code(codes.ENTRY_GROUPS)
        await self.set_code(player_id, codes.digest(code))
        return code

    async def set_code(self, player_id: str, digest: str) -> None:
        await self.change_access(player_id, lambda player: replace(player, code=digest))

    async def change_access(self, player_id: str, how: Callable[[Player], Player]) -> None:
        """Of his keys or his personal code. Unless that is on disk, the old ones stand."""
        async with self._changing_access:  # Or taking back one change would take back another.
            if (old := self.players.get(player_id)) is None:  # The host has removed him.
                return
            if trouble := await self.store(how(old)):
                if player := self.players.get(player_id):
                    self.store(
                        replace(player, keys=old.keys, keys_used=old.keys_used, code=old.code)
                    )
                raise CannotSaveError(trouble)

    def with_another_key(self, player: Player, key: str | None) -> Player:
        if key is None or self.with_key(key):
            return player
        return keys.added(player, key, self._limits.keys_per_player)

    def renamed(self, player: Player, written_name: str) -> Player:
        return replace(player, name=self._free_name(written_name, player.id))

    def note_table(self, player_id: str, code: str, *, is_his: bool) -> None:
        player = self.players.get(player_id)
        if player and (code in player.tables) != is_his:
            self.store(replace(player, tables=tuple(sorted({*player.tables} ^ {code}))))

    async def remove(self, player_id: str) -> None:
        self.players.pop(player_id, None)
        if trouble := await self._write(player_id):
            raise CannotSaveError(trouble)

    def progress_of(self, player: Player, played: Callable[[], Iterable[str]]) -> Progress:
        """It is in memory only while he is connected, or some of it is yet to be written."""
        if not (progress := self._progress.get(player.id)):
            file = ProgressFile(self._folder.progress(player.id), LARGEST_ON_A_SERVER)
            write = partial(self._write_progress, player.id)
            name = "your file on this server"
            progress = Progress(file, player.rounds, name=name, write=write, played=played)
            self._progress[player.id] = progress
        return progress

    def _write_progress(self, player_id: str, writing: Callable[[], str]) -> None:
        def write() -> None:
            if player_id in self.players and (trouble := writing()):
                self._log(f"{self._folder.progress(player_id)}: {trouble}")

        if not self._closed:
            self._writer.submit(write)

    # Their files

    def store(self, player: Player) -> asyncio.Future[str]:
        """It holds at once, and is written as soon as the disk takes it.

        The future gives why the first try failed, or nothing.
        """
        self.players[player.id] = player
        return self._write(player.id)

    @property
    def trouble(self) -> str:
        return next(iter(self._unsaved.values()), "")

    def _write(self, player_id: str) -> asyncio.Future[str]:
        loop = asyncio.get_running_loop()
        tried = loop.run_in_executor(self._writer, self._try_writing, player_id)
        tried.add_done_callback(partial(self._tried, player_id))
        return tried

    def _try_writing(self, player_id: str) -> str:
        """On the writer's thread. A player who is gone has no file."""
        path, player = self._folder.player(player_id), self.players.get(player_id)
        try:
            if player:
                write_durably(path, dumps_player(player))
            else:
                self._folder.progress(player_id).unlink(missing_ok=True)
                path.unlink(missing_ok=True)
        except OSError as error:
            return cause(error)
        return ""

    def _tried(self, player_id: str, tried: asyncio.Future[str]) -> None:
        if self._closed or tried.cancelled():
            return
        before = self.trouble
        if trouble := tried.result():
            self._unsaved[player_id] = trouble
            self._retry = self._retry or tried.get_loop().call_later(RETRY_SECONDS, self._try_again)
        else:
            self._unsaved.pop(player_id, None)
        if self.trouble != before:
            self._log(f"cannot save a player: {trouble}" if trouble else "players are saved again")
            self._troubled()

    def _try_again(self) -> None:
        self._retry = None
        for player_id in self._unsaved:
            self._write(player_id)

    def close(self) -> None:
        self._closed = True
        if self._retry:
            self._retry.cancel()
            self._try_again()
        self._writer.shutdown()
