"""Who is sent a notice and when, and confirming an address."""

import re
from dataclasses import replace
from functools import partial

import pytest

from engine.core.errors import BadInputError
from saves.server.players import Contact
from saves.server.tables import Place, Proposal, TableInfo
from tests.plain.caller import named
from tests.ssh.client import QUICK
from tests.ssh.moves import attack, two_at_war
from tests.ssh.post import post
from tui.server.tables.waits import DAY, HOUR, MINUTE

__all__ = ["post"]

TOPIC, FOOTER = "ben-7k2q9x", "\nssh -t casus.example.org"
FIRST = f"Your game of WW2 with Anna waits for you.{FOOTER}"
REMINDER = f"Your game of WW2 with Anna still waits for you. You have 24 hours left.{FOOTER}"


@pytest.fixture
def host(post, serve):
    return serve(limits=replace(QUICK, notices_per_hour=3, codes_per_hour=8))


def admit(host, name):
    return host.run(host.state.roster.admit(name, name))[0].id


@pytest.fixture
def ben(host):
    roster, player = host.state.roster, admit(host, "Ben")
    host.call(lambda: roster.store(replace(roster.players[player], contact=Contact("ntfy", TOPIC))))
    return player


@pytest.fixture
def wait_for_ben(host, ben):
    """As when a table has been written. With `since` 0 it no longer waits."""
    anna = admit(host, "Anna")

    def write(code="a", *, since=None, alone=False):
        since = host.state.clock.running() if since is None else since
        own = Place(("uk",), ben, waited_since=since)
        seating = (own,) if alone else (own, Place(("germany",), anna))
        info = TableInfo(code, "ww2", (), {}, seating, ben, started=True, waiting=("uk",))
        host.call(partial(host.state.tables.written, info))
        host.later(0)

    return write


def after(host, post, seconds):
    host.later(seconds)
    host.later(0)
    return post.taken()


def code_in(message):
    return re.search(r"code is (\S+)", message)[1]


def test_a_player_confirms_an_address_and_hears_of_a_wait_once_despite_restarts(host, post):
    anna, ben = host.guest("Anna"), host.guest("Ben")
    ben.press("q")
    ben.click("Notices")
    ben.click("Send them by ntfy")
    ben.paste(f"{TOPIC}/x")
    ben.press("enter")
    assert "Expected a topic of 8 to 64" in ben.words
    ben.press("backspace", "backspace", "enter")
    assert "A code has been sent to ben-... (ntfy)" in ben.words
    ben.paste(code_in(*post.taken()).upper())
    ben.press("enter")
    assert "Notices go to ben-... (ntfy)" in ben.words

    host.seat(two_at_war(), anna, ben)
    ben.drop()
    attack(anna)  # He is asked for a reaction, and the notice does not say so.
    assert after(host, post, 0) == [FIRST]
    host.restart(down=30 * DAY)
    assert after(host, post, 2 * DAY - 1) == []
    assert after(host, post, 1) == [REMINDER]
    host.restart()
    assert after(host, post, 30 * DAY) == []


def test_plain_text_confirms_an_address_and_stops(host, post):
    ann = named(host, "Ann")
    assert "You get no notices" in ann.type("notices")
    assert "It is @casus_bot" in ann.type("telegram")
    ann.type("back")
    assert "A code has been sent" in ann.type("ntfy", TOPIC)
    assert "Tries left: 4" in ann.type("0000-0000")
    assert "Notices go to ben-... (ntfy)" in ann.type(code_in(*post.taken()))
    assert ann.type("notices", "stop").count("You get no notices") == 1


def test_an_open_window_puts_a_notice_off_and_a_key_makes_it_needless(
    host, post, ben, wait_for_ben
):
    host.state.connections[ben] = []
    press = partial(host.state.notifier.hear_from, ben)
    press()
    wait_for_ben()
    assert after(host, post, 5 * MINUTE - 1) == []
    assert after(host, post, 1) == [FIRST]

    press()
    wait_for_ben()
    host.later(1)
    press()
    assert after(host, post, DAY - 1) == []
    assert after(host, post, DAY) == [REMINDER]


def test_neither_a_wait_that_is_over_nor_a_game_alone_is_told_of(host, post, wait_for_ben):
    wait_for_ben()
    wait_for_ben(since=0)
    wait_for_ben("b", alone=True)
    assert after(host, post, 3 * DAY) == [FIRST]


def test_past_the_hours_limit_he_is_told_so_and_the_rest_wait(host, post, wait_for_ben):
    for code in "abcde":
        wait_for_ben(code)
    assert ["3 notices in an hour" in each for each in post.taken()] == [False, False, True]
    wait_for_ben("d", since=0)
    assert after(host, post, HOUR - 1) == []
    assert after(host, post, 1) == [FIRST]


def test_a_failed_notice_is_tried_three_times_and_logged_without_a_name(
    host, post, ben, wait_for_ben, caplog
):
    caplog.set_level("INFO", "casus")
    post.status = 500
    wait_for_ben()
    tries = [len(after(host, post, seconds)) for seconds in (0, 10 * MINUTE, 10 * MINUTE, DAY)]
    assert tries == [1, 1, 1, 0]
    assert "could not be sent" in host.state.notifier.contacts.standing(ben)
    (logged,) = caplog.messages
    assert logged.startswith("cannot send by ntfy: ")
    assert "ben" not in logged.lower()


def test_what_has_no_clock_is_told_once_within_its_own_limit(host, post, ben):
    anna = admit(host, "Anna")
    seating = Place(("uk",), ben), Place(("germany",), anna)
    table = TableInfo("a", "ww2", (), {}, seating, anna, started=True)

    def told(**changes):
        for info in (table, replace(table, **changes), replace(table, said=1, **changes)):
            host.call(partial(host.state.tables.written, info))
        return after(host, post, 0)

    answer = f"Your game of WW2 with Anna waits for your answer.{FOOTER}"
    assert told(offered=("germany",)) == []
    assert told(offered=("uk",)) == [answer]
    assert told(proposals=(Proposal("other clock", anna, (), (anna,)),)) == [answer]
    kept = Place(("uk",), ben, kept=True, friend="Ben"), seating[1]
    assert told(places=kept) == [f"A place is kept for you in a game of WW2 with Anna.{FOOTER}"]
    assert told(outcome="won") == [f"Your game of WW2 with Anna is over.{FOOTER}"]
    assert told(offered=("uk",)) == []
    host.later(HOUR)
    assert told(offered=("uk",)) == [answer]


def ask(host, player, address):
    """Gives the refusal, if any."""
    contacts = host.state.notifier.contacts
    try:
        host.call(lambda: contacts.ask(player, contacts.channels["mail"], address, lambda: None))
    except BadInputError as error:
        return str(error)
    return ""


def test_codes_are_limited_for_an_address_a_player_and_the_server_despite_a_restart(host, post):
    anna, ben, cy = (admit(host, name) for name in ("Anna", "Ben", "Cy"))
    for player, address in [(anna, "jo@x.org"), (ben, "J.O@X.org"), (ben, "jo+1@x.org")]:
        assert ask(host, player, address) == ""
    host.restart()
    refusal = "An address gets 3 codes a week at most. Try again in 7 days."
    assert ask(host, cy, "jo+2@x.org") == refusal
    assert [ask(host, anna, f"{name}@x.org")[:29] for name in "abcde"] == [
        *[""] * 4,
        "You may ask for 5 codes a day",
    ]
    assert ask(host, ben, "f@x.org") == ""
    assert ask(host, cy, "g@x.org").startswith("This server sends 8 codes an hour")
    assert len(post.received) == 8
    host.later(7 * DAY)
    assert ask(host, cy, "jo@x.org") == ""


@pytest.mark.parametrize(("guesses", "seconds"), [(5, 0), (0, HOUR)])
def test_a_code_lapses_and_the_old_address_stands(host, post, ben, guesses, seconds):
    contacts = host.state.notifier.contacts
    ask(host, ben, "ben@example.org")
    code = code_in(post.received[0].content.get_content())
    for _ in range(guesses):
        with pytest.raises(BadInputError, match=r"not the code|last try"):
            contacts.confirm(ben, "0000-0000")
    host.later(seconds)
    with pytest.raises(BadInputError, match="No code is good"):
        contacts.confirm(ben, code)
    assert contacts.of(ben) == ("ntfy", TOPIC)
