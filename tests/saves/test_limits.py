"""Past the limits a file is refused quickly, and Casus never writes such a file."""

import json
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest

from engine.core.errors import IllegalOptionError
from engine.record import LONGEST_JOURNAL
from engine.table import Table
from saves import files, parsing
from saves.format import LONGEST_NAME, Summary, dumps, loads
from saves.store import open_game, write_game
from tests.saves import past_the_limits
from tests.saves.games import everything, play
from tests.saves.kinds import DOCS, GAME
from tests.saves.long_games import in_one_turn, there_and_back
from tests.saves.stored_games import FINISHED, game_path

SUMMARY = Summary("maria", "界" * LONGEST_NAME, "turn 1", False)


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces both caps")
def test_the_limits_hold_under_caps_on_memory_and_time():
    command = [sys.executable, "-m", past_the_limits.__name__]
    done = subprocess.run(command, cwd=Path(__file__).parents[2], capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")
    *outcomes, played = map(json.loads, done.stdout.splitlines())
    assert played == LONGEST_JOURNAL
    assert len(outcomes) == len(list(past_the_limits.cases()))
    for wanted, complaints in outcomes:
        assert wanted in complaints[0]
        assert len(complaints) <= 21 and len(complaints[0]) < 600


def test_the_longest_journal_of_the_longest_moves_is_read_even_from_notepad():
    record = loads(game_path("maria", FINISHED).read_text(encoding="utf-8")).record
    deal = "propose pragmatic 12" + " track:pragmatic:prussia:saxony:right" * 12
    moves = [("pragmatic", deal)] * 144  # A15.3: four for each player in each turn.
    moves += [("pragmatic", "transfer khevenhueller batthyany 7")] * (LONGEST_JOURNAL - len(moves))
    GAME.read("")
    text = dumps(replace(record, start=record.position, journal=tuple(moves)), SUMMARY)
    GAME.path.write_text(text, encoding="utf-16", newline="\r\n")
    assert loads(files.read_text(GAME.path)).record.journal == tuple(moves)


def test_free_actions_end_while_the_rest_of_the_game_still_fits(monkeypatch):
    monkeypatch.setattr("engine.table.LONGEST_JOURNAL", 30)
    table = Table(in_one_turn(18))
    seat, there, back = there_and_back(table)
    table.choose(seat, there, back)
    with pytest.raises(IllegalOptionError, match="only listed moves are left"):
        table.choose(seat, there)
    assert len(play(table, 5).record().journal) == 25


def test_a_save_that_would_be_refused_is_not_written():
    record = in_one_turn(LONGEST_JOURNAL + 2)
    for each in (record, replace(record, journal=(), start={"stage": "\U0001f600" * 2**20})):
        with pytest.raises(OSError, match="outgrown the limits"):
            dumps(each, SUMMARY)


def test_a_game_that_plays_past_what_can_be_typed_is_saved_and_opens():
    game, _ = GAME.read(
        f'scenario = "ww2"\n[position]\nround = 2\nshuffles = {2**62}\n'
        "score = { axis = 9999, allies = 9999 }"
    )
    assert Table(game.table.record()).view() == game.table.view()
    assert play(game.table, 20).view().score["axis"] > 9999
    write_game(game)
    assert everything(open_game(game.path).table) == everything(game.table)


def test_the_docs_state_the_limits():
    page = (DOCS / "files.md").read_text(encoding="utf-8")
    limits = (
        *(f"{files.LARGEST_FILE // 2**20} MB", f"{files.LARGEST_SMALL_FILE // 2**10} KB"),
        *(f"{LONGEST_JOURNAL:,} moves", f"{parsing.DEEPEST_NESTING} deep"),
        *(f"{parsing.MOST_LINES:,} lines", f"{parsing.MOST_PIECES:,} keys"),
    )
    assert [each for each in limits if each not in page] == []
