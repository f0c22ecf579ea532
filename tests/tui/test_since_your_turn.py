"""The digest's pane, stepping through it, and the map that fills the window."""

from saves.settings import Settings, store_settings
from tests.engine.ww2.games import prelude
from tests.tui.positions import german_turn
from tests.tui.test_news import WINTER, after_general_winter
from tui.play.news.ranking import news_for
from tui.widgets.since_your_turn import Told, news_rows


def said(seat, columns, rows):
    told = Told(news_for(after_general_winter().table, [seat]), True, ".")
    return ["".join(text for text, _ in row) for row in news_rows(told, columns, rows)]


def test_the_worst_comes_first_and_what_finds_no_room_is_counted():
    whole = said("germany", 90, 9)
    assert whole[0] == f"✗ {WINTER}"
    assert said("germany", 73, 1) == [
        f"✗ You lose Russia and Ukraine to USSR (General Winter) · {len(whole) - 1} more (key .)"
    ]
    assert said("uk", 90, 9)[0].startswith("No losses · ")


def test_lost_cards_are_never_preceded_by_no_losses():
    game = prelude("IT", hand="aviazione_legionaria").take("play aviazione_legionaria")
    rows = news_rows(Told(news_for(game.table, ["ussr"]), True, "."), 80, 1)
    assert rows[0][0][0] == "USSR loses 2 Prelude cards (Aviazione Legionaria)"


def test_a_stored_key_wins_over_an_action_that_came_later(sit):
    store_settings(Settings(keys={"undo": "Z"}))
    player = sit(german_turn(), size=(200, 55), pace=None)
    assert (player.app.warning, player.app.key_for("u"), player.app.key_for("Z")) == ("", "Z", "")
    assert "whole map" not in player.key_bar


def test_one_key_gives_the_map_the_window_and_takes_it_back(sit):
    player = sit(german_turn())
    before = player.screen
    player.press("Z")
    assert player.page.query_one("#board").size == (120, 34)
    player.press("Z")
    assert player.screen == before


def test_a_narrow_row_drops_its_heading_before_the_worst_news():
    told = Told(news_for(after_general_winter().table, ["germany"]), True, "")
    (row,) = news_rows(told, 67, 1, [("Since your turn: ", "text")])
    assert row[0][0].startswith("✗ You lose Russia and Ukraine to USSR (General Winter)")


def test_the_moment_on_the_map_is_never_among_those_left_out():
    news = news_for(after_general_winter().table, ["germany"])
    (row,) = news_rows(Told(news, True, "F", news.moments[-1]), 100, 1)
    assert row[0][0] == f"►{news.moments[-1].short}"
    assert row[-1][0] == f"{len(news.moments) - 1} more, with 1 loss (key F)"
