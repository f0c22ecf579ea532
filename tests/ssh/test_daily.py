"""Codes, the daily deal and the table of the day on a server."""

from dataclasses import replace

import pytest

from engine.practice.deal import code_of
from engine.table import Table
from saves.server.players import DailyResult
from tests.clock import set_clock
from tests.plain.caller import Caller, named
from tests.ssh.client import new_key
from tests.ssh.moves import to_lobby
from tests.tui.test_score import tasks

__all__ = ["tasks"]

CODE, TODAY = "N0ZM4-T9F6G", "4ZPWS-HV20H"


@pytest.fixture(autouse=True)
def noon(monkeypatch):
    set_clock(monkeypatch, "2027-01-02 12:00")


def finish(caller):
    while "What next?" not in (heard := caller.type("1")):
        pass
    return heard


def only_table(host):
    (code,) = host.state.tables
    return host.table(code)


@pytest.mark.parametrize(
    ("words", "code"),
    [("--deal n0 zm4 t9f6g ww2", CODE), (f"--deal={CODE}", CODE), ("--daily", TODAY)],
)
def test_the_ssh_line_names_a_deal(host, words, code):
    assert f"The deal's code is {code}." in Caller(host, f"practice {words} plain").type("Ann")


@pytest.mark.parametrize(
    ("words", "cause"),
    [("--deal N0ZM4-T9F6H", "is mistyped"), (f"--deal {CODE} --daily", "either --daily or --deal")],
)
def test_a_wrong_line_is_refused_at_the_door(host, words, cause):
    caller = Caller(host, f"plain practice {words}")
    assert (caller.display.status, cause in caller.heard) == (2, True)


def test_the_table_of_the_day_has_first_attempts_and_survives_a_restart(host):
    ann = Caller(host, "plain practice --daily", key=(key := new_key()))
    ann.type("[b]Ann", "1", "lobby", f"deal {TODAY}")
    assert len(host.state.tables) == 1
    assert "Place 1, " in finish(ann)
    score = next(iter(host.state.roster.players.values())).dailies[0].score
    for name, result in {"Bob": (100, True), "Cy": (None, False), "Di": (score, False)}.items():
        player = named(host, name).server_connection.player
        player = replace(player, dailies=(DailyResult("2027-01-02", *result),))
        host.call(lambda player=player: host.state.roster.store(player) and None)
    host.restart()

    guest = host.dial(key)
    guest.press("escape", "d")
    rows = f"1 [b]Ann {score} you 1 Di {score} Bob 100 aided Cy unfinished"
    assert rows in guest.framed_words
    assert f"streak 1 deal {TODAY}" in guest.framed_words


def test_a_bot_in_his_seat_is_an_aid(host):
    ann = named(host, "Ann")
    ann.type("d", "bot", "yes", "return")
    assert only_table(host).is_aided


def test_whoever_watches_is_not_told_the_code(host):
    anna, ben = host.guest("Anna"), host.guest("Ben")
    table = Table.new("prelude", {"all": "random", "germany": "human"})
    place = host.seat(table, anna)
    host.call(lambda: ben.server_connection.enter(place))
    plain = named(host, "Cy")
    plain.type(f"watch {place}")
    assert code_of(table) in anna.screen
    assert ("Tension" in ben.screen, "You are watching" in plain.heard) == (True, True)
    assert code_of(table)[:5] not in ben.everything + plain.heard


def test_a_round_between_people_keeps_its_secret_bits_and_takes_in_no_coded_one(host):
    ann, bob = named(host, "Ann"), named(host, "Bob")
    ann.type("open", "prelude", "1", "2", "1", "no", "quick", "1", "slow")
    bob.type("join", "1")
    assert only_table(host).record().seed.bit_length() > 80
    assert "deal's code" not in ann.heard + bob.heard
    host.call(ann.server_connection.dailies.play_today)
    assert sorted(len(each.places) for each in host.state.tables.values()) == [1, 2]


def test_plain_text_leaves_the_line_alone_on_its_row_and_in_ascii(host):
    ann = Caller(host, "plain practice --daily")
    ann.type("Ann")
    (line,) = (each for each in finish(ann).splitlines() if each.startswith("Casus 2027"))
    assert f"{line}\nYour games are saved" in ann.type("quit")


def test_the_practice_panes_keys_work_while_a_table_is_selected(host):
    anna = host.again(host.guest("Anna"), "practice")
    to_lobby(anna)
    assert "Enter go there" in anna.screen
    anna.press("t")
    assert anna.app.settings.practice_total_war
    anna.press("e")
    anna.paste(CODE.lower())
    anna.press("enter")
    assert f"deal {CODE}" in anna.screen
    assert "Play a deal by its code" not in anna.screen


def test_a_refusal_is_a_sentence(host):
    anna = host.again(host.guest("Anna"), "puzzle nonsense")
    assert "There is no puzzle 'nonsense'." in anna.screen
