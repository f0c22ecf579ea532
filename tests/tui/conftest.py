import pytest

from tests.tui.player import Player
from tui.screens.base import BaseScreen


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


class OnePane(BaseScreen):
    def __init__(self, pane):
        super().__init__()
        self.pane = pane

    def compose_body(self):
        yield self.pane

    def keys(self):
        return []


@pytest.fixture
def alone(sit):
    """Show a value in a pane that has the screen to itself."""

    def show(pane, value, rows=14):
        player = sit(size=(80, 24))
        pane.styles.display, pane.styles.width, pane.styles.height = "block", 80, rows
        pane.show(value)
        player.call(lambda: player.app.go_to(OnePane(pane)))
        return player

    return show
