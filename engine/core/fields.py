"""Reading a table that a person may have typed. Every error names its entry."""

from __future__ import annotations

import re
from collections.abc import Callable, Collection, Iterator, Mapping
from contextlib import contextmanager
from typing import Any, NamedTuple, TypeAlias, TypeVar

from engine.core.errors import BadInputError
from engine.core.names import Names, UnknownNameError, names_of

T = TypeVar("T")

Keys: TypeAlias = Collection[str] | Names[str] | Callable[[str], str]
"""Those that a table may have, or a function from a key as written to the key that is meant."""
Trail: TypeAlias = tuple[str | int, ...]
"""The way to an entry: its keys as they were written, and its places in lists."""

MOST_MISTAKES = 20


class Guess(NamedTuple):
    """What may stand in for a wrong entry, so that the rest of its file can be checked."""

    likely: tuple[object, ...] = ()
    possible: tuple[object, ...] = ()
    of_key: bool = False


NO_GUESS = Guess()
_EITHER = Guess(possible=(False, True))


class EntryError(BadInputError):
    """A complaint about one entry. Whoever has the file can find its line by the `trail`."""

    def __init__(self, message: str, trail: Trail = (), guess: Guess = NO_GUESS) -> None:
        super().__init__(message)
        self.trail, self.guess = trail, guess


def _guess_of(error: BadInputError) -> Guess:
    if isinstance(error, UnknownNameError):
        return Guess(error.near if len(error.near) == 1 else (), error.right)
    return error.guess if isinstance(error, EntryError) else NO_GUESS


class Fields:
    """A table whose keys are known. Keys match in any case; an unknown one is an error.

    Given a list for `mistakes`, it notes such a key there and goes on without it.
    """

    def __init__(
        self,
        path: str,
        table: object,
        keys: Keys,
        *,
        trail: Trail | None = None,
        mistakes: list[EntryError] | None = None,
    ) -> None:
        self.path = path
        self._trail: Trail = ((path,) if path else ()) if trail is None else trail
        self._mistakes = mistakes
        self._values: dict[str, Any] = {}
        self._written: dict[str, str] = {}
        if not isinstance(table, Mapping):
            raise self.error("", "expected a table of keys and values")
        for written, value in table.items():
            try:
                self._add(written, value, keys)
            except BadInputError as error:
                guess = Guess(_guess_of(error).likely, of_key=True)
                mistake = EntryError(self._named("", str(error)), (*self._trail, written), guess)
                if mistakes is None:
                    raise mistake from None
                mistakes.append(mistake)
                if len(mistakes) >= MOST_MISTAKES:
                    break

    def _add(self, written: str, value: object, keys: Keys) -> None:
        if isinstance(keys, Names):
            key = keys.find(written)
        elif callable(keys):
            key = keys(written)
        else:
            key = written if written in keys else names_of("key", keys).find(written)
        if key in self._written:
            self._values.pop(key, None)  # Nobody can tell which was meant.
            both = f"{shown(self._written[key])} and {shown(written)}"
            raise BadInputError(f"{shown(key)} is given twice, as {both}")
        self._values[key], self._written[key] = value, written

    def __contains__(self, key: str) -> bool:
        return key in self._values

    def __iter__(self) -> Iterator[str]:
        return iter(self._values)

    def raw(self, key: str, default: object = None) -> Any:
        return self._values.get(key, default)

    def written(self, key: str) -> str:
        """The key as the person spelt it."""
        return self._written.get(key, key)

    # Complaining

    def _entry(self, key: str) -> str:
        return ".".join(part for part in (self.path, key[:60]) if part)

    def _named(self, key: str, cause: str) -> str:
        entry = self._entry(key)
        return f"{entry}: {cause}" if entry else cause

    def _trail_to(self, key: str, *further: str | int) -> Trail:
        return (*self._trail, *([self.written(key)] if key else []), *further)

    def error(
        self, key: str, cause: str, *further: str | int, guess: Guess = NO_GUESS
    ) -> EntryError:
        """`further` leads into the value, such as to a place in its list."""
        return EntryError(self._named(key, cause), self._trail_to(key, *further), guess)

    @contextmanager
    def blaming(self, key: str, *further: str | int) -> Iterator[None]:
        """Put this entry's name in front of any complaint raised inside."""
        try:
            yield
        except BadInputError as error:
            inner = error.trail if isinstance(error, EntryError) else ()
            raise self.error(key, str(error), *further, *inner, guess=_guess_of(error)) from None

    @contextmanager
    def forgiving(self) -> Iterator[None]:
        """Note a complaint raised inside among the `mistakes`, and go on after the block."""
        try:
            yield
        except EntryError as error:
            if self._mistakes is None:
                raise
            self._mistakes.append(error)

    # Tables inside it

    def table(self, key: str, keys: Keys, *, short_for: str = "", strict: bool = False) -> Fields:
        """A text alone stands for the key `short_for`. A `strict` table forgives no key."""
        value = self.raw(key, {})
        return Fields(
            self._entry(key),
            {short_for: value} if short_for and isinstance(value, str) else value,
            keys,
            trail=self._trail_to(key),
            mistakes=None if strict else self._mistakes,
        )

    def tables(self, key: str, keys: Keys) -> Iterator[Fields]:
        values = self.raw(key, [])
        if not isinstance(values, list):
            raise self.error(key, f"expected a list of tables, not {shown(values)}")
        for place, value in enumerate(values):
            path = f"{self._entry(key)}.{place + 1}"
            yield Fields(path, value, keys, trail=self._trail_to(key, place))

    # Values

    def number(self, key: str, default: int, low: int, high: int) -> int:
        value = self.raw(key, default)
        if not is_number(value) or not low <= value <= high:
            wanted = f"a whole number from {low} to {high}"
            digits = re.fullmatch(r"-?[0-9]{1,9}", value) if isinstance(value, str) else None
            meant = int(digits[0]) if digits else value
            nearest = (min(max(meant, low), high),) if is_number(meant) else ()
            guess = Guess(nearest, (default, high))
            raise self.error(key, f"expected {wanted}, {_not(value)}", guess=guess)
        return int(value)

    def flag(self, key: str, default: bool = False) -> bool:
        value = self.raw(key, default)
        if not isinstance(value, bool):
            raise self.error(key, f"expected true or false, {_not(value)}", guess=_EITHER)
        return value

    def text(self, key: str, default: str | None = None) -> str:
        value = self.raw(key, default)
        if value is None:
            raise self.error(key, "this entry is missing")
        if not isinstance(value, str):
            raise self.error(key, f"expected text in quotes, not {shown(value)}")
        return value

    def items(self, key: str, default: object = ()) -> list[Any]:
        """A list of anything. One item alone needs no brackets."""
        value = self.raw(key, default)
        return list(value) if isinstance(value, list | tuple) else [value]

    def texts(self, key: str) -> list[str]:
        values = self.items(key)
        for place, each in enumerate(values):
            if not isinstance(each, str):
                cause = f"expected a list of names in quotes, not {shown(each)}"
                raise self.error(key, cause, place)
        return values

    def numbers(self, key: str, low: int, high: int) -> list[int]:
        values = self.raw(key, [])
        if not isinstance(values, list):
            raise self.error(key, f"expected a list of whole numbers, not {shown(values)}")
        for place, each in enumerate(values):
            if not (is_number(each) and low <= each <= high):
                cause = f"expected whole numbers from {low} to {high}, not {shown(each)}"
                raise self.error(key, cause, place)
        return values

    def one_of(self, key: str, names: Names[T], default: T) -> T:
        return self.named(key, names) if key in self else default

    def named(self, key: str, names: Names[T]) -> T:
        written = self.text(key)
        with self.blaming(key):
            return names.find(written)

    def all_of(self, key: str, names: Names[T]) -> list[T]:
        return self.each(key, names.find)

    def each(self, key: str, read: Callable[[str], T]) -> list[T]:
        """What `read` makes of each text in a list. A complaint is laid on that text."""
        found: list[T] = []
        for written in self.texts(key):
            try:
                found.append(read(written))
            except BadInputError as error:
                raise self.error(key, str(error), len(found), guess=_guess_of(error)) from None
        return found


def is_number(value: object) -> bool:
    return isinstance(value, int) and not isinstance(value, bool)


def shown(value: object) -> str:
    """A wrong value, short enough for a message."""
    return repr(value)[:60]


def _not(value: object) -> str:
    hint = "without quotes, " if isinstance(value, str) else ""
    return f"{hint}not {shown(value)}"
