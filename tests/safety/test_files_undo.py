"""A refused undo says why, and the reason gives no card away."""

import io
import sys

import pytest

from saves.store import open_game
from tests.terminal import CASUS, Terminal

AT_WAR = """\
scenario = "ww2"
options = ["no-prelude"]
seats = {{all = "human"}}
[position]
round = 3
turn = "germany"
[position.germany]
armies = ["Germany", "Eastern Europe"]
hand = ["Land Battle", "Build Army"]
[position.ussr]
armies = ["Moscow", "Ukraine", "Russia"]
responses = ["{response}"]
"""


@pytest.fixture
def typed(casus, monkeypatch):
    def run(lines, *arguments):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(lines.encode()), "utf-8"))
        return casus(*arguments, "--plain").out

    return run


def test_before_any_move_the_screen_says_so(casus_home):
    with Terminal([*CASUS, "practice", "--seed", "3"], casus_home) as terminal:
        terminal.wait_for("Enter")
        terminal.press("u")
        terminal.wait_for("Cannot undo: you have made no move yet.")


def test_a_move_from_before_the_game_was_opened_is_named_as_the_cause(typed):
    typed("play condor_legion", "practice", "--seed", "3", "--total-war")
    said = typed("undo\n", "resume")
    assert "Cannot undo: you have made no move since the game was opened." in said


@pytest.mark.parametrize("response", ["leningrad", "stalingrad"])
def test_the_reason_is_the_same_whether_or_not_the_hidden_card_fits(tmp_path, response):
    (path := tmp_path / "war.toml").write_text(AT_WAR.format(response=response), encoding="utf-8")
    table = open_game(path).table
    table.choose("germany", "play land_battle", "space ukraine")
    assert table.is_reaction == (response == "stalingrad")
    while True:
        with pytest.raises(ValueError, match="another player has had the chance to react"):
            table.undo("germany")
        if not table.is_reaction:
            break
        table.choose("ussr", "pass")
