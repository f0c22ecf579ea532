"""Replay, by real keys."""

import re
import shutil
from dataclasses import replace
from xml.dom import minidom

import pytest

from engine.bots.analysis import Verdict
from engine.replay import Replay
from engine.review import Review
from engine.scenarios import SCENARIOS
from engine.table import Table
from saves.folders import exports_folder, saves_folder
from saves.listing import saved_games
from saves.store import new_game, open_game, write_game
from tests.plain.listener import Listener, assert_fit_to_hear
from tests.saves.games import SAMPLES
from tests.tui.maria.positions import silesia
from tests.tui.positions import BOTS, german_turn
from tests.tui.test_coach import hint, quickly
from tui.local_app import LocalApp
from tui.play.replay import open_replay
from tui.play.session import Mode
from tui.play.workers import Job
from tui.widgets.advice import places

__all__ = ["quickly"]

FINISHED = sorted(
    path for path in SAMPLES.glob("*finished.toml") if not open_game(path).table.notices
)


@pytest.mark.parametrize("path", FINISHED, ids=lambda path: path.stem)
def test_every_point_is_the_game_as_it_was(path):
    table = open_game(path).table
    replay, seats = Replay(table.record()), table.game.seats
    assert len(replay.points) == len(table.record().journal) + 1
    for moves in (len(replay.points) - 2, 0, 7, len(replay.points) // 2):
        shown = replay.follower(replay.points[moves].snapshot, replay.holders)
        then = replay.played_from(moves, ())
        assert (shown.view(seats), shown.log(seats)) == (then.view(seats), then.log(seats))


@pytest.mark.parametrize("path", FINISHED, ids=lambda path: path.stem)
def test_keys_go_back_and_forth_and_through_every_view(sit, path):
    before = path.read_bytes()
    player = sit(open_replay(path), size=(80, 24))
    session, start = player.page.session, player.screen
    places = []
    for name in ("right", "down", "down", "pagedown", "end"):
        player.press(name)
        places.append(session.at)
    assert places == sorted(places)
    assert places[0] == 1 < places[2]
    assert player.table.result.reason[:30] in player.screen
    player.press("5", "left", "up", "pageup")
    views = set()
    for _ in session.views:
        player.press("tab", "o", "o", "n", "n", "u", "M", "v")
        views.add(re.search(r"Replay  \d+/\d+, (seen by|all cards)", player.screen)[1])
    assert views == {"seen by", "all cards"}
    player.press("home")
    assert player.screen.splitlines()[-1] == start.splitlines()[-1]
    assert (session.at, path.read_bytes(), saved_games()) == (0, before, [])


def test_a_journal_that_no_longer_plays_through_says_so_and_shows_what_does(sit):
    player = sit(open_replay(SAMPLES / "maria-before-a-rule-correction.toml"))
    assert "Only the first 115 of 382 moves still play" in player.words
    player.press("escape", "end")
    assert "115/115" in player.screen


def unfinished():
    ussr = {"armies": ["moscow", "ukraine"], "table": ["stalingrad"], "hand": ["general_winter"]}
    game = new_game(german_turn(ussr=ussr, holders=BOTS | {"germany": "human"}))
    game.table.choose("germany", "play land_battle", "space ukraine")
    game.table.choose("ussr", "pass")
    game.table.choose("germany", "done")
    write_game(game)
    return game


def test_an_unfinished_game_shows_one_seat_at_a_time_and_no_secret_pass(sit):
    player = sit(open_replay(unfinished().path), size=(200, 55))
    visited = []
    for _ in range(3):
        player.press("right")
        visited.append(player.page.session.at)
        assert "Stalingrad" not in player.screen
    assert visited == [1, 3, 4]  # Not 2, where the game waits for the secret pass.
    assert "Replay  3/3" in player.screen
    player.press("tab")
    assert "This game is not over" in player.words
    player.press("enter")
    for _ in range(7):
        player.press("tab")
        assert "all cards shown" not in player.screen


def test_playing_on_makes_a_new_game_for_the_seat_in_view(sit):
    game = unfinished()
    player = sit(open_replay(game.path))
    player.press("right", "right", "tab", "enter", "tab", "tab", "left", "enter")
    assert (player.table.people, player.page.session.mode) == ((("ussr",),), Mode.DECIDING)
    assert "about to be removed" in player.screen
    player.close()
    assert len(saved_games()) == 2


def test_the_log_and_the_screen_are_exported(sit):
    saves_folder().mkdir(parents=True)
    shutil.copy(SAMPLES / "prelude-finished.toml", saves_folder())
    player = sit()
    player.click("Saved games")
    player.press("v", "5", "e", "enter", "e", "enter", "w")
    assert "Written to" in player.words
    names = sorted(path.name for path in exports_folder().iterdir())
    assert names == ["prelude-finished-2.md", "prelude-finished.md", "prelude-finished.svg"]
    log = (exports_folder() / names[1]).read_text(encoding="utf-8")
    assert "\n## The Prelude\n" in log
    assert "\n- **Germany** " in log
    picture = minidom.parse(str(exports_folder() / names[2])).documentElement
    assert "Replay" in picture.toxml()
    assert "Written" not in picture.toxml()


def test_the_command_prints_only_what_the_seat_knew(casus):
    game = new_game(Table.new("ww2", options=["no-prelude"], seed=1))
    game.table.choose("uk", first := game.table.option_ids("uk")[0])
    write_game(game)
    name = game.table.game.card(first.split()[1]).name
    assert f"discards {name}" in casus("replay", "--markdown", "--as", "uk").out
    assert name not in casus("replay", game.path, "--markdown").out
    assert "no such file" in casus("replay", "missing.toml").err


# The chance, hints and mistakes


def wasted_turns(**settings):
    """Germany twice discards, with a Soviet army to attack. Its save, and those two moves."""
    table = german_turn(hand=["land_battle", "sea_battle", "build_navy"], **settings)
    game = new_game(table)
    for card in ("sea_battle", "build_navy"):
        table.choose("germany", f"discard {card}")
        table.choose("germany", "done")
        while "germany" not in table.to_act:
            table.choose(table.to_act[0], table.option_ids(table.to_act[0])[-1])
    write_game(game)
    journal = table.record().journal
    wasted = ("germany", "discard sea_battle"), ("germany", "discard build_navy")
    return game.path, [journal.index(move) for move in wasted]


@pytest.fixture
def discards_are_mistakes(monkeypatch):
    """In place of the search: every discard loses 20 points, and all else is best."""

    def weigh(analyst, game, state, seat, rng, effort, played=()):
        options = game.options(state, seat)
        best = next(each for each in reversed(options) if not each.startswith("discard"))
        poor = [each for each in played[:1] if each != best]
        chance = 0.4 if any(each.startswith("discard") for each in poor) else 0.6
        return [Verdict((best,), 0.6, 0), *(Verdict((each,), chance, 0.03) for each in poor)]

    monkeypatch.setattr(type(SCENARIOS["ww2"].load_analyst()), "weigh", weigh)


@pytest.fixture
def held(monkeypatch, discards_are_mistakes):
    """The workers' jobs, which wait until the test lets them think."""
    jobs = []

    def think(app, task, done):
        jobs.append(job := Job(task, done))
        return job

    monkeypatch.setattr(LocalApp, "think", think)
    monkeypatch.setattr("tui.play.coach.SETTLING_SECONDS", 0)
    return jobs


def let_think(player, jobs):
    player.wait(0.002)
    while jobs:
        job = jobs.pop(0)
        player.call(lambda job=job: job.stopped_at or job.done(job.task.think()))
        player.wait(0.002)


def test_a_jump_to_a_mistake_waits_for_the_coach_and_the_hint_marks_it(sit, held):
    path, (first, second) = wasted_turns()
    player = sit(open_replay(path), size=(80, 24))
    session = player.page.session
    player.press("]")
    assert "Looking for a mistake" in player.screen
    let_think(player, held)
    assert session.at == second
    assert not session.coach.finished  # It has looked no further than it had to.
    assert "Mistake  -20 ±3 Discard Build Navy" in player.screen
    player.press("i")
    let_think(player, held)
    assert re.search(r"played: Discard Build Navy .* 40% -20 ±3", player.screen)
    player.press("enter", "escape", "]")
    let_think(player, held)
    assert "no mistake after this moment" in player.screen
    player.press("[")
    let_think(player, held)
    assert (session.at, len(saved_games())) == (first, 1)


def test_a_step_calls_off_the_jump(sit, held):
    player = sit(open_replay(wasted_turns()[0]))
    player.press("]", "right")
    let_think(player, held)
    assert player.page.session.at == 1
    assert "Looking" not in player.screen


@pytest.mark.parametrize("name", ["prelude-finished", "maria-mid-battle"])
def test_replay_studies_a_decision_as_the_live_hint_and_the_coach_do(name):
    record = open_game(SAMPLES / f"{name}.toml").table.record()
    replay = Replay(record)
    seats = replay.person_at(replay.game.seats[0])
    for decision in Review(record, seats).think().decisions[:6]:
        study = replay.study_at(decision.move, seats)
        live = replay.played_from(decision.move, ()).study(study.seat)
        assert study.key == decision.study.key
        assert replace(study, played=()).key == live.key


def test_the_chance_is_the_views_own_or_the_favourites(sit, monkeypatch):
    def chance(analyst, game, state, seat):
        return 0.3 if seat in game.teams["axis"] else 0.7

    monkeypatch.setattr(type(SCENARIOS["ww2"].load_analyst()), "chance", chance)
    player = sit(open_replay(unfinished().path), size=(80, 24))
    assert "seen by Germany  chance 30%" in player.screen
    player.press("shift+tab", "i")
    assert "seen by a spectator  Allies 70%" in player.screen
    assert "A spectator has no decisions" in player.screen


def test_the_chance_rests_on_nothing_that_the_view_cannot_know():
    def chances(card):
        table = german_turn(ussr={"armies": ["moscow"], "hand": [card]})
        return Replay(table.record()).chances(0, ["germany"], ["germany"])

    assert chances("general_winter") == chances("build_navy")


def test_a_table_without_hints_gets_none_from_its_replay(sit, held):
    path, _ = wasted_turns(holders=BOTS | {"germany": "human", "ussr": "human"})
    player = sit(open_replay(path))
    player.press("tab", "enter")
    assert "seen by Germany" in player.screen
    assert "%" not in player.screen
    for name in "i]":
        player.press(name)
        assert "Hints are off" in player.screen
    let_think(player, held)
    assert player.page.app.screens[0].session.coach is None


def test_plain_text_steps_through_with_the_chance_hints_and_mistakes(discards_are_mistakes):
    wasted_turns()
    player = Listener()
    assert re.search(r"Step 0 of \d+, round 5.* Chance of winning \d+%", player.type("replay", "1"))
    assert "Germany discards" in player.type("")
    said = player.type("next mistake")
    assert re.search("The mistake: Discard Build Navy.* 40%: 20 less than the best", said)
    assert "Second, and played: Discard Build Navy" in player.type("hint")
    assert "no mistake after" in player.type("next mistake")
    assert "The mistake: Discard Sea Battle" in player.type("previous mistake")
    assert "the start of the replay" in player.type("previous round")
    assert "give a step up to" in player.type("go 999")
    assert "only once the game is over" in player.type("view all")
    assert "still a secret" in player.type("view uk")
    assert "not yours" in player.type("no", "hand uk")
    assert_fit_to_hear(player.heard)
    assert "You play Germany" in player.type("go end", "play")
    player.leave()


def test_marias_map_points_at_a_hint_in_a_replay(sit, quickly):
    game = new_game(silesia())
    write_game(game)
    player = sit(open_replay(game.path))
    table = player.page
    for each in hint(player):
        assert table._focus().map.keep_in_view[: len(places(each))] == places(each)
        player.press("down")
    assert any(map(places, player.page.advice))
