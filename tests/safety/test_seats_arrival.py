"""Nobody is seated without saying so, and nobody passes for another."""

import pytest

from tests.plain.caller import Caller, named
from tests.ssh.client import new_key
from tests.ssh.conftest import host, serve
from tests.ssh.moves import open_table

__all__ = ["host", "serve"]


@pytest.fixture
def anna(host):
    """She waits at a table with one open place."""
    anna = host.guest("Anna")
    anna.code = open_table(anna)
    return anna


def has_started(host, anna):
    return "started = true" in host.folder.table(anna.code).read_text(encoding="utf-8")


def test_watch_seats_nobody_and_join_does(host, anna):
    bob = named(host, "Bob")
    assert "Waiting for players" in bob.type(f"watch {anna.code}")
    assert not has_started(host, anna)
    bob.type("lobby", f"join {anna.code}")
    assert has_started(host, anna)


@pytest.mark.parametrize("verb", ["", "watch"])
def test_a_code_on_the_ssh_line_leads_to_the_table_and_enter_sits(host, anna, verb):
    ben = host.again(host.guest("Ben"), f"{verb} {anna.code}")
    assert "open: Enter sits here" in ben.screen
    assert "three days a move, then the others may call a bot" in ben.words
    assert "Waiting for players" in named(host, "Cy", command=f"plain {verb} {anna.code}").heard
    assert not has_started(host, anna)
    ben.press("enter")
    assert has_started(host, anna)


def test_join_on_the_ssh_line_takes_the_place(host, anna):
    Caller(host, f"plain join {anna.code}").type("Bob")
    assert has_started(host, anna)


@pytest.mark.parametrize("look", [lambda ben: ben.press("w"), lambda ben: ben.click("1 open")])
def test_a_listed_table_can_be_looked_at_without_joining(host, anna, look):
    ben = host.guest("Ben")
    look(ben)
    assert "open: Enter sits here" in ben.screen
    assert not has_started(host, anna)


ALIKE = {
    "Anna": ["A n-n a", "An\u200bna", "\u0410nna", "\u0391NNA", "Anna\u3164", "\U0001d400nna"],
    "Bill": ["BiII", "Bi1l", "Bi||", "B\u0456ll", "\u0299ill", "B\u0131ll"],
    "Ivo": ["lvo", "Iv0", "\u0456vo", "IV\u039f", "\uff29vo"],
    "Pope": ["\u0420\u043e\u0440\u0435"],
}


@pytest.mark.parametrize("taken", ALIKE)
def test_a_name_that_looks_like_a_taken_one_is_refused(host, taken):
    named(host, taken)
    newcomer, renamer = Caller(host), named(host, "Zed")
    for name in ALIKE[taken]:
        assert "has that name already" in newcomer.type(name), name
        assert "has that name already" in renamer.type(f"name {name}"), name
    assert len(list(host.folder.players.iterdir())) == 2


def test_the_screen_refuses_it_too(host):
    host.guest("Anna")
    guest = host.dial(new_key())
    guest.paste("\u0410nna")
    guest.press("enter")
    assert "one that looks like it" in guest.words


def test_look_alikes_of_the_servers_own_words_are_refused_and_distinct_names_are_not(host):
    caller = Caller(host)
    for name in ("H0st", "y\u043eu", "A former player"):
        assert "would confuse" in caller.type(name), name
    assert "needs a letter" in caller.type("\u3164")
    for name in ("Lia", "Ila", "Анна", "Anna", "Ann", "安娜"):
        assert "Lobby" in named(host, name).heard, name
