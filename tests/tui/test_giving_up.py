"""Resigning, and leaving the game to a bot, from the table's menu."""

from dataclasses import replace

import pytest

from engine.table import Table
from tests.tui.player import ON_SPACE
from tests.tui.positions import soviet_prelude


def alone(scenario, seat, until=lambda view: True, options=()):
    """Bots have played every seat up to there."""
    table = Table.new(scenario, {"all": "random"}, options=options, seed=3)
    while not until(table.view()):
        mover = table.to_act[0]
        table.choose(mover, table.bot_task(mover).think())
    holders = table.holders | {seat: "human"}
    return Table(replace(table.record(), holders=holders, people=((seat,),)))


def resign(player):
    player.press("q")
    player.click("Resign")
    player.press("enter")


@pytest.mark.parametrize(
    ("scenario", "seat", "until"),
    [
        ("ww2", "germany", lambda view: view.phase == "prelude"),
        ("ww2", "germany", lambda view: view.phase == "war"),
        ("maria-intro", "austria", lambda view: view.stage == "setup"),
        ("maria", "france", lambda view: view.stage == "politics"),
        ("road-to-war", "france", lambda view: view.stage == "prelude"),
    ],
)
def test_a_game_can_be_resigned_before_any_round_has_ended(sit, scenario, seat, until):
    player = sit(alone(scenario, seat, until), pace=ON_SPACE)
    resign(player)
    assert f"Defeat {seat.title()} resigned." in player.words


@pytest.mark.parametrize(("stage", "turn"), [("prussia", 2), ("winter", 3)])
def test_the_charts_of_a_resigned_game_have_each_turn_once(sit, stage, turn):
    table = alone("maria-intro", "france", lambda view: (view.stage, view.turn) == (stage, turn))
    player = sit(table, pace=ON_SPACE, size=(80, 24))
    resign(player)
    assert len(player.page.view.troops_by_turn["austria"]) == turn


def test_resigning_asks_first_and_is_in_the_palette(sit):
    player = sit(alone("maria-intro", "france"), size=(80, 24))
    player.press(":", *"resign", "enter")
    assert "This ends the game for good" in player.words
    player.press("escape")
    assert player.table.result is None


def test_a_bot_plays_on_until_the_seat_is_taken_back(sit):
    player = sit(alone("ww2", "germany", options=["no-prelude"]), pace=ON_SPACE, size=(80, 24))
    player.press("q")
    player.click("Let a bot finish")
    player.press("enter", "space", "space")
    assert "The normal bot plays for you" in player.screen
    assert "skip to the end" in player.key_bar
    assert any(seat == "germany" for seat, _ in player.table.record().journal)
    player.press("q")
    player.click("Take my seat back")
    player.press("enter")
    assert "plays for you" not in player.screen
    assert player.page.decision.prompt


def test_a_practice_round_offers_neither(sit):
    player = sit(soviet_prelude())
    player.press("q")
    assert "Quit" in player.screen
    assert "Resign" not in player.screen
