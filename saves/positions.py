"""A position file as plain data, which may have mistakes. The editor works on this."""

from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any, TypeAlias

from engine.core.errors import BadInputError
from engine.core.names import fold
from engine.record import Record
from saves.boxes import table_lines
from saves.editing import edits
from saves.files import blaming, read_text
from saves.format import Contents, check, contents_of, loads
from saves.parsing import all_at_once, join_headings, parse_and_mend
from saves.store import comments_in

Data: TypeAlias = dict[str, Any]

_OF_PLAY = ("journal", "end", "start", "held", "resigned")
_EDITED = ("scenario", "options", "seats", "people", "box", "position")


def read_position(path: Path) -> tuple[Contents, str]:
    """With the file's text. Mistakes outside `[position]` raise BadInputError."""
    with blaming(path), all_at_once(text := read_text(path), check):
        return loads(text), text


def typed_data(text: str) -> Data:
    """Without the moves that were made from its position."""
    data = join_headings(parse_and_mend(text)[0])
    keys = {key: fold(key) if fold(key) in _EDITED else key for key in data}
    return {keys[key]: data[key] for key in data if fold(key) not in _OF_PLAY}


def record_of(data: Data) -> Record:
    """Of a game that starts there. The position is not checked until a table reads it."""
    record = contents_of(data).record
    return replace(record, start=record.position, position=None)


def position_text(data: Data, before: str = "") -> str:
    """It keeps the comments of the text `before`, and its layout if that can be done."""
    with suppress(BadInputError):
        old, text = parse_and_mend(before)
        for attempt in edits(text, old, data) if old else ():
            if _folded(parse_and_mend(attempt)[0]) == _folded(data):
                return attempt
    return "".join(
        [*(f"{each}\n" for each in comments_in(before)), *table_lines(_tables_last(data), ())]
    )


def _tables_last(table: Data) -> Data:
    """So that each gets a heading. A box keeps its order, which decides the deal."""
    inner = {key: each for key, each in table.items() if isinstance(each, dict)}
    plain = {key: each for key, each in table.items() if key not in inner}
    return plain | {
        key: each if key == "box" else _tables_last(each) for key, each in inner.items()
    }


def _folded(value: object) -> object:
    """Keys are read in any spelling, but among the seats a later one wins."""
    if not isinstance(value, dict):
        return value
    found = [(fold(key), _folded(each)) for key, each in value.items()]
    return found if "all" in map(fold, value) else sorted(found, key=lambda each: each[0])
