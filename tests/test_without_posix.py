"""Local play needs nothing that Windows lacks. This is no run on Windows: see docs/terminals.md."""

import os
import subprocess
from pathlib import Path
from types import SimpleNamespace

import pytest

pytest.importorskip("termios", reason="needs a POSIX pseudo-terminal")

from saves import writing
from saves.listing import saved_games
from saves.store import open_game
from tests.terminal import CASUS, PATIENCE, ROOT, Terminal

# Opening a text file without naming its encoding is an error too.
AS_ON_WINDOWS = {
    "PYTHONPATH": str(ROOT / "tests" / "without_posix"),
    "PYTHONWARNDEFAULTENCODING": "1",
    "PYTHONWARNINGS": "error::EncodingWarning",
}


def run(*arguments, typed=""):
    return subprocess.run(
        [*CASUS, *arguments],
        cwd=ROOT,
        env=os.environ | AS_ON_WINDOWS | {"PYTHONIOENCODING": "cp1252"},
        input=typed,
        capture_output=True,
        encoding="cp1252",
        timeout=PATIENCE,
    )


def movers():
    return {
        seat for save in saved_games() for seat, _ in open_game(save.path).table.record().journal
    }


def test_the_full_screen_plays_with_a_worker_and_saves(casus_home):
    command = [*CASUS, "practice", "--seed", "1"]
    with Terminal(command, casus_home, size=(80, 24), **AS_ON_WINDOWS) as terminal:
        terminal.wait_for("Play a card", "q menu")
        terminal.press("enter")
        terminal.wait_for("Keep the top card", "q menu")
        terminal.press("p")
        terminal.wait_until(lambda: "uk" in movers(), "a bot's move to be saved")
        assert len(terminal.processes()) > 1
        terminal.press("ctrl+c")
        assert terminal.exit_status() == 0


def test_plain_text_plays_and_saves_under_a_name_that_windows_allows():
    done = run("play", "maria-intro", "--plain", "--seed", "1", typed="1\n" * 12)

    assert (done.returncode, done.stderr) == (0, "")
    assert "france" in movers()
    assert not any(set('<>:"|?*') & set(save.path.name) for save in saved_games())


def test_bots_play_in_several_processes():
    done = run("simulate", "prelude", "--games", "2", "--jobs", "2", "--seat", "all=random")

    assert (done.returncode, done.stderr) == (0, "")


def test_the_server_says_what_it_needs():
    done = run("serve", "--port", "0")

    assert done.returncode == 1
    assert "WSL" in done.stderr


def test_a_save_waits_for_a_reader_that_has_its_file_open(tmp_path, monkeypatch):
    refusals, replace = [PermissionError()] * 2, Path.replace

    def once_it_is_closed(source, target):
        if refusals:
            raise refusals.pop()
        replace(source, target)

    monkeypatch.setattr(writing, "sys", SimpleNamespace(platform="win32"))
    monkeypatch.setattr(Path, "replace", once_it_is_closed)

    writing.write_text(tmp_path / "game.toml", "new")

    assert (tmp_path / "game.toml").read_text(encoding="utf-8") == "new"
