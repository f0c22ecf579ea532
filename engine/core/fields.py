"""Reading a table that a person may have typed. Every error names its entry."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any, TypeVar

from engine.core.errors import BadInputError
from engine.core.names import Names

T = TypeVar("T")


class Fields:
    """A table whose keys are known. Keys match in any case; an unknown one is an error."""

    def __init__(self, path: str, table: object, keys: Iterable[str] | Names[str]) -> None:
        self.path = path
        self._values: dict[str, Any] = {}
        known = keys if isinstance(keys, Names) else Names("key", ((key, [key]) for key in keys))
        with self.blaming(""):
            if not isinstance(table, Mapping):
                raise BadInputError("expected a table of keys and values")
            for written, value in table.items():
                key = known.find(written)
                if key in self._values:
                    raise BadInputError(f"{key!r} is given twice")
                self._values[key] = value

    def __contains__(self, key: str) -> bool:
        return key in self._values

    def __iter__(self) -> Iterator[str]:
        return iter(self._values)

    def raw(self, key: str, default: object = None) -> Any:
        return self._values.get(key, default)

    def entry(self, key: str) -> str:
        return ".".join(part for part in (self.path, key) if part)

    def error(self, key: str, cause: str) -> BadInputError:
        entry = self.entry(key)
        return BadInputError(f"{entry}: {cause}" if entry else cause)

    @contextmanager
    def blaming(self, key: str) -> Iterator[None]:
        """Put this entry's name in front of any complaint raised inside."""
        try:
            yield
        except BadInputError as error:
            raise self.error(key, str(error)) from None

    def table(self, key: str, keys: Iterable[str] | Names[str]) -> Fields:
        return Fields(self.entry(key), self.raw(key, {}), keys)

    def number(self, key: str, default: int, low: int, high: int) -> int:
        value = self.raw(key, default)
        if not is_number(value) or not low <= value <= high:
            raise self.error(key, f"expected a whole number from {low} to {high}, {_not(value)}")
        return int(value)

    def flag(self, key: str, default: bool = False) -> bool:
        value = self.raw(key, default)
        if not isinstance(value, bool):
            raise self.error(key, f"expected true or false, {_not(value)}")
        return value

    def text(self, key: str, default: str | None = None) -> str:
        value = self.raw(key, default)
        if value is None:
            raise self.error(key, "this entry is missing")
        if not isinstance(value, str):
            raise self.error(key, f"expected text in quotes, {_not(value)}")
        return value

    def texts(self, key: str) -> list[str]:
        """A list of texts. One alone needs no brackets."""
        value = self.raw(key, [])
        values = [value] if isinstance(value, str) else value
        if not isinstance(values, list) or not all(isinstance(each, str) for each in values):
            raise self.error(key, f"expected a list of names in quotes, {_not(value)}")
        return values

    def numbers(self, key: str) -> list[int]:
        values = self.raw(key, [])
        if not isinstance(values, list) or not all(map(is_number, values)):
            raise self.error(key, f"expected a list of whole numbers, {_not(values)}")
        return values

    def one_of(self, key: str, names: Names[T], default: T) -> T:
        if key not in self:
            return default
        written = self.text(key)
        with self.blaming(key):
            return names.find(written)

    def all_of(self, key: str, names: Names[T]) -> list[T]:
        written = self.texts(key)
        with self.blaming(key):
            return [names.find(name) for name in written]


def is_number(value: object) -> bool:
    return isinstance(value, int) and not isinstance(value, bool)


def _not(value: object) -> str:
    return f"not {repr(value)[:60]}"
