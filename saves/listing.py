"""The saved and the rescued games, newest first. A file is read only when it is asked about."""

import os
import re
import stat
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import asdict, dataclass
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from engine.core.errors import BadInputError
from saves.files import LARGEST_FILE, printable, read_text
from saves.folders import saves_folder, toml_files
from saves.format import Summary, read_summary
from saves.rescue import rescued_files
from saves.store import open_game

_HEAD, _TAIL = 2048, 16  # Bytes, which is enough of a file that Casus wrote.
_FINISHED = re.compile(rb"# A saved game of Casus.*?\nfinished = true\b", re.DOTALL)
_LATEST_TIME = 2**33  # A clock can be wrong, and not every number is a date.
_REMEMBERED = 10_000


@dataclass(frozen=True)
class SavedGame:
    path: Path
    name: str
    scenario: str
    progress: str
    finished: bool
    modified: float
    error: str = ""  # Why it cannot be opened.
    side: str = ""  # These four are as in a `Summary`.
    opponents: str = ""
    score: str = ""
    result: str = ""


class SaveFile(NamedTuple):
    modified: float
    path: str
    size: int
    mode: int

    def read(self) -> SavedGame:
        path, when = Path(self.path), min(max(self.modified, 0), _LATEST_TIME)
        try:
            summary = _summary(self)
        except BadInputError as error:
            why = str(error).removeprefix(printable(f"{path}: "))
        except Exception as error:  # Even a fault in Casus must not hide the other games.
            why = f"Casus met a fault in reading it ({type(error).__name__})"
        else:
            return SavedGame(path, modified=when, **asdict(summary))
        return SavedGame(path, "", "", "", False, when, printable(why))


def save_files() -> list[SaveFile]:
    entries = (*toml_files(saves_folder()), *rescued_files())
    return sorted(map(_save_file, entries), reverse=True)


def save_named(stem: str) -> Path | None:
    paths = (Path(file.path) for file in save_files())
    return next((each for each in paths if each.stem == stem), None)


def _save_file(entry: os.DirEntry[str]) -> SaveFile:
    try:
        found = entry.stat()
    except OSError:
        return SaveFile(0, entry.path, 0, 0)  # Reading it will name the cause.
    return SaveFile(found.st_mtime, entry.path, found.st_size, found.st_mode)


def newest_first() -> Iterator[SavedGame]:
    return (file.read() for file in save_files())


def saved_games() -> list[SavedGame]:
    return list(newest_first())


def latest_unfinished() -> SavedGame | None:
    games = (file.read() for file in save_files() if not _says_finished(file))
    return next((game for game in games if not (game.finished or game.error)), None)


@lru_cache(_REMEMBERED)
def _says_finished(file: SaveFile) -> bool:
    """Without parsing it, as a keen player has thousands of these and maybe no other."""
    return bool(_FINISHED.match(_ends(file)[0]))


def _ends(file: SaveFile) -> tuple[bytes, bytes]:
    if stat.S_ISREG(file.mode) and _TAIL < file.size <= LARGEST_FILE:
        with suppress(OSError), open(file.path, "rb", buffering=0) as opened:  # noqa: PTH123
            head = opened.read(_HEAD)
            opened.seek(-_TAIL, os.SEEK_END)
            return head, opened.read(_TAIL)
    return b"", b""


def _summary(file: SaveFile) -> Summary:
    """From as little of the file as will do."""
    with suppress(BadInputError, UnicodeDecodeError):
        head, tail = _ends(file)
        if summary := read_summary(head.decode(), tail.decode()):
            return summary
    text = read_text(path := Path(file.path))
    return read_summary(text, text) or open_game(path).summary()
