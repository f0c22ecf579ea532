"""Bad input, limits and faults: each harms only its own connection or table."""

import asyncio
import re
from dataclasses import replace
from random import Random

import asyncssh
import pytest
from rich.cells import cell_len

from engine.table import BotTask, Table
from tests.ssh.client import QUICK, new_key
from tests.ssh.test_table import attack, two_at_war
from tests.tui.positions import german_turn
from tests.tui.test_random_input import RARE, USUAL
from tui.screens.menu import MenuPage
from tui.ssh import scribe
from tui.ssh.pages.gathering import sit_down
from tui.ssh.pages.lobby import LobbyPage
from tui.ssh.typed import plain
from tui.ssh.umpire import Umpire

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
        assert ben.screen == ben.app._grid.text()
    assert OUR_SEQUENCES.sub("", ben.display.received).replace("\a", "").isprintable()
    assert len(anna.app.room.chat[-1].text) <= 300


def test_a_flood_of_chat_is_held_back(serve):
    host = serve(limits=replace(QUICK, chat_lines_per_minute=2))
    anna = host.guest("Anna")
    anna.press("1", "c", "a", "enter", "b", "enter", "c", "enter")
    assert [line.text for line in anna.app.room.chat] == ["a", "b"]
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
    host.until(lambda: len(host.server.entrance.gates) == 1)
    assert "Casus lobby" in host.again(first).screen


def test_one_table_too_many_is_refused_until_one_is_left(serve):
    anna = serve(limits=replace(QUICK, tables_per_player=1)).guest("Anna")
    anna.press("1", "q")
    anna.click("Lobby")
    anna.press("1")
    assert "Finish or leave one first" in anna.words
    anna.press("escape", "up", "x", "enter", "1")
    assert "Play a card" in anna.screen


def test_whoever_does_not_log_in_is_sent_away(serve):
    host = serve(limits=replace(QUICK, login_seconds=1.5))
    anna, idler = host.guest("Anna"), host.dial(new_key())
    host.until(lambda: idler.display.ended)
    assert "did not log in within 1.5 seconds" in idler.display.last_words
    assert not anna.display.ended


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


def test_a_client_that_stops_reading_is_dropped_before_its_buffer_grows(serve):
    host = serve(limits=replace(QUICK, unsent_bytes=10_000, stalled_seconds=0.2))
    anna, ben = host.guest("Anna", window=4096), host.guest("Ben")
    anna.channel.pause_reading()
    largest = 0
    for _ in range(100):
        if not anna.line.ended:
            anna.burst("?")
            host.run(asyncio.sleep(0.005))
            largest = max(largest, anna.line._channel.get_write_buffer_size())
    host.until(lambda: anna.line.ended)
    assert 10_000 < largest < 40_000
    host.guests.remove(anna)
    ben.wait_for("Connected: nobody else")


def test_a_fault_in_one_connection_harms_no_other(host, monkeypatch, caplog):
    anna, ben = host.guest("Anna"), host.guest("Ben")
    host.seat(two_at_war(), anna, ben)
    monkeypatch.setattr(MenuPage, "draw", lambda page, box: 1 / 0)
    ben.press("q")
    assert "met a fault" in ben.display.last_words
    assert "ZeroDivisionError" in caplog.text
    caplog.clear()
    assert "Ben has gone" in anna.screen
    assert "Waiting for Anna" in host.again(ben).screen


def test_a_fault_at_a_table_loses_no_move_and_harms_no_other_table(host, monkeypatch, caplog):
    anna, ben, cy = map(host.guest, ["Anna", "Ben", "Cy"])
    code = host.seat(two_at_war(), anna, ben)
    cy.press("1")

    def half_a_move(umpire, seat, run, answering, card):
        umpire.table.choose(seat, run[0])
        raise KeyError

    with monkeypatch.context() as broken:
        broken.setattr(Umpire, "choose", half_a_move)
        attack(anna)
    assert "met a fault" in anna.words
    assert "met a fault" in ben.words
    caplog.clear()
    assert "Play a card" in cy.screen
    anna.press("escape", "enter")
    assert "Play a card" in anna.screen
    assert host.table(code).record().journal == ()


def full_disk(path, text):
    raise OSError(28, "No space left on device")


def test_nothing_is_shown_that_the_disk_has_not_taken(host, monkeypatch):
    anna, ben = host.guest("Anna"), host.guest("Ben")
    host.seat(two_at_war(table=[]), anna, ben)
    anna.press("2")

    with monkeypatch.context() as disk:
        disk.setattr(scribe, "write_durably", full_disk)
        anna.burst(anna.letter_of("ukraine"))
        host.until(lambda: all("no space left" in each.words for each in (anna, ben)))
        for each in (anna, ben):
            assert "ukraine" in each.page.session.view.countries["ussr"].armies
            assert each.table.record().journal == ()
    anna.wait_for("Discard any cards")
    assert "ukraine" not in ben.page.session.view.countries["ussr"].armies
    assert "cannot save" not in ben.words


def test_a_damaged_file_hides_no_other_table_and_is_left_alone(host):
    anna, ben = host.guest("Anna"), host.guest("Ben")
    codes = [host.seat(two_at_war(), anna, ben) for _ in range(3)]
    host.restart()
    head, body, _ = map(host.folder.table, codes)
    head.write_text("format = [", encoding="utf-8")
    body.write_text(body.read_text(encoding="utf-8")[:-40], encoding="utf-8")
    damaged = head.read_bytes(), body.read_bytes()
    host.restart()
    host.again(anna, codes[1]).wait_for("That table cannot be read")
    host.again(ben, codes[2]).wait_for("Waiting for Anna")
    assert (head.read_bytes(), body.read_bytes()) == damaged


@pytest.mark.parametrize(("scenario", "seed"), [("ww2", 1), ("maria", 2)])
def test_random_keys_from_three_people_never_raise(host, scenario, seed):
    rng, guests = Random(seed), [host.guest(name, pace=seed % 2 * 4) for name in "ABC"]
    people = Table.new(scenario).scenario.seatings[2]
    options = ["two-player"] * (scenario == "maria")
    table = Table.new(scenario, options=options, seed=seed, people=people)
    code = host.seat(table, *guests[:2], listed=True, discreet=True)
    guests[2].press("up", "enter")
    for _ in range(400):
        guest, roll = rng.choice([*guests, *guests[:2]]), rng.random()
        if isinstance(guest.page, MenuPage) or (guest.page.is_dialog and roll < 0.5):
            guest.press("escape")
        elif isinstance(guest.page, LobbyPage) or roll < 0.01:
            guests[guests.index(guest)] = host.again(guest, code)
        else:
            guest.press(rng.choice(USUAL if roll < 0.8 else [*RARE, "c", "b"]))
    assert not any(guest.display.ended for guest in guests)
    assert len(host.table(code).record().journal) > 10


def test_a_bots_illegal_move_is_a_fault_that_is_told_each_time(host, monkeypatch, caplog):
    anna = host.guest("Anna")
    host.seat(german_turn(), anna)
    monkeypatch.setattr(BotTask, "think", lambda task: "nonsense")
    attack(anna)
    anna.press("p")
    assert "met a fault" in anna.words
    assert "bot chose 'nonsense'" in caplog.text
    caplog.clear()


def test_a_stored_move_that_no_longer_plays_is_quoted_to_nobody(host):
    anna, ben = host.guest("Anna"), host.guest("Ben")
    path = host.folder.table(host.seat(two_at_war(), anna, ben))
    attack(anna)
    host.restart()
    text = path.read_text(encoding="utf-8").replace("germany: play land_battle", "germany: play x")
    path.write_text(text, encoding="utf-8")
    ben = host.again(ben)
    assert "A rule has been corrected" in ben.words
    assert "play x" not in ben.everything
    assert path.with_suffix(".original").read_text(encoding="utf-8") == text


def test_the_lobby_says_when_the_disk_is_full(host, monkeypatch):
    anna = host.guest("Anna")
    with monkeypatch.context() as disk:
        disk.setattr(scribe, "write_durably", full_disk)
        anna.burst("1")
        host.until(lambda: "cannot save (no space left" in anna.words)
    anna.wait_for("Play a card")


def test_only_the_latest_finished_tables_of_a_player_are_kept(serve):
    host = serve(limits=replace(QUICK, finished_per_player=1))
    anna = host.guest("Anna")
    for _ in range(4):
        anna.press("1", "c", "tab", "4", "enter", "enter")
    assert len(host.site.tables) == len(list(host.folder.tables.iterdir())) == 2


def test_a_table_that_is_joined_as_its_owner_leaves_is_kept(host):
    anna, ben = host.guest("Anna"), host.guest("Ben")
    anna.click("Open a table")
    anna.press("enter")
    room = anna.app.room

    async def both():
        sit_down(ben.app, room.info.places[1].seats, room)
        await host.site.leave_table(room.info.code, anna.app.player_id)

    host.run(both())
    assert len(host.site.games_of(ben.app.player_id)) == 1
