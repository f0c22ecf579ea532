"""Parsing TOML within limits, with complaints that name the line. See docs/files.md."""

import re
import tomllib
from typing import Any

from engine.core.errors import BadInputError
from engine.core.fields import EntryError, Trail
from engine.core.shuffle import SEED_BITS
from saves.files import LARGEST_FILE

MOST_LINES = 100_000
MOST_PIECES = 100_000  # Keys, values and punctuation.
DEEPEST_NESTING = 16

_TOO_LARGE = "a number here is too large"
_PARSERS_WORDS = {
    "Invalid statement": "expected key = value, a [table] or a # comment",
    "Invalid value": "expected text in quotes, a number, true, false or a list",
    "Illegal character '\\n'": "a closing quote is missing",
    "Cannot overwrite a value": "this key is given twice",
    "Cannot declare": "this [heading] is given twice",
    "Unclosed array": "a comma or the list's closing ] is missing",
    "Unclosed inline table": "a comma or the closing } is missing",
    "Expected newline or end": "expected one value, and then the end of the line",
}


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


def join_headings(table: dict[str, Any]) -> dict[str, Any]:
    """Make `[Position]` and `[position.uk]` one table, in place, unless they share a key."""
    inner: dict[str, dict[str, Any]] = {}
    for key, value in list(table.items()):
        if isinstance(value, dict):
            first = inner.setdefault(key.casefold(), value)
            if first is not value and first.keys().isdisjoint(value):
                first.update(table.pop(key))
    for each in inner.values():
        join_headings(each)
    return table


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
    ours = (our for their, our in _PARSERS_WORDS.items() if words.startswith(their))
    words = next(ours, words[:1].lower() + words[1:200])
    return f"line {line}: this is not valid TOML at {column}: {words}"
