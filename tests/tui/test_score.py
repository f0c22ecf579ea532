"""The score of a practice round: on its debrief, among the results, and after each move."""

import json
import re
from dataclasses import replace

import pytest

from engine.bots.analysis import Verdict
from engine.rematch import from_the_other_side, retried
from engine.scenarios import SCENARIOS
from engine.study import Study
from engine.table import BotTask, Table
from saves.progress import load_progress
from saves.store import new_game, resume_game
from tests.plain.listener import Listener
from tests.ssh.client import NoWorkers
from tests.ssh.conftest import serve
from tests.tui.positions import BOTS, last_soviet_turn, soviet_prelude
from tests.tui.test_coach import wait
from tui.play.scorekeeper import Scorekeeper
from tui.play.session import Session
from tui.play.workers import Job, WorkerPool

__all__ = ["serve"]

WASTED, GOOD = "play aid_to_spanish_republic", ("play five_year_plan", "space ukraine")
CARDS = ["aid_to_spanish_republic", "five_year_plan"]


@pytest.fixture(autouse=True)
def tasks(monkeypatch):
    """All that workers were given. They answer at once, and one move loses 10 points, ±2."""
    given = []

    def submit(pool, task, done, owner=None):
        given.append(task)
        done(task.think())
        return Job(task, done)

    def weigh(game, state, seat, rng, effort, played=()):
        options = game.options(state, seat)
        if WASTED in options and GOOD[0] in options:
            return [Verdict(GOOD, 0.6, 0), Verdict((WASTED,), 0.5, 0.02)]
        return [Verdict((each,), 0.5, 0.01) for each in played[:1] or options[:1]]

    monkeypatch.setattr(WorkerPool, "submit", submit)
    monkeypatch.setattr(NoWorkers, "submit", submit)
    monkeypatch.setattr(type(SCENARIOS["prelude"].load_analyst()), "weigh", staticmethod(weigh))
    monkeypatch.setattr(Scorekeeper, "effort", 1.0)
    monkeypatch.setattr("tui.play.coach.SETTLING_SECONDS", 0.001)
    monkeypatch.setattr("tui.play.scorekeeper._FRAME_SECONDS", 0.001)
    return given


def finish(player, card="Aid to the Spanish"):
    player.select(card)
    player.play_on()
    wait(player, lambda: "Score" in player.screen)


def with_verdicts(player):
    player.call(lambda: player.app.change_settings(replace(player.app.settings, verdicts=True)))
    return player


def test_the_debrief_leads_with_the_score_of_analyse_and_the_lesson(sit, casus):
    player = sit(last_soviet_turn(), size=(80, 24))
    finish(player)
    first, second = player.screen.splitlines()[:2]
    assert re.match(r" Score 7/100  1 decision lost 10%, luck of the deal [-+]?\d+%", first)
    assert second.startswith(" Better in turn 1: Play Five-Year Plan › Ukraine (60% to win).")
    assert "Yours: Play Aid to the Spanish Republic (50% to win)." in player.words
    wait(player, lambda: player.app.progress.rounds[0].losses)
    (kept,) = load_progress().rounds
    assert (kept.score, kept.aided, list(kept.losses.values())) == (7, False, [10])

    player.press("r")
    assert (player.table.record().journal, player.table.is_aided) == ((), True)
    finish(player)  # The same moves are the same round, which stays as it was.
    assert load_progress().rounds == (kept,)
    path = player.game.path
    player.close()
    assert json.loads(casus("analyse", str(path), "--json").out)["score"] == 7


@pytest.mark.parametrize(("words", "told"), [(15, 2), (40, 1), (90, 0)])
def test_a_long_lesson_drops_whole_reasons_and_no_half_sentence(sit, monkeypatch, words, told):
    reason = [(f"{'very ' * words}sound. ", "text")]
    monkeypatch.setattr("tui.widgets.coaching._first_reason", lambda advice: reason)
    player = sit(last_soviet_turn(), size=(80, 24))
    finish(player)
    lesson, _, below = player.words.partition("Tension, turn by turn")
    assert (lesson.count("very"), lesson.count("sound.")) == (told * words, told)
    assert ("very" in below) == (told < 2)
    assert "Yours: Play Aid to the Spanish Republic (50% to win)." in player.words
    assert ("Why: see below." in lesson) == (told < 2)


def test_a_round_is_kept_though_the_player_goes_straight_on(sit, monkeypatch):
    monkeypatch.setattr("tui.play.coach.SETTLING_SECONDS", 3600)
    player = sit(last_soviet_turn())
    player.select("Aid to the Spanish")
    player.play_on()
    coach = player.page.coach
    assert "Scoring" in player.screen
    player.press("enter")
    assert "Scoring" in player.screen
    player.press("1")
    assert (player.table.result, load_progress().rounds[0].score) == (None, None)
    player.call(coach._begin)
    wait(player, lambda: coach.finished)
    assert [each.score for each in load_progress().rounds] == [7]


def test_a_round_that_was_quit_before_its_score_gets_it_at_the_next_start(sit, monkeypatch):
    with monkeypatch.context() as patched:
        patched.setattr("tui.play.coach.SETTLING_SECONDS", 3600)
        for card in ("Aid to the Spanish", "Five-Year Plan"):
            player = sit(last_soviet_turn())
            player.select(card)
            player.play_on()
            player.close()
    player.game.path.write_text("damaged", encoding="utf-8")
    assert [each.score for each in load_progress().rounds] == [None, None]

    player = sit()
    player.call(lambda: list(player.app._catching_up()))
    wait(player, lambda: player.app.progress.rounds[0].losses)
    assert [each.score for each in load_progress().rounds] == [7, None]


def test_a_server_scores_such_a_round_when_he_connects_again(serve, monkeypatch):
    host = serve()
    anna = host.guest("Anna")
    host.seat(last_soviet_turn(), anna)
    with monkeypatch.context() as patched:
        patched.setattr("tui.play.coach.SETTLING_SECONDS", 3600)
        anna.select("Aid to the Spanish")
        anna.press("enter", "enter")
        host.pass_time(1)
        anna.wait_for("Scoring")
    anna.call(anna.server_connection.leave)
    anna = host.again(anna)
    host.pass_time(1)
    host.until(lambda: anna.app.progress.rounds[0].losses)
    assert (anna.server_connection.room, anna.app.progress.rounds[0].score) == (None, 7)


def test_the_score_is_said_once_and_an_early_enter_does_not_leave_it(sit):
    player = sit(last_soviet_turn())
    finish(player)
    assert "score of" not in player.words
    assert "not by how often" in " ".join(player.page.coach.analysis.summary())
    player.app.guard.STILL_TYPING = 3600
    player.press("enter")
    assert "Score 7/100" in player.screen
    player.press("1")
    assert player.table.result is None


def test_a_reason_without_room_in_the_lesson_stands_whole_below_it(sit, monkeypatch):
    long = "It is " + "very " * 30 + "long."
    monkeypatch.setattr("tui.widgets.coaching._first_reason", lambda _: [(f"{long} ", "text")])
    player = sit(last_soviet_turn(), size=(80, 24))
    finish(player)
    assert "Spanish Republic (50% to win). Why: see below." in player.words
    assert f"Play Aid to the Spanish Republic: {long}" in player.words


def test_a_hint_marks_the_round_through_quit_and_resume(sit):
    player = sit(last_soviet_turn())
    player.press("i")
    assert "counts as aid" in player.screen
    player.close()
    player = sit(resume_game(player.game.path))
    finish(player)
    assert "aided" in player.screen.splitlines()[0]
    assert [each.aided for each in load_progress().rounds] == [True]


def test_a_deal_that_was_seen_is_aided():
    table = Table.new("prelude", BOTS | {"uk": "human"}, seed=1)
    made = table, retried(table, 0), from_the_other_side(table), Table.new("prelude", hints=True)
    assert [each.is_aided for each in made] == [False, True, True, True]


def test_plain_text_tells_and_keeps_the_score_and_the_same_deal_again_is_aided():
    player = Listener(last_soviet_turn())
    said = player.type(WASTED, "done")
    assert "Your score: 7 out of 100. 1 decision lost 10%.\nBetter in turn 1: Play Five" in said
    player.play(new_game(last_soviet_turn()))
    player.catch_up()
    said = player.type(", ".join(GOOD))
    assert "Your score: 100 out of 100. Aided" in said
    assert "Your best move, in turn 1: Play Five-Year Plan" in said
    assert [(each.score, each.aided) for each in load_progress().rounds] == [
        (7, False),
        (100, True),
    ]
    player.leave()


def test_decisions_are_judged_once_while_he_plays(sit, tasks, monkeypatch):
    monkeypatch.setattr(Session, "thinks_ahead", True)
    monkeypatch.setattr("tui.play.studies._PAUSE_SECONDS", 3600)
    player = sit(soviet_prelude(CARDS, tension=0, seed=1))
    player.select("Aid to the Spanish")
    player.press("enter", "enter", "enter")
    keeper = player.page.session.scorekeeper
    wait(player, lambda: keeper.coach.finished)
    assert (len(keeper.coach.findings), "Better" in player.screen) == (3, False)
    player.play_on()
    wait(player, lambda: "Score" in player.screen)
    studied = [each.played for each in tasks if isinstance(each, Study)]
    assert studied[0] == (WASTED,)
    assert studied.count((WASTED, "done")) == 1  # The card's own question may belong to the move.


def test_a_verdict_is_no_aid_until_a_move_is_undone(sit):
    player = with_verdicts(sit(soviet_prelude(CARDS, tension=0), size=(80, 24)))
    player.select("Aid to the Spanish")
    player.press("enter")
    wait(player, lambda: "Your move lost 10%. Better: Play Five-Year Plan" in player.screen)
    assert not player.table.is_aided
    player.press("u")
    assert ("Your move" in player.screen, player.table.is_aided) == (False, True)


def test_among_several_people_there_are_no_verdicts(serve, tasks):
    host = serve()
    anna, ben = host.guest("Anna"), host.guest("Ben")
    holders = BOTS | {"ussr": "human", "italy": "human"}
    host.seat(soviet_prelude(CARDS, tension=0, holders=holders), anna, ben)
    mover = next(each for each in (anna, ben) if each.page.decision)
    with_verdicts(mover).press("enter")
    host.pass_time(1)
    assert mover.table.moves_made
    assert [each for each in tasks if not isinstance(each, BotTask)] == []


def test_plain_text_gives_a_verdict_before_what_followed():
    player = Listener(soviet_prelude(CARDS, tension=0))
    player.type("verdicts")
    assert player.type(WASTED).startswith("\nYour move lost 10%. Better: Play Five-Year Plan")
    assert "Your move" not in player.type("verdicts off", "done")
    assert "unknown setting" in player.type("verdicts perhaps").lower()
    player.leave()


def test_a_server_keeps_the_score_and_the_mark_of_a_hint(serve):
    host = serve()
    anna = host.guest("Anna")
    code = host.seat(last_soviet_turn(), anna)
    anna.press("i", "escape")
    host.restart()
    anna = host.again(anna)
    anna.call(lambda: anna.server_connection.enter(code))
    anna.select("Aid to the Spanish")
    anna.press("enter", "enter")
    host.pass_time(1)
    anna.wait_for("Score 7/100")
    assert [(each.score, each.aided) for each in anna.app.progress.rounds] == [(7, True)]
