"""A table's clock: what all see of it, and what the server does when it runs out."""

import shutil

import pytest

from tests.plain.caller import Caller, named
from tests.ssh.moves import attack, seats_page, to_lobby, two_at_war
from tests.tui.positions import BOTS, german_turn
from tui.server.tables import timing, waits
from tui.server.tables.waits import DAY, HOUR, MINUTE


def stand_ins(host, code):
    return [place.stand_in for place in host.state.tables[code].places]


def left(host, code):
    return [wait.left(host.state.clock.running()) for wait in waits.every(host.state.tables[code])]


def unattended(host, **clock):
    """A table of Ann and Bob, who have both gone. Gives its code and their keys."""
    callers = named(host, "Ann"), named(host, "Bob")
    code = host.seat(two_at_war([]), *callers, steps_in=True, **clock)
    host.restart()
    return code, *(each.key for each in callers)


def test_an_evening_on_screen_counts_down_warns_and_goes_on_by_the_day_once_all_agree(host):
    anna, ben = host.guest("Anna"), host.guest("Ben")
    code = host.seat(two_at_war([]), anna, ben, evening=True, limit=5 * MINUTE, steps_in=True)
    host.later(MINUTE)
    assert "4 minutes left" in anna.screen
    assert "Waiting for Anna (Germany); 4 minutes left" in ben.screen
    to_lobby(ben)
    host.later(3 * MINUTE)
    assert "Anna to move; 1 minute left" in ben.screen
    assert "You have 1 minute left" in anna.words
    host.later(10)
    assert "50 seconds left" in anna.screen

    seats_page(anna, "Go on by the day")
    assert "waiting for Ben to agree" in anna.words
    assert left(host, code) == [50]
    ben.press("enter", "c")
    assert "Clock: five minutes a move, then a bot steps in" in ben.words
    ben.press("tab")
    ben.click("Go on by the day")
    assert left(host, code) == [3 * DAY]
    host.later(HOUR)
    assert stand_ins(host, code) == ["", ""]


def test_in_plain_text_a_clock_is_chosen_read_and_kept_and_a_bot_steps_in(host):
    ann, bob = named(host, "Ann"), named(host, "Bob")
    opening = "open", "prelude", "1", "2", "1", "no", "quick", "1"
    assert "one day a move, then a bot steps in" in ann.type(*opening, "other", "one day", "bot")
    host.later(7 * DAY)  # Waiting for players does not count.
    assert "Waiting for Ann. 24 hours left." in bob.type("join", "1")
    assert "Ann asks to go on in an evening" in ann.type("clock evening")
    assert "waiting for Bob to agree" in bob.type("clock")
    assert "Bob would keep the clock" in bob.type("clock keep")
    assert "Nobody has asked" in bob.type("clock keep")
    assert "by the day already" in bob.type("clock day")
    assert "unknown word 'soon'" in bob.type("clock soon").lower()

    host.later(DAY - HOUR)
    assert "You have 60 minutes left" in ann.heard
    assert "You have" not in bob.heard
    host.later(HOUR)
    assert "Ann is out of time, and a bot has stepped in." in bob.heard
    assert "so a bot has stepped in" in ann.heard
    assert "You: 24 hours left." in bob.type("clock")


def test_a_bot_steps_in_at_a_stored_table_on_time_but_never_for_the_last_person(host):
    code, ann, _ = unattended(host, limit=DAY)
    host.later(DAY - 1)
    assert (stand_ins(host, code), host.state.tables._rooms) == (["", ""], {})
    host.later(1)
    assert (stand_ins(host, code), host.state.tables._rooms) == (["normal", ""], {})
    assert [wait.seats for wait in waits.public(host.state.tables[code])] == [("ussr",)]
    host.later(30 * DAY)
    assert stand_ins(host, code) == ["normal", ""]
    assert "so a bot has stepped in" in Caller(host, key=ann).heard


def test_time_does_not_count_while_the_server_is_down_or_its_computer_sleeps(host):
    code, *_ = unattended(host, limit=DAY)
    host.later(HOUR + 7)
    host.restart(down=30 * DAY)
    host.time.sleep(30 * DAY)
    host.later(0)
    assert (left(host, code), stand_ins(host, code)) == ([DAY - HOUR - 7], ["", ""])


@pytest.mark.parametrize(("damage", "counted"), [(None, HOUR), ("soon", 0)])
def test_a_crash_costs_nobody_time(serve, casus_home, caplog, damage, counted):
    host = serve()
    code, *_ = unattended(host, limit=DAY)
    host.later(HOUR)
    host.later(59)
    shutil.copytree(host.folder.path, casus_home / "server1")  # As a kill would leave it.
    if damage:
        (casus_home / "server1" / "clock").write_text(damage)
    host.time.sleep(30 * DAY)
    with caplog.at_level("INFO"):
        again = serve(time=host.time)
    assert left(again, code) == [DAY - counted]
    assert ("clock: expected a number of seconds" in caplog.text) == bool(damage)


def test_bots_that_a_restart_cut_short_go_on_though_nobody_comes(host, monkeypatch):
    code, *_ = unattended(host)
    with monkeypatch.context() as patch:
        patch.setattr("tui.play.runner.GameRunner.bot_to_move", lambda runner: None)
        host.later(3 * DAY)
        assert waits.every(host.state.tables[code]) == []
    host.restart()
    host.later(0)
    assert left(host, code) == [3 * DAY]


def test_a_reaction_shows_no_time_and_no_name_and_runs_out_alike_with_or_without_a_card(serve):
    def seen(cards, *passes):
        host = serve()
        anna, ben = host.guest("Anna"), named(host, "Ben")
        ussr = {"armies": ["moscow", "russia", "ukraine"], "table": cards, "hand": ["build_army"]}
        table = german_turn(ussr=ussr, holders=BOTS | {"germany": "human", "ussr": "human"})
        code = host.seat(table, anna, ben, discreet=True, steps_in=True)
        attack(anna)
        assert "You: 72 hours left" in ben.type("clock")
        sent = len(anna.display.received)
        host.later(DAY)
        assert "You: 48 hours left" in ben.type(*passes, "clock")
        host.later(2 * DAY - 1)
        assert len(anna.display.received) == sent
        waiting = anna.screen
        host.later(1)
        assert "a bot answers your reactions" in ben.heard
        assert (stand_ins(host, code), host.state.tables[code].said) == (["", ""], 0)
        return waiting

    with_a_card = seen(["stalingrad", "deep_battle"], "pass")  # He is then asked again.
    assert with_a_card == seen(["leningrad", "winter_war"])
    assert "Waiting for any reactions" in with_a_card


@pytest.mark.parametrize(
    ("seconds", "words"),
    [
        *((1, "10 seconds"), (50, "50 seconds"), (51, "1 minute"), (61, "2 minutes")),
        *((2 * HOUR, "120 minutes"), (2 * HOUR + 1, "2 hours"), (3 * DAY, "72 hours")),
        *((3 * DAY + 1, "3 days"), (7 * DAY - 1, "7 days")),
    ],
)
def test_the_time_left_is_told_roughly_and_drawn_again_when_that_changes(seconds, words):
    assert timing.span_words(seconds) == words
    assert timing.span_words(seconds - timing.words_last(seconds) + 1) == words
