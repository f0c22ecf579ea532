"""Settings, themes, practice rounds and lessons of format 1 open whole in every release."""

import shutil
import tomllib
from dataclasses import asdict, replace

import pytest

from saves.lessons import PassedLessons
from saves.progress import Round, load_progress
from saves.settings import NewGame, Settings, load_settings, read_settings, store_settings
from tests.saves.games import LATER_SAMPLES, SAMPLES, lost
from themes import load_theme
from tui.play.user_themes import find_theme

HOME = SAMPLES / "home"
LATER_HOME = LATER_SAMPLES / "home"
ROUNDS = (
    Round("9f2c41d07be3", "prelude", "germany", 50, 57),
    Round("03b7e9a1c45d", "maria-prelude", "prussia", 33, 29),
)


@pytest.fixture(autouse=True)
def stored_home(casus_home):
    shutil.copytree(HOME, casus_home)


def read(path):
    return tomllib.loads(path.read_text(encoding="utf-8"))


def test_every_setting_is_stored_and_read():
    settings, warnings = load_settings()
    seats = {"japan": "easy", "italy": "random", "us": "hard"}
    seats |= dict.fromkeys(["germany", "uk", "ussr"], "human")

    assert warnings == []
    assert settings == Settings(
        theme="sepia",
        ascii=True,
        pace=3,
        reduced_motion=True,
        bell=False,
        confirmations=False,
        keys=read(HOME / "config.toml")["keys"],
        practice_seat="ussr",
        practice_bots="hard",
        practice_total_war=True,
        practice_maria_seat="austria",
        new_game=NewGame("ww2", ("no-prelude", "total-war"), seats, (("germany",), ("uk", "ussr"))),
    )
    later = read_settings(read(LATER_HOME / "config.toml"))[0]
    settings = replace(settings, boxes=later.boxes, verdicts=later.verdicts)
    settings = replace(settings, offer_orders=later.offer_orders)
    assert settings.boxes["maria"].file == "club"
    usual = asdict(Settings())
    assert [key for key, value in asdict(settings).items() if value == usual[key]] == []


def test_changing_one_setting_keeps_the_others(casus_home):
    assert store_settings(replace(load_settings()[0], pace=1)) is None
    assert lost(read(HOME / "config.toml"), read(casus_home / "config.toml")) == [".pace"]


def test_a_stored_theme_changes_only_what_it_names():
    (sepia, warnings), (green, others) = find_theme("sepia"), find_theme("green-screen")

    assert warnings + others == []
    assert sepia.colours == {**load_theme("light").colours, "bg": "#f0e0c0", "lit": "#00606b"}
    assert not sepia.dark
    assert green.ansi == {**load_theme("terminal").ansi, "lit": "bright_green"}


def test_stored_practice_rounds_are_read_and_kept_beside_a_new_one():
    assert load_progress().rounds == ROUNDS
    load_progress().note(new := Round("0123456789ab", "prelude", "uk", 50, 40))
    assert load_progress().rounds == (*ROUNDS, new)


def test_stored_lessons_are_read_and_kept_beside_a_new_one():
    progress = PassedLessons()
    assert (progress.passed, progress.warning) == ({"marching", "prelude", "tension"}, "")
    assert not progress.take_offer()
    progress.note_passed("supply")
    assert PassedLessons().passed == {"marching", "prelude", "supply", "tension"}
