"""Maria's puzzles: their themes, their answers, and playing one."""

from collections import Counter
from functools import partial

import pytest

from engine.puzzles.answers import Answers
from engine.puzzles.puzzle import Setting
from engine.puzzles.shipped import shipped_puzzles
from engine.puzzles.themes import Theme, moral_of
from engine.table import Table
from saves.lessons import PassedLessons
from saves.progress import load_progress
from tests.engine.maria.games import general
from tests.puzzles.made import made
from tests.puzzles.test_playing import only
from tui.play.puzzles.choosing import find_puzzle
from tui.training.puzzle import puzzle_screen

POSITION = {
    "stage": "france",
    "phase": "movement",
    "france": {"generals": {"broglie": general("mies")}, "trains": ["haid"]},
    "austria": {"generals": {"karl": general("wien")}, "trains": ["rokitzan"]},
}
RAID = "move broglie", "to pilsen", "to rokitzan", "stop"
CONQUEST = "move broglie", "to pilsen", "to mies", "stop"
SETTING = Setting("maria-intro", "france", POSITION)


def raid(id="1"):
    return made(
        id,
        RAID,
        setting=SETTING,
        theme=Theme.TRAINS,
        wrong={CONQUEST: 0.1, ("done",): 0.2},
        moral="",
    )


@pytest.fixture
def one_puzzle(two_puzzles, monkeypatch):
    only(monkeypatch, raid())


def test_a_theme_is_what_the_move_achieves_and_its_rival_does_not():
    moral = partial(moral_of, Table(SETTING.record()).study("france"))

    assert moral(RAID, CONQUEST) == (
        Theme.TRAINS,
        "the Austrian train stood within a general's reach",
    )
    assert moral(CONQUEST, ["done"]).theme is Theme.PROTECTION
    assert moral(["done"], RAID).theme is Theme.OTHER


def test_a_march_is_whole_at_its_end_and_any_route_that_ends_alike_is_the_same():
    direct, by_pilsen = ("move broglie", "to haid", "stop"), (*CONQUEST[:3], "to haid", "stop")
    no_trains = POSITION | {"france": POSITION["france"] | {"trains": []}}
    answers = Answers(made(right=direct, setting=SETTING._replace(position=no_trains)))

    assert [answers.is_whole(CONQUEST[:count]) for count in (1, 2, 4)] == [False, False, True]
    assert answers.is_right(("move broglie", "to haid", "to mies", "to haid", "stop"))
    assert not answers.is_right(by_pilsen)  # It conquers on the way.


def test_a_march_on_the_screen(sit, one_puzzle):
    solver = sit(partial(puzzle_screen, load_progress(), "1"), size=(80, 24))
    assert "Only one piece may move" in solver.words
    solver.press("X")
    assert "no transfers of troops" in solver.words

    solver.press("i", "i")
    solver.wait(0.001)
    assert "The best move: Move Broglie from Mies › Rokitzan." in solver.words
    assert "captures the Austrian train" in solver.words


def test_a_march_in_plain_text(listen, one_puzzle):
    listener = listen()
    assert "Only one piece may move" in listener.type("p")

    assert "Not the best: End the movement phase" in listener.type("done")
    assert "Right: Move Broglie" in listener.type("again", "broglie to rokitzan")


def test_they_come_by_themselves_only_to_whoever_has_met_maria(monkeypatch):
    only(monkeypatch, made("1"), raid("2"))
    assert find_puzzle(load_progress()).id == "1"

    PassedLessons().note_passed("duel")
    assert find_puzzle(load_progress()).id == "2"


def test_sixty_are_shipped_on_four_themes():
    own = (it for it in shipped_puzzles().values() if it.setting.scenario.startswith("maria"))
    themes = Counter(each.theme for each in own)

    assert themes.total() >= 60
    assert set(themes) == {Theme.DUEL, Theme.TRAINS, Theme.PROTECTION, Theme.BID}
    assert min(themes.values()) >= 8
