"""Changing some values of a TOML file, and keeping its comments, order and spelling."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import Any

import tomlkit
from tomlkit.exceptions import TOMLKitError

from engine.core.names import fold


def edits(text: str, old: Mapping[str, Any], new: Mapping[str, Any]) -> Iterator[str]:
    """Attempts to make the text, which means `old`, mean `new`: the gentlest first.

    Each must be checked, since tomlkit can fail or go wrong among dotted keys.
    """
    text = text if text.endswith("\n") or not text else f"{text}\n"
    for edit in (_in_place, _with_new_tables):
        with suppress(TOMLKitError, LookupError):
            yield edit(text, old, new)


def extended(text: str, keys: tuple[str, ...], more: list[str]) -> Iterator[str]:
    """An attempt to add to the list under these keys, with the comments among its items."""
    with suppress(TOMLKitError, LookupError):
        found: Any = (document := tomlkit.parse(text))
        for key in keys:
            found = {fold(written): found[written] for written in found}[key]
        if isinstance(found, list):
            found.extend(more)
            yield document.as_string()


def _in_place(text: str, old: Mapping[str, Any], new: Mapping[str, Any]) -> str:
    document = tomlkit.parse(text)
    _change(document, old, new)
    return document.as_string()


def _with_new_tables(text: str, old: Mapping[str, Any], new: Mapping[str, Any]) -> str:
    """Each table that changes is taken out, and written again at the end."""
    tables = {
        key: value
        for key, value in new.items()
        if isinstance(value, dict) and value != old.get(key)
    }
    others = {key: value for key, value in new.items() if key not in tables}
    return f"{_in_place(text, old, others)}\n{tomlkit.dumps(tables)}"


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
