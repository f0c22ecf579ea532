"""`casus resume`: the latest unfinished game, a save or a position file."""

from pathlib import Path

from engine.core.errors import BadInputError
from saves.folders import saves_folder
from saves.listing import newest_first
from saves.store import OpenGame, resume_game
from tui.cli.commands.interface import open_interface
from tui.plain.console import FailureError, Flags, complain


def run(path: Path | None, flags: Flags) -> None:
    open_interface(resume_game(path) if path else _latest(), flags)


def _latest() -> OpenGame:
    """A damaged save may be the game that was wanted, so none is passed over in silence."""
    any_damaged = False
    for game in newest_first():
        error = game.error and f"{game.path}: {game.error}"
        if not (error or game.finished):
            try:
                return resume_game(game.path)
            except BadInputError as damage:  # The list reads only a file's two ends.
                error = str(damage)
        if error:
            any_damaged = True
            complain(error)
    if any_damaged:
        raise BadInputError("there is no other unfinished game")
    raise FailureError(
        f"there is no unfinished game in {saves_folder()}. Start one with 'casus practice'."
    )
