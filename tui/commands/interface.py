"""Handing over to the full-screen interface."""

import sys
from typing import TYPE_CHECKING

from tui.commands.console import FailureError, Flags

if TYPE_CHECKING:
    from tui.page import Opening


def open_interface(game: "Opening", flags: Flags) -> None:
    """No game is the home screen."""
    if not all(stream and stream.isatty() for stream in (sys.stdin, sys.stdout)):
        raise FailureError(
            "playing needs a terminal for both input and output. "
            "Scripts can use 'casus new', 'casus step' and 'casus simulate'."
        )
    from tui.app import run_app

    sys.exit(run_app(game, theme=flags.theme, ascii_only=flags.ascii))
