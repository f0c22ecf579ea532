"""Replay, by real keys."""

import re
import shutil
from xml.dom import minidom

import pytest

from engine.replay import Replay
from engine.table import Table
from saves.folders import exports_folder, saves_folder
from saves.listing import saved_games
from saves.store import new_game, open_game, write_game
from tests.saves.games import SAMPLES
from tests.tui.positions import BOTS, german_turn
from tui.play.session import Mode
from tui.screens.replay_session import open_replay

FINISHED = sorted(
    path for path in SAMPLES.glob("*finished.toml") if not open_game(path).table.notices
)


@pytest.mark.parametrize("path", FINISHED, ids=lambda path: path.stem)
def test_every_point_is_the_game_as_it_was(path):
    table = open_game(path).table
    replay, seats = Replay(table.record()), table.game.seats
    assert len(replay.points) == len(table.record().journal) + 1
    for moves in (len(replay.points) - 2, 0, 7, len(replay.points) // 2):
        shown = replay.follower(replay.points[moves].snapshot, replay.holders)
        then = replay.played_from(moves, ())
        assert (shown.view(seats), shown.log(seats)) == (then.view(seats), then.log(seats))


@pytest.mark.parametrize("path", FINISHED, ids=lambda path: path.stem)
def test_keys_go_back_and_forth_and_through_every_view(sit, path):
    before = path.read_bytes()
    player = sit(open_replay(path), size=(80, 24))
    session, start = player.page.session, player.screen
    places = []
    for name in ("right", "down", "down", "pagedown", "end"):
        player.press(name)
        places.append(session.at)
    assert places == sorted(places)
    assert places[0] == 1 < places[2]
    assert player.table.result.reason[:30] in player.screen
    player.press("5", "left", "up", "pageup")
    views = set()
    for _ in session._views:
        player.press("tab", "o", "o", "n", "n", "u", "i", "M", "v")
        views.add(re.search(r"Replay  \d+/\d+, (seen by|all cards)", player.screen)[1])
    assert views == {"seen by", "all cards"}
    player.press("home")
    assert player.screen.splitlines()[-1] == start.splitlines()[-1]
    assert (session.at, path.read_bytes(), saved_games()) == (0, before, [])


def test_a_journal_that_no_longer_plays_through_says_so_and_shows_what_does(sit):
    player = sit(open_replay(SAMPLES / "maria-before-a-rule-correction.toml"))
    assert "Only the first 115 of 382 moves still play" in player.words
    player.press("escape", "end")
    assert "115/115" in player.screen


def unfinished():
    ussr = {"armies": ["moscow", "ukraine"], "table": ["stalingrad"], "hand": ["general_winter"]}
    game = new_game(german_turn(ussr=ussr, holders=BOTS | {"germany": "human"}))
    game.table.choose("germany", "play land_battle", "space ukraine")
    game.table.choose("ussr", "pass")
    game.table.choose("germany", "done")
    write_game(game)
    return game


def test_an_unfinished_game_shows_one_seat_at_a_time_and_no_secret_pass(sit):
    player = sit(open_replay(unfinished().path), size=(200, 55))
    visited = []
    for _ in range(3):
        player.press("right")
        visited.append(player.page.session.at)
        assert "Stalingrad" not in player.screen
    assert visited == [1, 3, 4]  # Not 2, where the game waits for the secret pass.
    assert "Replay  3/3" in player.screen
    player.press("tab")
    assert "This game is not over" in player.words
    player.press("enter")
    for _ in range(7):
        player.press("tab")
        assert "all cards shown" not in player.screen


def test_playing_on_makes_a_new_game_for_the_seat_in_view(sit):
    game = unfinished()
    player = sit(open_replay(game.path))
    player.press("right", "right", "tab", "enter", "tab", "tab", "left", "enter")
    assert (player.table.people, player.page.session.mode) == ((("ussr",),), Mode.DECIDING)
    assert "about to be removed" in player.screen
    player.close()
    assert len(saved_games()) == 2


def test_the_log_and_the_screen_are_exported(sit):
    saves_folder().mkdir(parents=True)
    shutil.copy(SAMPLES / "prelude-finished.toml", saves_folder())
    player = sit()
    player.click("Saved games")
    player.press("v", "5", "e", "enter", "e", "enter", "w")
    assert "Written to" in player.words
    names = sorted(path.name for path in exports_folder().iterdir())
    assert names == ["prelude-finished-2.md", "prelude-finished.md", "prelude-finished.svg"]
    log = (exports_folder() / names[1]).read_text(encoding="utf-8")
    assert "\n## The Prelude\n" in log
    assert "\n- **Germany** " in log
    picture = minidom.parse(str(exports_folder() / names[2])).documentElement
    assert "Replay" in picture.toxml()
    assert "Written" not in picture.toxml()


def test_the_command_prints_only_what_the_seat_knew(casus):
    game = new_game(Table.new("ww2", options=["no-prelude"], seed=1))
    game.table.choose("uk", first := game.table.option_ids("uk")[0])
    write_game(game)
    name = game.table.game.card(first.split()[1]).name
    assert f"discards {name}" in casus("replay", "--markdown", "--as", "uk").out
    assert name not in casus("replay", game.path, "--markdown").out
    assert "no such file" in casus("replay", "missing.toml").err
