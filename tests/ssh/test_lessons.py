"""Lessons, hints and the coach over a connection."""

from dataclasses import replace

import pytest

from saves.server.players import loads_player
from tests.lessons.keys import SOLUTIONS, play
from tests.tui.positions import last_soviet_turn
from tui.server.state import ServerState


def on_disk(host, guest):
    player_id = guest.app.connection.player_id
    return loads_player(player_id, host.folder.player(player_id).read_text(encoding="utf-8"))


@pytest.mark.parametrize(
    ("lesson", "title"),
    [("prelude", "The Prelude turn"), ("marching", "Marching"), ("bidding", "Bidding and")],
)
def test_a_passed_lesson_is_kept_in_the_players_own_file(host, casus_home, lesson, title):
    anna, ben = host.guest("Anna"), host.guest("Ben")
    anna.click("Learn")
    anna.click(title)
    play(anna, f"enter {SOLUTIONS[lesson]}")
    assert "✓ Passed" in anna.screen
    assert (on_disk(host, anna).lessons, on_disk(host, ben).lessons) == ((lesson,), ())
    assert [each.name for each in casus_home.iterdir()] == ["server"]
    assert list(host.folder.path.glob("tables/*")) == []

    host.restart()
    anna = host.again(anna)
    anna.click("Learn")
    assert anna.screen.count("✓") == 1
    anna.press("escape")
    assert "Open a table" in anna.screen


def test_a_lesson_has_its_hint_and_retry_and_leads_back_to_the_lobby(host):
    anna = host.guest("Anna")
    anna.click("Learn")
    play(anna, "enter enter i")
    assert "Hint: " in anna.screen
    play(anna, "enter x")
    host.guest("Ben").drop()  # The lobby's changes do not disturb it.
    host.pass_time(1)
    assert "Condor Legion" not in anna.screen
    play(anna, "N")
    assert "Condor Legion" in anna.screen
    anna.press("q")
    anna.click("Lobby")
    assert "Open a table" in anna.screen
    assert on_disk(host, anna).lessons == ()


def test_workers_give_a_hint_and_coach_the_round(serve, casus_home, monkeypatch):
    def briefly(state, task, *rest, think=ServerState.think):
        return think(state, replace(task, effort=0.05) if hasattr(task, "effort") else task, *rest)

    monkeypatch.setattr(ServerState, "think", briefly)
    host = serve(workers=True)
    anna = host.guest("Anna", size=(120, 36))
    host.seat(last_soviet_turn(), anna)
    anna.press("i")
    anna.wait_for("Play Five-Year Plan ›")
    anna.press("escape")
    anna.select("Aid to the Spanish")
    anna.play_on()
    anna.wait_for("The coach found")
    anna.press("i", "up")
    assert "Better: Play Five-Year" in anna.words
    assert [each.seat for each in anna.app.progress.rounds] == ["ussr"]
    assert [each.name for each in casus_home.iterdir()] == ["server"]
