"""The arena's commands, mostly with bots that take no time to think."""

from functools import partial

import pytest

from engine.bots import choose_at_random
from engine.bots.analysis import Verdict
from engine.scenarios import Scenario
from engine.ww2.state import Phase
from tools.arena import keeping
from tools.arena.__main__ import main
from tools.arena.errors import compared
from tools.arena.games import BotGame
from tools.arena.match import Match

SPY = f"{__name__}:spy"
AXIS = {"germany", "japan", "italy"}
asked = []


def spy(game, state, seat, rng):
    asked.append((seat, getattr(state, "phase", None)))
    return choose_at_random(game, state, seat, rng)


def cheat(game, state, seat, rng):
    return "win"


@pytest.fixture
def arena(capsys):
    def run(command, *more):
        words = [*command.split(), *map(str, more)]
        status = main(words if words[0] == "report" or "--jobs" in words else [*words, "--jobs=1"])
        out, err = capsys.readouterr()
        assert (status == 0) == bool(out)
        return out or err

    return run


def asked_in(match, seating):
    match.seatings()
    asked.clear()
    match.play(1, seating)
    return asked


def test_equal_players_split_every_deal(arena):
    report = arena("match ww2 random random --games 6")

    assert "won 3 of 6" in report
    assert "deals by games won: 0: 0, 1: 3, 2: 0" in report
    assert "seeds 3000000 to 3000002" in report


@pytest.mark.parametrize(
    ("scenario", "options", "sides"),
    [
        ("ww2", (), [AXIS, {"uk", "ussr", "us"}]),
        ("maria", (), [{"france"}, {"prussia", "pragmatic"}, {"austria"}]),
        ("maria-intro", ("two-player",), [{"france", "prussia"}, {"austria"}]),
    ],
)
def test_the_first_player_takes_each_side_in_turn(scenario, options, sides):
    match = Match(scenario, options, SPY, "random")

    assert [
        {seat for seat, _ in asked_in(match, each)} for each in range(match.seatings())
    ] == sides


def test_the_first_player_can_be_held_to_its_prelude():
    match = Match("ww2", (), SPY, "random", prelude_only=True)

    assert set(asked_in(match, 0)) == {(seat, Phase.PRELUDE) for seat in AXIS}


def test_only_a_players_own_thinking_is_on_its_clock(monkeypatch):
    match = Match("ww2", (), SPY, "random")
    monkeypatch.setattr("time.process_time", asked.__len__)
    decisions = len(asked_in(match, 0))

    assert match.play(1, 0)["seconds"] == [decisions, 0]


def test_a_run_that_was_cut_off_plays_only_what_is_missing(arena, tmp_path, monkeypatch):
    file, command = tmp_path / "run.jsonl", "match ww2 random random --seed 5 --keep"
    arena(command, file, "--games=4")
    file.write_bytes(file.read_bytes()[:-20])
    played, play = [], Match.play
    monkeypatch.setattr(Match, "play", lambda *game: played.append(game[1:]) or play(*game))

    report = arena(command, file, "--games=6")

    assert arena("report", file) == report
    assert played == [(6, 1), (7, 0), (7, 1)]
    assert "won 3 of 6" in report


def test_a_file_of_anything_else_is_left_alone(arena, tmp_path):
    run, notes = tmp_path / "run.jsonl", tmp_path / "notes.txt"
    arena("match ww2 random random --games 2 --keep", run)
    notes.write_text("mine")
    before = run.read_bytes()

    assert "its first is random, not easy" in arena("match ww2 easy random --keep", run)
    assert "not a file of the arena's" in arena("match ww2 easy random --keep", notes)
    assert (run.read_bytes(), notes.read_text()) == (before, "mine")


def test_workers_play_the_same_games(arena, tmp_path):
    def games(jobs):
        arena(f"match ww2 random random --games 4 --jobs {jobs} --keep", tmp_path / str(jobs))
        rows = keeping.by_game(keeping.read(tmp_path / str(jobs))[1])
        return {key: (row["winner"], row["moves"]) for key, row in rows.items()}

    assert games(2) == games(1)


@pytest.mark.parametrize(("won", "games", "verdict"), [(True, 18, "passed"), (False, 12, "failed")])
def test_the_sequential_test_stops_when_it_is_decided(arena, monkeypatch, won, games, verdict):
    """log 19 is passed by 9 times log(0.7 / 0.5), and by 6 times log(0.5 / 0.3)."""
    row = {"side": "axis", "won": won, "seconds": [0, 0]}
    monkeypatch.setattr(Match, "play", lambda *_: row)

    report = arena("match ww2 random random --sprt 50 70")

    assert f" of {games}," in report
    assert f"SPRT 50% or 70%: {verdict}" in report


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("match ww2 herd random", "The levels are random, easy, normal, hard"),
        ("match ww2 hard@0 random", "an effort is a number above 0"),
        ("match ww2 easy@2 random", "only hard and an imported bot take an effort"),
        ("match ww2 no_module:bot random", "No module named 'no_module'"),
        ("match prelude random random", "prelude has no winner: use ww2"),
        ("match maria random random --prelude-only", "maria has no Prelude"),
        ("chances ww2 random -o no-prelude --random-prelude", "ww2 no-prelude has no Prelude"),
        ("match ww2 random random --as uk", "there are axis, allies"),
        ("match ww2 random random --sprt 55 50", "the lower first"),
        (f"match ww2 {__name__}:cheat random", "player 1 chose 'win' for germany"),
    ],
)
def test_a_mistake_is_named(arena, command, cause):
    assert cause in arena(command)


def test_the_peaceful_rival_plays_no_battle():
    game = BotGame("ww2", ("no-prelude",), ("never-attack", "rush"), 1)
    game.play({seat: 0 if seat in AXIS else 1 for seat in game.game.seats})

    attackers = {seat for seat, option in game.journal if option == "play land_battle"}
    assert attackers
    assert attackers.isdisjoint(AXIS)


class Partisan:
    """It favours the Axis. A long run finds the second answer to be 10 points worse, not 4."""

    def __init__(self, error=0.0):
        self.error = error

    def chance(self, game, state, seat):
        return 0.75 if seat in AXIS else 0.25

    def weigh(self, game, state, seat, rng, effort, played=()):
        second = Verdict(("b",), 0.4 if effort == 10 else 0.46, self.error)
        return [Verdict(("a",), 0.5, 0), second]


def test_each_side_is_told_its_chance_and_judged_by_its_result(arena, tmp_path, monkeypatch):
    monkeypatch.setattr(Scenario, "load_analyst", lambda _: Partisan())

    report = arena("chances ww2 random --random-prelude --games 1 --keep", tmp_path / "run")

    (row,) = keeping.read(tmp_path / "run")[1]
    axis = row["winner"] == "axis"
    assert set(map(tuple, row["chances"])) == {(0.75, axis, False), (0.25, not axis, False)}
    assert f"75.0% {axis:6.1%}" in report


@pytest.mark.parametrize(("error", "within"), [(0.07, "3 of 3"), (0.05, "0 of 3")])
def test_a_loss_is_held_to_its_stated_error(arena, monkeypatch, error, within):
    monkeypatch.setattr(Scenario, "load_analyst", lambda _: Partisan(error))

    assert f"within their error: {within}" in arena("errors ww2 random --games 1 --decisions 3")


def test_the_long_run_is_repeated_only_for_an_answer_that_it_has_not_rated():
    def long_run(runs, played):
        runs.append(played)
        return [Verdict(("a",), 0.6, 0), Verdict(played[:1], 0.5 - len(runs) / 10, 0)]

    short, runs = [Verdict(run, 0.5, 0) for run in (("a",), ("b",), ("c", "here"))], []

    pairs = compared(short, partial(long_run, runs))

    assert runs == [("c", "here"), ("b",)]
    assert [pair["long_loss"] for pair in pairs] == pytest.approx([0, 0.3, 0.2])
