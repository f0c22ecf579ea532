"""One seeded practice round in a real terminal, and what it leaves behind."""

import re
import sys

from saves.listing import saved_games
from saves.store import open_game

CASUS = (sys.executable, "-m", "tui")
PRACTICE = (*CASUS, "practice", "--seed", "1")
FIRST_MOVE = ("germany", "play condor_legion")
FIRST_QUESTION, SECOND_QUESTION = "Play a card", "Keep the top card"


def play_first_card(terminal):
    terminal.wait_for(FIRST_QUESTION, "q menu")
    terminal.press("enter")
    terminal.wait_for(SECOND_QUESTION)


def moves_in(path):
    return list(open_game(path).table.record().journal)


def saved_moves():
    return [move for save in saved_games() for move in moves_in(save.path)]


def modes_are_restored(terminal):
    """The cursor shows and lines wrap. The alternate screen, the mouse and all else are off."""
    modes = dict(re.findall(rb"\x1b\[\?(\d+)([hl])", terminal.output))
    keyboard = terminal.output.count(b"\x1b[<u") - len(re.findall(rb"\x1b\[>\d+u", terminal.output))
    return keyboard >= 0 and {mode for mode, last in modes.items() if last == b"h"} == {b"25", b"7"}


def last_words(terminal):
    """What was written after the full screen had gone."""
    after = bytes(terminal.output).rpartition(b"\x1b[?1049l")[2]
    return re.sub(r"\x1b\[[?<>\d;]*[a-z]", "", after.decode()).strip()
