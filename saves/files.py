"""Reading a TOML file within the limits, and saying where it is wrong. See docs/files.md."""

import os
import re
import stat
import tomllib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from engine.core.errors import BadInputError
from engine.core.fields import EntryError, Trail
from engine.core.shuffle import SEED_BITS
from saves.decoding import decoded
from saves.folders import namesakes

LARGEST_FILE = 4 * 2**20  # One that holds a game.
LARGEST_SMALL_FILE = 128 * 2**10  # Any other.
MOST_LINES = 100_000
MOST_PIECES = 100_000  # Keys, values and punctuation.
DEEPEST_NESTING = 16

_TOO_LARGE = "a number here is too large"
_PARSERS_WORDS = {
    "Invalid value": "expected text in quotes, a number, true, false or a list",
    "Illegal character '\\n'": "a closing quote is missing",
    "Cannot overwrite a value": "this key is given twice",
}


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


@contextmanager
def blaming(path: Path) -> Iterator[None]:
    """Say where in this file the cause lies of any complaint raised inside."""
    try:
        yield
    except BadInputError as error:
        raise BadInputError(located(path, error)) from None


def passed_over(path: Path) -> list[str]:
    """A warning for each file whose owner may believe it to be this one."""
    return [
        printable(f"{each}: it is not read, since {path.name} is")
        for each in namesakes(path)
        if each.suffix
    ]


def read_text(path: Path, largest: int = LARGEST_FILE) -> str:
    try:
        mode = path.stat().st_mode
        if not stat.S_ISREG(mode):
            kind = "a folder" if stat.S_ISDIR(mode) else "a device or pipe"
            raise BadInputError(f"this is {kind}, not a file")
        with path.open("rb") as file:
            if os.fstat(file.fileno()).st_size > largest:
                limit = f"{largest >> 20} MB" if largest >> 20 else f"{largest >> 10} KB"
                raise BadInputError(f"the file is too large: the limit is {limit}")
            data = file.read()
    except FileNotFoundError:
        hint = "".join(f", but there is {each.name}" for each in namesakes(path)[:1])
        raise BadInputError(f"there is no such file{hint}") from None
    except OSError as error:
        raise BadInputError(f"the file cannot be read ({cause(error)})") from None
    return decoded(data)


def read_small_file(path: Path) -> str:
    """The text of a file that holds no game. One that is not there is empty."""
    with suppress(OSError):  # Reading it will name the cause.
        if not path.exists():
            return ""
    return read_text(path, LARGEST_SMALL_FILE)


def parse_toml(text: str) -> dict[str, Any]:
    return parse_and_mend(text)[0]


def parse_and_mend(text: str) -> tuple[dict[str, Any], str]:
    """The data, and the text that gave it: the same, unless it had to be mended."""
    _check_size(text)
    try:
        return _parsed(text), text
    except tomllib.TOMLDecodeError:
        from saves.syntax import mended

    _check_shape(text)
    text = mended(text)
    try:
        return _parsed(text), text
    except tomllib.TOMLDecodeError as error:
        raise BadInputError(_in_our_words(str(error), text)) from None


def is_within_limits(text: str) -> bool:
    try:
        _check_size(text)
    except BadInputError:
        return False
    return len(text.encode()) <= LARGEST_FILE


def _check_size(text: str) -> None:
    if text.count("\n") > MOST_LINES:
        raise BadInputError(f"the file has too many lines: the limit is {MOST_LINES:,}")
    if _may_be_costly(text):
        _check_shape(text)


def _may_be_costly(text: str) -> bool:
    """The parser takes a kilobyte for each table, and quadratic time for a dotted key."""
    if len(text) > MOST_PIECES:
        return True
    return "." in text and any(line.count(".") >= DEEPEST_NESTING for line in text.split("\n"))


def _check_shape(text: str) -> None:
    from saves.syntax import entries

    for count, (trail, line) in enumerate(entries(text)):
        if len(trail) > DEEPEST_NESTING:
            too_deep = f"tables and lists are nested more than {DEEPEST_NESTING} deep"
            raise BadInputError(f"line {line}: {too_deep}")
        if count >= MOST_PIECES:
            too_many = f"too many keys, values and signs: the limit is {MOST_PIECES:,}"
            raise BadInputError(f"line {line}: the file has {too_many}")


def _parsed(text: str) -> dict[str, Any]:
    try:
        data = tomllib.loads(text)
    except tomllib.TOMLDecodeError:
        raise
    except RecursionError:
        _check_shape(text)
        raise
    except ValueError:  # Python converts only so many digits.
        digits = re.search(r"(?<![0-9_])[0-9_]{600}", text)
        line = text.count("\n", 0, digits.start() if digits else 0) + 1
        raise BadInputError(f"line {line}: {_TOO_LARGE}") from None
    _check_values(data, (), text)
    return data


def _check_values(value: object, trail: Trail, text: str) -> None:
    if isinstance(value, dict | list):
        if value and len(trail) >= DEEPEST_NESTING:
            _check_shape(text)
        for key, each in value.items() if isinstance(value, dict) else enumerate(value):
            if not isinstance(each, str):
                _check_values(each, (*trail, key), text)
    elif isinstance(value, int) and value.bit_length() > SEED_BITS:
        raise EntryError(_TOO_LARGE, trail)


def _in_our_words(message: str, text: str) -> str:
    words, _, where = message.rpartition(" (at ")
    place = re.match(r"line (\d+), column (\d+)", where)
    line = place[1] if place else text.rstrip().count("\n") + 1
    column = f"column {place[2]}" if place else "the end"
    words = _PARSERS_WORDS.get(words, words[:1].lower() + words[1:200])
    return f"line {line}: this is not valid TOML at {column}: {words}"
