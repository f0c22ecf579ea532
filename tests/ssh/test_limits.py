"""Bad input and limits: each harms only its own connection."""

import re
import socket
from dataclasses import replace

import asyncssh
import pytest
from rich.cells import cell_len

from tests.ssh.client import LOOPBACK, QUICK, new_key
from tests.ssh.moves import to_last_table, two_at_war
from tui.server.transport import channel as line
from tui.server.typed import plain

OUR_SEQUENCES = re.compile(r"\x1b\[(?:[0-9;]*[mH]|2J|\?[0-9]+[hl])")


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("[bold]a[/ b", "[bold]a[/ b"),
        ("a\x1b[2Jb\x07\x9b\r\nc", "a[2Jb c"),
        ("a\u202eb\u200d\u0301\u0301", "ab"),
        ("e\u0301 你好 😀", "é 你好 ?"),
    ],
)
def test_what_is_typed_stays_text(typed, shown):
    assert plain(typed) == shown


def test_names_and_chat_harm_nobodys_screen(host):
    anna, ben = host.guest("[/ 你好\x1b]0;x\x07"), host.guest("Ben")
    host.seat(two_at_war(), anna, ben)
    anna.say("\x1b]0;title\x07\x1b[31m[red]" + "你" * 400)
    for keys in ([], ["c"], ["tab"], ["4"]):  # Dialogs lie over the wide characters.
        ben.press(*keys)
        assert "你" in ben.screen
        assert max(map(cell_len, ben.screen.splitlines())) == 80
        assert ben.screen == "\n".join(line.text.rstrip() for line in ben.app.frame)
    assert OUR_SEQUENCES.sub("", ben.display.received).replace("\a", "").isprintable()
    assert len(anna.server_connection.room.chat_for("")[-1].text) <= 300


def test_a_flood_of_chat_is_held_back(serve):
    host = serve(limits=replace(QUICK, chat_lines_per_minute=2))
    anna = host.guest("Anna")
    anna.press("1", "c", "a", "enter", "b", "enter", "c", "enter")
    assert [line.text for line in anna.server_connection.room.chat_for("")] == ["a", "b"]
    assert "too many lines" in anna.words


@pytest.mark.parametrize(
    ("limit", "words"), [("connections", "is full"), ("connections_per_address", "Your address")]
)
def test_one_connection_too_many_is_told_why(serve, limit, words):
    host = serve(limits=replace(QUICK, **{limit: 2}))
    first, _ = host.guest("Anna"), host.guest("Ben")
    with pytest.raises(asyncssh.DisconnectError, match=words):
        host.dial(new_key())
    first.drop()
    host.until(lambda: len(host.server.entrance.authenticators) == 1)
    assert "Casus lobby" in host.again(first).screen


def test_one_table_too_many_is_refused_until_one_is_left(serve):
    anna = serve(limits=replace(QUICK, tables_per_player=1)).guest("Anna")
    anna.press("1", "q")
    anna.click("Lobby")
    anna.press("1")
    assert "Finish or leave one first" in anna.words
    anna.press("escape")
    to_last_table(anna).press("x", "enter", "1")
    assert "Play a card" in anna.screen


def test_whoever_does_not_log_in_is_sent_away(host):
    anna, idler = host.guest("Anna"), host.dial(new_key())
    host.pass_time(179)
    host.settle()
    assert not idler.display.ended
    host.pass_time(1)
    host.settle()
    assert "did not log in within 180 seconds" in idler.display.last_words
    assert not anna.display.ended


def test_a_connection_that_says_nothing_is_closed_and_logged(host, caplog):
    caplog.set_level("INFO", "casus")
    gates = host.server.entrance.authenticators
    with socket.create_connection((LOOPBACK, host.port)):
        host.until(lambda: gates)
        host.pass_time(180)
        host.until(lambda: not gates)
    assert caplog.messages == ["refused 127.0.0.1: it did not log in within 180 seconds"]


def test_one_player_too_many_is_told_why_and_logged(serve, caplog):
    caplog.set_level("INFO", "casus")
    host = serve(limits=replace(QUICK, players=1))
    host.guest("Anna")
    late = host.dial(new_key())
    late.paste("Ben")
    late.press("enter")
    assert "server is full" in late.words
    assert "refused a new player: the limit is 1" in caplog.messages


@pytest.mark.parametrize("limit", ["events_per_second", "bytes_per_second"])
def test_a_flood_of_input_ends_only_that_connection(serve, limit):
    host = serve(limits=replace(QUICK, **{limit: 20}))
    anna, ben = host.guest("Anna"), host.guest("Ben")
    ben.press("z" * 1000)
    assert "more input than anyone can type" in ben.display.last_words
    anna.press("1")
    assert "Play a card" in anna.screen


def test_a_window_that_is_too_large_or_small_is_told_so(host):
    anna = host.guest("Anna")
    anna.resize(60_000, 60_000)
    assert "at most 500x200" in anna.words
    anna.resize(40, 10)
    assert "too small" in anna.words
    anna.resize(100, 30)
    assert "Casus lobby" in anna.screen


def test_senseless_input_is_ignored(host):
    anna = host.guest("Anna")
    anna.press("\x1b[99999999999u", "\x1b[48;0;0;0;0t\x1b[<0;5;5m", "\x1b[<0;9999;9999M")
    anna.channel.set_encoding(None)
    anna.channel.write(b"\xff\xfe\xc3")
    anna.channel.set_encoding("utf-8")
    anna.press("1")
    anna.wait_for("Play a card")


def test_a_client_that_stops_reading_is_dropped_before_its_buffer_grows(serve, monkeypatch):
    host, now = serve(limits=replace(QUICK, unsent_bytes=10_000)), 0
    monkeypatch.setattr(line, "monotonic", lambda: now)
    anna, ben = host.guest("Anna", window=4096), host.guest("Ben")
    anna.channel.pause_reading()
    for sent in range(anna.server_channel.counted[0] + 1, anna.server_channel.counted[0] + 40):
        anna.burst("?")
        host.until(lambda sent=sent: anna.server_channel.counted[0] == sent and anna.app.is_idle)
    assert 10_000 < anna.server_channel._ssh.get_write_buffer_size() < 40_000
    assert not anna.server_channel.ended
    now = QUICK.stalled_seconds + 1
    host.until(lambda: anna.server_channel.ended)
    host.guests.remove(anna)
    ben.wait_for("Connected: nobody else")


def test_only_the_latest_finished_tables_of_a_player_are_kept(serve):
    host = serve(limits=replace(QUICK, finished_per_player=1))
    anna = host.guest("Anna")
    for _ in range(4):
        anna.press("1", "c", "tab", "4", "enter", "enter")
    assert len(host.state.tables) == len(list(host.folder.tables.iterdir())) == 2


def test_a_table_that_is_joined_as_its_owner_leaves_is_kept(host):
    anna, ben = host.guest("Anna"), host.guest("Ben")
    anna.click("Open a table")
    anna.press("enter")
    room = anna.server_connection.room

    async def both():
        ben.server_connection.sit_down(room.info.places[1].seats, room)
        await host.state.tables.leave(room.info.code, anna.server_connection.player_id)

    host.run(both())
    assert len(host.state.tables.of(ben.server_connection.player_id)) == 1
