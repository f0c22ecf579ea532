"""Parsing the first lines of thousands of tables at a server's start.

Their entries are nearly all alike, so each distinct value goes through the parser only once.
"""

import re
from functools import lru_cache
from typing import Any

from engine.core.errors import BadInputError
from saves.parsing import parse_and_mend, parse_toml

_LONGEST = 20_000
_ENTRY = re.compile(
    r"^(?:(\w+) = (\[\n(?>(?: .*\n)*)\]|.+)|\[(\w+)\]|\[\[(\w+)\]\]|.+)$", re.ASCII | re.MULTILINE
)


def parse_head(text: str) -> dict[str, Any]:
    """As `parse_toml`, but its values are shared, and must not be changed."""
    try:
        data = _as_the_server_writes(text) if len(text) <= _LONGEST else None
    except BadInputError:
        data = None
    return parse_toml(text) if data is None else data


def _as_the_server_writes(text: str) -> dict[str, Any] | None:
    top: dict[str, Any] = {}
    table, lists = top, set()
    for key, value, heading, list_heading in _ENTRY.findall(text):
        if key and key not in table:
            table[key] = _value(value)
        elif heading and heading not in top:
            top[heading] = table = {}
        elif list_heading and (list_heading in lists or list_heading not in top):
            lists.add(list_heading)
            top.setdefault(list_heading, []).append(table := {})
        else:
            return None
    return top


@lru_cache(maxsize=1024)
def _value(written: str) -> object:
    data, parsed = parse_and_mend(entry := f"value = {written}")
    if parsed != entry or len(data) > 1:
        raise BadInputError("this is not one value")
    return data["value"]
