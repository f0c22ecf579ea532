"""The games in the saves folder, newest first."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from engine.core.errors import BadInputError
from saves.files import blaming, printable, read_text
from saves.folders import saves_folder
from saves.format import read_summary
from saves.store import open_game


@dataclass
class SavedGame:
    path: Path
    name: str
    scenario: str
    progress: str
    finished: bool
    modified: float
    error: str = ""  # Why it cannot be opened.


def saved_games() -> list[SavedGame]:
    return list(newest_first())


def latest_unfinished() -> SavedGame | None:
    return next((game for game in newest_first() if not (game.finished or game.error)), None)


def newest_first() -> Iterator[SavedGame]:
    """Each file is read only when its turn comes."""
    found = []
    with suppress(OSError):
        for path in saves_folder().iterdir():
            if path.suffix == ".toml" and not path.name.startswith("."):
                with suppress(OSError):
                    found.append((path.stat().st_mtime, path))
    for modified, path in sorted(found, reverse=True):
        try:
            with blaming(path):
                summary = read_summary(read_text(path))
            summary = summary or open_game(path).summary()
        except BadInputError as error:
            why = str(error).removeprefix(printable(f"{path}: "))
            yield SavedGame(path, "", "", "", False, modified, why)
        else:
            yield SavedGame(
                path, summary.name, summary.scenario, summary.progress, summary.finished, modified
            )
