"""Each connection runs an app of its own, which leaves the host and the others alone."""

import gc
import os
import subprocess
import sys
import weakref
import webbrowser
from string import ascii_lowercase

import pytest
from textual.app import App

from engine.shared_table import SharedTable
from tests.ssh.moves import open_table, to_lobby, two_at_war
from tests.ssh.test_replay import resign
from tui.screens import exports

LEAVING = "cq"
CONTROLS = [chr(ord(each) - 96) for each in ascii_lowercase if each not in LEAVING + "jm"]
FUNCTION_KEYS = ["\x1bOP", *(f"\x1b[{number}~" for number in (15, 21, 24)), "\x1c"]


@pytest.fixture
def reached(monkeypatch):
    """What of the host's has been asked for."""
    calls = []
    for owner, names in (
        (App, ["export_screenshot", "suspend", "action_suspend_process", "open_url", "panic"]),
        (App, ["deliver_text", "deliver_binary", "copy_to_clipboard", "action_command_palette"]),
        (exports, ["export"]),
        (webbrowser, ["open"]),
        (subprocess, ["Popen"]),
        (os, ["kill", "system"]),
    ):
        for name in names:
            monkeypatch.setattr(owner, name, lambda *_, name=name, **__: calls.append(name))
    return calls


def test_no_key_and_no_command_reaches_the_host(capfd, host, casus_home, reached):
    anna, ben = host.guest("Anna"), host.guest("Ben")
    code = host.seat(two_at_war(), anna, ben)
    resign(ben)
    streams, offered = (sys.stdout, sys.stderr), ""

    def replay():
        anna.call(lambda: anna.server_connection.enter(code))
        anna.press("R")

    for arrive in (lambda: anna.call(anna.server_connection.go_home), replay):
        arrive()
        screen = anna.app.top
        for key in (*CONTROLS, *FUNCTION_KEYS, "e", "w", "s", "E", "W", "S"):
            anna.press(key)
            if anna.app.top is not screen:
                anna.press("escape")
            assert anna.app.top is screen
        offered += " ".join(f"{each.label} {each.entries}" for each in screen.all_keys())
        for word in ("screenshot", "export", "suspend", "play on"):
            anna.press(":")
            anna.paste(word)
            assert anna.screen.lower().count(word) == 1  # As he has typed it.
            anna.press("escape")
    anna.press("q")
    anna.click("About")

    assert "decision" in offered
    assert not any(word in offered for word in ("export", "play on"))
    assert reached == []
    assert str(casus_home) not in anna.everything
    assert [each.name for each in casus_home.iterdir()] == ["server"]
    assert (sys.stdout, sys.stderr) == streams
    assert capfd.readouterr() == ("", "")


def test_the_servers_output_stays_its_own_whichever_app_ends_first(capsys, host):
    streams = sys.stdout, sys.stderr
    guests = [host.guest(name) for name in ("Anna", "Ben", "Cy")]
    for guest in (guests[0], guests[2], guests[1]):
        host.call(lambda: print("for the host"))
        guest.drop()
        assert (sys.stdout, sys.stderr) == streams
    assert capsys.readouterr().out == "for the host\n" * 3


def test_the_app_of_a_closed_connection_is_freed(host):
    anna, ben = host.guest("Anna"), host.guest("Ben")
    host.seat(two_at_war(), anna, ben)
    anna.say("good bye")
    anna.press("?", "escape", "q")
    app = weakref.ref(anna.app)
    anna.drop()
    host.guests.remove(anna)
    del anna
    host.pass_time(60)
    host.until(lambda: len(host.state._apps) == 1)
    gc.collect()
    assert app() is None


def test_all_settings_are_a_players_own_and_his_keys_too(host):
    anna, ben = host.guest("Anna"), host.guest("Ben")
    anna.press("q")
    for row in ("All settings", "Reduced motion", "Bell", "Confirmations", "Keys"):
        anna.click(row)
    anna.click("Chat")
    anna.press("C")
    host.restart()
    anna, ben = host.again(anna), host.again(ben)
    own, usual = anna.app.settings, ben.app.settings
    for name in ("reduced_motion", "bell", "confirmations"):
        assert getattr(own, name) is not getattr(usual, name)
    host.seat(two_at_war(), anna, ben)
    for guest, opens in ((anna, True), (ben, False)):
        guest.press("C")
        assert ("At this table" in guest.screen) is opens


def test_names_and_chat_are_shown_as_typed_and_a_line_can_be_edited(host):
    anna, ben = host.guest("[/b]An [/"), host.guest("Ben")
    assert "you are [/b]An [/" in anna.screen
    code = open_table(anna, "People")
    ben.wait_for("Connected: [/b]An [/")
    assert ben.screen.count("[/b]An [/") == 2
    ben = host.again(ben, code)
    anna.press("c", *"[/ $lt", "left", "i", "escape", "c", "]", "enter")
    assert "[/b]An [/: [/ $lit]" in ben.screen


def test_a_long_chat_scrolls_and_stays_where_it_is_read(host):
    anna, ben = host.guest("Anna"), host.guest("Ben")
    host.seat(two_at_war(), anna, ben)
    sender = ben.server_connection
    host.call(lambda: [sender.room.say(sender.player_id, f"line {n}.") for n in range(40)])
    anna.press("c")
    assert ("line 39." in anna.screen, "line 0." in anna.screen) == (True, False)
    anna.press("pageup", "pageup")
    ben.say("the last")
    assert ("line 0." in anna.screen, "the last" in anna.screen) == (True, False)
    anna.press("x", "enter")
    assert "Anna: x" in anna.screen


def test_the_lobbys_cursor_stays_on_its_table_in_a_long_list(host):
    anna, ben, cy = map(host.guest, ["Anna", "Ben", "Cy"])
    code = host.seat(two_at_war(), cy, anna)
    info, table = host.state.tables[host.seat(two_at_war(), anna, ben)], host.table(code)
    host.call(lambda: [host.state.tables.new(info, SharedTable(table.record())) for _ in range(13)])
    to_lobby(anna)
    assert "with Cy" not in anna.screen
    anna.press("end")
    host.seat(two_at_war(), ben, cy, listed=True)
    anna.wait_for("with Cy")
    anna.press("enter")
    assert anna.server_connection.room.info.code == code
