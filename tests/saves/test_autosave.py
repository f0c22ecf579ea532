import os
import threading
from unittest.mock import Mock

import pytest

from engine.table import Table
from saves import autosave, store
from saves.autosave import Autosaver
from saves.store import new_game, open_game, write_record
from tests.saves.games import play, saved


def test_the_last_save_is_on_disk_after_closing():
    game, errors = new_game(Table.new("prelude", seed=1)), []
    saver = Autosaver(game, lambda: errors.append(saver.error))
    for _ in range(30):
        play(game.table, 1)
        saver.save()
    saver.close()
    saver.close()
    assert open_game(game.path).table.record() == game.table.record()
    assert (errors, saver.error) == ([], "")


def test_saving_does_not_wait_for_a_slow_disk_and_the_latest_wins(monkeypatch):
    busy, ready, written = threading.Event(), threading.Event(), []

    def slowly(game, record, summary):
        busy.set()
        ready.wait(30)
        written.append(len(record.journal))
        write_record(game, record, summary)

    monkeypatch.setattr(autosave, "write_record", slowly)
    game = new_game(Table.new("prelude", seed=1))
    saver = Autosaver(game, print)
    saver.save()
    busy.wait(30)
    for _ in range(5):
        play(game.table, 1)
        saver.save()
    ready.set()
    saver.close()
    assert written == [0, 5]


def test_a_folder_that_cannot_be_written_warns_once_and_is_tried_again(casus_home):
    casus_home.write_text("in the way", encoding="utf-8")
    game, errors = new_game(Table.new("prelude")), []
    saver = Autosaver(game, lambda: errors.append(saver.error))
    for _ in range(3):
        saver.save()
        saver.flush()
    assert saver.error.startswith(f"Not saving: cannot write {casus_home / 'saves'} (")
    warning = saver.error

    casus_home.unlink()
    saver.close()

    assert (errors, saver.error) == ([warning], "")
    assert game.path.parent == casus_home / "saves"
    assert open_game(game.path).table.record() == game.table.record()


def test_a_game_that_ends_unsaved_goes_to_the_temporary_folder(casus_home, tmp_path):
    casus_home.write_text("in the way", encoding="utf-8")
    game = new_game(Table.new("prelude"))
    play(game.table, 5)
    saver = Autosaver(game, lambda: None)
    saver.save()

    saver.close()
    saver.close()

    [rescued] = tmp_path.glob("*.toml")
    assert saver.error.endswith(f". For now your game is in {rescued}")
    assert open_game(rescued).table.record() == game.table.record()


def test_a_fault_in_writing_is_a_warning_and_the_last_save_stays(monkeypatch):
    game = saved(moves=2)
    saver = Autosaver(game, lambda: None)
    monkeypatch.setattr(store, "dumps", lambda *_: 1 / 0)
    play(game.table, 1)

    saver.save()
    saver.close()

    assert saver.error.startswith("Not saving: unexpected error (ZeroDivisionError")
    assert saver.error.endswith("The moves since then are lost")
    assert len(open_game(game.path).table.record().journal) == 2


def test_a_write_that_ctrl_c_cuts_short_is_made_again_on_closing(monkeypatch):
    game = saved(moves=2)
    saver = Autosaver(game, lambda: None)
    monkeypatch.setattr(autosave, "_FRAME_SECONDS", 60)  # So the write falls to this thread.
    play(game.table, 1)
    saver.save()

    with monkeypatch.context() as patched, pytest.raises(KeyboardInterrupt):
        patched.setattr(os, "fsync", Mock(side_effect=KeyboardInterrupt))
        saver.flush()
    saver.close()

    assert saver.error == ""
    assert open_game(game.path).table.record() == game.table.record()
