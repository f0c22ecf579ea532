"""A group's next game keeps everyone's place, and seats only those who say so."""

import tomllib

import pytest

from engine.table import Table
from saves.format import loads
from tests.plain.caller import Caller, named
from tests.safety.test_seats_absence import DAY
from tests.ssh.conftest import host, serve
from tests.tui.positions import BOTS

__all__ = ["host", "serve"]


@pytest.fixture
def offer(host):
    """Anna has chosen to play on. Ben still looks at the end of the Prelude."""
    anna, ben = host.guest("Anna"), host.guest("Ben")
    table = Table.new("prelude", BOTS | {"germany": "human", "uk": "human"}, seed=3)
    old = host.seat(table, anna, ben)
    while not host.state.tables[old].outcome:
        anna.play_until_waiting()
        ben.play_until_waiting()
    anna.click("Play on into the war")
    (code,) = set(host.state.tables) - {old}
    return anna, ben, code


def state(host, code):
    stored = tomllib.loads(host.folder.table(code).read_text(encoding="utf-8"))
    return stored["started"], [place["stand_in"] for place in stored["places"]]


def test_the_place_is_kept_through_a_restart_until_its_player_sits(host, offer):
    anna, ben, code = offer
    assert "Anna offers the next game" in ben.words
    assert "place kept" in anna.words
    assert "No place is open" in named(host, "Cy", command=f"plain join {code}").type("sit")
    assert "Enter sits here" not in host.again(host.guest("Di"), f"join {code}").screen
    ben.press("escape")
    ben.wait_for("a place is kept for you")
    dealt = tomllib.loads(host.folder.table(code).read_text(encoding="utf-8"))["play"]["game"]
    host.restart()
    ben = host.again(ben, code)
    assert "kept for you: Enter sits here" in ben.screen
    assert state(host, code) == (False, ["", ""])
    ben.press("enter")
    assert state(host, code) == (True, ["", ""])
    carried = loads(dealt).record.journal
    assert carried
    assert host.table(code).record().journal[: len(carried)] == carried


@pytest.mark.parametrize(("answer", "bot"), [("sit", ""), ("leave", "normal")])
def test_plain_text_accepts_or_declines(host, offer, answer, bot):
    anna, ben, code = offer
    caller = Caller(host, f"plain {code}", key=ben.key)
    assert "Take my place" in caller.heard
    caller.type(answer)
    anna.wait_for("opening hand")
    assert state(host, code) == (True, ["", bot])


def test_a_silent_players_place_goes_to_a_bot_only_after_the_limit(host, offer):
    anna, ben, code = offer
    assert "possible in 72 hours" in Caller(host, f"plain {code}", key=anna.key).type("replace")
    host.later(3 * DAY)
    anna = host.again(anna, code)
    anna.click("Let a bot play for Ben")
    assert state(host, code) == (False, ["", ""])
    anna.press("enter")
    assert state(host, code) == (True, ["", "normal"])
    assert "gave your seat to a bot" in ben.words


def test_the_last_screen_still_shows_the_offer_on_a_later_visit(host, offer):
    _, ben, code = offer
    (old,) = set(host.state.tables) - {code}
    ben = host.again(ben, old)
    ben.wait_for("A place is kept for you")
    ben.click("Play on into the war")
    assert state(host, code) == (True, ["", ""])


def test_the_offer_ends_when_the_asker_leaves(host, offer):
    anna, ben, code = offer
    anna.click("Give up my place")
    ben.press("escape")
    assert "kept for you" not in ben.screen
    assert not host.folder.table(code).exists()
