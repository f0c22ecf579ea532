"""The real program in a real pseudo-terminal."""

import re
import signal
from contextlib import ExitStack
from dataclasses import replace

import pytest

pytest.importorskip("termios", reason="needs a POSIX pseudo-terminal")

from saves.listing import saved_games
from saves.settings import Settings, store_settings
from saves.store import open_game
from tests.terminal import CASUS, Terminal
from tui.play.pacing import PACES

# With this seed Germany moves first, and holds these as cards 1 and 3.
PRACTICE = ("practice", "--seed", "1")
CONDOR_LEGION = ("germany", "play condor_legion")
RHINELAND = ("germany", "play rhineland_remilitarized")
DECISION = ("Play a card", "q menu")
NEXT_DECISION = ("Keep the top card", "q menu")


@pytest.fixture
def start(casus_home):
    """After one bot's turn, the next waits for Space."""
    on_space = next(pace for pace, (_, seconds) in enumerate(PACES) if seconds is None)
    store_settings(replace(Settings(), pace=on_space))
    with ExitStack() as stack:

        def run(*arguments, showing=DECISION, size=(80, 24), **settings):
            terminal = Terminal([*CASUS, *arguments], casus_home, size=size, **settings)
            stack.enter_context(terminal)
            terminal.wait_for(*showing)
            return terminal

        yield run


def saved_moves():
    return [move for save in saved_games() for move in open_game(save.path).table.record().journal]


def play_first_card(terminal):
    terminal.press("enter")
    terminal.wait_for(*NEXT_DECISION)


def look_around(terminal):
    """Draw the table, the map cursor, the help and the menu, and leave."""
    for key, text in (("m", "Roaming"), ("?", "Keys"), ("?", "Roaming"), ("q", "Characters")):
        terminal.press(key)
        terminal.wait_for(text)
    terminal.press("q")
    assert terminal.exit_status() == 0


def styles_written(terminal):
    """The parameters of every sequence that sets a style, with each colour as one."""
    sequences = re.findall(r"\x1b\[([\d;:]*)m", terminal.output.decode())
    parameter = re.compile(r"[34]8;2;\d+;\d+;\d+|[34]8;5;\d+|\d+")
    return {each for sequence in sequences for each in parameter.findall(sequence)}


# Playing


def test_practice_reaches_a_decision_and_a_move_is_saved_while_the_game_runs(start):
    terminal = start(*PRACTICE)

    play_first_card(terminal)

    terminal.wait_until(lambda: saved_moves() == [CONDOR_LEGION], "the move to be saved")
    assert not terminal.ended


def test_a_doubled_enter_answers_one_question_only(start):
    terminal = start(*PRACTICE)
    terminal.press("3")
    terminal.wait_for("┏ 3 ")

    terminal.press("enter", "enter", "q")  # The menu shows that both have been handled.
    terminal.wait_for("Characters", "Lay which Armament?")
    terminal.press("q")

    assert terminal.exit_status() == 0
    assert saved_moves() == [RHINELAND]


def test_a_mouse_click_selects_a_card(start):
    terminal = start(*PRACTICE)
    assert "┏ 1 " in terminal.text

    terminal.click("Freya Radar")

    terminal.wait_for("┏ 2 ")
    assert "┏ 1 " not in terminal.text


def test_a_small_window_gets_a_notice_and_play_resumes_when_it_grows(start):
    terminal = start(*PRACTICE, size=(79, 24), showing=["too small", "79x24"])

    terminal.resize(80, 24)
    terminal.wait_for(*DECISION)
    terminal.resize(80, 22)
    terminal.wait_for("too small", "80x22")
    terminal.resize(120, 36)
    terminal.wait_for(*DECISION)
    play_first_card(terminal)

    assert "too small" not in terminal.text


def test_a_save_folder_that_cannot_be_written_gives_one_lasting_warning(start, casus_home):
    (casus_home / "saves").write_text("in the way", encoding="utf-8")
    terminal = start(*PRACTICE, size=(120, 36))
    terminal.wait_for("Not saving")

    play_first_card(terminal)
    terminal.press("p")
    terminal.wait_for("United Kingdom lays")

    assert terminal.text.count("Not saving") == 1
    terminal.press("q")
    terminal.wait_for("the game is NOT saved")
    assert terminal.text.count("Not saving") == 1
    assert (casus_home / "saves").read_text(encoding="utf-8") == "in the way"


# Ending


def end(terminal, ending):
    if ending == "hang-up":
        terminal.hang_up()
    else:
        terminal.process.send_signal(signal.Signals[ending])
    terminal.wait_until(lambda: not terminal.processes(), "every process to end")
    assert terminal.exit_status() == (-signal.SIGKILL if ending == "SIGKILL" else 0)


@pytest.mark.parametrize("ending", ["hang-up", "SIGTERM", "SIGKILL"])
def test_a_sudden_end_leaves_a_game_to_resume_and_no_process(start, ending):
    """First with no worker, then in the resumed game with one."""
    controlling = ending == "hang-up"  # Otherwise the system would end the worker for us.
    war = "play", "ww2", *PRACTICE[1:], "--seat", "all=normal", "--seat", "germany=human"
    terminal = start(*war, controlling=controlling)  # A practice round is scored in a worker.
    play_first_card(terminal)
    if ending == "SIGKILL":  # It gives no time to finish a write.
        terminal.wait_until(lambda: saved_moves() == [CONDOR_LEGION], "the move to be saved")
    assert len(terminal.processes()) == 1
    end(terminal, ending)
    assert saved_moves() == [CONDOR_LEGION]

    terminal = start("resume", showing=NEXT_DECISION, controlling=controlling)
    terminal.press("p")
    terminal.wait_until(lambda: "uk" in dict(saved_moves()), "a bot's move to be saved")
    assert len(terminal.processes()) > 1
    end(terminal, ending)

    terminal = start("resume", showing=["q menu"])
    terminal.press("n")
    terminal.wait_for("The Prelude", "Condor Legion")


@pytest.mark.parametrize("keys", [["ctrl+c"], ["q", "q"]], ids=["Ctrl+C", "quit"])
def test_leaving_restores_the_terminal(start, keys):
    terminal = start(*PRACTICE)
    assert not terminal.takes_lines

    terminal.press(*keys)

    assert terminal.exit_status() == 0
    modes = dict(re.findall(r"\x1b\[\?(\d+)([hl])", terminal.output.decode()))
    cursor, wrapping, alternate_screen = "25", "7", "1049"
    assert modes[alternate_screen] == "l"
    assert {mode for mode, last in modes.items() if last == "h"} == {cursor, wrapping}
    assert terminal.takes_lines


# What the terminal can show


def test_with_no_color_no_colour_is_written(start):
    terminal = start(*PRACTICE, NO_COLOR="1")

    look_around(terminal)

    reset, bold, faint, italic, underline, reverse = "0", "1", "2", "3", "4", "7"
    assert {bold, reverse} <= styles_written(terminal)
    assert styles_written(terminal) <= {reset, bold, faint, italic, underline, reverse}


@pytest.mark.parametrize(
    ("flags", "variables"),
    [(["--ascii"], {}), ([], {"LC_ALL": "C"})],
    ids=["--ascii", "the C locale"],
)
def test_every_byte_is_ascii(start, flags, variables):
    terminal = start(*PRACTICE, *flags, **variables)
    terminal.press("3", "enter")
    terminal.wait_for("Lay which Armament?", "Peenem")

    look_around(terminal)

    assert terminal.output.isascii()


def test_a_terminal_of_256_colours_gets_those_and_no_others(start):
    terminal = start(*PRACTICE, COLORTERM=None)

    look_around(terminal)

    colours = {style for style in styles_written(terminal) if ";" in style}
    assert len(colours) > 16
    assert {colour[:4] for colour in colours} == {"38;5", "48;5"}


def test_ctrl_l_draws_the_screen_again_at_the_table_and_in_a_text_field(start):
    terminal = start(*PRACTICE)
    for keys, text in (("ь", "Roaming"), ("/ьμ", "/ ьμ")):
        terminal.press(keys)
        terminal.wait_for(text)
        whole = terminal.text
        terminal.screen.erase_in_display(2)  # As another program might.
        assert text not in terminal.text
        terminal.press("\x0c")
        terminal.wait_for(text)
        assert terminal.text == whole
