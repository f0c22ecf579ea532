import threading

from engine.table import Table
from saves import autosave
from saves.autosave import Autosaver
from saves.store import new_game, open_game, write_record
from tests.saves.games import play


def test_the_last_save_is_on_disk_after_closing():
    game, errors = new_game(Table.new("prelude", seed=1)), []
    saver = Autosaver(game, errors.append)
    for _ in range(30):
        play(game.table, 1)
        saver.save()
    saver.close()
    saver.close()
    assert open_game(game.path).table.record() == game.table.record()
    assert (errors, saver.error) == ([], None)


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
    saver = Autosaver(game, errors.append)
    for _ in range(3):
        saver.save()
        saver.close()
    assert errors == [saver.error]
    assert saver.error.startswith(f"Not saving: cannot write {casus_home / 'saves'} (")
    casus_home.unlink()
    saver.save()
    saver.close()
    assert saver.error is None
    assert game.path.exists()
