"""Writes one table's file, and only then lets what is in it be shown."""

import asyncio
import contextlib
from collections.abc import Callable
from pathlib import Path

from engine.core.errors import BadInputError
from saves.files import cause
from saves.server.folder import write_durably

_GATHERING_SECONDS = 0.3  # Bots decide many times a second, and need not each be written.
RETRY_SECONDS = 2.0


class CannotSaveError(BadInputError):
    """What a player asked for is refused, since the disk does not take it."""

    def __init__(self, trouble: str) -> None:
        super().__init__(f"The server cannot save ({trouble}). Please tell its host.")
        self.trouble = trouble


Draft = tuple[Callable[[], str], Callable[[], object]]
"""What gives the file's text, on another thread; and what shows it, once it is on disk."""


class TableWriter:
    def __init__(
        self, path: Path, draft: Callable[[], Draft], troubled: Callable[[], object]
    ) -> None:
        """`troubled` is called when `trouble` begins, and when it ends."""
        self.trouble = ""  # Why the disk takes nothing at present.
        self._path, self._draft, self._troubled = path, draft, troubled
        self._wanted = False
        self._urgent = asyncio.Event()
        self._writing = asyncio.Lock()
        self._stopped = False

    @property
    def busy(self) -> bool:
        return self._wanted or self._writing.locked()

    def want(self, *, urgent: bool) -> bool:
        """Says whether `work` must be started for it."""
        idle, self._wanted = not self.busy, True
        if urgent:
            self._urgent.set()
        return idle

    async def work(self) -> None:
        async with self._writing:
            while self._wanted:
                with contextlib.suppress(TimeoutError):
                    async with asyncio.timeout(
                        RETRY_SECONDS if self.trouble else _GATHERING_SECONDS
                    ):
                        await self._urgent.wait()
                self._wanted = False
                self._urgent.clear()
                if not self._stopped:
                    await self._write()

    async def _write(self) -> None:
        text, show = self._draft()
        try:
            await asyncio.to_thread(lambda: write_durably(self._path, text()))
        except OSError as error:
            known, self.trouble, self._wanted = self.trouble, cause(error), True
            if not known:
                self._troubled()
        else:
            known, self.trouble = self.trouble, ""
            if not self._stopped:
                show()
            if known:
                self._troubled()

    def stop(self) -> None:
        """Nothing more is shown. A write that has begun goes on until `finished` returns."""
        self._stopped = True
        self._urgent.set()

    async def finished(self) -> None:
        async with self._writing:
            pass
