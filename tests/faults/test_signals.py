"""Ctrl+Z, stray signals and an unexpected error, with the real program in a real terminal."""

import shlex
import shutil
import signal
import sys
from contextlib import suppress

import psutil
import pytest

from saves.folders import reports_folder
from tests.faults.playing import (
    FIRST_MOVE,
    FIRST_QUESTION,
    PRACTICE,
    SECOND_QUESTION,
    last_words,
    modes_are_restored,
    play_first_card,
    saved_moves,
)

CTRL_Z = "\x1a"


def ask_shell(terminal, command):
    """Waits until it has been carried out."""
    mark = len(terminal.output)
    terminal.press(f"{command}; echo done-$(({mark}))\r")
    terminal.read_until(f"done-{mark}".encode(), mark)


def game_process(terminal):
    for each in terminal.processes():
        with suppress(psutil.NoSuchProcess):  # It may end while it is looked at.
            if "tui" in each.cmdline():
                return each
    return None


@pytest.fixture
def stopped(run):
    """Under a shell, and as with `make play` under one more program, after a move and Ctrl+Z."""
    if not shutil.which("bash"):
        pytest.skip("needs bash")
    terminal = run("bash", "--norc", "--noprofile", "--noediting", "-i")
    terminal.press(shlex.join(["sh", "-c", f"{shlex.join(PRACTICE)}; exit $?"]), "enter")
    play_first_card(terminal)
    terminal.press(CTRL_Z)
    terminal.read_until(b"Stopped")
    return terminal


def test_ctrl_z_gives_the_shell_a_sane_terminal_and_fg_brings_the_game_back(stopped):
    terminal = stopped
    assert modes_are_restored(terminal)
    assert terminal.takes_lines
    assert saved_moves() == [FIRST_MOVE]

    ask_shell(terminal, "bg")
    game = game_process(terminal)
    terminal.wait_until(lambda: game.status() == psutil.STATUS_STOPPED, "it to stop again")
    assert modes_are_restored(terminal)
    terminal.resize(100, 40)
    ask_shell(terminal, "printf '\\033[2J'")
    terminal.press("fg", "enter")
    terminal.wait_until(lambda: "q menu" in terminal.text.splitlines()[-1], "the new size")
    terminal.wait_for(SECOND_QUESTION)
    terminal.press("p")
    terminal.wait_until(lambda: len(saved_moves()) > 1, "the next move")
    terminal.press("ctrl+c")

    terminal.wait_until(lambda: not game_process(terminal), "the game to end")
    assert modes_are_restored(terminal)
    assert terminal.takes_lines


@pytest.mark.parametrize("ending", ["kill", "hang-up"])
def test_a_stopped_game_can_be_ended(stopped, ending):
    ask_shell(stopped, "kill %1") if ending == "kill" else stopped.hang_up()

    stopped.wait_until(lambda: not game_process(stopped), "the game to end")
    assert saved_moves() == [FIRST_MOVE]


def test_with_no_shell_to_go_to_ctrl_z_does_not_freeze_and_a_stray_wake_up_is_harmless(run):
    terminal = run(*PRACTICE)
    play_first_card(terminal)

    mark = len(terminal.output)
    terminal.press(CTRL_Z)
    terminal.read_until(b"\x1b[?2004h", mark)
    terminal.process.send_signal(signal.SIGCONT)
    terminal.press("q")
    terminal.wait_for("Characters")
    terminal.press("ctrl+c")

    assert terminal.exit_status() == 0
    assert modes_are_restored(terminal)
    assert terminal.takes_lines


def test_an_unexpected_error_restores_the_terminal_and_says_one_line(run):
    planted = (
        "from tui.screens.menu import MenuDialog; MenuDialog.update_body = lambda *_: 1 / 0\n"
        "from tui.cli import main; main()"
    )
    terminal = run(sys.executable, "-c", planted, "practice", "--seed", 1)
    play_first_card(terminal)

    terminal.press("q")

    assert terminal.exit_status() == 1
    assert modes_are_restored(terminal)
    assert terminal.takes_lines
    [report] = reports_folder().iterdir()
    assert last_words(terminal) == (
        "casus: unexpected error (ZeroDivisionError: division by zero). The game is saved. "
        f"A report that repeats it is in {report}"
    )
    assert saved_moves() == [FIRST_MOVE]


def test_a_terminal_that_goes_without_a_signal_ends_the_game_too(run):
    terminal = run(*PRACTICE, controlling=False)
    play_first_card(terminal)

    terminal.hang_up()

    terminal.wait_until(lambda: not terminal.processes(), "every process to end")
    assert saved_moves() == [FIRST_MOVE]


@pytest.mark.parametrize("ending", ["ctrl+c", "hang-up"])
def test_plain_text_ends_with_its_last_answer_saved(run, ending):
    terminal = run(*PRACTICE, "--plain")
    terminal.wait_for(FIRST_QUESTION)
    terminal.press(FIRST_MOVE[1], "enter")
    terminal.wait_for(SECOND_QUESTION)

    terminal.hang_up() if ending == "hang-up" else terminal.press(ending)

    terminal.exit_status()
    assert saved_moves() == [FIRST_MOVE]
    assert b"Traceback" not in terminal.output
