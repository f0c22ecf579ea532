"""Reading TOML as people really save it."""

import codecs
import re
import stat
import tomllib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from engine.core.errors import BadInputError
from engine.core.shuffle import SEED_BITS

LARGEST_FILE = 2**20
DEEPEST_NESTING = 16

_CONTROL = re.compile(r"[\x00-\x08\x0e-\x1f]")
_TOO_DEEP = f"its tables and lists are nested more than {DEEPEST_NESTING} deep"
# The parser's time grows with the square of the number of parts in a dotted key.
_ENDLESS_KEY = re.compile(r"^[^.\n]*+(?:\.[^.\n]++){200}", re.MULTILINE)


def printable(text: object) -> str:
    """The text with nothing in it that a terminal would obey."""
    return "".join(char if char.isprintable() else "?" for char in str(text))


def cause(error: OSError) -> str:
    return (error.strerror or str(error)).lower()


@contextmanager
def blaming(path: Path) -> Iterator[None]:
    """Put the file's name in front of any complaint raised inside."""
    try:
        yield
    except BadInputError as error:
        raise BadInputError(printable(f"{path}: {error}")) from None


def read_text(path: Path) -> str:
    try:
        mode = path.stat().st_mode
        if not stat.S_ISREG(mode):
            kind = "a folder" if stat.S_ISDIR(mode) else "a device or pipe"
            raise BadInputError(f"this is {kind}, not a file")
        with path.open("rb") as file:
            data = file.read(LARGEST_FILE + 1)
    except FileNotFoundError:
        raise BadInputError("there is no such file") from None
    except OSError as error:
        raise BadInputError(f"the file cannot be read ({cause(error)})") from None
    if len(data) > LARGEST_FILE:
        raise BadInputError(f"the file is too large: the limit is {LARGEST_FILE // 2**20} MB")
    return _decoded(data).replace("\r\n", "\n")


def _decoded(data: bytes) -> str:
    is_utf_16 = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    for encoding in ("utf-16",) if is_utf_16 else ("utf-8-sig", "cp1252"):
        with suppress(UnicodeDecodeError):
            text = data.decode(encoding)
            if not _CONTROL.search(text):
                return text
    raise BadInputError("this is not a text file")


def parse_toml(text: str) -> dict[str, Any]:
    if _ENDLESS_KEY.search(text):
        raise BadInputError(_TOO_DEEP)
    try:
        data = tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        raise BadInputError(f"this is not valid TOML: {str(error)[-200:]}") from None
    except RecursionError:
        raise BadInputError(_TOO_DEEP) from None
    except ValueError:
        raise BadInputError("a number in it is too large") from None
    _check_limits(data, DEEPEST_NESTING)
    return data


def _check_limits(value: object, depth: int) -> None:
    if isinstance(value, dict | list):
        if not depth:
            raise BadInputError(_TOO_DEEP)
        for each in value.values() if isinstance(value, dict) else value:
            if not isinstance(each, str):
                _check_limits(each, depth - 1)
    elif isinstance(value, int) and value.bit_length() > SEED_BITS:
        raise BadInputError("a number in it is too large")
