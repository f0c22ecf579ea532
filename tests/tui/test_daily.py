"""Codes and the daily deal at home, by real keys."""

import base64
import io
from contextlib import redirect_stdout
from dataclasses import replace
from types import SimpleNamespace

import pytest

from engine.practice.deal import code_of, deal_of_day, read_code
from engine.table import Table
from saves.folders import saves_folder
from saves.progress import Daily, load_progress
from saves.store import new_game, write_game
from tests.clock import set_clock
from tests.plain.listener import Listener, assert_fit_to_hear
from tests.tui.test_coach import wait
from tests.tui.test_score import tasks
from tui.play.daily import Dailies, marks_of

__all__ = ["tasks"]

CODE, TODAY = "N0ZM4-T9F6G", "4ZPWS-HV20H"
DAY = 20_820


@pytest.fixture(autouse=True)
def noon(monkeypatch):
    set_clock(monkeypatch, "2027-01-02 12:00")


@pytest.fixture
def talker():
    listener = Listener()
    yield listener
    listener.leave()


def finish(listener):
    """Gives what is said at the end."""
    while "What next?" not in listener.talk.question.text:
        heard = listener.type("1")
    return heard


def first_attempts():
    return load_progress().all(Daily)


def test_a_mistyped_code_stays_to_be_mended_and_then_shows_at_the_table(sit):
    player = sit(size=(80, 24))
    player.press("e")
    player.paste("n0zm4 \u2013 t9f6h")
    player.press("enter")
    assert "is mistyped" in player.screen
    player.press("backspace", "g", "enter")
    assert (player.table.record().seed, f"deal {CODE}" in player.screen) == (1, True)
    assert first_attempts() == ()


def test_the_debrief_shows_the_code_and_each_next_round_has_its_own(sit):
    table = Table.new("prelude", {"all": "random", "germany": "human"})
    while table.to_act:
        table.choose(seat := table.to_act[0], table.option_ids(seat)[0])
    player = sit(table, size=(80, 24))
    assert f"Deal {code_of(table)}" in player.screen
    player.click("A round as")
    assert read_code(following := code_of(player.table)).seats == ("uk",)
    assert f"deal {following}" in player.screen


def test_the_daily_deal_is_resumed_scored_and_shared_in_ascii(sit, monkeypatch):
    player = sit(size=(80, 24), ascii_only=True)
    player.press("d")
    player.answer_plainly()
    begun = player.table.record().journal
    player.call(player.app.go_home)
    assert "under way" in player.screen
    player.press("d")
    assert begun
    assert player.table.record().journal == begun
    player.play_on()
    wait(player, lambda: "streak 1" in player.screen)

    (first,) = first_attempts()
    line = f"Casus 2027-01-02 {first.score}/100 {first.marks} streak 1 deal {TODAY}"
    assert len(first.marks) == len(player.page.coach.findings) > 0
    assert line in player.screen
    assert "i coach  d the day  w wars  # guide" in player.screen.splitlines()[-1]
    assert [each.deal for each in load_progress().rounds] == [TODAY]
    sent = []
    with monkeypatch.context() as patch:
        patch.setattr(player.app._driver, "write", sent.append)
        player.press("y")
    assert sent == [f"\x1b]52;c;{base64.b64encode(line.encode()).decode()}\a"]
    player.press("escape")
    assert f"scored {first.score}, streak 1" in player.screen
    player.press("d", "r")
    assert "not your first attempt" in player.screen
    with redirect_stdout(out := io.StringIO()):
        player.app.take_leave()
    assert out.getvalue() == f"{line}\n"


def test_by_its_code_it_is_the_same_attempt_and_a_second_changes_nothing(talker):
    talker.type("d", "1", "menu", f"deal {TODAY.lower()}")
    assert len(list(saves_folder().glob("*.toml"))) == 1
    heard = finish(talker)
    (first,) = first_attempts()
    line = f"Casus 2027-01-02 {first.score}/100 {first.marks} streak 1 deal {TODAY}"
    assert f"\n{line}\n" in heard
    assert_fit_to_hear(heard)

    assert "not your first attempt" in talker.type("menu", "e", line)
    talker.type("2")
    finish(talker)
    assert (first_attempts(), first.aided) == ((first,), False)
    assert [each.aided for each in load_progress().rounds] == [False, True]


def test_after_deleting_the_first_attempt_another_keeps_the_streak_and_has_no_score(talker):
    talker.type("d", "menu")
    next(saves_folder().glob("*.toml")).unlink()
    assert "not your first attempt" in talker.type("d")
    assert "Casus 2027" not in finish(talker)
    assert (first_attempts()[0].score, talker.dailies.streak) == (None, 1)


def test_the_plain_menu_takes_in_what_another_window_has_done(talker):
    talker.type("d")
    load_progress().note(replace(first_attempts()[0], finished=True, score=87))
    assert "Today's deal. Scored 87, streak 1." in talker.type("menu")


def test_a_round_begun_before_midnight_counts_for_its_own_day(talker, monkeypatch):
    set_clock(monkeypatch, "2027-01-02 23:58", zone=-5)
    talker.type("d")
    set_clock(monkeypatch, "2027-01-03 00:05", zone=-5)
    assert "\nCasus 2027-01-02 " in finish(talker)
    assert "Today's deal. Still to play, streak 1." in talker.type("menu")
    assert deal_of_day(DAY + 1).code in talker.type("d")


def test_a_look_at_the_deal_in_another_game_marks_the_first_attempt(talker):
    talker.type("d", "menu")
    write_game(other := new_game(deal_of_day(DAY).table()))
    talker.play(other)
    assert first_attempts()[0].aided


def test_a_script_that_deals_it_has_had_its_attempt(casus, talker, tmp_path):
    casus("new", "prelude", tmp_path / "peek.toml", "--deal", TODAY)
    assert "not your first attempt" in talker.type("d")


@pytest.mark.parametrize(
    ("now", "counts"),
    [("2027-01-01 20:00", True), ("2027-01-03 11:59", True), ("2027-01-03 12:00", False)],
)
def test_a_code_from_another_time_zone_counts_until_its_day_is_over(monkeypatch, now, counts):
    set_clock(monkeypatch, now)
    Dailies(load_progress(), None).opened(deal_of_day(DAY), "game")
    assert [each.date for each in first_attempts()] == (["2027-01-02"] if counts else [])


def test_the_line_has_a_mark_for_each_decision_in_their_order():
    slips = {9: 0.5, 1: 0.0, 4: 0.1}
    findings = [SimpleNamespace(slip=slips[at], decision=SimpleNamespace(move=at)) for at in slips]
    first = Daily("2027-01-02", "prelude", "germany", "game", 0, True, 61, marks_of(findings), True)
    (progress := load_progress()).note(first)
    line = Dailies(progress, None).line(first, ascii_only=False)
    assert line == f"Casus 2027-01-02 61/100 aided ●◐○ streak 1 deal {TODAY}"
