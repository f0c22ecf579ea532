"""Looking a thing up by what was typed: its name, or the first words of one."""

from collections.abc import Iterable
from typing import Generic, TypeVar

from engine.core.errors import BadInputError
from engine.core.names import Names, fold
from engine.core.words import listed

T = TypeVar("T")

_MOST_SUGGESTED = 5


def begins_with(name: str, written: str) -> bool:
    """By whole words, so that a slip of a finger means nothing."""
    words = name.replace("-", " ").split()
    starts = (fold(" ".join(words[:count])) for count in range(1, len(words) + 1))
    return bool(fold(written)) and fold(written) in starts


class Finder(Generic[T]):
    """Unlike `Names` it takes the first words of a name, and reads out no list of all."""

    def __init__(self, kind: str, entries: Iterable[tuple[T, Iterable[str]]], advice: str) -> None:
        self._kind, self._advice = kind, advice
        self._entries = [(thing, tuple(names)) for thing, names in entries]
        self._names = Names(kind, self._entries)
        self.get = self._names.get

    def find(self, written: str) -> T:
        if (thing := self.get(written)) is not None:
            return thing
        begun = {names[0]: each for each, names in self._entries if begins_with(names[0], written)}
        if len(begun) == 1:
            return next(iter(begun.values()))
        meant = listed([*begun][:_MOST_SUGGESTED] or self._names.near(written), "or")
        advice = f"Did you mean {meant}?" if meant else self._advice
        raise BadInputError(f"No {self._kind} here is called {written[:40]!r}. {advice}")
