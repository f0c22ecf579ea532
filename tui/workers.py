"""The pool of processes in which bots think, started on first need."""

from __future__ import annotations

import contextlib
import os
import signal
import sys
import threading
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Executor, Future

from engine.core.contract import Option
from engine.scenarios import RANDOM
from engine.table import BotTask, Table

_FRAME_SECONDS = 0.03
_NICENESS = 10  # A key is answered before a bot thinks on.

Think = Callable[[BotTask, Callable[[Option], object]], None]
"""Has a worker answer for a bot, and calls back on the event loop."""


def answers_at_once(table: Table, task: BotTask) -> bool:
    """A reaction never queues for a worker, since the wait would give its card away."""
    return table.is_reaction or task.level == RANDOM or len(table.option_ids(task.seat)) == 1


class WorkerPool:
    def __init__(self, workers: int = 1) -> None:
        self._workers = workers
        self._pool: Executor | None = None
        self._lock = threading.Lock()
        self._closed = False

    def think(self, task: BotTask, done: Callable[[Option | None], object]) -> None:
        """`done` is called on any thread; with None if no worker could answer."""
        if self._pool is None:  # Starting takes longer than a frame, so the frame goes first.
            threading.Timer(_FRAME_SECONDS, self._submit, (task, done)).start()
        else:
            self._submit(task, done)

    def _submit(self, task: BotTask, done: Callable[[Option | None], object]) -> None:
        def finished(future: Future[Option]) -> None:
            if future.cancelled():
                return
            if isinstance(future.exception(), BrokenExecutor):
                self._pool = None  # The next task starts a new one.
            done(None if future.exception() else future.result())

        try:
            # Textual replaces stderr with an object that a child process cannot inherit.
            with self._lock, contextlib.redirect_stderr(sys.__stderr__):
                if not self._closed:
                    self._started().submit(task.think).add_done_callback(finished)
        except (BrokenExecutor, OSError, NotImplementedError):
            self._pool = None
            done(None)

    def _started(self) -> Executor:
        if self._pool is None:
            import multiprocessing
            from concurrent.futures import ProcessPoolExecutor

            context = multiprocessing.get_context("spawn")  # Forking a threaded process can hang.
            self._pool = ProcessPoolExecutor(self._workers, context, _end_with_parent)
        return self._pool

    def close(self) -> None:
        with self._lock:
            self._closed = True
            pool, self._pool = self._pool, None
        if pool is not None:
            pool.shutdown(cancel_futures=True)


def _end_with_parent() -> None:
    """However the game ends, even by a kill, it leaves no process behind."""
    import multiprocessing

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform != "win32":
        os.nice(_NICENESS)
    parent = multiprocessing.parent_process()

    def watch() -> None:
        if parent is not None:
            parent.join()
            os._exit(0)

    threading.Thread(target=watch, daemon=True).start()
