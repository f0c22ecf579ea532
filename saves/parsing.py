"""Parsing TOML within limits, with complaints that name the line. See docs/files.md."""

import re
import tomllib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from operator import itemgetter
from typing import Any

from engine.core.box import BoxError
from engine.core.errors import BadInputError, MistakesError
from engine.core.fields import MOST_MISTAKES, EntryError, Trail
from engine.core.shuffle import SEED_BITS
from saves.files import LARGEST_FILE, LARGEST_SMALL_FILE

MOST_LINES = 100_000
MOST_PIECES = 160_000  # Keys, values and punctuation.
DEEPEST_NESTING = 16

_TOO_LARGE = "a number here is too large"
_UNCLOSED = "a comma or the list's closing ] is missing"
_PARSERS_WORDS = {
    "Invalid statement": "expected key = value, a [table] or a # comment",
    "Invalid value": "expected text in quotes, a number, true, false or a list",
    "Illegal character '\\n'": "a closing quote is missing",
    "Cannot overwrite a value": "this key is given twice",
    "Cannot declare": "this [heading] is given twice",
    "Unclosed array": _UNCLOSED,
    "Unclosed inline table": "a comma or the closing } is missing",
    "Expected newline or end": "expected one value, and then the end of the line",
}
# Groups are atomic, since before Python 3.11.5 a possessive one can match too much.
_SPACED_KEY = re.compile(r"\s*+\[*+\s*+(?>(?:[\w-]++\.)*)(\w[\w'-]*+(?>(?: ++[\w'-]++)+)) *+[].=]")
_BARE_TEXT = re.compile(r"[=\[,]\s*+(?:[-+]?\d++|true|false) *+(?![\w.-]++ *+=)[^\W\d]")


class NotTomlError(BadInputError):
    def __init__(self, line: int, words: str, text: str) -> None:
        super().__init__(f"line {line}: {words}")
        self.line, self.words, self.text = line, words, text


def parse_toml(text: str) -> dict[str, Any]:
    return parse_and_mend(text)[0]


def parse_and_mend(text: str, most_pieces: int = MOST_PIECES) -> tuple[dict[str, Any], str]:
    """The data, and the text that gave it: the same, unless it had to be mended."""
    _check_size(text, most_pieces)
    try:
        return _parsed(text), text
    except tomllib.TOMLDecodeError:
        from saves.syntax import mended

    _check_shape(text)
    text = mended(text)
    try:
        return _parsed(text), text
    except tomllib.TOMLDecodeError as error:
        line, words = _in_our_words(str(error), text)
        raise NotTomlError(line, words, text) from None


def all_mistakes(text: str, read: Callable[[dict[str, Any]], object]) -> list[str]:
    """Each line that is not TOML and each complaint of `read`, from the top of the file down."""
    from saves.mistakes import entry_mistakes
    from saves.recovery import without_mistake

    found: dict[int, str] = {}
    entries: list[tuple[int, str]] = []
    for _ in range(MOST_MISTAKES):
        try:
            data, text = parse_and_mend(text)
        except NotTomlError as error:
            text, line = without_mistake(error.text, error.line)
            words = error.words if line == error.line else f"this is not valid TOML: {_UNCLOSED}"
            found.setdefault(line, words)
        except BadInputError:
            break
        else:
            entries = entry_mistakes(text, join_headings(data), read)
            break
    # What seems to be missing may be on a line that could not be read.
    entries = [(line, words) for line, words in entries if line or not found]
    ordered = sorted([*found.items(), *entries], key=itemgetter(0))[:MOST_MISTAKES]
    told = [f"line {line}: {words}" if line else words for line, words in ordered]
    if len(told) == MOST_MISTAKES:
        told.append(f"there may be more mistakes than these {MOST_MISTAKES}")
    return told


@contextmanager
def all_at_once(text: str, read: Callable[[dict[str, Any]], object]) -> Iterator[None]:
    """Turn a complaint about the text into all that there are, unless it is too long to type."""
    try:
        yield
    except (EntryError, BoxError, NotTomlError):
        if len(text) <= LARGEST_SMALL_FILE and (mistakes := all_mistakes(text, read)):
            raise MistakesError(mistakes) from None
        raise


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


def _check_size(text: str, most_pieces: int = MOST_PIECES) -> None:
    """The parser takes a kilobyte for each table, and quadratic time for a dotted key."""
    if text.count("\n") > MOST_LINES:
        raise BadInputError(f"the file has too many lines: the limit is {MOST_LINES:,}")
    if len(text) > most_pieces or _may_nest_deeply(text):
        _check_shape(text, most_pieces)


def _may_nest_deeply(text: str) -> bool:
    return "." in text and any(line.count(".") >= DEEPEST_NESTING for line in text.split("\n"))


def _check_shape(text: str, most_pieces: int = MOST_PIECES) -> None:
    from saves.syntax import entries

    for count, (trail, line) in enumerate(entries(text)):
        if len(trail) > DEEPEST_NESTING:
            too_deep = f"tables and lists are nested more than {DEEPEST_NESTING} deep"
            raise BadInputError(f"line {line}: {too_deep}")
        if count >= most_pieces:
            too_many = f"too many keys, values and signs: the limit is {most_pieces:,}"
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


def _in_our_words(message: str, text: str) -> tuple[int, str]:
    words, _, where = message.rpartition(" (at ")
    place = re.match(r"line (\d+), column (\d+)", where)
    line = int(place[1]) if place else text.rstrip().count("\n") + 1
    column = f"column {place[2]}" if place else "the end"
    ours = (our for their, our in _PARSERS_WORDS.items() if words.startswith(their))
    words = next(ours, words[:1].lower() + words[1:200])
    written = "".join(text.split("\n")[line - 1 : line])
    advice = _about_quotes(written, int(place[2]) - 1) if place else ""
    return line, f"this is not valid TOML at {column}: {advice or words}"


def _about_quotes(line: str, stop: int) -> str:
    """Where the parser has stopped for want of them. No value is repeated: it may be a secret."""
    if spaced := _SPACED_KEY.match(line):
        key = spaced[1][:60]
        joined = re.sub(r"[ -]+", "_", key.lower().replace("'", ""))
        return f'a key has no spaces, unless it is in quotes: write {joined} or "{key}"'
    if any(found.start() < stop < found.end() for found in _BARE_TEXT.finditer(line)):
        return 'text needs quotes around it, as in "2 cards"'
    return ""
