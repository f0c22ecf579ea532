"""Somebody who plays `--plain` in this process, and hears all that is said."""

import re
import unicodedata

from saves.store import new_game
from tui.plain.terminal import PlainTerminal


def assert_fit_to_hear(text):
    """No escape sequence, box line, suit sign or other symbol: only words and punctuation."""
    odd = {each for each in text if unicodedata.category(each)[0] not in "LN"}
    assert odd <= set(" \n.,:;?!'\"()-%/")


def options_in(text):
    """The labels of the last list."""
    return re.findall(r"^\d+\. (.*)", text[text.rindex("\n1. ") :], re.M)


def number_of(words, text):
    return str(next(n for n, label in enumerate(options_in(text), 1) if words in label))


class Listener(PlainTerminal):
    def __init__(self, table=None):
        super().__init__(ascii_only=False)
        self.heard = "\n"
        game = table and new_game(table)
        self.play(game) if game else self.go_home()
        self.table = game and game.table
        self.catch_up()

    def write_lines(self, lines):
        self.heard += "".join(f"{line}\n" for line in lines)

    @property
    def talk(self):
        return self._talk

    def type(self, *lines):
        """Gives what was said in answer to the last of them."""
        for line in lines:
            before = len(self.heard)
            self.talk.take(line)
            self.catch_up()
        return self.heard[before - 1 :]

    def pick(self, words):
        return self.type(number_of(words, self.type("options")))

    def play_until(self, words):
        while words not in self.talk.question.text:
            assert self.table.result is None, f"never asked {words!r}"
            self.type("take" if "Pass the keyboard" in self.talk.question.text else "1")
