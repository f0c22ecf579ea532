"""A file that only grows: a line with its format, and then one JSON object on each line."""

import json
import os
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from engine.core.errors import BadInputError
from saves.decoding import encoding_of
from saves.files import read_bytes, size_in_words
from saves.format import versioned_fields
from saves.writing import OWNER_ONLY, write_text

_TORN = " <- cut short"  # It closes a line that a crash left open, which is then passed over.
_OPENING = 12  # Bytes, which tell the encoding. Further on, a crash may have left anything.


class Lines(NamedTuple):
    """What a file held when it was read."""

    texts: Sequence[str] = ()  # From its second line on.
    torn: int = 0  # The number of its last line, if that was never finished.
    encoding: str = "utf-8"
    closing: str = ""  # What must come before a new line.
    begun: bool = False

    def values(self) -> Iterator[tuple[int, Any]]:
        """With their line's number. One that is not JSON is None."""
        scan = json.JSONDecoder().raw_decode  # It takes two thirds of the time of `loads`.
        for number, line in enumerate(self.texts, 2):
            if (text := line.strip()) and not text.endswith(_TORN):
                try:
                    value, end = scan(text)
                except (ValueError, RecursionError):
                    value, end = None, 0
                yield number, value if end == len(text) else None


def read_lines(path: Path, latest: int, largest: int) -> Lines:
    """A file that is not there has none. Raises BadInputError."""
    data = read_bytes(path, largest) if os.path.lexists(path) else b""
    encoding = encoding_of(data[:_OPENING])
    text = data.decode(encoding, "replace").removeprefix("\ufeff")
    if not text.strip():
        return Lines()
    first, *rest = text.split("\n" if "\n" in text else "\r")
    heading = _parsed(first)
    if not isinstance(heading, dict) or "format" not in heading:
        raise BadInputError(f'line 1: expected {{"format": {latest}}}')
    versioned_fields(heading, ("format",), latest)
    last = rest[-1].strip() if rest else first
    # After a power cut, what was to be written may read as zeros.
    if last.startswith(("{", "\0")) and not last.endswith(_TORN) and _parsed(last) is None:
        return Lines(rest[:-1], len(rest) + 1, encoding, f"{_TORN}\n", begun=True)
    return Lines(rest, 0, encoding, "\n" if last else "", begun=True)


def _parsed(text: str) -> Any:
    with suppress(ValueError, RecursionError):
        return json.loads(text)
    return None


def append_lines(
    path: Path, held: Lines, values: Sequence[dict[str, Any]], latest: int, largest: int
) -> Lines:
    """Gives `held` as it now ends. Raises OSError, or BadInputError if the file is full."""
    text = "".join(f"{json.dumps(each, separators=(',', ':'))}\n" for each in values)
    if not held.begun:
        write_text(path, f'{{"format":{latest}}}\n{text}')
        return Lines(begun=True)
    data = (held.closing + text).encode(held.encoding)
    with open(path, "ab", opener=partial(os.open, mode=OWNER_ONLY)) as file:
        if file.tell() + len(data) > largest:
            raise BadInputError(f"the file is full: the limit is {size_in_words(largest)}")
        file.write(data)
        file.flush()
        os.fsync(file.fileno())
    return Lines(encoding=held.encoding, begun=True)
