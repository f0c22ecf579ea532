"""All that one server holds: players, tables, and who is connected.

A table is in memory only while somebody looks at it or a bot thinks there.
"""

from __future__ import annotations

import asyncio
import gc
import logging
import os
import time
from collections.abc import Callable, Coroutine
from dataclasses import replace
from functools import lru_cache, partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

from engine.core.errors import BadInputError
from engine.orders import MUTED_FOR_TURN
from engine.shared_table import SharedTable
from engine.table import BotTask
from saves.files import blaming, printable, read_text
from saves.server.folder import ServerFolder, read_each, write_durably
from saves.server.tables import Play, TableInfo, loads_info, loads_play
from saves.writing import unused, write_text
from tui.ssh import codes, places
from tui.ssh.errands import Errands
from tui.ssh.limits import Limits
from tui.ssh.room import Room
from tui.ssh.roster import Roster
from tui.workers import Job, Task, WorkerPool

if TYPE_CHECKING:
    from tui.ssh.visit import Visit

T = TypeVar("T")

LOG = logging.getLogger("casus")

_MANY, _CLOSING_SECONDS = 10, 0.5
_INVITATION = "invitation"
_GONE = "That table is no longer there."
_CORRECTED = (
    "A rule has been corrected since this game was saved. "
    "It may go on from an earlier move, or lack part of its log."
)
_FAULT = "This table met a fault in Casus. Every move that you saw is saved; please tell the host."

_digest_of_table = lru_cache(maxsize=Limits().tables)(codes.digest)


def _new_invitation() -> str:
    return f"{codes.new_code(codes.ENTRY_GROUPS)}\n"


class Site:
    def __init__(self, folder: ServerFolder, limits: Limits) -> None:
        self.folder, self.limits = folder, limits
        self.roster = Roster(folder, limits, self.log)
        self.tables = {each.code: each for each in read_each(folder.tables, loads_info, self.log)}
        self.visits: dict[str, Visit] = {}  # By player.
        self.throttle = codes.Throttle(limits.first_penalty)
        self.invitation = folder.secret(_INVITATION, _new_invitation).strip()
        if not codes.looks_like_code(self.invitation, codes.ENTRY_GROUPS):
            self.renew_invitation()
        self.errands = Errands()
        self._departed = 0  # Their pages are cycles, which only a rare full collection frees.
        self.version = 0  # Of what the lobby lists.
        self._rooms: dict[str, Room] = {}
        self._doors: dict[str, asyncio.Lock] = {}  # Held while a table is opened or removed.
        self._tasks: set[asyncio.Task[object]] = set()
        spare_cores = max(2, (os.cpu_count() or 1) - 1)  # Two, or one `hard` would stall all.
        self._bots, self._advisers = WorkerPool(spare_cores), WorkerPool(spare_cores // 2)

    def log(self, message: str) -> None:
        LOG.info(printable(message))

    def start(self, work: Coroutine[Any, Any, object]) -> None:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    def think(self, task: Task[T], done: Callable[[T | None], object]) -> Job[T]:
        """Hints and the coach have workers of their own, so that no game waits for them."""

        def later(answer: T | None) -> None:
            self.errands.add(lambda: job.stopped_at or done(answer))

        loop = asyncio.get_running_loop()
        pool = self._bots if isinstance(task, BotTask) else self._advisers
        job = pool.submit(task, lambda answer: loop.call_soon_threadsafe(later, answer))
        return job

    def renew_invitation(self) -> None:
        code = _new_invitation()
        write_durably(self.folder.path / _INVITATION, code)
        self.invitation = code.strip()

    async def close(self) -> None:
        """Whatever has been shown is on disk already."""
        await asyncio.gather(*(room.close("") for room in list(self._rooms.values())))
        self.roster.close()
        for pool in (self._bots, self._advisers):
            await asyncio.to_thread(pool.close)

    # Players

    def name_of(self, player_id: str) -> str:
        player = self.roster.players.get(player_id)
        return player.name if player else "a former player"

    def arrive(self, visit: Visit) -> None:
        if stale := self.visits.get(visit.player_id):
            stale.end("You have connected from another window, and play on there.")
        self.visits[visit.player_id] = visit
        self._lobby_changed()
        for info in self.games_of(visit.player_id):
            if info.started and not (info.outcome or info.waiting):  # A restart cut bots short.
                self.start(self._wake(info.code))

    def depart(self, visit: Visit) -> None:
        if self.visits.get(visit.player_id) is visit:
            del self.visits[visit.player_id]
            if player := self.roster.players.get(visit.player_id):
                self.roster.store(replace(player, seen=int(time.time())))
                self.log(f"{player.name} has gone")
            self._departed += 1
            if self._departed >= max(_MANY, 4 * len(self.visits)):
                self._departed = 0
                asyncio.get_running_loop().call_later(_CLOSING_SECONDS, gc.collect)
            self._lobby_changed()

    def acts_as_owner(self, info: TableInfo, player_id: str) -> bool:
        """Or an owner who has vanished would hold up the others for ever."""
        owner = self.roster.players.get(info.owner)
        days = (time.time() - (owner.seen if owner else 0)) / 86_400
        gone = info.owner not in self.visits and days >= self.limits.owner_away_days
        return gone or player_id == info.owner

    async def remove_player(self, player_id: str) -> None:
        """He resigns wherever he plays."""
        if visit := self.visits.get(player_id):
            visit.end("The host has removed you from this server.")
        await self.roster.remove(player_id)
        for info in self.games_of(player_id):
            await self._leave_if_possible(info.code, player_id)

    # Finding tables

    def games_of(self, player_id: str) -> list[TableInfo]:
        return [info for info in self.tables.values() if places.is_among_games(info, player_id)]

    def has_table(self, code: str) -> bool:
        return code in self.tables or code in self._rooms

    def table_with(self, code: str) -> TableInfo | None:
        known = ((_digest_of_table(each), info) for each, info in self.tables.items())
        return codes.matching(code, known)

    def check_room_for(self, player_id: str) -> None:
        most = self.limits.tables_per_player
        if sum(not info.outcome for info in self.games_of(player_id)) >= most:
            raise BadInputError(f"You have {most} unfinished games. Finish or leave one first.")

    def table_changed(self, info: TableInfo) -> None:
        before = self.tables.get(info.code)
        self.tables[info.code] = info
        if info != before:
            self._lobby_changed()
        for player in places.awaited(info) - (places.awaited(before) if before else set()):
            if visit := self.visits.get(player):
                visit.call_to(info)

    @property
    def trouble(self) -> str:
        """Why some table cannot be saved."""
        return next(filter(None, (room.trouble for room in self._rooms.values())), "")

    def trouble_changed(self) -> None:
        self._lobby_changed()

    def _lobby_changed(self) -> None:
        self.version += 1
        for visit in self.visits.values():
            visit.lobby_changed()

    # Opening and closing them

    def new_room(self, info: TableInfo, table: SharedTable | None = None) -> Room:
        """It is in the lobby once it is on disk."""
        if self.trouble:
            raise BadInputError(f"The server cannot save ({self.trouble}). Please tell its host.")
        self.check_room_for(info.owner)
        finished = [each for each in self.games_of(info.owner) if each.outcome]
        finished.sort(key=lambda each: -each.changed)
        for old in finished[self.limits.finished_per_player :]:
            self.start(self._leave_if_possible(old.code, info.owner))
        if len(self.tables) >= self.limits.tables:
            raise BadInputError(f"This server is full: it has {self.limits.tables} tables.")
        info = replace(info, code=codes.new_code(codes.TABLE_GROUPS), started=table is not None)
        self._rooms[info.code] = room = Room(self, info, Play(), table)
        room.begin()
        return room

    async def room(self, code: str) -> Room:
        """Use it before awaiting anything else: it is closed again when it is idle."""
        async with self._doors.setdefault(code, asyncio.Lock()):
            if code not in self._rooms:
                if code not in self.tables:
                    raise BadInputError(_GONE)
                try:
                    play, table = await asyncio.to_thread(_read, self.folder.table(code))
                except Exception as error:  # Its words may hold a path, or a secret.
                    self.log(f"cannot open table {code}: {error}")
                    raise BadInputError(
                        "That table cannot be read. Please tell the host."
                    ) from None
                self._rooms[code] = room = Room(self, self.tables[code], play, table)
                if table and table.notices:  # They quote moves, which may be secret.
                    self.log(f"table {code}: {' '.join(table.notices)}")
                    table.notices = [_CORRECTED]
                room.begin()
            return self._rooms[code]

    async def _wake(self, code: str) -> None:
        try:
            await self.room(code)
        except BadInputError:
            return  # The host has been told.

    def close_if_idle(self, room: Room) -> None:
        if room.idle and not room.closed:
            room.give_up()
            del self._rooms[room.info.code]

    def fail(self, room: Room) -> None:
        """Call it while the exception is being handled."""
        LOG.exception("fault at table %s", room.info.code)
        if not room.closed:
            room.give_up(_FAULT)
            self.start(self._shut(room.info.code, _FAULT))

    async def _shut(self, code: str, why: str, then: Callable[[], object] = lambda: None) -> None:
        async with self._doors.setdefault(code, asyncio.Lock()):
            if room := self._rooms.pop(code, None):
                await room.close(why)
            then()

    async def remove_table(self, code: str, why: str = "The host has removed this table.") -> None:
        def forget() -> None:
            self.folder.table(code).unlink(missing_ok=True)
            self.tables.pop(code, None)
            self._doors.pop(code, None)
            self._lobby_changed()

        await self._shut(code, why, forget)

    async def leave_table(self, code: str, player_id: str) -> None:
        """For good. The last to leave a table takes it away."""
        room, shown = await self.room(code), asyncio.Event()
        room.change(partial(places.left, player=player_id), f"{self.name_of(player_id)} has left.")
        if room.deserted:
            room.give_up()
            await self.remove_table(code, "The last player has left this table.")
        else:
            room.when_shown(shown.set)
            await shown.wait()

    async def _leave_if_possible(self, code: str, player_id: str) -> None:
        try:
            await self.leave_table(code, player_id)
        except BadInputError as error:
            self.log(f"table {code}: {error}")


def _read(path: Path) -> tuple[Play, SharedTable | None]:
    with blaming(path):
        text = read_text(path)
        play = loads_play(text)
        if play.record is None:
            return play, None
        table = SharedTable(play.record)
    if len(table.record().journal) < len(play.record.journal):
        write_text(unused(path.with_suffix(".original")), text, mode=0o600)
    for seat, card in play.passing:
        table.mute(seat, card or None, MUTED_FOR_TURN)
    return play, table
