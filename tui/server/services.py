"""What a server offers its tables: the folder, the log, the workers and the players."""

import asyncio
import logging
import os
from collections.abc import Callable, Coroutine
from contextlib import suppress
from contextvars import Context
from itertools import chain
from typing import Any, Protocol, TypeVar

from engine.scenarios import HARD
from engine.table import BotTask
from engine.wars.war import WarTask
from saves.files import printable
from saves.server.folder import ServerFolder
from saves.server.players import Player
from saves.server.tables import TableInfo
from tui.drawing.grid import Action
from tui.plain.crash_recorder import InputLog
from tui.play.workers import LOWEST_PRIORITY, Job, Task, WorkerPool
from tui.server.clock import Clock, RealTime, TimeSource
from tui.server.idle_queue import IdleQueue
from tui.server.input_logs import no_steps
from tui.server.limits import Limits
from tui.server.roster import Roster

T = TypeVar("T")

LOG = logging.getLogger("casus")

_CLOSING_SECONDS = 5
_HARD_NICENESS = 17  # They give way to the other bots, and only wars give way to them.


class Connected(Protocol):
    """A player's connection, as the rest of the server knows it."""

    @property
    def player(self) -> Player: ...

    @property
    def player_id(self) -> str: ...

    @property
    def key(self) -> str | None: ...

    @property
    def table_code(self) -> str: ...

    def player_changed(self) -> None: ...

    def do(self, action: Action) -> None: ...

    def end(self, words: str) -> None: ...

    def notify(self, words: str) -> None: ...

    def hurry(self, words: str) -> None: ...

    def call_to(self, info: TableInfo) -> None: ...

    def lobby_changed(self) -> None: ...


class Services:
    invitation = ""  # The code that lets a newcomer in.

    def __init__(
        self, folder: ServerFolder, limits: Limits, time: TimeSource | None = None
    ) -> None:
        self.folder, self.limits = folder, limits
        self.clock = Clock(time or RealTime(), lambda error: self.report(error, "at a deadline"))
        self.roster = Roster(folder, limits, self.log, self.lobby_changed, self.clock.now)
        self.connections: dict[str, list[Connected]] = {}  # By player, the oldest first.
        self.idle_queue = IdleQueue()
        self.version = 0  # Of what the lobby lists.
        self._tasks: set[asyncio.Task[None]] = set()
        self._apps: set[asyncio.Task[None]] = set()
        spare_cores = max(2, (os.cpu_count() or 1) - 1)  # Two, or one long task would stall all.
        self._bots, self._advisers = WorkerPool(spare_cores), WorkerPool(spare_cores // 2)
        self._hard_bots = WorkerPool(spare_cores, _HARD_NICENESS)
        self._spare = WorkerPool(1, LOWEST_PRIORITY)

    def log(self, message: str) -> None:
        LOG.info(printable(message))

    def report(
        self, error: BaseException, where: str, gather: Callable[[], InputLog] = no_steps
    ) -> None:
        """Tell the host of a fault in Casus, and write down the steps that repeat it."""
        steps = no_steps()
        with suppress(Exception):  # The fault may lie in this very step.
            steps = gather()
        path = steps.write(error)
        found = f"Its report is {path}" if path else "No report could be written"
        LOG.error("fault %s. %s", where, found, exc_info=error)

    def start(self, work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._task_ended)
        return task

    def run_app(self, running: Coroutine[Any, Any, None]) -> None:
        """It ends with its connection, and is never cancelled."""
        self._apps.add(task := asyncio.create_task(running, context=Context()))
        task.add_done_callback(self._task_ended)

    def _task_ended(self, task: asyncio.Task[None]) -> None:
        self._apps.discard(task)
        self._tasks.discard(task)
        if not task.cancelled() and (error := task.exception()):
            self.report(error, "in the server")

    @property
    def _pools(self) -> tuple[WorkerPool, ...]:
        return self._bots, self._hard_bots, self._advisers, self._spare

    def think(self, task: Task[T], done: Callable[[T | None], object], owner: object) -> Job[T]:
        """Each kind of thinking has its own workers, so that none queues behind a longer kind.

        `owner` is the table or the connection that is charged with the time.
        """
        pool = self._spare if isinstance(task, WarTask) else self._advisers
        if isinstance(task, BotTask):
            pool = self._hard_bots if task.level == HARD else self._bots
        return self._think_in(pool, task, done, owner)

    def think_if_idle(self, task: Task[T], done: Callable[[T | None], object]) -> Job[T] | None:
        """What nobody has asked for yet: one task at a time, which gives way to all others."""
        idle = all(pool.is_idle for pool in self._pools)
        return self._think_in(self._spare, task, done, None) if idle else None

    def _think_in(
        self, pool: WorkerPool, task: Task[T], done: Callable[[T | None], object], owner: object
    ) -> Job[T]:
        def later(answer: T | None) -> None:
            self.idle_queue.add(lambda: job.stopped_at or done(answer))

        loop = asyncio.get_running_loop()
        job = pool.submit(task, lambda answer: loop.call_soon_threadsafe(later, answer), owner)
        return job

    def name_of(self, player_id: str) -> str:
        player = self.roster.players.get(player_id)
        return player.name if player else "a former player"

    def windows_of(self, player_id: str) -> list[Connected]:
        return list(self.connections.get(player_id, ()))

    def lobby_changed(self) -> None:
        self.version += 1
        for connection in chain.from_iterable(self.connections.values()):
            connection.lobby_changed()

    async def close(self) -> None:
        for task in self._tasks:
            task.cancel()
        self.roster.close()
        if self._apps:
            await asyncio.wait(self._apps, timeout=_CLOSING_SECONDS)
        for pool in self._pools:
            await asyncio.to_thread(pool.close)
