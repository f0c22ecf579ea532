"""Hints and the coach, by real keys."""

import re
import shutil
from dataclasses import replace

import pytest

from engine.rematch import from_the_other_side
from engine.review import Review
from engine.scenarios import SCENARIOS
from engine.study import Study
from engine.table import Table
from saves.store import resume_game
from tests.saves.games import SAMPLES
from tests.tui.maria.keys import play_out
from tests.tui.maria.positions import battle, silesia
from tests.tui.maria.test_politics import auction
from tests.tui.positions import BOTS, german_turn, last_soviet_turn, moves
from tui.local_app import LocalApp
from tui.play.session import Mode
from tui.screens.table import TableScreen
from tui.widgets.advice import reason

SIZES = [(80, 24), (120, 36), (200, 55)]


@pytest.fixture
def quickly(monkeypatch):
    """A small search, and no process for it."""
    think = LocalApp.think

    def here(app, task, done):
        if isinstance(task, Study):
            task = replace(task, effort=task.effort / 20)
        elif not isinstance(task, Review):
            return think(app, task, done)
        return app.after(0.001, lambda: done(task.think()))

    monkeypatch.setattr(LocalApp, "think", here)
    monkeypatch.setattr("tui.play.scorekeeper.Scorekeeper.effort", 1.0)
    monkeypatch.setattr("tui.play.coach.SETTLING_SECONDS", 0.001)


def wait(player, condition):
    player.wait_until(condition)
    assert condition(), player.screen


def hint(player):
    player.press("i")
    assert hasattr(player.page, "advice"), player.screen
    wait(player, lambda: player.page.advice is not None)
    return player.page.advice


def one_star_to_take():
    return german_turn(hand=["build_army", "sea_battle"], ussr={"armies": ["moscow"]})


def test_a_hint_is_thought_in_a_worker_and_can_be_stopped_or_played(sit):
    player = sit(one_star_to_take(), size=(80, 24))
    player.press("i")
    assert "Thinking" in player.screen
    player.press("escape")
    assert "Play a card" in player.screen
    best, *others = hint(player)
    assert 1 <= len(others) <= 2
    assert re.search(r"1  Play Build Army › .* \d+%", player.screen)
    assert "Puts an army in" in player.words
    player.press("enter")
    assert moves(player.table, "germany")[:2] == [choice.id for choice in best.choices]


@pytest.mark.parametrize("scenario", SCENARIOS)
def test_hints_alone_carry_a_player_through_every_scenario(sit, quickly, scenario):
    seat = SCENARIOS[scenario].game.seats[0]
    table = Table.new(scenario, {"all": "random", seat: "human"}, seed=2)
    player = sit(table, size=(80, 24), ascii_only=True)
    for _ in range(8):
        if isinstance(player.page, TableScreen) and player.page.session.mode is Mode.DECIDING:
            made = len(moves(table, seat))
            assert hint(player)
            assert "%" in player.screen
            assert "?" not in "".join(player.screen.splitlines()[-8:-1])
            player.press("enter")
            assert len(moves(table, seat)) > made


def test_one_hint_names_all_the_cards_of_an_opening_discard(sit, quickly):
    player = sit(Table.new("ww2", BOTS | {"uk": "human"}, options=["no-prelude"], seed=1))
    assert {len(each.choices) for each in hint(player)} == {3}


@pytest.mark.parametrize("position", [battle, auction, silesia])
def test_a_hint_has_a_reason_at_each_kind_of_marias_decisions(sit, quickly, position):
    player = sit(position(), size=(80, 24))
    for _ in range(5):
        if isinstance(player.page, TableScreen) and player.page.session.mode is Mode.DECIDING:
            for each in hint(player):
                told = reason(each)
                assert "".join(text for text, _ in told) not in ("", each.choices[0].label)
                player.press("down")
            player.press("enter")


def test_hints_are_off_among_several_people_unless_they_agree(sit, quickly):
    player = sit(Table.new("prelude", seed=1))
    player.press("t", "i")
    assert "Hints are off" in player.screen
    player = sit(Table.new("prelude", seed=1, hints=True))
    player.close()
    player = sit(resume_game(player.game.path))
    player.press("t")
    assert hint(player)


def wasted_round(sit, size):
    """The last Prelude turn, spent on a card that does nothing rather than on a supply star."""
    table = last_soviet_turn()
    player = sit(table, size=size)
    player.select("Aid to the Spanish")
    player.play_on()
    wait(player, lambda: player.page.coach.finished)
    return player


@pytest.mark.parametrize("size", SIZES)
def test_the_debrief_names_the_better_move_and_retries_from_there(sit, quickly, size):
    player = wasted_round(sit, size)
    assert "Your chance in the war" in player.words
    assert "▲" in player.screen
    player.press("home")
    assert "Better: Play Five-Year" in player.words
    assert re.search(r"yours .* \d+% +-\d+ ±\d", player.screen)
    player.press("i", "m")
    assert "With the coach's move" in player.screen
    assert "►Ukr" in player.screen
    player.press("r")
    assert "Five-Year Plan" in player.screen
    assert (player.table.record().journal, player.table.taken_back) == ((), True)


def test_a_difference_within_its_error_is_about_equal(sit, quickly):
    player = wasted_round(sit, (120, 36))
    coach = player.page.coach
    coach.findings[:] = [
        replace(each, played=replace(each.played, error=1)) for each in coach.findings
    ]
    player.press("i")
    assert "score 100" in player.screen
    player.press("right")
    assert "About equal to" in player.words


@pytest.mark.parametrize(
    ("scenario", "own", "other"),
    [
        ("prelude", {"us": "human"}, ("germany",)),
        ("ww2", {"axis": "human"}, ("uk", "ussr", "us")),
        ("maria", {"france": "human"}, ("prussia", "pragmatic")),
    ],
)
def test_the_other_side_gets_the_same_deal(scenario, own, other):
    table = Table.new(scenario, {"all": "easy"} | own, seed=7)
    swapped = from_the_other_side(table)
    assert swapped.people == (other,)
    assert set(swapped.holders.values()) == {"human", "easy"}
    assert swapped.view(table.game.seats) == table.view(table.game.seats)


def test_the_coach_goes_through_a_whole_war(sit, quickly):
    player = sit(german_turn(round=18, holders=BOTS | {"germany": "human"}), size=(80, 24))
    player.play_on()
    coach = player.page.coach
    wait(player, lambda: coach.finished)
    assert len(coach.course.chances) == len(player.page.turns)
    assert coach.course.chances[-1] == (player.table.result.winner == "axis")
    player.press("i", "right", "right")
    assert "Chance of winning, by round" in player.screen
    assert "You: " in player.screen
    player.press("s")
    assert player.table.people == (("uk",),)


@pytest.mark.parametrize("size", SIZES[:2])
def test_the_coach_goes_through_a_game_of_maria(sit, quickly, size):
    player = sit(silesia(turn=9), size=size)
    play_out(player)
    coach = player.page.coach
    wait(player, lambda: coach.finished)
    player.press("i", "right", "m")
    assert coach.findings
    assert "You: " in player.screen
    assert "With the coach's move" in player.screen


def finished_war(sit, tmp_path, size):
    path = shutil.copy(SAMPLES / "games" / "ww2.finished.toml", tmp_path / "game.toml")
    player = sit(resume_game(path), size=size)
    wait(player, lambda: player.page.story)
    return player


def test_a_click_shows_a_turning_point_and_the_keys_go_on_from_there(sit, quickly, tmp_path):
    player = finished_war(sit, tmp_path, (120, 36))
    story = player.page.story
    point = story.turning_points[0]
    player.click(point.text[:20])
    assert player.page.turn == point.turn
    assert f"Chance of {story.side}" in player.words
    assert re.search(r"►(R\d|P)", player.screen)
    player.press("right")
    assert player.page.turn == point.turn + 1
    player.click("Home")
    assert "Saved games" in player.screen


@pytest.mark.parametrize("size", SIZES)
def test_the_coachs_screen_opens_with_the_story_on_labelled_axes(sit, quickly, size):
    player = wasted_round(sit, size)
    player.press("i")
    assert all(label in player.screen for label in ("100%┤", " 50%┤", "  0%└", "by turn"))
    assert re.search(r"your decisions -\d+", player.words)
    assert re.search(r"T1 +-\d+ ▲ Play Aid", player.screen)
    player.press("up")
    assert "Better: Play Five-Year" in player.words
    player.press("home")
    assert "The story" in player.screen


def test_the_coach_does_not_study_again_what_a_hint_has_judged(sit, quickly):
    player = sit(last_soviet_turn())
    best = hint(player)[0]
    player.press("enter")
    player.play_on()
    wait(player, lambda: player.page.coach.finished)
    assert player.page.coach.findings[0].played is best


def test_a_click_selects_a_hint_and_a_second_plays_it(sit):
    player = sit(one_star_to_take(), size=(80, 24))
    second = hint(player)[1]
    row = next(y for y, line in enumerate(player.screen.splitlines()) if line.startswith("│   2 "))
    player.click_at(12, row)
    assert player.screen.splitlines()[row].startswith("│ ► 2 ")
    assert moves(player.table, "germany") == []
    player.click_at(12, row)
    run = [choice.id for choice in second.choices]
    assert moves(player.table, "germany")[: len(run)] == run
