"""How a hint's answers are worded, on answers that no search has chosen."""

from dataclasses import replace

import pytest

from engine.study import Advice, Study
from tests.plain.listener import Listener, assert_fit_to_hear
from tests.tui.positions import german_turn, moves
from tests.tui.test_coach import hint
from tui.local_app import LocalApp

PAID = [
    "military_dictatorships_in_the_balkans",
    "forced_conscription",
    "bias_for_action",
    "blitzkrieg",
]
REALLOCATION = ("reallocate", *(f"discard {card}" for card in PAID), "take build_army")
REASONS = tuple(f"Reason {number} is {'very ' * 18}long." for number in (1, 2, 3))


def advice_for(table, run, chance, **more):
    asked = [table.preview("germany", run[:at]).prompt for at in range(len(run))]
    choices = [
        next(c for c in each.choices if c.id == id) for each, id in zip(asked, run, strict=True)
    ]
    preview = table.preview("germany", run)
    return replace(Advice(run, chance, 0, asked[0], tuple(choices), preview), **more)


@pytest.fixture
def table(monkeypatch):
    table = german_turn(hand=[*PAID, "land_battle"])
    answers = [
        advice_for(table, ("play land_battle", "space ukraine"), 0.394),
        advice_for(table, REALLOCATION, 0.346, loss=0.048, error=0.02, reasons=REASONS),
    ]
    monkeypatch.setattr(Study, "think", lambda study: answers)
    monkeypatch.setattr(
        LocalApp, "think", lambda app, task, done: app.after(0, lambda: done(answers))
    )
    return table


@pytest.mark.parametrize("size", [(80, 23), (120, 36)])
def test_a_long_answer_can_be_read_whole_before_it_is_played(sit, table, size):
    player = sit(table, size=size)
    hint(player)
    assert "Reallocate › … › Take Build Army" in player.screen
    assert "35%  -4 ±2" in player.screen
    player.press("down")
    whole = (
        "Reallocate › Discard Military Dictatorships in the Balkans, Forced Conscription, "
        "Bias for Action and Blitzkrieg › Take Build Army"
    )
    assert all(words in player.framed_words for words in (whole, *REASONS))
    player.press("m")
    assert whole not in player.framed_words
    player.press("enter")
    assert moves(player.table, "germany")[:6] == list(REALLOCATION)


def test_plain_text_says_the_same(table):
    player = Listener(table)
    said = player.type("hint")
    player.leave()
    assert "Bias for Action and Blitzkrieg, then Take Build Army." in said
    assert "Chance of winning 35%: 4 less than the best, give or take 2." in said
    assert " ".join(REASONS) in said
    assert_fit_to_hear(said)
