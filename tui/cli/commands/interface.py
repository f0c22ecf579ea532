"""Handing over to the full-screen interface, or to the one in plain text."""

import os
import sys
from typing import TYPE_CHECKING

from tui.plain.console import FailureError, Flags
from tui.play.hosting import Reach
from tui.terminal.abilities import moves_its_cursor

if TYPE_CHECKING:
    from tui.local_app import Opening
    from tui.plain.terminal import Opening as PlainOpening


def open_interface(game: "Opening", flags: Flags) -> None:
    """No game is the home screen."""
    if flags.plain:
        assert not callable(game)  # A lesson needs the full screen, and says so.
        open_plain(game, flags)
        return
    check_terminal()
    from tui.local_app import run_app

    ended = run_app(game, theme=flags.theme, ascii_only=flags.ascii)
    _host(ended, flags) if isinstance(ended, Reach) else sys.exit(ended)


def open_plain(game: "PlainOpening", flags: Flags) -> None:
    from tui.plain.terminal import run_plain

    if reach := run_plain(game, ascii_only=flags.ascii):
        _host(reach, flags)


def _host(reach: Reach, flags: Flags) -> None:
    from tui.cli.commands.serve import run_from_home

    run_from_home(reach, flags)


def check_terminal() -> None:
    if not all(stream and stream.isatty() for stream in (sys.stdin, sys.stdout)):
        raise FailureError(
            "playing needs a terminal for both input and output. "
            "Add --plain to play in lines of text. "
            "Scripts can use 'casus new', 'casus step' and 'casus simulate'."
        )
    if not moves_its_cursor(term := os.environ.get("TERM", "")):
        raise FailureError(
            f"TERM={term} says that this terminal cannot move its cursor. "
            "Add --plain to play in lines of text."
        )
