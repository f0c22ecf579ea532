import tempfile

import pytest

from tests.chance import seed_secrets
from tests.fuzz.monkey import think_briefly
from tests.ssh.conftest import serve
from tui.play.workers import Job, WorkerPool

__all__ = ["serve"]


@pytest.fixture
def start_afresh(monkeypatch, tmp_path):
    """Call it for each example, which must not depend on those before it. Gives the new home."""
    monkeypatch.chdir(tmp_path)

    def start():
        monkeypatch.setenv("CASUS_HOME", home := tempfile.mkdtemp(dir=tmp_path))
        seed_secrets(monkeypatch.setattr)
        return tmp_path / home

    return start


@pytest.fixture
def brief_workers(monkeypatch):
    """A server's bots and hints think briefly in this process."""

    def submit(pool, task, done, owner=None):
        done(think_briefly(task))
        return Job(task, done)

    monkeypatch.setattr(WorkerPool, "submit", submit)


@pytest.fixture
def host(serve, brief_workers):
    return serve(workers=True)
