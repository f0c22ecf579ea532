"""Reading a file of limited size, and saying where it is wrong. See docs/files.md."""

import os
import stat
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from engine.core.box import BoxError
from engine.core.errors import BadInputError, MistakesError
from engine.core.fields import EntryError
from saves.decoding import decoded
from saves.folders import namesakes

LARGEST_FILE = 4 * 2**20  # One that holds a game.
LARGEST_SMALL_FILE = 128 * 2**10  # Any other.


def printable(text: object) -> str:
    """The text with nothing in it that a terminal would obey."""
    return "".join(char if char.isprintable() else "?" for char in str(text))


def cause(error: OSError) -> str:
    return (error.strerror or str(error)).lower()


def located(path: Path, error: BadInputError) -> str:
    """The complaint, with the file's name and, if it is about an entry, that entry's line."""
    line = None
    if isinstance(error, EntryError):
        from saves.syntax import line_of

        with suppress(BadInputError):
            line = line_of(read_text(path), error.trail)
    return printable(f"{path}: line {line}: {error}" if line else f"{path}: {error}")


def all_located(path: Path, error: BadInputError) -> list[str]:
    if isinstance(error, BoxError):
        return [located(path, each) for each in error.entries]
    if isinstance(error, MistakesError):
        return [printable(f"{path}: {each}") for each in error.each]
    return [located(path, error)]


@contextmanager
def blaming(path: Path) -> Iterator[None]:
    """Say where in this file the cause lies of any complaint raised inside."""
    try:
        yield
    except BadInputError as error:
        raise MistakesError(all_located(path, error)) from None


def passed_over(path: Path) -> list[str]:
    """A warning for each file whose owner may believe it to be this one."""
    return [
        printable(f"{each}: it is not read, since {path.name} is")
        for each in namesakes(path)
        if each.suffix
    ]


def size_in_words(size: int) -> str:
    return f"{size >> 20} MB" if size >> 20 else f"{size >> 10} KB"


def read_text(path: Path, largest: int = LARGEST_FILE) -> str:
    return decoded(read_bytes(path, largest))


def read_bytes(path: Path, largest: int) -> bytes:
    try:
        mode = path.stat().st_mode
        if not stat.S_ISREG(mode):
            kind = "a folder" if stat.S_ISDIR(mode) else "a device or pipe"
            raise BadInputError(f"this is {kind}, not a file")
        with path.open("rb") as file:
            if os.fstat(file.fileno()).st_size > largest:
                raise BadInputError(f"the file is too large: the limit is {size_in_words(largest)}")
            return file.read()
    except FileNotFoundError:
        hint = "".join(f", but there is {each.name}" for each in namesakes(path)[:1])
        raise BadInputError(f"there is no such file{hint}") from None
    except OSError as error:
        raise BadInputError(f"the file cannot be read ({cause(error)})") from None


def read_small_file(path: Path) -> str:
    """The text of a file that holds no game. One that is not there is empty."""
    with suppress(OSError):  # Reading it will name the cause.
        if not path.exists():
            return ""
    return read_text(path, LARGEST_SMALL_FILE)
