import pytest

from engine.table import Table
from tests.plain.listener import Listener
from tests.ssh.conftest import host, serve

__all__ = ["host", "serve"]


@pytest.fixture
def listen():
    """Starts a game against random bots, or the menu."""
    listeners = []

    def start(scenario=None, *seats, seed=3, table=None, **settings):
        holders = {"all": "random", **dict.fromkeys(seats, "human")}
        table = Table.new(scenario, holders, seed=seed, **settings) if scenario else table
        listeners.append(Listener(table))
        return listeners[-1]

    yield start
    for listener in listeners:
        listener.leave()


@pytest.fixture(autouse=True)
def scoring_at_once(monkeypatch):
    """Plain text waits for the score, and the timers of a test's server stand still."""
    monkeypatch.setattr("tui.play.coach.SETTLING_SECONDS", 0)
