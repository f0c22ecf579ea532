"""Do what a report says, and let its error escape: python -m pdb -m tests.repeat REPORT."""

import io
import os
import sys
import tempfile
from contextlib import closing
from pathlib import Path
from unittest.mock import patch

import tomli_w
from textual import events

from saves.folders import config_path
from saves.reports import steps_in
from saves.writing import write_text
from tests.tui.player import Player
from tui.cli import app
from tui.plain.console import FailureError
from tui.plain.crash_recorder import REPORT
from tui.play.session import Mode


def repeat(report):
    """It plays in CASUS_HOME. If it returns, the error is gone."""
    steps = steps_in(text := Path(report).read_text(encoding="utf-8"))
    write_text(copy := config_path().with_name("report.toml"), text)  # `step` writes to its file.
    command = [str(copy) if word == REPORT else word for word in steps["command"]]
    if "settings" in steps:
        write_text(config_path(), tomli_w.dumps(steps["settings"]))

    def on_screen(game, **flags):
        with closing(Player(game, size=tuple(steps["size"]), pace=None, **flags)) as player:
            for given in steps["inputs"]:
                _let_bots_play(player)
                _give(player, given)
            _let_bots_play(player)

    typed = io.StringIO("".join(f"{line}\n" for line in steps["inputs"]))
    typed.isatty = lambda: True
    with (
        patch("tui.local_app.run_app", on_screen),
        patch("sys.stdin", typed),
        patch("sys.stdout.isatty", lambda: True),
    ):
        try:
            app(command, standalone_mode=False)
        except FailureError as failure:
            raise failure.__cause__ or failure from None
        except SystemExit:
            pass


def _let_bots_play(player):
    while len(player.app.screens) == 1 and (session := getattr(player.page, "session", None)):
        if session.mode is not Mode.WATCHING or session.stands_still or not session.is_paced:
            return
        player.press("enter")


def _give(player, given):
    kind, _, rest = given.partition(" ")
    if kind == "click":
        player.click_at(*map(int, rest.split()))
    elif kind == "wheel":
        way, x, y, *_ = *rest.split(), 0, 0  # A report need not say where.
        wheel = events.MouseScrollDown if way == "down" else events.MouseScrollUp
        player._send(wheel(None, int(x), int(y), 0, 0, 0, False, False, False))
    elif kind == "paste":
        player.paste(rest)
    else:
        player.press(given)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as os.environ["CASUS_HOME"]:
        repeat(sys.argv[1])
    print("The error did not happen again.")
