"""Matching names as people write them: any case, with or without accents and punctuation."""

import re
import unicodedata
from collections.abc import Iterable
from functools import cached_property, lru_cache
from itertools import filterfalse
from typing import Generic, NamedTuple, TypeVar

from engine.core.errors import BadInputError
from engine.core.likeness import shortens, slips
from engine.core.words import listed

T = TypeVar("T")

_LIST_ALL_UP_TO = 16
_LIST_FOR_WANT_OF_A_GUESS_UP_TO = 32
_MOST_SUGGESTED = 6
_FEWEST_LETTERS = 3  # Fewer are a part of too many names.
_LONGEST_ABBREVIATION = 4
_CUT_OFF = ("…", "...", "~")  # How a narrow pane ends a name, and how that is typed.
_LONGEST = 200  # Folding more than any name has would only take time.
_SIGNS = re.compile(r"^\s*the[\s_]+|[^\w♠♥♦♣]|_")
_UNSPLIT = str.maketrans({"ł": "l", "ø": "o", "đ": "d", "æ": "ae", "œ": "oe"})
_UMLAUTS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue"})

_LETTERS = dict(zip("łøđðħ\u0131ŧŋßæœþ", (*"loddhitn", "ss", "ae", "oe", "th"), strict=True))
SPELT = _LETTERS | {
    capital: spelt.capitalize()
    for letter, spelt in _LETTERS.items()
    if not (capital := letter.upper()).isascii()
}
"""The usual ASCII forms of the letters that Unicode does not split into a letter and an accent."""
_IN_ASCII = str.maketrans(SPELT), str.maketrans({key: each[0] for key, each in SPELT.items()})


def fold(name: str) -> str:
    """`Königgrätz`, `koniggratz` and `KONIG-GRATZ` all fold to the same key."""
    return _folded(name[:_LONGEST]) + name[_LONGEST:].strip()


@lru_cache(maxsize=4096)
def _folded(name: str) -> str:
    bare = name.casefold()
    if not bare.isascii():
        bare = unicodedata.normalize("NFKD", bare).translate(_UNSPLIT)
    return _SIGNS.sub("", bare)


def _spelt_out(name: str) -> str:
    """The key of `Königgrätz` as it is typed without umlauts: `koeniggraetz`."""
    return fold(unicodedata.normalize("NFC", name).casefold().translate(_UMLAUTS))


def _words(name: str) -> list[str]:
    return [fold(word) for word in re.split(r"[\s_./-]+", name) if fold(word)]


class UnknownNameError(BadInputError):
    def __init__(self, message: str, near: Iterable[str], right: Iterable[str] = ()) -> None:
        super().__init__(message)
        self.near = tuple(near)  # What may well have been meant.
        self.right = tuple(right)  # All that could have been.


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
                for key in (_spelt_out(name), *(fold(name.translate(each)) for each in _IN_ASCII)):
                    entries.setdefault(key, _Entry(thing, names[0]))
        return entries

    def _entry(self, name: str) -> _Entry[T] | None:
        if len(name) > _LONGEST:
            return None
        if len(begun := self._cut_to(name)) > 1:
            return None
        whole = self._entries.get(fold(name)) or self._entries.get(_spelt_out(name))
        return whole or next(iter(begun.values()), None)

    def _cut_to(self, name: str) -> dict[str, _Entry[T]]:
        """What a name that was cut off may stand for, by the names that are suggested."""
        if not (name.rstrip().endswith(_CUT_OFF) and (start := fold(name))):
            return {}
        begun = [entry for key, entry in self._entries.items() if key.startswith(start)]
        return {entry.suggested: entry for entry in reversed(begun)}

    def get(self, name: str) -> T | None:
        entry = self._entry(name)
        return entry.thing if entry else None

    def find(self, name: str) -> T:
        if entry := self._entry(name):
            return entry.thing
        name = name[:60]
        if begun := sorted(self._cut_to(name)):
            meant = listed(map(repr, begun), "or")
            raise UnknownNameError(f"the {self._kind} {name!r} is ambiguous: {meant}?", begun)
        right = list(dict.fromkeys(entry.suggested for entry in self._entries.values()))
        words = [f"unknown {self._kind} {name!r}."]
        if near := self.near(name):
            words.append(f"Did you mean {listed(map(repr, near), 'or')}?")
        if len(right) <= (_LIST_ALL_UP_TO if near else _LIST_FOR_WANT_OF_A_GUESS_UP_TO):
            words.append(f"Choose from: {', '.join(right)}." if right else "There are none.")
        raise UnknownNameError(" ".join(words), near, right)

    def near(self, name: str) -> list[str]:
        """The few names that this is a slip for, or else a part of. None is far off."""
        key, typed = fold(name[:_LONGEST]), _words(name[:_LONGEST])
        by_slips: dict[int, list[str]] = {}
        longer = []
        for _, names in self._given:
            # A slip away from an abbreviation is another word altogether.
            spelt = [names[0], *(each for each in names if len(fold(each)) > _LONGEST_ABBREVIATION)]
            for each in spelt:
                if (count := slips(key, fold(each))) is not None:
                    by_slips.setdefault(count, []).append(names[0])
                if len(key) >= _FEWEST_LETTERS and shortens(typed, _words(each)):
                    longer.append(names[0])
        fewest = min(by_slips, default=0)
        slipped = [] if longer and fewest > 1 else by_slips.get(fewest, [])
        found = list(dict.fromkeys(slipped + longer))
        return found if len(found) <= _MOST_SUGGESTED else []


def names_of(kind: str, right: Iterable[str]) -> Names[str]:
    """Words that have one name each."""
    return _names_of(kind, tuple(right))


@lru_cache(maxsize=64)
def _names_of(kind: str, right: tuple[str, ...]) -> Names[str]:
    return Names(kind, ((each, [each]) for each in right))


def pick(kind: str, name: str, right: Iterable[str]) -> str:
    """The one of `right` that `name` means."""
    return names_of(kind, right).find(name)
