"""The whole log: its turns, its folds and its search."""

import pytest

from engine.table import Table
from tests.tui.test_news import after_general_winter
from tui.play.log_turns import log_turns


def selected(player):
    return next(row for row in player.screen.splitlines() if row.startswith("│►"))


@pytest.fixture
def log(sit):
    player = sit(after_general_winter().table, size=(80, 24))
    player.press("n")
    return player


def test_routine_lines_are_folded_under_their_turn_until_a_key_unfolds_them(log):
    heading = next(row for row in log.screen.splitlines() if "Round 5, Soviet Union ─" in row)
    assert "1 routine line folded" in heading
    assert "General Winter" in log.words
    assert "draws" not in log.words
    log.press("f")
    assert "Soviet Union draws 1 card" in log.words
    assert "folded" not in log.words
    log.press("f")
    assert "draws" not in log.words


def test_arrows_go_from_turn_to_turn_and_enter_unfolds_one(log):
    log.press("home")
    while "Soviet Union ─" not in selected(log):
        log.press("right")
    log.press("enter")
    assert log.words.count("draws") == log.words.count("Soviet Union draws") == 1
    log.press("right", "left", "enter")
    assert "Soviet Union ─" in selected(log)
    assert "draws" not in log.words


def test_a_search_finds_a_folded_line_and_shows_it_in_its_turn(log):
    log.press("/")
    log.type("DRAWS union")
    assert "1 line found" in log.words
    assert "General Winter" not in log.words
    log.press("enter")
    assert "Soviet Union draws 1 card" in selected(log)
    assert "General Winter" in log.words
    log.press("n")
    assert "─ Log (" not in log.screen


def test_a_search_is_text_and_escape_leaves_the_log_as_it_was(log):
    log.press("up")
    before = log.screen
    log.press("/", *"[qn]", "left", "left", "left", "/", "home", "f")
    assert "f[/qn]" in log.screen
    assert "Nothing matches" in log.words
    log.press("down", "pagedown", "enter", "escape")
    assert log.screen == before


def test_the_turns_of_a_practice_round_are_numbered():
    table = Table.new("maria-prelude", {"all": "random"}, seed=1)
    while table.to_act:
        table.choose(table.to_act[0], table.bot_task(table.to_act[0]).think())
    titles = [turn.title for turn in log_turns(table, ())]
    assert titles[1].startswith("Prelude turn 2,")
    assert table.progress == "the Prelude is over"
