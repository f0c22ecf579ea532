from dataclasses import replace

import pytest

from engine.puzzles.answers import Answers
from engine.puzzles.themes import Theme
from tests.plain.conftest import listen
from tests.puzzles.made import made
from tests.ssh.conftest import host, serve
from tests.tui.conftest import sit
from tui.local_app import LocalApp
from tui.server.connection.client import Client

__all__ = ["host", "listen", "serve", "sit"]


@pytest.fixture
def two_puzzles(monkeypatch):
    """In place of the shipped ones. Their answers are studied briefly, and in this process."""
    puzzles = {"1": made("1"), "2": made("2", theme=Theme.HOME)}
    monkeypatch.setattr("tui.play.puzzles.choosing.shipped_puzzles", lambda: puzzles)
    study = Answers.study
    monkeypatch.setattr(Answers, "study", lambda *given: replace(study(*given), effort=0.01))
    for shell in (LocalApp, Client):
        monkeypatch.setattr(
            shell, "think", lambda own, task, done: own.after(0, lambda: done(task.think()))
        )
