"""Changing some values of a TOML file, and keeping its comments, order and spelling."""

from collections.abc import Mapping
from typing import Any

import tomlkit
from tomlkit.exceptions import TOMLKitError

from engine.core.names import fold


def edited(text: str, old: Mapping[str, Any], new: Mapping[str, Any]) -> str | None:
    """The text, which means `old`, changed to mean `new`. None if that cannot be done."""
    try:
        document = tomlkit.parse(text if text.endswith("\n") or not text else f"{text}\n")
        _change(document, old, new)
    except TOMLKitError:
        return None
    return document.as_string()


def _change(table: Any, old: Mapping[str, Any], new: Mapping[str, Any]) -> None:
    meant = {fold(key) for key in new}
    # A key such as `all` among the seats stands for others, which must now be written out.
    shorthand = [key for key in table if fold(key) not in meant]
    is_exact = {fold(key) for key in shorthand} <= {fold(key) for key in old}
    for key in shorthand:
        del table[key]
    spellings = {fold(key): key for key in table}
    for key, value in new.items():
        written = spellings.get(fold(key), key)
        if is_exact and value == old.get(key):
            continue
        if isinstance(value, dict) and written in table:
            _change(table[written], old.get(key, {}), value)
        else:
            table[written] = value
