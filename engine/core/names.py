"""Matching names as people write them: any case, with or without accents and punctuation."""

import difflib
import re
import unicodedata
from collections.abc import Iterable
from functools import cached_property, lru_cache
from itertools import filterfalse
from typing import Generic, NamedTuple, TypeVar

from engine.core.errors import BadInputError

T = TypeVar("T")

_LIST_ALL_UP_TO = 16
_LIST_FOR_WANT_OF_A_GUESS_UP_TO = 32
_LONGEST = 200  # Folding more than any name has would only take time.
_SIGNS = re.compile(r"^\s*the[\s_]+|[\W_]")
_UNSPLIT = str.maketrans({"ł": "l", "ø": "o", "đ": "d", "æ": "ae", "œ": "oe"})
_UMLAUTS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue"})


def fold(name: str) -> str:
    """`Königgrätz`, `koniggratz` and `KONIG-GRATZ` all fold to the same key."""
    bare = name[:_LONGEST].casefold()
    if not bare.isascii():
        bare = unicodedata.normalize("NFKD", bare).translate(_UNSPLIT)
    return _SIGNS.sub("", bare) + name[_LONGEST:].strip()


def _spelt_out(name: str) -> str:
    """The key of `Königgrätz` as it is typed without umlauts: `koeniggraetz`."""
    return fold(unicodedata.normalize("NFC", name).casefold().translate(_UMLAUTS))


class _Entry(NamedTuple, Generic[T]):
    thing: T
    suggested: str


class Names(Generic[T]):
    """Things that can be looked up by any of their names. The first name is the one suggested."""

    def __init__(self, kind: str, entries: Iterable[tuple[T, Iterable[str]]]) -> None:
        self._kind = kind
        self._given = [(thing, tuple(names)) for thing, names in entries]

    @cached_property
    def _entries(self) -> dict[str, _Entry[T]]:
        """Made on first use, since folding every name would slow the start."""
        entries: dict[str, _Entry[T]] = {}
        for thing, names in self._given:
            for name in names:
                entries.setdefault(fold(name), _Entry(thing, names[0]))
        for thing, names in self._given:
            for name in filterfalse(str.isascii, names):
                entries.setdefault(_spelt_out(name), _Entry(thing, names[0]))
        return entries

    def _entry(self, name: str) -> _Entry[T] | None:
        if len(name) > _LONGEST:
            return None
        return self._entries.get(fold(name)) or self._entries.get(_spelt_out(name))

    def get(self, name: str) -> T | None:
        entry = self._entry(name)
        return entry.thing if entry else None

    def find(self, name: str) -> T:
        if entry := self._entry(name):
            return entry.thing
        raise BadInputError(f"unknown {self._kind} {name[:60]!r}. {self._advice(fold(name[:60]))}")

    def _advice(self, key: str) -> str:
        right = list(dict.fromkeys(entry.suggested for entry in self._entries.values()))
        listable = len(right) <= _LIST_FOR_WANT_OF_A_GUESS_UP_TO
        close = difflib.get_close_matches(key, self._entries, 1, 0.6 if listable else 0)
        advice = [f"Did you mean {self._entries[close[0]].suggested!r}?"] if close else []
        if len(right) <= _LIST_ALL_UP_TO or not close:
            advice.append(f"Choose from: {', '.join(right)}." if right else "There are none.")
        return " ".join(advice)


def names_of(kind: str, right: Iterable[str]) -> Names[str]:
    """Words that have one name each."""
    return _names_of(kind, tuple(right))


@lru_cache(maxsize=64)
def _names_of(kind: str, right: tuple[str, ...]) -> Names[str]:
    return Names(kind, ((each, [each]) for each in right))


def pick(kind: str, name: str, right: Iterable[str]) -> str:
    """The one of `right` that `name` means."""
    return names_of(kind, right).find(name)
