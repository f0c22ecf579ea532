"""Typed text and unsaved moves are not lost, and a file is read as it was written."""

import errno
import io
import os
import sys
from pathlib import Path

import pytest

from saves.store import open_game
from tests.saves.games import SAMPLES
from tests.terminal import CASUS, Terminal

GAME = Path("game.toml")
TYPED = """\
# Sunday's game, as it stood at supper.
scenario = "ww2"
options  = ["no-prelude"]   # We skipped it.

[Position]
round = 3
turn = "germany"
[position.germany]
armies = ["Germany", "Eastern Europe"]  # Anna
hand = ["Land Battle", "Build Army"]
[position.ussr]
armies = ["Moscow", "Ukraine", "Russia"]
"""


@pytest.fixture
def typed(casus, monkeypatch):
    def run(lines, *arguments):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(lines.encode()), "utf-8"))
        return casus(*arguments, "--plain")

    return run


def moves(path):
    return [option for _, option in open_game(path).table.record().journal]


def test_step_adds_its_moves_to_a_typed_position_and_keeps_the_text(casus):
    GAME.write_text(TYPED, encoding="utf-8")
    for option in ("play land_battle", "space ukraine"):
        ran = casus("step", GAME, option)
        assert (ran.status, ran.err) == (0, "")
        assert GAME.read_text(encoding="utf-8").startswith(TYPED)
    assert moves(GAME) == ["play land_battle", "space ukraine"]


def test_step_keeps_comments_among_typed_moves(casus):
    journal = '[journal]\nmoves = [\n  "germany: play land_battle",  # Bold!\n]\n'
    text = TYPED + journal
    GAME.write_text(text, encoding="utf-8")
    assert casus("step", GAME, "space ukraine").status == 0
    assert "# Bold!" in GAME.read_text(encoding="utf-8")
    assert moves(GAME) == ["play land_battle", "space ukraine"]


def test_resume_leaves_a_stepped_position_as_it_is(casus, typed):
    GAME.write_text(TYPED, encoding="utf-8")
    casus("step", GAME, "play land_battle")
    before = GAME.read_text(encoding="utf-8")
    assert "Germany plays Land Battle" in typed("1\n", "resume", GAME).out
    assert GAME.read_text(encoding="utf-8") == before
    assert before.startswith(TYPED)


def test_comments_added_to_a_save_stay_in_it(casus, typed):
    casus("new", "prelude", GAME, "--seed", 3, "--total-war", "--seat", "germany=human")
    noted = 'name = "Game #2"  # Ben\'s "revenge"\n# Go on on Friday\nprogress'
    GAME.write_text(GAME.read_text("utf-8").replace("progress", noted, 1), encoding="utf-8")
    casus("step", GAME, "play condor_legion")
    typed("1\n", "resume", GAME)
    comments = [line for line in GAME.read_text("utf-8").splitlines() if line.startswith("#")]
    assert comments[1:] == ['# Ben\'s "revenge"', "# Go on on Friday"]
    assert len(moves(GAME)) > 1


def test_a_typed_file_that_cannot_take_the_moves_is_kept_beside_the_save(casus):
    GAME.write_text(text := f"{TYPED}[journal]\n", encoding="utf-8")
    assert "game-original.toml" in casus("step", GAME, "play land_battle").err
    assert Path("game-original.toml").read_text(encoding="utf-8") == text


@pytest.fixture
def disk(monkeypatch, tmp_path):
    """While it is `full`, only the temporary folder takes files."""

    class Disk:
        full = False

    def replace(source, target, real=os.replace):
        if Disk.full and Path(target).parent != tmp_path:
            raise OSError(errno.ENOSPC, "No space left on device")
        real(source, target)

    monkeypatch.setattr(os, "replace", replace)
    return Disk


@pytest.fixture
def older(casus, typed, casus_home, disk):
    """A save that lacks the last move, since the disk was full."""
    path = casus_home / "saves" / "sunday.toml"
    casus("new", "prelude", path, "--seed", 3, "--total-war", "--seat", "germany=human")
    os.utime(path, (1, 1))
    disk.full = True
    typed("play condor_legion\n", "resume")
    disk.full = False
    assert moves(path) == []
    return path


@pytest.mark.parametrize("by_name", [False, True])
def test_resume_goes_on_from_the_rescued_copy(typed, older, tmp_path, by_name):
    [rescued] = tmp_path.glob("*.toml")
    assert rescued.stat().st_mode & 0o777 == 0o600

    said = typed("", "resume", *([older] if by_name else [])).out

    assert "restored from its rescued copy" in said
    assert moves(older)[0] == "play condor_legion"
    assert (list(older.parent.iterdir()), rescued.exists()) == ([older], False)


def test_while_the_disk_is_still_full_play_goes_on_in_the_rescued_copy(
    typed, older, disk, tmp_path
):
    disk.full = True
    said = typed("", "resume").out
    [rescued] = tmp_path.glob("*.toml")
    assert "This is the rescued copy" in said
    assert moves(rescued)[0] == "play condor_legion"


def test_a_rescued_copy_never_replaces_a_save_that_went_another_way(casus, typed, older, tmp_path):
    [rescued] = tmp_path.glob("*.toml")
    casus("step", older, "discard_top")
    typed("", "resume", rescued)
    first_moves = {path.name: moves(path)[0] for path in older.parent.iterdir()}
    assert first_moves == {"sunday.toml": "discard_top", "sunday-2.toml": "play condor_legion"}


def test_a_rescued_copy_belongs_to_one_saves_folder(typed, older, monkeypatch, tmp_path):
    monkeypatch.setenv("CASUS_HOME", str(tmp_path / "another"))
    assert "no unfinished game" in typed("", "resume").err


@pytest.mark.parametrize("name", ["😀🎲🔥" * 20, "♦♣♠♥→✓" * 10, "aé ♦😀И漢" * 8, "!?*#-" * 12])
@pytest.mark.parametrize("padding", ["", "\n"])
def test_a_save_is_read_as_utf_8_whatever_its_name(tmp_path, name, padding):
    save = (SAMPLES / "maria-mid-battle.toml").read_text(encoding="utf-8")
    lines = [line for line in save.split("\n") if not line.startswith("name =")]
    lines.insert(2, f'name = "{name}"{padding}')
    (path := tmp_path / "game.toml").write_text("\n".join(lines), encoding="utf-8")
    assert open_game(path).name == name


def test_the_screen_says_that_the_game_comes_from_its_rescued_copy(older, casus_home):
    with Terminal([*CASUS, "resume"], casus_home) as terminal:
        terminal.wait_for("A save had failed.")
