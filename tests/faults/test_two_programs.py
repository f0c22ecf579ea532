"""Two programs on one save."""

import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest

from engine.table import Table
from saves import locks
from saves.autosave import Autosaver
from saves.folders import saves_folder
from saves.store import ChangedElsewhereError, OpenGame, open_game, resume_game, write_game
from tests.saves.games import play, saved


def stored(game):
    return open_game(game.path).table.record()


def test_the_second_to_move_goes_on_in_a_new_file_and_is_told():
    first = saved()
    path, second = first.path, resume_game(first.path)
    savers = [Autosaver(game, lambda: None) for game in (first, second)]

    for turn, moves in ((0, 3), (1, 8), (0, 2), (1, 1)):
        play((first, second)[turn].table, moves)
        savers[turn].save()
        savers[turn].flush()

    assert set(saves_folder().iterdir()) == {path, second.path} != {path}
    assert [stored(first), stored(second)] == [first.table.record(), second.table.record()]
    assert savers[0].moved == ""
    assert savers[1].moved == (
        f"Another program has changed this game's file. Your game is now in {second.path}"
    )


def test_opening_a_game_twice_without_moving_makes_no_second_file():
    first = saved(moves=3)
    write_game(resume_game(first.path))
    play(first.table, 1)
    write_game(first)
    assert list(saves_folder().iterdir()) == [first.path]


def test_a_change_of_the_same_size_and_time_is_noticed():
    game = saved()
    before, text = game.path.stat(), game.path.read_text(encoding="utf-8")
    game.path.write_text(text.replace("tension = 0", "tension = 1"), encoding="utf-8")
    os.utime(game.path, ns=(before.st_atime_ns, before.st_mtime_ns))
    with pytest.raises(ChangedElsewhereError):
        write_game(game)


@pytest.mark.parametrize("is_new", [False, True], ids=["a save", "a file that is not there yet"])
def test_of_several_that_write_in_the_same_instant_one_succeeds(tmp_path, is_new):
    together = Barrier(4)

    def write(game):
        together.wait()
        try:
            write_game(game)
        except ChangedElsewhereError:
            return None
        return game

    with ThreadPoolExecutor(4) as pool:
        for attempt in range(10):
            path = tmp_path / f"{attempt}.toml" if is_new else saved().path
            games = [
                OpenGame(Table.new("prelude", seed=1), path) if is_new else open_game(path)
                for _ in range(4)
            ]
            for moves, game in enumerate(games, 1):
                play(game.table, moves)

            [winner] = filter(None, pool.map(write, games))

            assert stored(winner) == winner.table.record()
            assert not list(path.parent.glob(".*"))


def test_a_lock_holds_against_another_process_until_that_is_killed(monkeypatch):
    game = saved()
    play(game.table, 2)
    holding = (
        "import sys, pathlib; from saves.locks import locked\n"
        "with locked(pathlib.Path(sys.argv[1])) as scratch:\n"
        "    scratch.write_text('half'); print(flush=True); input()"
    )
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    monkeypatch.setattr(locks, "PATIENCE_SECONDS", 0)
    with subprocess.Popen([sys.executable, "-c", holding, game.path], **pipes) as other:
        other.stdout.readline()
        with pytest.raises(TimeoutError, match="another program is writing it"):
            write_game(game)
        other.kill()

    write_game(game)

    assert stored(game) == game.table.record()
    assert list(saves_folder().iterdir()) == [game.path]


def test_step_saves_nothing_over_a_move_made_while_it_thought(casus, monkeypatch):
    other = saved()
    seat = other.table.to_act[0]
    first, second, *_ = other.table.option_ids(seat)

    def meanwhile(table):
        if not other.table.record().journal:
            other.table.choose(seat, second)
            write_game(other)

    monkeypatch.setattr("tui.cli.commands.step.let_bots_play", meanwhile)

    ran = casus("step", other.path, first)

    assert ran.status == 1
    assert ran.err.endswith("another program has just changed it; nothing was saved\n")
    assert stored(other).journal == ((seat, second),)
