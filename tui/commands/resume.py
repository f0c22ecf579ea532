"""`casus resume`: the latest unfinished game, a save or a position file."""

from pathlib import Path

from engine.core.errors import BadInputError
from saves.folders import saves_folder
from saves.listing import newest_first
from saves.store import resume_game
from tui.commands.console import FailureError, Flags, complain
from tui.commands.interface import open_interface


def run(path: Path | None, flags: Flags) -> None:
    open_interface(resume_game(path or _latest()), flags)


def _latest() -> Path:
    """A damaged save may be the game that was wanted, so none is passed over in silence."""
    any_damaged = False
    for game in newest_first():
        if game.error:
            any_damaged = True
            complain(f"{game.path}: {game.error}")
        elif not game.finished:
            return game.path
    if any_damaged:
        raise BadInputError("there is no other unfinished game")
    raise FailureError(
        f"there is no unfinished game in {saves_folder()}. Start one with 'casus practice'."
    )
