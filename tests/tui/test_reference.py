"""Looking things up, and the command palette, by real keys."""

import re

import pytest

from engine.table import Table
from saves.keymap import ACTIONS
from tests.tui.maria.positions import silesia
from tests.tui.positions import BOTS, german_turn, moves
from tui.widgets import manual


def look_up(player, text):
    player.press("#")
    player.paste(text)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("blitzk", "Status, Germany"),
        ("b28", "B28 To build an army"),
        ("M10.8", "A Reserve fits any suit"),
        ("koniggratz", "Königgrätz"),
        ("hussar cannot", "Hussars"),
        ("zzzz", "Nothing matches"),
    ],
)
def test_home_finds_the_cards_rules_and_places_of_every_game(sit, text, words):
    player = sit(size=(80, 24))
    look_up(player, text)
    assert words in player.words


def test_two_keys_open_the_card_in_focus_and_a_rule_opens_in_its_page(sit):
    player = sit(german_turn(), size=(80, 24))
    player.press("2", "#")
    assert "Battle to remove an enemy army" in player.page.selected.about()[-1][0][0]
    assert "► Land Battle" in player.screen.replace("►", "► ")
    player.type("B55")
    player.press("enter")
    assert re.match(r"│ B55 ", player.screen.splitlines()[1])
    assert "B56" in player.screen


def test_a_refusal_opens_its_rule(sit):
    player = sit(silesia(), size=(80, 24))
    player.press("X")
    assert "# opens the rule" in player.words
    player.press("#")
    assert "transfer troops" in player.words
    assert player.page.selected.rule == "M9.3"


def test_a_line_of_the_log_opens_its_card_and_its_rule(sit):
    player = sit(german_turn(), size=(80, 24))
    player.press("2")
    player.press(player.letter_of("ukraine"), "n", "home")
    while "►" not in next(row for row in player.screen.splitlines() if "battles" in row):
        player.press("down")
    player.press("enter")
    assert "B36 To battle a space" in player.words
    player.press("escape", "up", "enter")
    assert "Battle to remove an enemy army" in player.words


def test_a_decks_list_holds_only_what_i_know(sit):
    screens = []
    for hidden in ("stalingrad", "leningrad"):
        ussr = {"armies": ["moscow"], "table": [hidden, "guards"], "hand": ["general_winter"]}
        player = sit(german_turn(ussr=ussr), size=(120, 60))
        look_up(player, "soviet deck")
        screens.append(player.screen)
    assert screens[0] == screens[1]
    unseen, _, seen = screens[0].partition("Seen")
    assert ("Stalingrad" in unseen, "Guards" in unseen, "Guards" in seen) == (True, False, True)
    player.press("ctrl+u")
    player.paste("germany deck")
    assert "Not yet seen: 37 of 41 cards" in player.words


def test_marias_deck_leaves_out_my_hand_and_the_decks_not_yet_opened(sit):
    player = sit(Table.new("maria-intro", {"all": "random", "prussia": "human"}, seed=1))
    look_up(player, "tactical deck")
    assert "Not yet seen: 26 of 38 cards" in player.words


@pytest.mark.parametrize("opening", [":", "ctrl+p"])
def test_the_palette_does_what_is_named(sit, opening):
    player = sit(german_turn(), size=(80, 24))
    player.press("2")
    player.press(player.letter_of("ukraine"), opening)
    player.type("undo")
    player.press("enter")
    assert moves(player.table, "germany") == []
    player.press(opening)
    player.type("theme")
    player.press("enter")
    assert player.app.settings.theme == "light"


@pytest.mark.parametrize("table", [None, "ww2", "maria"])
def test_the_palette_reaches_every_action_that_works(sit, table):
    player = sit(
        table
        and Table.new(
            table,
            {"all": "random"}
            | {"ww2": BOTS | {"uk": "human"}, "maria": {"france": "human"}}[table],
            seed=1,
        )
    )
    working = {name for each in player.app.top.all_keys() for name in each.names[:1]}
    player.press(":")
    offered = {each.key for each in player.page.matches}
    assert (working & {each.key for each in ACTIONS.values()}) - offered == {":"}
    titles = {each.title for each in player.page.matches}
    assert {"All settings", "Quit"} <= titles
    assert table or "Saved games" in titles


@pytest.mark.parametrize("page", manual.pages())
def test_the_rules_are_shown_without_their_markdown(page):
    text = "".join(words for row in manual.paragraphs(page) for words, _ in row)
    assert [mark for mark in ("](", "`", "**") if mark in text] == []
