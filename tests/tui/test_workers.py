"""Thinking in other processes: it can be stopped, and a worker that dies is replaced."""

import gc
import os
import time
import weakref
from dataclasses import dataclass
from pathlib import Path
from queue import SimpleQueue
from threading import Event

import psutil
import pytest

from engine.table import Table
from tests.terminal import PATIENCE
from tui.play.workers import WorkerPool


@dataclass
class Errand:
    """It leaves its process id in a file, sleeps unless the file was there, and gives the id."""

    path: Path
    seconds: float = 0

    def think(self):
        first = not self.path.exists()
        self.path.write_text(str(os.getpid()))
        time.sleep(self.seconds * first)
        return os.getpid()

    def begun(self):
        deadline = time.monotonic() + PATIENCE
        while not (self.path.exists() and (written := self.path.read_text())):
            assert time.monotonic() < deadline
            time.sleep(0.01)
        return psutil.Process(int(written))


@pytest.fixture
def pool():
    pool = WorkerPool()
    yield pool
    pool.close()


def test_a_worker_that_dies_is_replaced_and_its_task_is_done_again(pool, tmp_path):
    answers, errand = SimpleQueue(), Errand(tmp_path / "a", 600)
    pool.submit(errand, answers.put)
    (first := errand.begun()).kill()
    assert answers.get(timeout=PATIENCE) not in (None, first.pid, os.getpid())


def test_thinking_can_be_interrupted_and_closing_does_not_wait_for_it(pool, tmp_path):
    answers = SimpleQueue()
    stopped, quick, last = (Errand(tmp_path / n, 600 * (n != "b")) for n in "abc")
    job = pool.submit(stopped, answers.put)
    first = stopped.begun()
    job.stop()
    pool.submit(quick, answers.put)
    assert answers.get(timeout=PATIENCE) == quick.begun().pid
    assert not first.is_running()
    pool.submit(last, answers.put)
    second = last.begun()
    pool.close()
    assert (second.is_running(), answers.empty()) == (False, True)


def test_a_task_that_fails_gives_no_answer(pool, tmp_path):
    answers = SimpleQueue()
    pool.submit(Errand(tmp_path / "no" / "folder"), answers.put)
    assert answers.get(timeout=PATIENCE) is None


def test_a_finished_job_is_freed_without_a_garbage_collection():
    answered, pool = Event(), WorkerPool()
    table = Table.new("prelude", {"all": "random"}, seed=1)

    def submit():
        job = pool.submit(table.bot_task("germany"), lambda _: job and answered.set())
        return weakref.ref(job)

    gc.disable()
    try:
        job = submit()
        assert answered.wait(60)
        pool.close()
        assert job() is None
    finally:
        gc.enable()
