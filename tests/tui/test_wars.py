"""What did my Prelude do? On screen, in plain text and over SSH, with random bots for speed."""

import re
from dataclasses import replace

import pytest

from engine.wars.war import WarTask
from engine.wars.ww2 import WW2Ledger
from saves.store import new_game
from tests.fuzz.monkey import sitting
from tests.plain.listener import Listener, assert_fit_to_hear
from tests.ssh.client import NoWorkers
from tests.ssh.conftest import host, serve
from tests.tui.positions import finished_round
from tui.play.workers import Job

__all__ = ["host", "serve"]

MOST = 5
_think = WarTask.think
_played = {}  # By number, since every test has the same round.


@pytest.fixture(autouse=True)
def wars(monkeypatch):
    """Those that have been asked for."""
    asked = []

    def think(task):
        if task.number not in _played:
            _played[task.number] = _think(replace(task, level="random"))
        asked.append(_played[task.number])
        return asked[-1]

    monkeypatch.setattr(WarTask, "think", think)
    monkeypatch.setattr(WW2Ledger, "usual_wars", MOST)
    return asked


def let_wars_end(player, count=MOST):
    for _ in range(count):
        for entry in player.app.pending[:]:
            if isinstance(getattr(entry[0], "task", None), WarTask) and not entry[0].stopped_at:
                player.app.pending.remove(entry)
                player.call(entry[1])


def with_a_use(wars):
    return next(war for war in wars if war.marks)


@pytest.mark.parametrize("size", [(80, 24), (200, 55)])
def test_it_fills_in_waits_while_i_am_away_and_stops_at_the_stated_number(wars, size):
    with sitting(new_game(finished_round()), size) as player:
        assert "w: What did my Prelude do?" in player.screen
        player.press("w")
        assert "0 of 5" in player.screen
        assert "Support for Sheng Shicai" in player.screen
        let_wars_end(player, 2)
        assert f"You won {sum(war.won for war in wars)} of 2 wars" in player.screen

        player.press("escape")
        let_wars_end(player)
        assert len(wars) == 3
        player.press("w")
        let_wars_end(player)

        assert [war.number for war in wars] == [1, 2, 3, 4, 5]
        assert "played the war from here 5 times" in player.screen
        assert f"{sum(bool(war.marks) for war in wars) / MOST:.0%}" in player.screen
        assert "a typical one" in player.screen


def test_a_war_is_watched_from_card_to_card_and_then_taken_over(wars):
    with sitting(new_game(finished_round()), (120, 36)) as player:
        player.press("w")
        let_wars_end(player)
        war = with_a_use(wars)
        while f"The end of war {war.number}" not in player.screen:
            player.press("right")

        player.press("enter", "]")
        assert re.search(r"Your card +Support for Sheng Shicai.*, use 1 of 1", player.screen)
        assert "uses Support for Sheng Shicai" in player.screen
        player.press("]")
        assert "No card from your Prelude is used after this moment" in player.framed_words
        player.press("escape", "escape")
        assert f"The end of war {war.number}" in player.screen

        player.press("t")
        record = player.table.record()
        assert (record.scenario, record.start) == ("ww2", war.record.start)
        assert (record.people, record.holders["germany"]) == ((("ussr",),), "random")


def test_a_war_that_fails_is_told_and_not_tried_again(monkeypatch):
    tasks = []
    monkeypatch.setattr(WarTask, "think", lambda task: tasks.append(task))
    with sitting(new_game(finished_round())) as player:
        player.press("w")
        let_wars_end(player)
        assert "could not finish a war" in player.screen
        assert len(tasks) == 1


def test_in_plain_text(wars):
    player = Listener(finished_round())
    assert "Type wars" in player.heard
    assert "No war has been played yet" in player.type("watch")

    said = player.type(*["wars"] * MOST)
    assert f"You won {sum(war.won for war in wars)} of 5 wars" in said
    assert f"used in {sum(bool(war.marks) for war in wars)} of 5" in said
    assert "for more" not in said
    assert_fit_to_hear(said)
    assert "up to 5" in player.type("watch 6")

    war = with_a_use(wars)
    assert "Your card: Support for Sheng Shicai" in player.type(f"watch {war.number}", "next card")
    assert "What next?" in player.type("return")
    player.type(f"takeover {war.number}")
    assert player.talk.table.record().start == war.record.start
    player.leave()


def test_on_a_server_wars_queue_one_at_a_time_where_no_table_or_hint_waits(host, wars):
    queue = []

    class Spare(NoWorkers):
        def submit(self, task, done, owner=None):
            queue.append(lambda: done(task.think()))
            return Job(task, done)

    host.state._spare = Spare()
    anna = host.guest("Anna", size=(120, 36))
    host.seat(finished_round(), anna)
    anna.press("w", "escape", "w")
    while queue:
        assert len(queue) == 1
        host.call(queue.pop())
        host.settle()
    anna.wait_for("played the war from here 5 times")

    anna.press("enter")
    anna.wait_for("seen by Soviet Union")
    anna.press("escape")
    anna.wait_for("a typical one")
    anna.press("t")
    anna.wait_for("opening hand")
    assert sorted(info.scenario for info in map(host.state.tables.get, host.state.tables)) == [
        "prelude",
        "ww2",
    ]
