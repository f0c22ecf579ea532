"""Keeps the clock's running time on disk, so that it goes on after a restart or a crash."""

import asyncio
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor

from engine.core.errors import BadInputError
from saves.files import cause
from saves.server.running_time import read_running_time, write_running_time
from saves.server.tables import TableInfo
from tui.server.services import Services

_NOTED_EVERY = 60  # Seconds. A crash gives players at most this much more time.


class Timekeeper:
    def __init__(self, services: Services, tables: Iterable[TableInfo]) -> None:
        self._services, self._clock = services, services.clock
        self._writer = ThreadPoolExecutor(1)  # One, so that writes keep their order.
        self._started = self._troubled = False
        try:
            stopped_at = read_running_time(services.folder)
        except BadInputError as error:
            services.log(f"{error}. The clocks go on from the latest move.")
            stopped_at = max((p.waited_since for info in tables for p in info.places), default=0)
        if stopped_at:
            self._clock.go_on_from(stopped_at)

    def start(self) -> None:
        """Only a server that takes connections lets time count, and deadlines fall due."""
        self._started = True
        self._clock.start()
        self._tick()

    def _tick(self) -> None:
        self._clock.at(self, self._clock.running() + _NOTED_EVERY, self._tick)
        self._services.start(self._note())

    async def _note(self) -> None:
        folder, now = self._services.folder, self._clock.running()
        try:
            await asyncio.wrap_future(self._writer.submit(write_running_time, folder, now))
        except OSError as error:
            if not self._troubled:
                self._services.log(f"cannot save the clock: {cause(error)}")
            self._troubled = True
        else:
            self._troubled = False

    async def stop(self) -> None:
        self._clock.stop()
        if self._started:
            await self._note()
        self._writer.shutdown(wait=False)
