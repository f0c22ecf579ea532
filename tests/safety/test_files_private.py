"""No other account can read a file that holds hands."""

import os
import shutil

import pytest

from tests.saves.games import SAMPLES
from tests.terminal import CASUS, Terminal
from tui.screens.exports import export


@pytest.fixture(autouse=True)
def usual_umask():
    before = os.umask(0o022)
    yield
    os.umask(before)


def modes(*paths):
    return [path.stat().st_mode & 0o777 for path in paths]


def test_a_save_and_its_folder_are_private(casus_home):
    with Terminal([*CASUS, "practice", "--plain", "--seed", "3"], casus_home) as terminal:
        terminal.press("1\n", "quit\n", "\x04")
        terminal.exit_status()
    [save] = (casus_home / "saves").iterdir()
    assert modes(save, save.parent) == [0o600, 0o700]


def test_new_writes_a_private_file(casus, tmp_path):
    casus("new", "ww2", "game.toml")
    assert modes(tmp_path / "game.toml") == [0o600]


def test_step_closes_the_file_that_it_writes_and_the_copy_that_it_keeps(casus, tmp_path):
    save = (SAMPLES / "war-mid-reaction.toml").read_bytes()
    game = tmp_path / "game.toml"
    game.write_bytes(save.replace(b'"\n]\n\n[end]', b'", "uk: fly"]\n[end]'))
    assert casus("step", game, "pass").status == 0
    assert modes(game, tmp_path / "game-original.toml") == [0o600, 0o600]


def test_an_export_is_private(casus_home):
    export("log.md", "every hand")
    assert modes(casus_home / "exports", casus_home / "exports" / "log.md") == [0o700, 0o600]


def test_what_lies_open_in_our_folders_is_closed_and_nothing_else(casus, casus_home, tmp_path):
    names = "saves/old.toml", "exports/old.md", "exports/old.svg", "reports/old.toml"
    ours, elsewhere = [casus_home / name for name in names], tmp_path / "shared.toml"
    for path in (*ours, elsewhere):
        path.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(SAMPLES / "prelude-finished.toml", path)
    (casus_home / "saves" / "link.toml").symlink_to(elsewhere)

    assert casus("replay", "--markdown").status == 0

    assert modes(*ours, elsewhere) == [0o600] * 4 + [0o644]
    assert modes(*(path.parent for path in ours)) == [0o700] * 4
