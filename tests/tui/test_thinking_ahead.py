"""The hint that is thought of before anybody asks for it."""

from dataclasses import replace
from types import SimpleNamespace

import pytest

from engine.study import Study
from engine.table import Table
from tests.plain.listener import Listener
from tests.ssh.conftest import serve
from tests.ssh.moves import attack, two_at_war
from tests.tui.positions import BOTS, german_turn, last_soviet_turn, moves
from tests.tui.test_coach import one_star_to_take, wait
from tui.play.session import Mode, Session
from tui.play.workers import Job, WorkerPool

__all__ = ["serve"]


@pytest.fixture
def jobs(monkeypatch):
    """All that workers are given, with its pool. None is answered until the test does it."""
    given = []

    def submit(pool, task, done, owner=None):
        given.append(job := Job(task, done))
        job.pool = pool
        return job

    monkeypatch.setattr(WorkerPool, "submit", submit)
    monkeypatch.setattr(Session, "thinks_ahead", True)
    monkeypatch.setattr("tui.play.studies._PAUSE_SECONDS", 0)
    return given


def answer(player, job):
    job.done(job.task.think())
    player.wait(0.001)


def test_the_hint_is_ready_when_it_is_asked_for(sit, jobs):
    player = sit(one_star_to_take(), size=(80, 24))
    wait(player, lambda: jobs)
    answer(player, jobs[0])
    for _ in range(2):
        player.press("i")
        assert "Play Build Army" in player.screen
        player.press("escape", "right")
    assert len(jobs) == 1


def test_a_hint_joins_the_thinking_which_outlasts_it(sit, jobs):
    player = sit(one_star_to_take(), size=(80, 24))
    wait(player, lambda: jobs)
    player.press("i", "escape", "i")
    assert "Thinking" in player.screen
    assert [job.stopped_at for job in jobs] == [None]
    answer(player, jobs[0])
    assert "Play Build Army" in player.screen


def test_it_stops_with_the_decision_and_no_bot_queues_behind_it(sit, jobs):
    player = sit(
        german_turn(hand=["build_army"], holders=BOTS | {"germany": "human", "uk": "hard"})
    )
    wait(player, lambda: jobs)
    while not player.page.session.thinking:
        player.burst("enter")
    *studies, bot = jobs
    assert all(job.stopped_at and job.pool is not bot.pool for job in studies)
    assert moves(player.table, "germany")


def test_in_a_practice_round_his_move_waits_for_the_hint_and_breaks_nothing_off(
    sit, jobs, monkeypatch
):
    monkeypatch.setattr("tui.play.scorekeeper.Scorekeeper.effort", 1.0)
    player = sit(last_soviet_turn())
    wait(player, lambda: jobs)
    player.select("Aid to the Spanish")
    player.play_on()
    wait(player, lambda: jobs[1:])
    hint, *later = jobs
    assert hint.stopped_at is None
    assert {job.pool for job in later} == {hint.pool}
    assert hint.task.seed not in [job.task.seed for job in later if isinstance(job.task, Study)]


@pytest.mark.parametrize("hints", [False, True])
def test_several_people_must_have_agreed_to_hints(sit, jobs, hints):
    player = sit(Table.new("prelude", seed=1, hints=hints))
    player.wait(0.001)
    assert jobs == []
    player.press("t")
    player.wait(0.001)
    assert len(jobs) == hints


def test_a_lesson_needs_none(sit, jobs):
    player = sit()
    player.call(lambda: player.app.start_lesson("building"))
    player.press("enter")
    player.wait(0.001)
    assert (player.page.session.mode, jobs) == (Mode.DECIDING, [])


def test_among_several_people_no_worker_tells_of_a_reaction(sit, jobs):
    player = sit(Table(replace(two_at_war().record(), hints=True, quick=True)))
    player.press("t")
    player.wait(0.001)
    attack(player)
    player.press("t")
    player.wait(0.001)
    assert (player.page.session.mode, player.page.session.seat) == (Mode.DECIDING, "ussr")
    assert [job.task.seat for job in jobs] == ["germany"]


def test_plain_text_thinks_while_a_line_is_typed(jobs, monkeypatch):
    monkeypatch.setattr("sys.stdin", SimpleNamespace(isatty=lambda: True))
    player = Listener(one_star_to_take())
    (job,) = jobs
    job.done(job.task.think())
    monkeypatch.delattr(Study, "think")
    assert "Best: " in player.type("hint")
    player.leave()


def test_a_server_thinks_ahead_for_one_player_at_a_time(serve, monkeypatch):
    monkeypatch.setattr(Session, "thinks_ahead", True)
    monkeypatch.setattr("tui.play.studies._PAUSE_SECONDS", 0)
    monkeypatch.setattr("tui.play.workers._Worker._work", lambda worker: None)  # All stays queued.
    host = serve(workers=True)
    anna, ben = host.guest("Anna"), host.guest("Ben")
    for guest in (anna, ben):
        host.seat(one_star_to_take(), guest)
        guest.press("right")
    queues = host.state._spare._jobs, host.state._advisers._jobs
    anna.press("i")
    assert list(map(len, queues)) == [1, 0]
    ben.press("i")
    assert list(map(len, queues)) == [1, 1]
