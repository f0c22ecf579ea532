"""Whole games through a real pipe, and the command line."""

import io
import subprocess
import sys
from pathlib import Path

import pytest

from engine.scenarios import SCENARIOS
from saves.listing import saved_games
from saves.store import open_game
from tests.plain.listener import assert_fit_to_hear

GAMES = [(name,) for name in SCENARIOS] + [("ww2", "--total-war")]
SCORING_QUICKLY = (
    "from tui.play.scorekeeper import Scorekeeper; Scorekeeper.effort = 0.002\n"
    "from tui.cli import main; main()"
)


@pytest.fixture
def typed(casus, monkeypatch):
    def run(data, *arguments):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(data), "utf-8"))
        return casus(*arguments, "--plain")

    return run


@pytest.mark.parametrize("game", GAMES, ids=" ".join)
def test_a_game_of_every_scenario_is_finished_through_a_pipe(game):
    seats = ["--seat", "all=random", "--seat", f"{SCENARIOS[game[0]].game.seats[0]}=human"]
    run = subprocess.run(
        [sys.executable, "-c", SCORING_QUICKLY, "play", *game, "--plain", "--seed", "1", *seats],
        input="help\nhand\ntracks\nscore\nboard\ncards\nwhy 1\n" + "1\n1\npass\npass\n" * 1500,
        capture_output=True,
        encoding="utf-8",
        cwd=Path(__file__).parents[2],
        timeout=300,
    )

    assert (run.returncode, run.stderr) == (0, "")
    assert "The game is over" in run.stdout
    assert_fit_to_hear(run.stdout)
    assert [each.finished for each in saved_games()] == [True]


def test_the_end_of_input_saves_and_resume_goes_on_from_there(typed):
    first = typed(b"play condor_legion", "practice", "--seed", "3", "--total-war")
    (saved,) = saved_games()
    again = typed(b"", "resume")

    assert first.status == 0
    assert first.out.endswith("casus resume --plain\n")
    assert open_game(saved.path).table.record().journal[0] == ("germany", "play condor_legion")
    assert "Germany plays Condor Legion" in again.out
    assert "Keep the top card" in again.out


def test_bytes_that_are_no_text_and_an_endless_line_are_one_mistake_each(typed):
    run = typed(b"\xff\xfe\x1b[31m\n" + b"9" * 50_000 + b"\nscore\n", "practice")

    assert (run.status, run.out.count("Unknown word")) == (0, 2)
    assert "\x1b" not in run.out
    assert "Axis 0, Allies 0" in run.out


def test_a_game_that_cannot_be_saved_says_so_and_fails(typed, casus_home):
    casus_home.mkdir()
    (casus_home / "saves").write_text("in the way")

    run = typed(b"1\n", "practice")

    assert run.status == 1
    assert "Not saving" in run.err
    assert "The game is saved" not in run.out


def test_the_menu_starts_a_game_and_finds_it_again(typed):
    run = typed(b"new\nmaria-intro\n1\n1\naustria\nrandom\nmenu\nsaved\n1\nquit\n")

    assert run.out.count("You play Austria") == 2
    assert open_game(saved_games()[0].path).table.holders["france"] == "random"


def test_ascii_is_kept_to(typed):
    run = typed(b"where bavaria\n", "play", "maria-intro", "--ascii")

    assert "Torring" in run.out
    assert run.out.isascii()
