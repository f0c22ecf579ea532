"""A finished table can be watched again, by each as he could see it."""

import re

from engine.table import Table
from tests.ssh.moves import attack, seats_page, two_at_war
from tests.ssh.test_secrets import RECOGNISABLE, public_words
from tests.tui.positions import BOTS


def resign(guest):
    seats_page(guest, "Resign")
    guest.press("enter")


def test_a_running_game_has_no_replay(host):
    anna, ben = host.guest("Anna"), host.guest("Ben")
    host.seat(two_at_war(), anna, ben)
    ben.press("R")
    assert "Replay" not in ben.everything


def test_each_replays_with_his_own_cards_and_a_watcher_with_none(host):
    anna, ben, cy = (host.guest(name, size=(120, 36)) for name in ("Anna", "Ben", "Cy"))
    holders = BOTS | {"germany": "human", "uk": "human"}
    code = host.seat(Table.new("ww2", holders, seed=5, options=["no-prelude"]), anna, ben)
    table = host.table(code)
    while table.view().round < 2:
        anna.play_until_waiting()
        ben.play_until_waiting()
    resign(ben)
    if not host.state.tables[code].outcome:
        resign(anna)
    cy = host.again(cy, code, size=(120, 36))
    names = {card.name[:RECOGNISABLE] for card in table.game.cards(table.options)}
    for guest, seats, who in ((anna, ["germany"], "Germany"), (cy, [], "a spectator")):
        guest.press("R")
        for keys in (["right"], ["tab", "tab"], ["5", "shift+tab"], ["E"], ["end", "enter"]):
            guest.press(*keys)
            assert f"seen by {who}" in guest.screen
            guest.press("o", "space", "o", "n", "n")
        assert re.search(r"Replay +([1-9]\d*)/\1,", guest.screen)
        ben.say("well played")
        assert "seen by" in guest.screen
        allowed, sent = public_words(table, seats), guest.everything
        assert [name for name in names if name in sent and name not in allowed] == []
    anna.press("escape")
    assert "My finished games" in anna.screen
    assert list(host.state.tables) == [code]


def replayed_attack(serve, on_the_table):
    """Ben passes, whether he is really asked or only stopped."""
    host = serve()
    anna, ben = host.guest("Anna"), host.guest("Ben")
    host.seat(two_at_war([on_the_table]), anna, ben, discreet=True)
    attack(anna)
    ben.press("p")
    resign(ben)
    screens = []
    for key in ("R", "right", "right", "right", "left", "left", *"1359", "up", "down", "end"):
        anna.press(key)
        screens.append(anna.screen)
    assert "seen by Germany" in anna.screen
    return screens


def test_a_replay_does_not_tell_who_had_a_reaction(serve):
    assert replayed_attack(serve, "stalingrad") == replayed_attack(serve, "leningrad")
