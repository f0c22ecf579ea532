"""What can be picked by name, and finding it from a few letters."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

from engine.core.likeness import shortens, slips
from engine.core.names import Names, fold

_SHORTEST_SLIP = 4  # Letters. Fewer are a slip for too many names.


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


def words(text: str) -> list[str]:
    return [fold(word) for word in re.split(r"[\s_./-]+", text) if fold(word)]


def _distance(typed: list[str], value: Value) -> int | None:
    """Lowest for a whole name; then initials, a beginning, beginnings of words, a part, a slip."""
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
        return tests.index(True)
    is_slip = len(key) >= _SHORTEST_SLIP and slips(key, whole[0][: len(key)]) == 1
    return len(tests) if is_slip else None


class Values:
    def __init__(self, values: Iterable[Value]) -> None:
        self.all: Sequence[Value] = list(values)
        self._by_id = {each.id: each for each in self.all}
        self._names = Names("", ((v, (v.name, str(v.id), *v.aliases)) for v in self.all))

    def meant_by(self, written: object) -> Value | None:
        """As a file spells it. One of Maria's cards may have its deck after a slash."""
        text = str(written)
        return self._by_id.get(text) or self._names.get(text) or self._names.get(text.split("/")[0])

    def name(self, written: object) -> str:
        value = self.meant_by(written)
        return value.name if value else str(written)

    def at(self, place: str) -> Value | None:
        return next((each for each in self.all if each.place == place), None)

    def matching(self, text: str) -> Sequence[Value]:
        """The likeliest first. No text matches them all."""
        if not text:
            return self.all
        typed = words(text)
        ranked = [(_distance(typed, each), n) for n, each in enumerate(self.all) if typed]
        return [self.all[n] for _, n in sorted(each for each in ranked if each[0] is not None)]


def plain(*ids: str) -> Values:
    return Values(Value(each, each) for each in ids)


YES_OR_NO = Values([Value(True, "yes"), Value(False, "no")])
