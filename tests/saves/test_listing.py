"""The saves folder with many games in it, and with things that are no games."""

import os

import pytest

from saves import listing
from saves.folders import saves_folder
from saves.listing import latest_unfinished, saved_games
from tests.saves.games import SAMPLES, saved
from tests.tui.conftest import sit

__all__ = ["sit"]

FINISHED = (SAMPLES / "prelude-finished.toml").read_text(encoding="utf-8")


def put(name, content, when=10**9):
    saves_folder().mkdir(parents=True, exist_ok=True)
    (path := saves_folder() / name).write_bytes(content)
    os.utime(path, (when, when))
    return path


@pytest.fixture
def parsed(monkeypatch):
    """The files whose first lines have been parsed."""
    heads, read = [], listing.read_summary
    monkeypatch.setattr(listing, "read_summary", lambda *ends: heads.append(ends) or read(*ends))
    return heads


def test_nothing_in_the_folder_hides_a_game(sit):
    good = saved("ww2")
    os.utime(good.path, (1, 1))
    put("empty.toml", b"")
    put("zeros.toml", bytes(4096), when=2**40)
    put("\x1b[2J\n.toml", FINISHED[:999].encode(), when=-(2**31))
    put("newer.toml", FINISHED.replace("format = 1", "format = 3").encode())
    (saves_folder() / "folder.toml").mkdir()
    (saves_folder() / "link.toml").symlink_to("nowhere")
    (saves_folder() / "loop.toml").symlink_to("loop.toml")
    os.mkfifo(saves_folder() / "pipe.toml")
    games = saved_games()
    assert (len(games), [game.path for game in games if not game.error]) == (9, [good.path])
    assert latest_unfinished().path == good.path
    player = sit()
    player.click("Saved games")
    player.press(*["down"] * 9)
    assert player.screen.count("cannot be read") >= 8
    assert all(line.isprintable() for line in player.screen.splitlines())


def test_a_fault_in_reading_one_game_hides_no_other(monkeypatch):
    monkeypatch.setattr(listing, "open_game", lambda path: [][0])
    put("typed.toml", b'scenario = "ww2"')
    saved()
    errors = [game.error for game in saved_games()]
    assert errors == ["", "Casus met a fault in reading it (IndexError)"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_save_is_listed_without_playing_it_however_it_was_saved(monkeypatch, encoding):
    monkeypatch.delattr(listing, "open_game")
    put("game.toml", f"\n{FINISHED}\n\n".replace("\n", " \r\n").encode(encoding))
    [game] = saved_games()
    assert (game.name, game.finished, game.error) == ("Sunday's round", True, "")
    assert latest_unfinished() is None


def test_home_and_the_list_parse_only_the_saves_that_they_show(sit, parsed):
    os.utime(saved("ww2").path, (1, 1))
    for number in range(200):
        put(f"{number}.toml", FINISHED.replace("Sunday's", str(number)).encode(), 10**9 + number)
    player = sit(size=(80, 24))
    assert ("no game is under way" in player.screen, len(parsed)) == (False, 1)
    player.click("Saved games")
    assert "► 199 round" in player.screen
    player.press("pagedown")
    assert "► 183 round" in player.screen
    player.press("end")
    assert "► WW2" in player.screen
    assert len(parsed) < 3 * 24
    player.press("up", "x")
    assert 'Delete "0 round"' in player.words
