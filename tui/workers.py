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
from engine.table import BotTask


class WorkerPool:
    def __init__(self, workers: int = 1) -> None:
        self._workers = workers
        self._pool: Executor | None = None

    def think(self, task: BotTask, done: Callable[[Option | None], object]) -> None:
        """`done` is called on any thread; with None if no worker could answer."""

        def finished(future: Future[Option]) -> None:
            if future.cancelled():
                return
            if isinstance(future.exception(), BrokenExecutor):
                self._pool = None  # The next task starts a new one.
            done(None if future.exception() else future.result())

        try:
            # Textual replaces stderr with an object that a child process cannot inherit.
            with contextlib.redirect_stderr(sys.__stderr__):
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
        if self._pool is not None:
            self._pool.shutdown(cancel_futures=True)
            self._pool = None


def _end_with_parent() -> None:
    """However the game ends, even by a kill, it leaves no process behind."""
    import multiprocessing

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    parent = multiprocessing.parent_process()

    def watch() -> None:
        if parent is not None:
            parent.join()
            os._exit(0)

    threading.Thread(target=watch, daemon=True).start()
