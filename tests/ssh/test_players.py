"""A player's windows and keys, and who reads which line of the chat."""

import re
import time
from dataclasses import replace

from saves.server.players import Player
from saves.server.tables import Said
from tests.plain.caller import Caller, named
from tests.ssh.client import QUICK, new_key
from tests.ssh.moves import two_at_war
from tui.server import keys
from tui.server.tables import chat

CODE = re.compile(r"(?:\w{4}-){4}\w{4}")


def personal_code(caller):
    return CODE.search(caller.type("code", "yes"))[0]


def test_a_window_past_the_limit_closes_the_oldest_and_says_why(serve):
    host = serve(limits=replace(QUICK, windows_per_player=2))
    first = named(host, "Ann")
    second, third = Caller(host, key=first.key), Caller(host, key=first.key)
    assert "A player may have 2 at once" in first.heard
    second.type("name Anne")
    assert "You are Anne" in third.type("name")
    assert "Connected: Anne." in named(host, "Bob").type("who")
    assert second.server_connection.progress is third.server_connection.progress

    host.run(host.state.remove_player(third.server_connection.player_id))
    host.settle()
    assert (second.display.ended, third.display.ended) == (True, True)
    assert [each.name for each in host.state.roster.players.values()] == ["Bob"]


def test_a_removed_key_loses_its_window_and_no_longer_gets_in(host):
    ann = named(host, "Ann")
    laptop = Caller(host, f"plain {personal_code(ann)}")
    assert f"1. This window, {ann.key.get_fingerprint()}" in ann.type("keys")
    assert "The key is removed" in ann.type("2", "yes")
    assert "key has been removed" in laptop.heard
    host.restart()
    assert "What shall the other players call you?" in Caller(host, key=laptop.key).heard


def test_the_key_in_use_goes_only_where_a_valid_code_is_known(host):
    ann = named(host, "Ann")
    assert "Make a personal code first" in ann.type("keys", "1", "back")
    personal_code(ann)
    code = personal_code(other := Caller(host, key=ann.key))
    assert "Make a personal code first" in ann.type("keys", "1")  # Hers has been replaced.
    assert "your only way in" in other.type("keys", "1", "yes")
    assert "You are Ann" in Caller(host, f"plain {code}", keyless=True).heard


def test_a_key_too_many_replaces_the_one_unused_for_longest():
    player = keys.used(Player("id", "Ann", ("old", "idle")), "old", 5)
    assert keys.last_used(keys.added(player, "new", 2)) == {"old": 5, "new": 0}


def test_the_host_gives_a_player_back_her_games(host, casus):
    host.seat(two_at_war(), named(host, "Ann"), named(host, "Bob"))
    host._stop()
    host.folder.release()
    code = CODE.search(casus("host", "personal-code", "ann").out)[0]
    host._start()
    key = new_key()
    assert "Play a card" in Caller(host, f"plain {code}", key=key).heard
    assert host.state.roster.with_key(key.get_fingerprint()).name == "Ann"


def test_watchers_reach_only_a_player_who_asks_until_the_game_ends(host):
    ann, bob, cy = (named(host, name) for name in ("Ann", "Bob", "Cy"))
    cy.type(f"watch {host.seat(two_at_war(), ann, bob)}")
    assert "only watchers read it" in cy.type("say take Ukraine")
    bob.type("say hello", "watchers on")
    assert "Bob says: hello" in cy.heard
    assert "Bob now reads the watchers' chat" in ann.heard
    assert "only watchers and Bob read it" in cy.type("say or Moscow")
    assert "Cy, watching, says: or Moscow" in bob.heard

    host.restart()
    again = Caller(host, key=ann.key)
    again.type("chat")
    assert "Cy," not in ann.heard + again.heard
    again.type("resign", "yes")
    assert re.search(r"^\d\d:\d\d Cy, watching, says: take Ukraine", again.type("chat"), re.M)


def test_watchers_cannot_push_out_the_players_lines():
    lines = (Said("Ann", "mine"),)
    for number in range(250):
        lines = chat.with_line(lines, Said("Cy", str(number), aside=True))
    assert [len(lines), lines[0].text, lines[1].text] == [201, "mine", "50"]


def test_a_line_has_its_time_and_the_first_of_a_day_its_date(monkeypatch):
    monkeypatch.setattr(time, "localtime", time.gmtime)
    lines = [Said("Ann", "", when) for when in (0, 60, 3660, 86_400)]
    assert [(day.partition(",")[0], when) for day, when, _ in chat.dated(lines)] == [
        ("", ""),
        ("Thursday 1 January", "00:01"),
        ("", "01:01"),
        ("Friday 2 January", "00:00"),
    ]
