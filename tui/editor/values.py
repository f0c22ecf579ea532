"""What can be picked by name, and finding it from a few letters."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import IntEnum
from functools import cached_property, lru_cache

from engine.core.likeness import shortens, slips
from engine.core.names import Names, fold

_SHORTEST_SLIP = 4  # Letters. Fewer are a slip for too many names.
_SEARCHES_KEPT = 128


class Match(IntEnum):
    """How typed text fits a name, the best first."""

    WHOLE, INITIALS, BEGINNING, BEGINNINGS_OF_WORDS, PART, SLIP, UNASKED = range(7)


@dataclass(frozen=True)
class Value:
    id: str | bool  # As the file has it.
    name: str
    aliases: tuple[str, ...] = ()
    about: str = ""
    place: str = ""  # Where it is on the map.
    repeats: bool = False  # A list may hold it more than once.

    @cached_property
    def spellings(self) -> list[list[str]]:
        return [words(each) for each in (self.name, str(self.id), *self.aliases)]

    def is_called(self, text: str) -> bool:
        return _match(words(text), self) == Match.WHOLE


def words(text: str) -> list[str]:
    return [fold(word) for word in re.split(r"[\s_./-]+", text) if fold(word)]


def _match(typed: list[str], value: Value) -> Match | None:
    key, name = "".join(typed), value.spellings[0]
    whole = ["".join(each) for each in value.spellings]
    tests = (
        key in whole,
        len(name) > 1 and key == "".join(word[0] for word in name),
        whole[0].startswith(key),
        any(shortens(typed, each) for each in value.spellings),
        key in whole[0],
    )
    if any(tests):
        return Match(tests.index(True))
    is_slip = len(key) >= _SHORTEST_SLIP and slips(key, whole[0][: len(key)]) == 1
    return Match.SLIP if is_slip else None


class Values:
    def __init__(self, values: Iterable[Value]) -> None:
        self.all: Sequence[Value] = list(values)
        self._by_id = {each.id: each for each in self.all}
        self._names = Names("", ((v, (v.name, str(v.id), *v.aliases)) for v in self.all))
        self.matching = lru_cache(_SEARCHES_KEPT)(self._matching)  # A line is read at every key.

    def meant_by(self, written: object) -> Value | None:
        """As a file spells it. One of Maria's cards may have its deck after a slash."""
        text = str(written)
        return self._by_id.get(text) or self._names.get(text) or self._names.get(text.split("/")[0])

    def name(self, written: object) -> str:
        value = self.meant_by(written)
        return value.name if value else str(written)

    def at(self, place: str) -> Value | None:
        return next((each for each in self.all if each.place == place), None)

    def _matching(self, text: str) -> list[tuple[Value, Match]]:
        """The likeliest first. No text matches them all."""
        if not text:
            return [(each, Match.UNASKED) for each in self.all]
        typed = words(text)
        found = [(a, match) for a in self.all if typed and (match := _match(typed, a)) is not None]
        return sorted(found, key=lambda each: each[1])


def plain(*ids: str) -> Values:
    return Values(Value(each, each) for each in ids)


YES_OR_NO = Values([Value(True, "yes"), Value(False, "no")])
