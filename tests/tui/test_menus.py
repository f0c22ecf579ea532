"""Home, new game, saved games and the menu, by real keys."""

import os
import re
from dataclasses import replace
from functools import partial

import pytest
from textual import events

from engine.table import Table
from saves.folders import config_path, saves_folder
from saves.listing import saved_games
from saves.settings import NewGame, load_settings
from saves.store import new_game, write_game
from tests.tui.positions import BOTS, soviet_prelude


def stored_game(name=""):
    game = new_game(Table.new("prelude", BOTS | {"germany": "human"}, seed=1))
    game.name = name
    write_game(game)
    return game


def test_enter_at_home_starts_practice_as_the_chosen_country(sit):
    player = sit()
    player.press("3", "up", "up")
    assert "3 Continue no game is under way" in player.words
    assert "4 New game" in player.words
    player.press("right", "right", "tab", "enter")
    assert player.table.holders["japan"] == "human"
    assert player.table.holders["germany"] == "hard"
    assert load_settings()[0].practice_seat == "japan"


def test_home_offers_total_war_and_remembers_a_seat_for_each_game(sit):
    player = sit(size=(80, 24))
    player.press("t", "right", "down", "right", "enter")
    assert (player.table.scenario.leads_to, player.table.people) == ("road-to-war", (("austria",),))
    player.press("q", "5", "enter")
    assert (player.table.options, player.table.people) == ({"total-war"}, (("uk",),))


def test_continue_opens_the_latest_unfinished_game(sit):
    game = stored_game()
    player = sit()
    assert "Prelude practice, Prelude turn 1" in player.screen
    player.press("3")
    assert player.page.session.game.path == game.path


def test_a_new_game_seats_people_as_b3_says_and_is_remembered(sit):
    player = sit()
    player.press("4", "down", "right", "down", "down", "right", "right")
    player.type("77")
    player.press("enter")
    table = player.table
    assert table.options == {"no-prelude"}
    assert set(table.people) == {("germany", "japan", "italy"), ("uk", "us"), ("ussr",)}
    assert table.record().seed == 77
    player.close()

    player = sit(pace=None)
    player.press("4", "enter")
    assert (player.table.options, player.table.people) == (table.options, table.people)
    assert player.table.record().seed != 77


def test_replay_at_home_opens_a_saved_game_to_watch(sit):
    stored_game("old war")
    player = sit(size=(80, 24))
    assert "◄  Germany  ►" in player.screen  # The longest menu leaves the practice pane whole.
    assert "Total War" in player.screen
    player.click("Replay")
    assert "old war" in player.screen
    assert "Enter replay" in player.key_bar


def test_any_seat_can_go_to_a_bot_of_any_level(sit):
    player = sit()
    player.press("4", *["down"] * 5, "left", "enter")
    assert player.table.holders["uk"] == "easy"


def test_a_saved_game_can_be_renamed_and_its_name_stays_text(sit):
    stored_game()
    player = sit()
    player.press("5", "r")
    player.paste("[/] [bold]x\x1b[31m ../日本")
    player.press("enter")
    assert "[/] [bold]x [31m ../日本" in player.screen
    assert len(list(saves_folder().iterdir())) == 1


@pytest.mark.parametrize("size", [(80, 24), (200, 55)])
def test_saved_games_tell_side_opponents_score_and_result(sit, size):
    table = Table.new("ww2", {"all": "easy", "germany": "human"}, options=["no-prelude"])
    table.resign()
    write_game(new_game(table))
    player = sit(size=size)
    player.press("5")
    assert "Germany against easy bots · points: Axis 0, Allies 0 · Germany resigned" in player.words
    assert re.search(r"\d\d:\d\d Germany resigned Germany", player.words)


def test_half_of_frederick_with_a_bot_is_said_in_the_form_and_at_the_table(sit):
    said = "belong to one player, but here a bot plays Pragmatic Army"
    player = sit(size=(80, 24))
    holders = dict.fromkeys(("france", "austria", "pragmatic"), "easy") | {"prussia": "human"}
    half = NewGame("maria", (), holders, (("prussia",),))
    player.call(lambda: player.app.change_settings(replace(player.app.settings, new_game=half)))
    player.press("4")
    assert said in player.words.replace("│ ", "")
    player.press("enter")
    assert said.removesuffix(" Pragmatic Army") in player.words  # The rest is in the next row.


def test_deleting_asks_first(sit):
    stored_game("old war")
    player = sit()
    player.press("5", "x")
    assert 'Delete "old war" for good?' in player.screen
    player.press("escape")
    assert len(saved_games()) == 1
    player.press("x", "enter")
    assert saved_games() == []
    assert "None yet" in player.screen


def test_a_damaged_save_names_its_cause_and_hides_no_other(sit):
    stored_game("whole")
    broken = saves_folder() / "broken.toml"
    broken.write_text("this is = = not", encoding="utf-8")
    player = sit()
    player.press("5")
    assert "whole" in player.screen
    player.click("broken")
    assert "broken.toml" in player.words
    assert broken.read_text(encoding="utf-8") == "this is = = not"


def test_the_menu_changes_and_stores_the_theme_but_not_a_flag_of_this_run(sit):
    player = sit(soviet_prelude(), ascii_only=True)
    player.press("q", "2")
    assert player.app.look.theme.name == "light"
    settings, _ = load_settings()
    assert (settings.theme, settings.ascii) == ("light", False)


def test_the_menu_leads_home_and_out(sit):
    player = sit(soviet_prelude())
    player.press("q", "5")
    assert "Continue Prelude practice" in player.words
    player.press("q", "q")
    assert player.app._exit


def test_an_unknown_theme_in_the_settings_is_a_warning_and_the_file_is_kept(sit):
    config_path().parent.mkdir(parents=True)
    config_path().write_text('theme = "neon"\n', encoding="utf-8")
    player = sit(pace=None)
    assert "unknown theme 'neon'" in player.words
    player.press("right")
    assert "neon" in config_path().read_text(encoding="utf-8")


def pointed_at(player):
    (line,) = [each for each in player.screen.splitlines() if each.strip(" │").startswith("►")]
    return line


def test_the_seed_is_edited_at_its_cursor_and_takes_only_digits(sit):
    player = sit()
    player.press("4", "1", "x", "3", "left", "2", "end")
    player.paste("seed 4, 5")
    player.press("up", "backspace", "enter")
    assert player.table.record().seed == 1234


def test_the_arrows_go_round_the_form_through_the_seed(sit):
    player = sit(size=(80, 23))
    player.press("4")
    for name, label in [
        ("up", "Start"),
        ("up", "Seed"),
        ("up", "Box and house rules"),
        ("tab", "Seed"),
    ]:
        player.press(name)
        assert label in pointed_at(player)
    player.press("down", "down")
    assert "Game" in pointed_at(player)


def test_a_click_on_either_arrow_changes_a_value_its_way(sit):
    player = sit()
    player.press("4")
    player.click("◄ normal bot")
    player.click("normal bot ►", last=True)
    player.click("Start", last=True)
    assert (player.table.holders["uk"], player.table.holders["us"]) == ("easy", "hard")


def test_a_click_changes_the_practice_round(sit):
    player = sit()
    player.click("Bots")
    player.click("Germany")
    player.press("enter")
    assert (player.table.people, player.table.holders["germany"]) == ((("uk",),), "hard")


def test_the_wheel_scrolls_the_saved_games_and_a_click_opens_one(sit):
    games = [stored_game(f"war {number:02}") for number in range(30)]
    for age, game in enumerate(games):
        os.utime(game.path, (0, 1_000_000 - age))
    player = sit(size=(80, 24))
    player.press("5")
    assert "war 29" not in player.screen
    for _ in range(12):
        wheel = events.MouseScrollDown(None, 10, 5, 0, 0, 0, False, False, False)
        player.call(partial(player.app.receive, wheel))
    assert "war 00" not in player.screen
    player.click("war 29")
    assert player.page.session.game.path == games[29].path


def test_a_long_warning_covers_no_entry_of_home_or_the_settings(sit):
    config_path().parent.mkdir(parents=True)
    config_path().write_text("".join(f"odd{n} = 1\n" for n in range(9)), encoding="utf-8")
    player = sit(size=(80, 23), pace=None)
    for shown in ("unknown key", "Prelude practice", "Replay"):
        assert shown in player.words
    player.press("q", "5")
    for shown in ("unknown key", "Theme", "the usual ones"):
        assert shown in player.words
