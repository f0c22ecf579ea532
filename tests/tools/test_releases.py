"""The link to a release. This checkout stands in for one, and a scratch repository is unpacked."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tools.arena import ArenaError, environments, games
from tools.arena.environments import ROOT, Environment
from tools.arena.match import Match
from tools.arena.releases import Release


@pytest.fixture
def link(monkeypatch):
    link = Release("v1", Environment(Path(sys.executable), ROOT))
    monkeypatch.setattr(games, "release", lambda commit: link)
    yield link
    link.close()


def test_a_release_follows_one_game_after_another(link):
    for scenario in ("ww2", "maria-intro"):
        game = games.BotGame(scenario, (), ("random", "v1:random"), 1)
        game.play({seat: 0 if seat in game.sides[0] else 1 for seat in game.game.seats})

        assert game.winner in game.game.sides
    with pytest.raises(ArenaError, match="nobody won, but its result is"):
        link.begin("ww2", (), 1)
        link.end("nobody")


def test_other_rules_are_an_error_and_no_result(link):
    link.stored_format = 1  # The arena now plays by the old rules, and the child does not.
    match = Match("ww2", ("total-war",), "random", "v1:random")

    with pytest.raises(ArenaError, match=r"v1 is out of step in ww2 total-war, seed \d, after"):
        for seed in range(10):
            match.play(seed, 0)


@pytest.mark.skipif(not shutil.which("git"), reason="needs git")
def test_a_commit_is_unpacked_with_a_python_that_sees_nothing_of_ours(tmp_path, monkeypatch):
    repository = tmp_path / "repository"
    files = {
        "engine/__init__.py": "import json",
        "saves/format.py": "FORMAT = 7",
        "pyproject.toml": '[project]\ndependencies = ["textual>=8"]',
    }
    for name, text in files.items():
        (repository / name).parent.mkdir(parents=True, exist_ok=True)
        (repository / name).write_text(text)
    git = "git", "-c", "user.name=A", "-c", "user.email=a@example.org"
    for command in ("init", "add .", "commit -m One"):
        subprocess.run([*git, *command.split()], cwd=repository, check=True, capture_output=True)
    (repository / "saves/format.py").write_text("FORMAT = 8")
    monkeypatch.setattr(environments, "ROOT", repository)
    monkeypatch.setenv("CASUS_ARENA_CACHE", str(tmp_path / "cache"))
    environment = environments.environment.__wrapped__

    built = environment("HEAD")

    ran = subprocess.run([built.python, "-I", "-c", "import textual"], capture_output=True)
    assert b"No module named 'textual'" in ran.stderr
    assert built.stored_format == 7
    assert environment("HEAD") == built
    with pytest.raises(ArenaError, match="no commit v9"):
        environment("v9")


def test_only_what_the_engine_imports_is_installed(tmp_path):
    (tmp_path / "engine").mkdir()
    (tmp_path / "engine/net.py").write_text("def load():\n    import numpy as np")
    (tmp_path / "pyproject.toml").write_text('[project]\ndependencies = ["numpy>=1.26", "rich"]')

    assert environments._needed_by_the_engine(tmp_path) == ["numpy>=1.26"]
