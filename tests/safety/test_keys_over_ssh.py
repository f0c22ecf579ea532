"""Over a real connection: what is typed stays where it was typed, and is read as it was meant."""

import re
from unicodedata import normalize

import pytest

from tests.engine.maria.advanced.games import general, position
from tests.ssh.client import connect, new_key
from tests.ssh.conftest import host, serve
from tests.ssh.moves import seats_page, two_at_war
from tests.tui.maria.positions import silesia
from tests.tui.positions import german_turn

__all__ = ["host", "serve"]

MARIA_BOTS = {"france": "random", "austria": "random"}


@pytest.fixture
def anna(host):
    return host.guest("Anna")


def doubtful_card(host, guest):
    host.seat(german_turn(hand=["build_army", "sea_battle"]), guest)
    guest.press("2", "enter")
    assert "Do it anyway" in guest.words


def test_escape_and_then_enter_does_not_play_the_card(host, anna):
    doubtful_card(host, anna)
    anna.press("\x1b", "enter", "escape")  # Enter only asks again.
    assert "Discard any" not in anna.words
    assert "Play a card" in anna.words


def test_a_paste_with_a_sequence_in_it_answers_nothing(host, anna):
    doubtful_card(host, anna)
    anna.paste("a log with \x1b[1m" + "bold words, " * 4 + "\r")
    assert "Do it anyway" in anna.words


def test_a_split_click_and_an_unknown_sequence_type_nothing(host, anna):
    host.seat(german_turn(), anna)
    anna.press("c", "a", "\x1b[120~\x1bP>|xterm(379)\x1b\\", "\x1b[<35;1")
    host.pass_time(2)
    anna.press("2;3M", "z")
    assert "› az" in anna.screen


# The chat


def open_table_for_two(guest):
    guest.click("Open a table")
    guest.press("enter")
    return re.search(r"\w{4}-\w{4}-\w{4}", guest.words)[0]


def join(host, code):
    ben = host.again(host.guest("Ben"), code)
    if "waiting for players" in ben.words:
        ben.press("enter")
    return ben


def test_the_chat_keeps_the_line_and_the_keys_when_the_game_starts(host, anna):
    code = open_table_for_two(anna)
    anna.press("c", *"I have the A")

    ben = join(host, code)
    anna.press(*"xis")
    assert "› I have the Axis" in anna.screen

    anna.press("enter", "escape")
    assert "Anna: I have the Axis" in ben.words
    assert "Play a card" in anna.words


def test_a_search_keeps_its_line_when_the_game_starts(host, anna):
    code = open_table_for_two(anna)
    anna.press("#", *"supp")
    join(host, code)
    anna.press(*"ly")
    assert "› supply" in anna.screen


def test_an_unsent_line_outlasts_a_look_at_the_board(host, anna):
    host.seat(two_at_war(), anna, host.guest("Ben"))
    anna.press("c", *"wait", "escape")
    assert "› wait" not in anna.screen
    anna.press("c", *"ing")
    assert "› waiting" in anna.screen


def test_the_chat_keeps_the_line_when_the_other_resigns(host, anna):
    host.seat(two_at_war(), anna, ben := host.guest("Ben"))
    anna.press("c", *"good")
    seats_page(ben, "Resign")
    ben.press("enter")
    anna.press(*" game")
    assert "Ben has resigned" in anna.words
    assert "› good game" in anna.screen


@pytest.mark.parametrize(("opener", "line"), [("c", "› ukraine"), ("/", "/ ukraine")])
def test_a_line_keeps_the_keys_when_the_host_removes_the_table(host, anna, opener, line):
    code = host.seat(two_at_war(), anna, host.guest("Ben"))
    anna.press("2", opener, *"ukr")

    host.folder.request(f"remove-table {code}")
    host.call(host.server.requests.take)
    anna.press(*"aine")
    assert line in anna.screen

    anna.press("enter")
    assert "The host has removed this table" in anna.words


# Maria's suits


def long_hand(suits):
    return [f"{value}{suit}" for suit in suits for value in (2, 5, 8, 10)]


def auction(hand):
    """Hearts are trump."""
    return position(
        "politics",
        turn=4,
        holders=MARIA_BOTS,
        politics={"deck": ["bourbon_envoys", "carteret"]},
        cards={"pile": ["2h"]},
        prussia={"hand": hand, "generals": {"friedrich": general("breslau", 6)}},
        **{power: {"hand": []} for power in ("france", "pragmatic", "austria")},
    )


@pytest.mark.parametrize("suits", ["sch", "chd", "shd"])
def test_3_bids_hearts_whatever_else_is_held(host, anna, suits):
    host.seat(auction(long_hand(suits)), anna)
    anna.press("3", "2")
    assert "5♥ is a bid" in anna.words


def test_the_digit_of_a_suit_that_is_not_held_leads_to_no_other_card(host, anna):
    host.seat(auction(long_hand("scd")), anna)
    anna.press("3")
    assert "no card of that suit" in anna.words
    anna.press("2")
    assert "lay no card" in anna.key_bar


@pytest.mark.parametrize(("suits", "marked"), [("chd", ["8♥"]), ("scd", [])])
def test_3_pays_with_hearts_or_with_nothing(host, anna, suits, marked):
    host.seat(silesia(prussia={"trains": [], "hand": long_hand(suits)}), anna)
    anna.press("B", "enter", "enter", "x", "3")
    assert ("no card of that suit" in anna.words) is (not marked)
    anna.press("3")
    assert re.findall(r"✓(\d+[♠♣♥♦])", anna.screen) == marked


# Plain text


def plain_session(host, typed, *, term="xterm", **env):
    """All that a client with a terminal is sent until Ctrl+D, as bytes."""

    async def talk():
        async with connect(host.port, new_key()) as connection:
            ran = await connection.run(
                "plain", input=typed + b"\x04", term_type=term, env=env, encoding=None
            )
            return ran.stdout

    return host.run(talk())


def test_plain_text_reads_and_echoes_by_the_clients_locale(host):
    heard = plain_session(host, b"J\xfcrgen\r", LANG="de_DE.ISO-8859-1")
    assert heard.isascii()
    assert b"You are Jurgen." in heard
    assert "has that name" in plain_session(host, "Jürgen\r".encode()).decode()


@pytest.mark.parametrize(("letter", "cells"), [("你", 2), ("e\u0301", 1)])
def test_plain_text_rubs_out_a_whole_letter(host, letter, cells):
    heard = plain_session(host, f"An{letter}\x7fn\r".encode()).decode()
    back = "\b" * cells
    assert f"An{normalize('NFC', letter)}{back}{' ' * cells}{back}n\r\n" in heard
    assert "You are Ann." in heard


def test_plain_text_takes_sequences_and_pastes_as_the_screen_does(host):
    typed = b"A\x1b]11;rgb:1/2/3\x07\x1b[[A\x1b[200~nn\rLee\x1b[201~\r"
    assert b"You are Ann Lee." in plain_session(host, typed)


@pytest.mark.parametrize("letter", ["т", "\N{GREEK SMALL LETTER NU}"], ids=["Cyrillic", "Greek"])
def test_a_letter_of_another_layout_is_a_key_but_stays_itself_in_text(host, anna, letter):
    host.seat(german_turn(), anna)
    anna.press(letter)
    assert "─ Log" in anna.screen.splitlines()[0]
    anna.press(letter, "/", letter)
    assert f"/ {letter}" in anna.screen
