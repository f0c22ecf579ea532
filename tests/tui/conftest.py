import pytest

from tests.tui.player import Player


@pytest.fixture
def sit(monkeypatch):
    """Start the application on a table, or on the home screen."""
    monkeypatch.setenv("COLORTERM", "truecolor")
    monkeypatch.setenv("TERM", "xterm-256color")
    players = []

    def start(*args, **kwargs):
        players.append(Player(*args, **kwargs))
        return players[-1]

    yield start
    for player in reversed(players):
        player.close()
