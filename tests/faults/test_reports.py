"""An unexpected error saves the game and writes a report that repeats it."""

import io
import re
from contextlib import closing
from pathlib import Path

import pytest

from engine.history import History
from engine.table import Table
from saves.folders import reports_folder
from saves.listing import saved_games
from saves.reports import MOST_KEPT, steps_in, write_report
from saves.store import open_game, resume_game
from tests.repeat import repeat
from tests.saves.games import play, saved
from tests.ssh.moves import two_at_war
from tests.tui.player import Player
from tui.local_app import LocalApp

# With this seed Germany's first card is played at once, and the next question is what to keep.
CONDOR_LEGION = ("germany", "play condor_legion")


class PlantedError(Exception):
    pass


def fail(*_, **__):
    raise PlantedError("planted \x1b[31m")


def fail_at(monkeypatch, wanted):
    """A rule raises half-way through a move."""
    real = History.play

    def playing(history, seat, option):
        if wanted(seat, option):
            history.state = None
            fail()
        real(history, seat, option)

    monkeypatch.setattr(History, "play", playing)


def fail_to_draw_a_second_screen(monkeypatch):
    def drawing(app):
        return fail() if app.screens[1:] else REAL_DRAW(app)

    monkeypatch.setattr(LocalApp, "compose_frame", drawing)


def crash(table, *keys):
    player = Player(table)
    with pytest.raises(PlantedError), closing(player):
        player.press(*keys)
    return player.app.fault


def report_in(message):
    path = Path(re.search(r"A report that repeats it is in (.*)", message)[1])
    assert path.parent == reports_folder()
    return path


def repeats_until_mended(report, monkeypatch):
    text = report.read_text(encoding="utf-8")
    with pytest.raises(PlantedError):
        repeat(report)
    with monkeypatch.context() as mended:
        mended.setattr(History, "play", REAL_PLAY)
        mended.setattr(LocalApp, "compose_frame", REAL_DRAW)
        repeat(report)
    assert report.read_text(encoding="utf-8") == text


REAL_PLAY, REAL_DRAW = History.play, LocalApp.compose_frame


def practice(holders=None):
    return Table.new("prelude", holders or {"all": "random", "germany": "human"}, seed=1)


def saved_moves():
    [game] = saved_games()
    return open_game(game.path).table.record().journal


def test_a_fault_in_drawing(monkeypatch):
    fail_to_draw_a_second_screen(monkeypatch)

    message = crash(practice(), "enter", "m", "right", "?")

    assert message.startswith("unexpected error (PlantedError: planted")
    assert "The game is saved." in message
    assert saved_moves() == (CONDOR_LEGION,)
    report = report_in(message)
    text = report.read_text(encoding="utf-8")
    assert steps_in(text)["inputs"] == ["m", "right", "?"]
    assert "in fail" in text
    assert str(Path(__file__).parents[2]) not in text
    assert "\x1b" not in text
    assert len(text) < 20_000
    repeats_until_mended(report, monkeypatch)


def test_a_fault_in_a_bots_move_keeps_the_persons_moves(monkeypatch):
    fail_at(monkeypatch, lambda seat, _: seat == "uk")

    message = crash(practice(), "enter", "p")

    assert [seat for seat, _ in saved_moves()] == ["germany", "germany"]
    repeats_until_mended(report_in(message), monkeypatch)


def test_a_fault_while_somebody_looks_at_a_stop(monkeypatch):
    fail_to_draw_a_second_screen(monkeypatch)

    report = report_in(crash(two_at_war(["leningrad"]), "t", "2", "k", "l", "t", "?"))

    assert steps_in(report.read_text(encoding="utf-8"))["inputs"] == ["l", "t", "?"]
    repeats_until_mended(report, monkeypatch)


def test_a_fault_between_two_people_at_one_keyboard(monkeypatch):
    fail_to_draw_a_second_screen(monkeypatch)
    table = practice({"all": "random", "germany": "human", "uk": "human"})

    report = report_in(crash(table, "t", "enter", "?"))

    assert steps_in(report.read_text(encoding="utf-8"))["inputs"] == ["t", "?"]
    repeats_until_mended(report, monkeypatch)


def test_a_fault_away_from_any_game(monkeypatch):
    fail_to_draw_a_second_screen(monkeypatch)

    message = crash(None, "down", "#")

    assert "saved" not in message
    with pytest.raises(PlantedError):
        repeat(report_in(message))


def test_a_fault_in_plain_text(casus, monkeypatch):
    fail_at(monkeypatch, lambda seat, _: seat == "uk")
    monkeypatch.setattr("sys.stdin", io.StringIO("play condor_legion\n" + "done\n" * 3))

    ran = casus("practice", "--seed", 1, "--plain")

    assert (ran.status, ran.err.count("\n"), "\x1b" in ran.err) == (1, 1, False)
    assert saved_moves()[0] == CONDOR_LEGION
    repeats_until_mended(report_in(ran.err), monkeypatch)


def test_a_fault_in_a_step_leaves_the_file_as_it_was(casus, monkeypatch):
    game = saved(moves=6)
    move = game.table.to_act[0], game.table.option_ids(game.table.to_act[0])[0]
    fail_at(monkeypatch, lambda *made: made == move)

    ran = casus("step", game.path, move[1])

    assert ran.status == 1
    assert game.path.read_text(encoding="utf-8") == game.on_disk
    repeats_until_mended(report_in(ran.err), monkeypatch)


def test_a_report_resumes_as_the_game_and_is_never_written_over():
    table = Table.new("maria", seed=3)
    play(table, 200)

    report = write_report(PlantedError(), table.record(), {})

    game = resume_game(report)
    assert (game.table.record(), game.table.notices) == (table.record(), [])
    assert game.path != report


def test_reports_do_not_pile_up_and_need_no_home(casus_home, tmp_path):
    casus_home.write_text("in the way", encoding="utf-8")
    assert write_report(PlantedError(), None, {}).parent == tmp_path
    casus_home.unlink()
    reports_folder().mkdir(parents=True)
    for number in range(MOST_KEPT + 5):
        (reports_folder() / f"casus-report-2000-{number:03}.toml").touch()

    newest = write_report(PlantedError(), None, {})

    kept = sorted(reports_folder().iterdir())
    assert (len(kept), kept[0].name, kept[-1]) == (MOST_KEPT, "casus-report-2000-006.toml", newest)
