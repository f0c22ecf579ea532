"""The settings screen, a player's own keys, and his own themes."""

import re

import pytest

from saves.folders import config_path, themes_folder
from saves.settings import load_settings
from tests.tui.positions import german_turn, moves, soviet_prelude
from tests.tui.test_looks import contrast
from tui.play.session import Mode
from tui.widgets import manual


def write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")


def open_settings(player):
    player.press("q")
    player.click("All settings")


def pick(player, *labels):
    """Press the digit that stands before each."""
    for label in labels:
        player.press(re.search(rf"(\d) +{label}\b", player.screen)[1])


def test_a_theme_is_previewed_at_once_and_every_setting_is_stored(sit):
    player = sit(size=(80, 24))
    open_settings(player)
    assert "Mosc" in player.screen
    player.press("right")
    assert player.app.look.theme.name == "light"
    pick(player, "Characters", "Reduced motion", "Bell", "Confirmations")
    stored, warnings = load_settings()
    assert (stored.ascii, stored.reduced_motion, stored.bell, stored.confirmations) == (
        True,
        True,
        False,
        False,
    )
    assert (stored.theme, warnings) == ("light", [])


def test_a_key_is_changed_on_the_screen_and_the_old_one_goes_dead(sit):
    player = sit(german_turn())
    open_settings(player)
    pick(player, "Keys")
    player.click("Undo")
    player.press("n")
    assert "That is the key for: The whole log" in player.words
    player.press("a")
    assert "That will not do" in player.words
    player.press("Z", "escape", "escape", "escape", "2")
    player.press(player.letter_of("ukraine"), "u")
    assert "Z undo" in player.key_bar
    assert moves(player.table, "germany")
    player.press("Z")
    assert (moves(player.table, "germany"), load_settings()[0].keys) == ([], {"undo": "Z"})


def test_two_keys_can_be_swapped_and_typing_is_not_affected(sit):
    write(config_path(), '[keys]\nlog = "o"\ncards = "n"\nfind = "F2"')
    player = sit(german_turn(), pace=None)
    player.press("o")
    assert "Log (" in player.screen
    player.press("o", "f2")
    player.type("mongo")
    assert "►Mongolia" in player.screen


@pytest.mark.parametrize(
    ("lines", "words"),
    [
        ('undo = "n"', "undo and log are on one key, 'n'"),
        ('undo = "Z"\nzoom = "Z"', "undo and zoom are on one key, 'Z'"),
        ('undo = "3"', "keys.undo: expected one character"),
        ('undoo = "Z"', "Did you mean 'undo'"),
    ],
)
def test_a_mistake_in_the_keys_is_named_and_costs_only_those_keys(sit, lines, words):
    write(config_path(), text := f'[keys]\nhint = "f5"\n{lines}\n')
    player = sit(pace=None, size=(200, 55))
    assert str(config_path()) in player.app.warning
    assert words in player.words
    assert player.app.settings.keys == {"hint": "f5"}
    player.press("right")
    assert config_path().read_text(encoding="utf-8") == text


def test_without_confirmations_a_doubtful_move_is_made_at_once(sit):
    for setting, asked in (("true", True), ("false", False)):
        write(config_path(), f"confirmations = {setting}")
        player = sit(german_turn(), pace=None)
        player.press("2")
        player.press(player.letter_of("balkans"))
        assert ("anyway" in player.key_bar, bool(moves(player.table, "germany"))) == (
            asked,
            not asked,
        )


def test_reduced_motion_plays_nothing_back(sit):
    for setting, mode in (("false", Mode.WATCHING), ("true", Mode.DECIDING)):
        write(config_path(), f"reduced_motion = {setting}\npace = 1")
        player = sit(german_turn(), pace=None)
        player.press("2")
        player.press(player.letter_of("ukraine"), "p")
        assert player.page.session.mode is mode


@pytest.mark.parametrize(("setting", "rung"), [("true", 1), ("false", 0)])
def test_the_bell_rings_for_a_player_who_has_looked_away(sit, monkeypatch, setting, rung):
    write(config_path(), f"bell = {setting}\npace = 4")
    player, bells = sit(german_turn(), pace=None), []
    monkeypatch.setattr("tui.local_app.LOOKED_AWAY_SECONDS", 0)
    player.app.bell = lambda: bells.append(1)
    player.press("2")
    player.press(player.letter_of("ukraine"), "p")
    assert len(bells) == rung


def test_a_users_theme_overrides_a_built_in_one(sit):
    write(themes_folder() / "Sepia.toml", 'base = "light"\n[colors]\nBG = "#F0E0C0"')
    player = sit(soviet_prelude(), theme="sepia")
    theme = player.app.look.theme
    assert (theme.colours["bg"], theme.colours["text"], theme.dark) == ("#f0e0c0", "#1f242c", False)
    assert (player.app.warning, player.app.themes()[-1]) == ("", "Sepia")


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ('colours.bg = "beige"', 'colours.bg: expected a colour like "#5ee8dc"'),
        ('colours.backgrund = "#000000"', "line 2: colours: unknown role"),
        ('base = "neon"', "base: unknown theme 'neon'. Choose from: dark"),
        ('ansi.lit = "teal"', "Choose from: black, red"),
        ("dark = 3", "dark: expected true or false"),
        ("shade = 3", "unknown key 'shade'"),
    ],
)
def test_a_mistake_in_a_theme_is_named_and_costs_only_its_key(sit, line, words):
    write(path := themes_folder() / "own.toml", text := f'colours.text = "#ffffff"\n{line}')
    player = sit(theme="own")
    assert player.app.warning.startswith(f"{path}: ")
    assert words in player.app.warning
    colours = player.app.look.theme.colours
    assert (colours["text"], colours["bg"]) == ("#ffffff", "#0d1219")
    assert path.read_text(encoding="utf-8") == text


def test_high_contrast_is_seven_to_one(sit):
    styles = sit(german_turn(), theme="high-contrast").inks
    ratios = {each: contrast(each.color.triplet.hex, each.bgcolor.triplet.hex) for each in styles}
    assert {str(each): round(ratio, 1) for each, ratio in ratios.items() if ratio < 7} == {}


def test_the_terminal_theme_uses_the_terminals_own_16_colours_and_ground(sit):
    styles = (player := sit(german_turn(), theme="terminal")).inks
    numbers = {each.color.number for each in styles if each.color}
    assert len(numbers) > 4
    assert numbers <= set(range(16))
    assert {each.bgcolor.number for each in styles if each.bgcolor} <= set(range(8))
    assert player.app.look.style("text on bg").bgcolor is None


def test_a_file_with_an_unknown_theme_is_not_overwritten_and_all_mistakes_are_named(sit):
    write(config_path(), text := '# mine\ntheme = "drak"\npace = 9\n[keys]\nundo = "n"')
    player = sit(pace=None)
    assert all(each in player.words for each in ("'drak'", "pace: expected", "on one key"))
    write(config_path(), text := '# mine\ntheme = "drak"')
    player = sit(pace=None)
    player.press("right")
    assert "not saved" in player.words
    assert config_path().read_text(encoding="utf-8") == text


def test_mistakes_in_the_settings_leave_room_for_one_in_the_theme(sit):
    write(config_path(), "pase = 3\nbel = true")
    write(themes_folder() / "own.toml", "dark = 3")
    player = sit(theme="own", size=(80, 24), pace=None)
    assert "Choose from" not in player.app.warning
    assert "expected true or false" in player.words


def test_a_warning_that_is_cut_says_so(sit):
    write(config_path(), "\n".join(f"nonsense{number} = 1" for number in range(9)))
    assert "more lines" in sit(size=(80, 24), pace=None).words


def test_the_open_page_of_the_help_has_its_whole_title_in_the_smallest_window(sit):
    player = sit(size=(80, 24))
    player.press("?", "3")
    assert manual.title("maria") in player.screen.splitlines()[0]
