from dataclasses import replace

import pytest
import tomli_w

from saves.folders import config_path
from saves.settings import NewGame, Settings, load_settings, store_settings
from tests.saves.games import ODD_VALUES


def write(text, encoding="utf-8"):
    config_path().parent.mkdir(exist_ok=True)
    config_path().write_text(text, encoding=encoding)


def test_without_a_file_the_defaults_hold():
    assert load_settings() == (Settings(), [])


def test_stored_settings_come_back():
    holders = dict.fromkeys(("germany", "uk", "japan", "ussr", "italy", "us"), "easy")
    setup = NewGame("ww2", ("no-prelude",), holders | {"uk": "human"}, (("uk",),))
    settings = Settings(
        "light", True, 0, practice_seat="us", practice_bots="random", new_game=setup
    )
    assert store_settings(settings) is None
    assert load_settings() == (settings, [])


def test_settings_are_read_as_people_write_them():
    write('Practice-Seat = "Soviet Union"\npractice_bots = "EASY"', "utf-16")
    assert load_settings() == (Settings(practice_seat="ussr", practice_bots="easy"), [])


@pytest.mark.parametrize(
    ("line", "warning"),
    [
        ("pace = 9", "pace: expected a whole number from 0 to 4"),
        ("pase = 1", "Did you mean 'pace'"),
        ('practice_bots = "clever"', "practice_bots: unknown level 'clever'. Choose from: random"),
        ('practice_seat = "france"', "practice_seat: unknown seat"),
        ('new_game = {scenario = "chess"}', "new_game.scenario: unknown scenario"),
    ],
)
def test_a_mistake_costs_only_its_own_key(line, warning):
    write(f"ascii = true\n{line}")
    settings, [told] = load_settings()
    assert settings == Settings(ascii=True)
    assert told.startswith(str(config_path()))
    assert warning in told


@pytest.mark.parametrize("text", ["pace = 9", "pace = = 1"])
def test_a_file_with_a_mistake_is_never_overwritten(text):
    write(text)
    assert "not saved" in store_settings(Settings(pace=1))
    assert config_path().read_text(encoding="utf-8") == text


def test_a_folder_that_cannot_be_written_gives_a_warning(casus_home):
    casus_home.write_text("in the way", encoding="utf-8")
    assert "cannot write" in store_settings(Settings(pace=1))


def test_an_odd_value_for_any_key_is_taken_or_warned_of():
    for value in ODD_VALUES:
        inner = ({"scenario": "ww2", key: value} for key in ("options", "seats", "people"))
        for data in (
            *({key: value} for key in vars(Settings())),
            *({"new_game": each} for each in inner),
        ):
            write(tomli_w.dumps(data))
            settings, warnings = load_settings()
            ((key, written),) = data.items()
            usual = vars(Settings())[key]
            is_usual = type(written) is type(usual) and written == usual
            assert (is_usual or settings != Settings()) != bool(warnings)


MINE = """\
# My settings
Pace = 1 # Not too fast.
bell = true

[Keys] # As in my editor.
UNDO = "Z"

[new_game]
scenario = "ww2"
[new_game.seats]
# Everyone.
all = "easy"
"""


def test_storing_changes_only_what_has_changed():
    write(MINE.replace("\n", "\r\n"), "utf-16")
    settings = replace(load_settings()[0], pace=3, ascii=True, keys={"undo": "Y", "hint": "f5"})
    assert store_settings(settings) is None
    assert load_settings() == (settings, [])
    wanted = MINE.replace("= 1", "= 3").replace("bell = true", "bell = true\nascii = true")
    assert config_path().read_text(encoding="utf-8") == wanted.replace('"Z"', '"Y"\nhint = "f5"')


def test_seats_that_were_given_together_are_written_out_when_one_changes():
    write(MINE)
    settings = load_settings()[0]
    last = replace(settings.new_game, holders=settings.new_game.holders | {"uk": "human"})
    assert store_settings(replace(settings, new_game=last, keys={})) is None
    assert load_settings() == (replace(settings, new_game=last, keys={}), [])
    assert config_path().read_text(encoding="utf-8").count("#") == MINE.count("#")


def test_what_is_written_while_the_program_runs_is_kept():
    running = load_settings()[0]
    write("bell = false")
    assert store_settings(replace(running, pace=0), ["pace"]) is None
    assert load_settings() == (Settings(pace=0, bell=False), [])


@pytest.mark.parametrize(
    "text",
    [
        '[new_game]\nscenario = "ww2"\nseats.uk = "human"\nseats.us = "easy"',
        'new_game = { scenario = "ww2", seats.uk = "human", seats.us = "easy" }',
        'new_game.scenario = "ww2"',
    ],
)
def test_a_table_with_dotted_keys_can_be_changed(text):
    write(f"bell = false # Quiet.\n{text}")
    last = NewGame("maria-intro", (), dict.fromkeys(("france", "prussia", "austria"), "easy"), ())
    wanted = replace(load_settings()[0], new_game=last, theme="light", keys={"undo": "f5"})
    assert store_settings(wanted) is None
    assert load_settings() == (wanted, [])
    assert "# Quiet." in config_path().read_text(encoding="utf-8")
