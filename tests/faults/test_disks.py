"""A full disk, a read-only folder and a damaged file."""

import io
import os
import shutil
import signal

import psutil
import pytest

from engine.table import Table
from saves.folders import saves_folder
from saves.store import OpenGame, write_game
from tests.faults.playing import (
    CASUS,
    FIRST_MOVE,
    FIRST_QUESTION,
    PRACTICE,
    last_words,
    modes_are_restored,
    moves_in,
    play_first_card,
    saved_moves,
)
from tests.saves.games import saved

resource = pytest.importorskip("resource", reason="needs POSIX limits")


def leave_room(terminal, size):
    """To the program it is a full disk: a write fails part-way."""
    if not hasattr(psutil.Process, "rlimit"):
        pytest.skip("needs Linux")
    psutil.Process(terminal.process.pid).rlimit(
        resource.RLIMIT_FSIZE, (size, resource.RLIM_INFINITY)
    )


@pytest.fixture
def on_a_full_disk(run):
    terminal = run(*PRACTICE, PYTHONDONTWRITEBYTECODE=1)
    terminal.wait_until(lambda: list(saves_folder().glob("[!.]*")), "the first save")
    leave_room(terminal, 1000)
    play_first_card(terminal)
    terminal.wait_for("Not saving: cannot write")
    return terminal


def test_a_full_disk_warns_and_saving_goes_on_when_there_is_room(on_a_full_disk):
    terminal = on_a_full_disk
    assert saved_moves() == []
    assert len(list(saves_folder().iterdir())) == 1

    leave_room(terminal, resource.RLIM_INFINITY)
    terminal.press("p")
    terminal.wait_until(lambda: "Not saving" not in terminal.text, "the warning to go")
    terminal.press("ctrl+c")

    assert (terminal.exit_status(), last_words(terminal)) == (0, "")
    assert saved_moves()[0] == FIRST_MOVE


def test_leaving_on_a_full_disk_says_what_is_lost_and_the_last_save_is_whole(on_a_full_disk):
    terminal = on_a_full_disk

    terminal.press("ctrl+c")

    assert terminal.exit_status() == 1
    assert terminal.takes_lines
    assert modes_are_restored(terminal)
    assert last_words(terminal) == (
        f"casus: Not saving: cannot write {saves_folder()} (file too large). "
        "The moves since then are lost"
    )
    [save] = saves_folder().iterdir()
    assert moves_in(save) == []


@pytest.fixture
def unprivileged():
    """Root writes anywhere, unless it gives that up."""
    if os.geteuid():
        return ()
    if not shutil.which("setpriv"):
        pytest.skip("root needs setpriv for this")
    return "setpriv", "--bounding-set=-dac_override", "--inh-caps=-dac_override"


def test_a_game_in_a_read_only_folder_goes_on_among_the_saves(run, tmp_path, unprivileged):
    path = tmp_path / "Meine Spiele (schreibgeschützt)" / "game.toml"
    write_game(OpenGame(Table.new("prelude", {"all": "normal", "germany": "human"}, seed=1), path))
    path.parent.chmod(0o555)
    terminal = run(*unprivileged, *CASUS, "resume", path)
    terminal.wait_for("Cannot write", "permission")

    play_first_card(terminal)
    assert "Cannot write" not in terminal.text
    terminal.press("ctrl+c")

    assert terminal.exit_status() == 0
    assert (moves_in(path), saved_moves()) == ([], [FIRST_MOVE])
    [save] = saves_folder().iterdir()
    assert last_words(terminal).endswith(f"Your game is now in {save}")


@pytest.mark.parametrize("ending", [signal.SIGTERM, signal.SIGHUP], ids=["leaving", "a hang-up"])
def test_with_read_only_saves_the_game_ends_in_the_temporary_folder(
    run, tmp_path, unprivileged, ending
):
    saves_folder().mkdir(0o555)
    terminal = run(*unprivileged, *PRACTICE)
    terminal.wait_for(FIRST_QUESTION, "Not saving")
    play_first_card(terminal)

    terminal.process.send_signal(ending)

    terminal.exit_status()
    [rescued] = tmp_path.glob("*.toml")
    assert moves_in(rescued) == [FIRST_MOVE]
    if ending == signal.SIGTERM:
        assert last_words(terminal).endswith(f"denied). For now your game is in {rescued}")
        assert terminal.takes_lines


def test_resume_names_a_save_that_is_damaged_inside_and_takes_the_next(casus, monkeypatch):
    older, newer = saved("maria"), saved("prelude", 3)
    newer.path.write_text(newer.on_disk.replace("[position]", "[position"), encoding="utf-8")
    os.utime(older.path, (1, 1))
    monkeypatch.setattr("sys.stdin", io.StringIO())

    ran = casus("resume", "--plain")

    assert (ran.status, ran.err.startswith(f"casus: {newer.path}: ")) == (0, True)
    assert "Maria" in ran.out
