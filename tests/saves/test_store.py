import errno
import os
import shutil

import pytest

from engine.core.errors import BadInputError
from engine.table import Table
from saves.folders import config_path, saves_folder
from saves.listing import latest_unfinished, saved_games
from saves.store import delete_game, new_game, open_game, rename_game, resume_game, write_game
from tests.saves.games import SAMPLES, everything, play, saved


def edit(path, old, new):
    text = path.read_text(encoding="utf-8")
    assert old in text
    head, _, tail = text.rpartition(old)
    path.write_text(head + new + tail, encoding="utf-8")


def with_an_illegal_last_move(game):
    edit(game.path, '"\n]\n\n[end]', '",\n"uk: play nonsense"\n]\n\n[end]')
    return game.path


def test_casus_home_holds_everything(casus_home, monkeypatch):
    assert (saves_folder(), config_path()) == (casus_home / "saves", casus_home / "config.toml")
    monkeypatch.delenv("CASUS_HOME")
    assert saves_folder().parts[-2:] == ("casus", "saves")


def test_a_new_game_has_a_path_of_its_own_and_writes_nothing(casus_home):
    table = Table.new("prelude")
    assert new_game(table).path != new_game(table).path
    assert not casus_home.exists()
    assert saved_games() == []
    assert latest_unfinished() is None


def test_games_are_listed_newest_first_and_a_damaged_one_hides_no_other():
    old, finished, damaged = saved("ww2", 3), saved("prelude", 999), saved()
    edit(damaged.path, "[end]", "")
    for when, game in enumerate((old, finished, damaged)):
        os.utime(game.path, (when, when))
    listed = saved_games()
    assert [game.path for game in listed] == [damaged.path, finished.path, old.path]
    assert "cut short" in listed[0].error
    assert (listed[1].finished, listed[1].error) == (True, "")
    assert (listed[2].scenario, listed[2].progress) == ("ww2", old.table.progress)
    assert latest_unfinished() == listed[2]


def test_a_typed_position_in_the_folder_is_listed():
    saves_folder().mkdir(parents=True)
    shutil.copy(SAMPLES / "typed-position.toml", saves_folder())
    assert latest_unfinished().progress == "round 4, Soviet Union"


def test_a_save_is_resumed_in_its_own_file():
    game = saved(moves=4)
    assert resume_game(game.path).path == game.path


def test_a_typed_position_is_resumed_against_bots_in_a_new_file_with_its_whole_log():
    game = resume_game(SAMPLES / "typed-position.toml")
    assert game.path.parent == saves_folder()
    assert game.table.people == (("ussr",),)
    assert game.table.holders["germany"] == "normal"
    play(game.table, 60)
    write_game(game)
    again = resume_game(game.path)
    assert (again.path, again.table.notices) == (game.path, [])
    assert everything(again.table) == everything(game.table)


def test_the_position_of_a_new_save_can_be_edited():
    path = saved("ww2").path
    edit(path, "tension = 0", "tension = 5")
    game = open_game(path)
    assert game.table.view().tension == 5
    play(game.table, 40)
    write_game(game)
    assert open_game(path).table.notices == []


def test_a_save_with_a_move_that_is_now_illegal_goes_on_in_a_new_file():
    game = saved(moves=9)
    resumed = resume_game(with_an_illegal_last_move(game))
    assert "play nonsense" in resumed.table.notices[0]
    assert resumed.path != game.path
    assert everything(resumed.table) == everything(game.table)


def test_a_name_is_text_in_the_file_and_renaming_changes_nothing_else():
    path = with_an_illegal_last_move(saved(moves=9))
    os.utime(path, (5, 5))
    rename_game(path, '../"Ours"\n[end]\x1b\u202e ' + "x" * 100)
    [listed] = saved_games()
    assert (listed.path, listed.modified) == (path, 5)
    assert listed.name == open_game(path).name == '../"Ours" [end] '.ljust(60, "x")
    assert "play nonsense" in path.read_text(encoding="utf-8")


@pytest.mark.parametrize("named", ["", 'Name = "Old"\n'])
def test_a_typed_position_that_is_renamed_stays_a_typed_position(named):
    typed = '# Our table on Friday.\nscenario = "prelude"\n{}\n[position]\ntension = 3 # So far.\n'
    saves_folder().mkdir(parents=True)
    (path := saves_folder() / "ours.toml").write_text(typed.format(named), encoding="utf-8")
    before = resume_game(path).table.record()

    rename_game(path, "Friday")

    wanted = f'{named[:4] or "name"} = "Friday"\n'
    assert path.read_text(encoding="utf-8") == typed.format(wanted)
    game = resume_game(path)
    assert (game.name, game.table.record()) == ("Friday", before)
    assert game.path != path


def test_a_deleted_game_is_gone_and_cannot_be_renamed():
    path = saved().path
    delete_game(path)
    delete_game(path)
    assert saved_games() == []
    with pytest.raises(BadInputError, match="no such file"):
        rename_game(path, "x")


def test_a_full_disk_leaves_the_last_save_whole_and_no_litter(monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    game = saved()
    before = game.path.read_bytes()
    play(game.table, 3)
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(OSError, match="No space"):
        write_game(game)
    assert list(saves_folder().iterdir()) == [game.path]
    assert game.path.read_bytes() == before
