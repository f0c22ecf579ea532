"""A seat goes to a bot only when its table has waited too long for it, and its player is told."""

import tomllib
from dataclasses import replace

import pytest

from engine.table import Table
from tests.plain.caller import Caller, named
from tests.ssh.conftest import host, serve
from tests.ssh.moves import attack, seats_page, to_last_table, to_lobby, two_at_war
from tests.tui.positions import BOTS, german_turn

__all__ = ["host", "serve"]

MINUTE, HOUR, DAY = 60, 3600, 86_400


def stored(host):
    (path,) = host.folder.tables.glob("*.toml")
    return tomllib.loads(path.read_text(encoding="utf-8"))


def stand_ins(host):
    return [place["stand_in"] for place in stored(host)["places"]]


def try_to_replace(guest, row):
    seats_page(guest, row)
    said = guest.words
    guest.press("enter")
    if "Not yet" in said:
        guest.press("escape", "escape")
    return said


def test_an_owner_cannot_take_the_seat_of_one_who_has_stepped_out(host):
    anna, ben = host.guest("Anna"), host.guest("Ben")
    host.seat(two_at_war(), anna, ben)
    to_lobby(ben)
    host.later(30 * DAY)  # It is Anna whom the table waits for.
    anna.press("c", "tab")
    assert "Resign" in anna.screen
    assert "for Ben" not in anna.screen


def test_anyone_may_replace_a_silent_owner_after_three_days_and_only_by_confirming(host):
    anna, ben = host.guest("Anna"), host.guest("Ben")
    host.seat(two_at_war([]), anna, ben)
    host.later(3 * DAY - MINUTE)
    assert "possible in 1 minute" in try_to_replace(ben, "for Anna")
    host.later(MINUTE)
    seats_page(ben, "The bot's level")
    ben.press("right")
    assert "random" in ben.screen
    ben.click("for Anna")
    assert "waited over three days for Anna" in ben.words
    ben.press("escape")
    assert stand_ins(host) == ["", ""]
    ben.click("for Anna")
    ben.press("enter")
    assert stand_ins(host) == ["normal", ""]
    assert "Ben gave your seat to a bot" in anna.framed_words


def test_neither_a_restart_nor_a_visit_nor_chat_starts_the_wait_again(host):
    anna, ben = host.guest("Anna"), host.guest("Ben")
    host.seat(two_at_war(), anna, ben)
    attack(anna)
    host.later(2 * DAY)
    host.restart()
    ben = host.again(ben)
    ben.say("thinking")
    host.later(DAY)
    try_to_replace(host.again(anna), "for Ben")
    assert stand_ins(host) == ["", "normal"]


def test_a_move_starts_the_wait_again_even_under_an_open_question(host):
    anna, ben = host.guest("Anna"), host.guest("Ben")
    host.seat(two_at_war([], []), anna, ben, discreet=False)
    host.later(3 * DAY)
    seats_page(ben, "for Anna")
    attack(anna)
    ben.press("enter")
    assert "possible in 72 hours" in ben.words
    assert stand_ins(host) == ["", ""]


def test_the_absent_player_is_told_once_when_he_next_logs_in(host):
    anna, ben = host.guest("Anna"), host.guest("Ben")
    host.seat(two_at_war([]), anna, ben)
    anna.drop()
    host.later(3 * DAY)
    try_to_replace(ben, "for Anna")
    seats_page(ben, "Resign")
    ben.press("enter")
    host.restart()
    assert "Ben gave your seat to a bot" in host.again(anna).framed_words
    assert "gave your seat" not in host.again(anna).framed_words


def test_the_lobby_shows_where_a_bot_plays_for_me_and_the_seat_comes_back(host):
    anna, ben = host.guest("Anna"), host.guest("Ben")
    host.seat(two_at_war([]), anna, ben)
    to_lobby(anna)
    host.later(3 * DAY)
    try_to_replace(ben, "for Anna")
    assert "so Ben gave" in anna.words  # The lobby's list shows beside the dialog's lines.
    assert "your seat to a bot" in anna.words
    anna.press("escape")
    anna.wait_for("a bot plays for you")
    anna.press("enter", "t")
    assert stand_ins(host) == ["", ""]


def test_an_evenings_table_waits_ten_minutes_and_says_so_before_anyone_sits(host):
    anna, ben = host.guest("Anna"), host.guest("Ben")
    anna.click("Open a table")
    anna.click("Clock")
    anna.click("Open the table")
    ben.wait_for("1 open place; ten minutes a move")
    host.later(HOUR)  # Waiting for players does not count.
    to_last_table(ben).press("enter")
    host.later(9 * MINUTE)
    assert "possible in 1 minute" in try_to_replace(ben, "for Anna")
    host.later(MINUTE)
    try_to_replace(ben, "for Anna")
    assert stand_ins(host) == ["normal", ""]


def test_a_table_stored_without_a_limit_is_slow_and_counts_from_its_next_opening(host):
    anna, ben = host.guest("Anna"), host.guest("Ben")
    path = host.folder.table(host.seat(two_at_war([]), anna, ben))
    host.restart()
    lines = path.read_text(encoding="utf-8").splitlines(keepends=True)
    newer = ("evening", "waited_since", "bot_reacts", "notice")
    path.write_text("".join(each for each in lines if not each.startswith(newer)), "utf-8")
    host.later(30 * DAY)
    host.restart()
    assert "possible in 72 hours" in try_to_replace(host.again(ben), "for Anna")


def test_plain_text_has_the_same_rule(host):
    ann, bob = named(host, "Ann"), named(host, "Bob")
    ann.type("open", "prelude", "1", "2", "1", "no", "quick", "1", "evening")
    bob.type("join", "1")
    assert "not waiting for anybody else" in ann.type("replace")
    assert "possible in 10 minutes" in bob.type("replace")
    host.later(10 * MINUTE)
    assert "waited over ten minutes for Ann" in bob.type("replace")
    assert stand_ins(host) == ["", ""]
    bob.type("yes")
    assert stand_ins(host) == ["normal", ""]
    assert "Bob gave your seat to a bot" in ann.heard
    assert "Bob gave your seat to a bot" in Caller(host, key=ann.key).heard


def waiting_for_a_reaction(serve, *, asked):
    """Anna has attacked Ukraine. The Soviet player, who is Ben or Cy, may answer."""
    host = serve()
    guests = {name: host.guest(name) for name in ("Anna", "Ben", "Cy")}
    (other,) = {"Ben", "Cy"} - {asked}
    ussr = {"armies": ["moscow", "ukraine"], "table": ["stalingrad"]}
    people = dict.fromkeys(("germany", "ussr", "italy"), "human")
    table = german_turn(ussr=ussr, holders=BOTS | people)
    table = Table(replace(table.record(), people=tuple((seat,) for seat in people)))
    at = {"germany": "Anna", "ussr": asked, "italy": other}
    host.seat(table, *(guests[at[seats[0]]] for seats in table.people), discreet=False)
    attack(guests["Anna"])
    return host, guests["Anna"], guests[asked], guests[other]


@pytest.mark.parametrize("name", ["Ben", "Cy"])
def test_among_three_nobody_learns_whose_reaction_the_bot_has_answered(serve, name):
    host, anna, asked, other = waiting_for_a_reaction(serve, asked=name)
    host.later(3 * DAY - MINUTE)
    assert "after a wait of three days" in try_to_replace(anna, "answer the reaction")
    host.later(MINUTE)
    assert "nobody learns who" in try_to_replace(anna, "answer the reaction")

    assert "Discard any cards" in anna.screen
    assert "let a bot answer your reactions" in asked.framed_words
    assert (stand_ins(host), stored(host)["play"]["chat"]) == (["", "", ""], [])
    for each in (anna, other):
        each.press("c")
        for words in (f"for {name}", "(bot)", "a bot plays", "your reactions"):
            assert words not in each.everything

    asked.press("escape", "t")
    assert not any(place["bot_reacts"] for place in stored(host)["places"])
    assert stored(host)["play"]["chat"] == []


def test_a_stop_and_a_real_reaction_are_handed_over_alike(serve):
    def seen(card):
        host = serve()
        anna, ben = host.guest("Anna"), host.guest("Ben")
        host.seat(two_at_war([card]), anna, ben, discreet=True)
        attack(anna)
        early = try_to_replace(anna, "for Ben")
        host.later(3 * DAY)
        asked = try_to_replace(anna, "for Ben")
        assert stand_ins(host) == ["", "normal"]
        return [each.replace(next(iter(host.state.tables)), "") for each in (early, asked)]

    assert seen("stalingrad") == seen("leningrad")
