"""The end screens, by keys and clicks."""

import shutil

import pytest

from saves.store import resume_game
from tests.saves.games import SAMPLES


@pytest.fixture
def finished(sit, tmp_path):
    def start(name, **options):
        path = shutil.copy(SAMPLES / "games" / f"{name}.finished.toml", tmp_path / "game.toml")
        return sit(resume_game(path), **options)

    return start


def test_the_board_comes_and_goes_with_the_room_for_it(finished):
    player = finished("maria", size=(80, 23))
    assert "The board" not in player.screen
    player.resize(120, 36)
    assert "The board" in player.screen
    assert "Troops by turn" in player.screen
    player.resize(80, 24)
    assert "The board" not in player.screen
    assert "Markers left" in player.screen


def test_space_reads_on_in_long_words_and_then_from_their_start(finished):
    player = finished("maria", size=(80, 24))
    player.press("home", "right")
    while "read on" not in player.key_bar:
        assert "At the end" not in player.screen
        player.press("right")
    screens = [player.screen]
    while not screens[1:] or screens[-1] != screens[0]:
        assert len(screens) < 20
        player.press("space")
        screens.append(player.screen)
    assert len(screens) > 2
