"""The processes in which bots, hints and the coach think. Each is started on first need."""

from __future__ import annotations

import contextlib
import os
import signal
import sys
import threading
from collections.abc import Callable
from functools import cache
from queue import Empty, SimpleQueue
from time import monotonic
from typing import TYPE_CHECKING, Any, Generic, Protocol, TypeVar

from engine.core.contract import Option
from engine.scenarios import RANDOM
from engine.table import BotTask, Table
from tui.play.fair_queue import FairQueue

if TYPE_CHECKING:
    from multiprocessing.connection import Connection
    from multiprocessing.process import BaseProcess

_FRAME_SECONDS = 0.03
_GRACE_SECONDS = 0.2  # For thinking that is no longer wanted. A new worker takes longer.
_NICENESS = 10  # A key is answered before a bot thinks on.
LOWEST_PRIORITY = 19
_TRIES = 3

T = TypeVar("T")
T_co = TypeVar("T_co", covariant=True)


class Task(Protocol[T_co]):
    def think(self) -> T_co: ...


class Cancellable(Protocol):
    def stop(self) -> None: ...


class Job(Generic[T]):
    def __init__(self, task: Task[T], done: Callable[[T | None], object]) -> None:
        self.task, self.done = task, done
        self.stopped_at: float | None = None

    def stop(self) -> None:
        self.stopped_at = self.stopped_at or monotonic()


Think = Callable[[BotTask, Callable[[Option | None], object]], Job[Option]]
"""Has a worker answer for a bot, and calls back on the event loop: with None if the bot failed."""


def answers_at_once(table: Table, task: BotTask) -> bool:
    """A reaction never queues for a worker, since the wait would give its card away."""
    is_forced = len(table.option_ids(task.seat)) == 1 and task.seat not in table.to_answer
    return table.is_reaction or task.level == RANDOM or is_forced


class WorkerPool:
    def __init__(self, workers: int = 1, niceness: int = _NICENESS) -> None:
        self._most, self._niceness = workers, niceness
        self._jobs: FairQueue[Job[Any]] = FairQueue()
        self._workers: list[_Worker] = []

    @property
    def is_idle(self) -> bool:
        return not self._jobs and not any(worker.job for worker in self._workers)

    def submit(
        self, task: Task[T], done: Callable[[T | None], object], owner: object = None
    ) -> Job[T]:
        """`done` is called on another thread; with None if the task raised an error.

        Owners get equal shares of the workers' time. The tasks of one keep their order.
        """
        busy = bool(self._jobs) or all(worker.job for worker in self._workers)
        if busy and len(self._workers) < self._most:
            self._workers.append(_Worker(self._jobs, self._niceness))
        self._jobs.put(job := Job(task, done), self if owner is None else owner)
        return job

    def close(self) -> None:
        workers, self._workers, self._most = self._workers, [], 0
        for worker in workers:
            worker.closing.set()
        self._jobs.close()
        for worker in workers:
            worker.thread.join()


class _Worker:
    """A process, and the thread that waits for it and replaces it if it dies."""

    _starting = threading.Lock()

    def __init__(self, jobs: FairQueue[Job[Any]], niceness: int) -> None:
        self.job: Job[Any] | None = None
        self.closing = threading.Event()
        self.process: BaseProcess | None = None
        self._jobs, self._niceness = jobs, niceness
        self.thread = threading.Thread(target=self._work, name="worker", daemon=True)
        self.thread.start()

    def _work(self) -> None:
        self.closing.wait(_FRAME_SECONDS)  # Starting takes longer than a frame, which goes first.
        while taken := self._jobs.get():
            self._do(*taken)
            del taken  # Or an idle worker would keep a closed table in memory.
        self._end_process()

    def _do(self, job: Job[T], owner: object) -> None:
        self.job, began = job, monotonic()
        answer = self._answer(job)
        self._jobs.charge(owner, monotonic() - began)
        self.job = None
        if not (job.stopped_at or self.closing.is_set()):
            job.done(answer)
        del job.done  # It refers to the job, whose whole state would wait for a collection.

    def _answer(self, job: Job[T]) -> T | None:
        for _ in range(_TRIES):
            if job.stopped_at or self.closing.is_set():
                return None
            try:
                pipe = self._pipe if self.process else self._start_process()
                pipe.send(job.task)
                while not pipe.poll(_FRAME_SECONDS):
                    unwanted = job.stopped_at and monotonic() > job.stopped_at + _GRACE_SECONDS
                    if unwanted or self.closing.is_set():
                        raise InterruptedError
                answer: T | None = pipe.recv()
                return answer
            except Exception:  # Whatever it was, the game must get an answer.
                self._end_process()
        return self._answer_in_this_process(job)

    def _answer_in_this_process(self, job: Job[T]) -> T | None:
        """Keys are slower meanwhile, but the answer is the one that a worker would have given."""
        import logging

        if job.stopped_at or self.closing.is_set():
            return None
        logging.getLogger("casus").info("no worker process stays alive: thinking in the main one")
        answers: SimpleQueue[T | None] = SimpleQueue()
        # A thread cannot be interrupted, so it is one that closing need not wait for.
        threading.Thread(target=lambda: answers.put(_attempt(job.task)), daemon=True).start()
        while not self.closing.is_set():
            with contextlib.suppress(Empty):
                return answers.get(timeout=_FRAME_SECONDS)
        return None

    def _start_process(self) -> Connection:
        import multiprocessing

        keep_current_folder_from_children()
        context = multiprocessing.get_context("spawn")  # Forking a threaded process can hang.
        self._pipe, theirs = context.Pipe()
        process = context.Process(target=_serve, args=(theirs, self._niceness), daemon=True)
        # Textual replaces stderr with an object that a child process cannot inherit.
        with theirs, self._starting, contextlib.redirect_stderr(sys.__stderr__):
            _spare_children_interrupts()
            process.start()
        self.process = process
        return self._pipe

    def _end_process(self) -> None:
        if self.process:
            self.process.kill()
            self.process.join()
            self._pipe.close()
            self.process = None


def _serve(pipe: Connection, niceness: int) -> None:
    end_with_parent()
    if sys.platform != "win32":
        os.nice(niceness)
    with contextlib.suppress(EOFError, OSError):
        while True:
            pipe.send(_attempt(pipe.recv()))


def _attempt(task: Task[T]) -> T | None:
    try:
        return task.think()
    except Exception:  # A bot is asked again on the event loop, where that shows.
        return None


@cache
def keep_current_folder_from_children() -> None:
    """multiprocessing starts its processes with `python -c`, which imports from that folder.

    It has no setting for their flags. PYTHONSAFEPATH would not do: a child inherits `-E`.
    """
    from multiprocessing import util

    inherited = util._args_from_interpreter_flags  # type: ignore[attr-defined]
    util._args_from_interpreter_flags = lambda: [*inherited(), "-P"]  # type: ignore[attr-defined]


def _spare_children_interrupts() -> None:
    """They inherit this thread's mask, so Ctrl+C prints nothing from one that is still starting."""
    if sys.platform != "win32":
        from multiprocessing import resource_tracker

        resource_tracker.ensure_running()  # Starting it lifts the mask.
        signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})


def end_with_parent() -> None:
    """A worker leaves Ctrl+C to its parent, and does not outlive it, even after a kill."""
    import multiprocessing

    def watch() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(0)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=watch, daemon=True).start()
