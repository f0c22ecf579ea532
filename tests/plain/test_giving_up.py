"""A lone player resigns, or leaves the game to a bot, and the list of games knows."""

import pytest

from engine.core.errors import BadInputError, IllegalOptionError
from engine.rematch import retried
from engine.replay import Replay
from engine.scenarios import SCENARIOS
from engine.table import Table
from saves.listing import latest_unfinished, saved_games
from saves.store import open_game
from tests.plain.listener import Listener
from tests.tui.test_news import after_general_winter
from tui.play.seating import halved


def test_a_resigned_game_is_over_and_stays_so(listen):
    player = listen("ww2", "germany", options=["no-prelude"])
    player.type("resign", "no")
    assert player.talk.table.result is None

    assert "The game is over. Germany resigned." in player.type("resign", "yes")

    player.leave()
    (saved,) = saved_games()
    about = saved.side, saved.opponents, saved.score, saved.result
    assert about == ("Germany", "random bots", "points: Axis 0, Allies 0", "Germany resigned")
    table = open_game(saved.path).table
    assert (table.result.winner, table.to_act, latest_unfinished()) == ("allies", (), None)
    with pytest.raises(IllegalOptionError, match="resigned"):
        table.choose("germany", "done")
    assert not Replay(table.record()).notices
    assert retried(table, 0).result is None


@pytest.mark.parametrize(
    ("scenario", "seat", "winner"),
    [("maria-intro", "france", "austria"), ("maria", "austria", "pragmatic")],
)
def test_in_maria_the_rival_who_stands_best_wins_by_it(scenario, seat, winner):
    table = Table.new(scenario, {"all": "easy", seat: "human"})
    table.resign()

    assert (table.result.winner, table.result.reason) == (winner, f"{seat.title()} resigned")


def test_a_bot_finishes_the_game(listen):
    player = listen("ww2", "germany", options=["no-prelude"])

    assert "The game is over" in player.type("bot random", "yes")

    player.leave()
    (saved,) = saved_games()
    assert (saved.finished, saved.side) == (True, "Germany (left to a bot)")
    assert open_game(saved.path).table.stand_in == "random"


@pytest.mark.parametrize(
    ("scenario", "people", "why"), [("prelude", "axis", "practice"), ("ww2", "all", "alone")]
)
def test_practice_and_a_game_of_several_cannot_be_given_up(scenario, people, why):
    table = Table.new(scenario, {"all": "easy", people: "human"})

    with pytest.raises(BadInputError, match=why):
        table.resign()
    with pytest.raises(BadInputError, match=why):
        table.hand_over("easy")


def test_half_of_frederick_with_a_bot_is_said(listen):
    said = "Prussia and Pragmatic Army belong to one player, but here a bot plays Pragmatic Army."

    assert said in listen("maria", "prussia").heard
    assert (
        halved(SCENARIOS["maria"], (), dict.fromkeys(SCENARIOS["maria"].game.seats, "human")) == []
    )


def test_the_news_is_said_to_a_player_who_comes_back_and_only_once():
    record = after_general_winter(holders={"all": "random", "germany": "human"}).table.record()
    player = Listener(Table(record))
    try:
        assert "Since your turn:\nYou lose armies in Russia and Ukraine" in player.heard
        assert "General Winter" in player.type("news")
        assert "General Winter" not in player.type(player.table.option_ids("germany")[0])
    finally:
        player.leave()
