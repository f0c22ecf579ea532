"""Matching names as people write them: any case, with or without accents and punctuation."""

import difflib
import re
import unicodedata
from collections.abc import Iterable
from typing import Generic, TypeVar

from engine.core.errors import BadInputError

T = TypeVar("T")

_LIST_ALL_UP_TO = 16


def fold(name: str) -> str:
    """`Königgrätz`, `koniggratz` and `KONIG-GRATZ` all fold to the same key."""
    bare = unicodedata.normalize("NFKD", name.casefold())
    return re.sub(r"[\W_]", "", re.sub(r"^\s*the[\s_]+", "", bare))


class Names(Generic[T]):
    """Things that can be looked up by any of their names. The first name is the one suggested."""

    def __init__(self, kind: str, entries: Iterable[tuple[T, Iterable[str]]]) -> None:
        self._kind = kind
        self._things: dict[str, T] = {}
        self._suggested: dict[str, str] = {}
        for thing, names in entries:
            first, *others = names
            for name in (first, *others):
                self._things.setdefault(fold(name), thing)
                self._suggested.setdefault(fold(name), first)

    def get(self, name: str) -> T | None:
        return self._things.get(fold(name))

    def find(self, name: str) -> T:
        key = fold(name)
        if key in self._things:
            return self._things[key]
        raise BadInputError(f"unknown {self._kind} {name[:60]!r}. {self._advice(key[:60])}")

    def _advice(self, key: str) -> str:
        right = list(dict.fromkeys(self._suggested.values()))
        few = len(right) <= _LIST_ALL_UP_TO
        close = difflib.get_close_matches(key, self._things, 1, 0.6 if few else 0)
        advice = [f"Did you mean {self._suggested[close[0]]!r}?"] if close else []
        if few:
            advice.append(f"Choose from: {', '.join(right)}." if right else "There are none.")
        return " ".join(advice)


def pick(kind: str, name: str, right: Iterable[str]) -> str:
    """The one of `right` that `name` means."""
    return Names(kind, ((each, [each]) for each in right)).find(name)
