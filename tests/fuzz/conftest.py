import pytest

from tests.fuzz.monkey import think_briefly
from tests.ssh.conftest import serve
from tui.play.workers import Job, WorkerPool

__all__ = ["serve"]


@pytest.fixture
def host(serve, monkeypatch):
    """A server whose bots and hints think briefly in this process."""

    def submit(pool, task, done):
        done(think_briefly(task))
        return Job(task, done)

    monkeypatch.setattr(WorkerPool, "submit", submit)
    return serve(workers=True)
