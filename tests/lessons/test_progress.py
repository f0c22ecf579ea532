"""The ways in to the lessons, and what is remembered of them."""

import shutil

import pytest

from saves.folders import lessons_path
from saves.lessons import PassedLessons
from tests.cli.conftest import launch
from tests.lessons.keys import SOLUTIONS, play
from tests.saves.games import SAMPLES
from tests.tui.positions import soviet_prelude

__all__ = ["launch"]

STORED = SAMPLES / "home" / "lessons.toml"
OFFER = "New here? Press  L  to play the first lesson"


def test_the_first_start_offers_the_first_lesson_once(sit):
    player = sit(size=(80, 24))
    assert OFFER in player.screen
    player.press("l")
    assert "Lesson 1: The Prelude turn" in player.screen
    player.close()
    assert OFFER not in sit().screen


def test_a_practice_round_neither_makes_the_offer_nor_uses_it_up(sit):
    player = sit(soviet_prelude())
    assert "lesson" not in player.screen
    assert not lessons_path().exists()


def test_one_lesson_leads_to_the_next_and_the_last_of_a_game_to_the_list(begin):
    player = begin("battle")
    play(player, f"{SOLUTIONS['battle']} enter")
    assert "Lesson 7: Scoring and winning" in player.screen
    play(player, f"enter {SOLUTIONS['scoring']} enter")
    assert "2 of 7 passed" in player.screen
    player.press("escape")
    assert "New game" in player.screen
    assert "no game is under way" in player.screen


def test_a_stored_file_ticks_the_list_which_opens_on_what_is_next(sit):
    lessons_path().parent.mkdir()
    shutil.copy(STORED, lessons_path())
    player = sit(size=(80, 24))
    player.click("Learn")
    assert player.screen.count("✓") == 3
    assert "8 ✓ Marching" in player.screen
    player.press("enter")
    assert "Lesson 3: Armaments and pacts" in player.screen


def test_two_windows_add_to_one_file_in_the_stored_format():
    one, other = PassedLessons(), PassedLessons()
    assert one.take_offer()
    one.note_passed("tension")
    other.note_passed("prelude")
    one.note_passed("marching")
    assert lessons_path().read_text(encoding="utf-8") == STORED.read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("passed = = 3", "not valid TOML"),
        ("passed = 3", "passed: expected"),
        ("format = 2", "newer format 2"),
    ],
)
def test_a_damaged_file_is_named_and_kept_and_play_goes_on(begin, text, cause):
    lessons_path().parent.mkdir()
    lessons_path().write_text(text, encoding="utf-8")
    player = begin("tension", size=(200, 40))
    play(player, f"{SOLUTIONS['tension']} escape")
    assert "1 of 7 passed" in player.screen
    assert "lessons.toml" in player.screen
    assert cause in player.words
    assert lessons_path().read_text(encoding="utf-8") == text


def test_a_folder_that_cannot_be_written_does_not_stop_play(sit, casus_home):
    casus_home.write_text("a file in the way", encoding="utf-8")
    player = sit(pace=None)
    play(player, f"l enter {SOLUTIONS['prelude']} escape")
    assert "1 of 7 passed" in player.screen
    assert "Progress is not kept: cannot write" in player.words


@pytest.mark.parametrize(
    ("arguments", "shown"),
    [
        ((), "Learn by playing"),
        (("5",), "Lesson 5: Straits"),
        (("Card duel",), "Lesson 11: The card duel"),
        (("maria",), "Lesson 8: Marching"),
    ],
)
def test_the_command_opens_the_list_or_a_lesson(launch, sit, arguments, shown):
    assert shown in sit(launch("learn", *arguments).game).screen


@pytest.mark.parametrize(
    ("argument", "complaint"),
    [
        ("straights", "Did you mean 'straits'?"),
        ("14", "Choose from: prelude,"),
        ("--plain", "--plain"),
    ],
)
def test_the_command_names_what_it_cannot_do(casus, argument, complaint):
    ran = casus("learn", argument)
    assert ran.status == 2
    assert complaint in ran.err
