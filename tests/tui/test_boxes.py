"""Choosing a box on the screens, and seeing what it changes."""

import pytest

from engine.core.box import Box
from engine.table import Table
from saves.settings import BoxChoice, load_settings
from tests.boxes import BROKEN, CLUB, LEAN, box, install


def test_practice_and_new_games_have_the_chosen_box_of_their_game(sit):
    install("Club", CLUB)
    install("lean", LEAN + "not TOML")
    player = sit(size=(80, 24))
    player.press("b", "right", "right", "right", "escape", "1")
    assert player.table.box == box(CLUB)
    assert "Box: Thursday club" in player.words

    player.press("q")
    player.click("Home")
    player.press("4")
    assert "Thursday club" in player.screen
    player.press("right", "enter")
    assert (player.table.scenario.name, bool(player.table.box)) == ("maria-intro", False)


def test_a_house_rule_is_ticked_with_no_file_and_unticked(sit):
    player = sit(size=(80, 24))
    player.press("4", "right", "b")
    player.click("Each power draws")
    assert load_settings()[0].boxes == {"maria": BoxChoice("", {"winter_income": False})}
    player.press("space")
    assert load_settings()[0].boxes == {}
    player.press("left", "escape", "enter")
    assert player.table.game.box_changes() == ["Each power draws its income in winter: no (M13.2)."]


def test_a_ticked_rule_goes_on_top_of_the_file(sit):
    install("lean", LEAN)
    player = sit()
    player.press("down", "b", "right")
    player.click("Each power draws")
    player.press("escape", "enter")
    assert player.table.box.title == "Lean years + 1 rule"
    assert len(player.table.game.box_changes()) == 2


@pytest.mark.parametrize("gone", [False, True])
def test_no_game_starts_without_the_box_that_was_chosen(sit, gone):
    path = install("club", CLUB)
    player = sit()
    player.press("b", "right", "escape")
    path.unlink() if gone else path.write_text(BROKEN)
    player.press("1")
    assert "Your box cannot be used" in player.words
    assert ("no longer in the folder" if gone else "club.toml: line 3:") in player.words
    assert str(path.parent) not in player.words


def test_the_help_and_the_reference_show_what_the_box_changes(sit):
    player = sit(Table.new("maria-intro", {"austria": "easy"}, seed=1, box=box(LEAN)))
    change = "France's income in the introductory game: 3 instead of 4"
    player.press("?", "2")
    assert change in player.words
    player.press("escape", "#", "ctrl+u")
    player.type("M5.6")
    player.press("enter")
    assert f"Changed by this game's box: {change}" in player.words


@pytest.mark.parametrize("name", ["[/] [b]x[/red] $lit", "長" * 48, "**a** `q` " + "W" * 38])
def test_a_name_stays_text(sit, name):
    cards = Table.new("prelude").game.cards(())
    renamed = {each.id: {"name": f"{name[:20]} {n}"} for n, each in enumerate(cards)}
    odd = box(f'game = "ww2"\nname = "{name}"').over(Box({"cards": renamed}))
    player = sit(Table.new("prelude", {"allies": "random"}, seed=1, box=odd), size=(80, 24))
    for keys in (["1"], ["?", "2"], ["escape", "#"]):
        player.press(*keys)
        assert name[:3] in player.screen
    player.press("escape")
    player.play_on()
    assert player.table.result
