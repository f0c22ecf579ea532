"""In a real terminal, no move is made by a key that was not pressed for it."""

import time

import pytest

from tests.terminal import CASUS, Terminal

WW2 = """
scenario = "ww2"
options = ["no-prelude"]
[position]
turn = "germany"
[position.germany]
hand = ["Build Army", "Sea Battle"]
"""


@pytest.fixture
def terminal(casus_home, tmp_path):
    (position := tmp_path / "position.toml").write_text(WW2)
    with Terminal([*CASUS, "resume", position], casus_home) as terminal:
        terminal.wait_for("Play a card", "q menu")
        yield terminal


def send_apart(terminal, first, seconds, second):
    terminal.press(first)
    time.sleep(seconds)  # The gap is the input.
    terminal.press(second)


def test_escape_and_a_quick_key_are_both_taken(terminal):
    terminal.press("/", "ukr")
    terminal.wait_for("/ ukr")

    send_apart(terminal, "escape", 0.03, "/")
    terminal.press("sib")

    terminal.wait_for("sib")
    assert "/ sib" in terminal.text


def test_pastes_split_clicks_and_unknown_sequences_are_no_keys(terminal):
    terminal.press("/", "a")
    terminal.wait_for("/ a")

    terminal.press("\x1b[?62;1;2c", "\x1b]11;rgb:1/2/3\x07", "\x1b[120~", "b")
    send_apart(terminal, "\x1b[<35;1", 0.3, "2;3M")
    terminal.press("\x1b[200~c\x1b[1md\r\x1b[201~", "zz")

    terminal.wait_for("zz")
    assert "/ abc [1md zz" in terminal.text
