"""`casus hint` and `casus analyse`."""

import json
import shutil

import pytest

import saves
from engine.table import Table
from tests.saves.games import SAMPLES
from tests.tui.positions import last_soviet_turn

QUICK = "--effort", "0.05"
ANSWER = {"run", "chance", "loss", "error", "reasons"}


@pytest.fixture
def path(tmp_path):
    return tmp_path / "game.toml"


@pytest.mark.parametrize("scenario", ["prelude", "maria-intro"])
def test_analyse_gives_a_decision_the_numbers_of_its_hint_and_neither_writes(casus, path, scenario):
    table = Table.new(scenario, seed=5)
    saves.save_table(table, path)
    before = path.read_bytes()
    hint = json.loads(casus("hint", str(path), *QUICK, "--json").out)
    seat, best = hint["seat"], hint["answers"][0]
    assert (seat, set(best), best["loss"]) == (table.to_act[0], ANSWER, 0)
    assert path.read_bytes() == before

    table.choose(seat, *best["run"])
    saves.save_table(table, path)
    before = path.read_bytes()
    report = json.loads(casus("analyze", str(path), "--as", seat, *QUICK, "--json").out)
    assert report["decisions"] == [
        {"move": 0, "played": best["run"], "loss": 0, "answers": hint["answers"]}
    ]
    assert (report["seat"], report["score"], report["skill"]) == (seat, 100, 0)
    assert report["luck"] == pytest.approx(report["chance"] - report["start"])
    assert (path.read_bytes(), list(path.parent.glob("*.toml"))) == (before, [path])


def test_both_tell_a_wasted_card_in_words(casus, path):
    table = last_soviet_turn()
    saves.save_table(table, path)
    assert "'play five_year_plan'" in casus("hint", str(path), *QUICK).out
    assert "no moves to analyse" in casus("analyse", str(path)).err

    table.choose("ussr", "play aid_to_spanish_republic")
    saves.save_table(table, path)
    ran = casus("analyse", str(path), *QUICK, "--ascii")
    assert "The coach found a better move in 1 of your 1 decision" in ran.out
    assert "Better: Play Five-Year Plan" in ran.out
    assert (ran.out.isascii(), ran.err) == (True, "")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["hint", "--effort", "nan"], "--effort: expected a factor"),
        (["hint", "--effort", "0"], "--effort: expected a factor"),
        (["analyse", "--effort", "1e9"], "--effort: expected a factor"),
        (["analyse", "--as", "narnia"], "unknown seat"),
        (["hint", "--as", "uk"], "the seat uk has no decision"),
    ],
)
def test_bad_input_is_told_its_cause(casus, path, arguments, cause):
    saves.save_table(Table.new("prelude", seed=5), path)
    ran = casus(arguments[0], str(path), *arguments[1:])
    assert (ran.status, ran.out) == (2, "")
    assert cause in ran.err


def test_a_finished_game_has_no_hint(casus, path):
    shutil.copy(SAMPLES / "games" / "prelude.finished.toml", path)
    ran = casus("hint", str(path))
    assert (ran.status, "the game is over" in ran.err) == (2, True)
