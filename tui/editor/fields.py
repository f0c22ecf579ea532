"""The kinds of field. Each shows one entry of a position, and turns typed text into edits of it.

None of them checks anything: that is left to the position's reader.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import KW_ONLY, dataclass
from typing import Any, ClassVar, NamedTuple, TypeAlias

from engine.core.fields import Trail, is_number
from saves.positions import Data
from tui.editor.values import Match, Value, Values, plain

Path: TypeAlias = tuple[str, ...]

UNKNOWN, REMOVE = "?", "-"
MOST_READINGS = 20  # Of a line in which several names are unclear.
NUMBER = re.compile(r"-?[0-9]{1,6}")


def entry(data: Any, path: Path) -> Any:
    """None if it is left out."""
    for step in path:
        data = data.get(step) if isinstance(data, dict) else None
    return data


def with_entry(data: Any, path: Path, value: object) -> Data:
    """A copy. None leaves the entry out, with any table that is then empty."""
    table = dict(data) if isinstance(data, dict) else {}
    if path[1:]:
        value = with_entry(table.get(path[0]), path[1:], value) or None
    table[path[0]] = value
    return {key: each for key, each in table.items() if each is not None}


class Edit(NamedTuple):
    words: str
    data: Data  # After it.
    value: Value | None = None
    is_whole: bool = True  # The field needs no more.
    match: Match = Match.WHOLE


def likeliest(edits: Sequence[Edit]) -> list[Edit]:
    """For one value among several on a line, where a guess would go unnoticed."""
    best = min((each.match for each in edits), default=Match.UNASKED)
    return [each for each in edits if each.match == best < Match.PART]


@dataclass(eq=False)
class Field:
    section: str
    label: str
    path: Path
    _: KW_ONLY
    usual: str = "none"  # What holds while it is left out.
    help: str = ""
    outdates: Sequence[Path] = ()  # Entries that a change of this one makes untrue.
    prompt: ClassVar[str] = "A value, or the next ones as well"

    @property
    def title(self) -> str:
        return f"{self.section}: {self.label}"

    def shown(self, data: Data) -> str | None:
        """None while it is left out."""
        raise NotImplementedError

    def _edits(self, data: Data, text: str) -> Iterator[Edit]:
        raise NotImplementedError

    def edits(self, data: Data, text: str) -> list[Edit]:
        """What the text may mean, the likeliest first. No text gives all there is to pick."""
        found = [] if text == UNKNOWN else list(self._edits(data, text))
        if text == UNKNOWN or (not text and self.shown(data) is not None):
            found.append(Edit("Leave it unknown", self.left_out(data)))
        return found

    def parts(self, text: str) -> list[str]:
        """The values of a line that runs on into the next fields. None, if it cannot."""
        return [each.strip() for each in text.split("," if "," in text else None) if each.strip()]

    def left_out(self, data: Data) -> Data:
        return self._with(data, None)

    def clicked(self, data: Data, place: str) -> Data | None:
        """None if it has nothing to do with that place."""
        return None

    def places(self, data: Data) -> list[str]:
        return []

    def holds(self, trail: Trail) -> bool:
        """Whether a mistake there is this field's."""
        return trail[: len(self.path)] == self.path

    def lists(self, data: Data, key: str) -> bool:
        """Where fields share a table, whether this key of it is its own."""
        return False

    def _with(self, data: Data, value: object) -> Data:
        if value == entry(data, self.path):
            return data
        for path in self.outdates:
            data = with_entry(data, path, None)
        return with_entry(data, self.path, value)


@dataclass(eq=False)
class Number(Field):
    several: bool = False

    def shown(self, data: Data) -> str | None:
        return ", ".join(map(str, as_list(entry(data, self.path)))) or None

    def _edits(self, data: Data, text: str) -> Iterator[Edit]:
        parts = text.replace(",", " ").split()
        if parts and all(map(NUMBER.fullmatch, parts)) and (self.several or not parts[1:]):
            numbers = list(map(int, parts))
            yield Edit(", ".join(parts), self._with(data, numbers if self.several else numbers[0]))


@dataclass(eq=False)
class OneOf(Field):
    values: Values

    def shown(self, data: Data) -> str | None:
        written = entry(data, self.path)
        return None if written is None else self.values.name(written)

    def _edits(self, data: Data, text: str) -> Iterator[Edit]:
        for value, match in self.values.matching(text):
            yield Edit(value.name, self._with(data, value.id), value, match=match)


@dataclass(eq=False)
class Several(Field):
    """A list of names. In a pile, a number stands for so many unknown cards."""

    values: Values
    is_pile: bool = False
    prompt = "A few letters of each, on one line"

    def parts(self, text: str) -> list[str]:
        return []

    def _items(self, data: Data) -> list[Any]:
        return as_list(entry(data, self.path))

    def _with_items(self, data: Data, items: list[Any]) -> Data:
        return self._with(data, items)

    def _is_given(self, data: Data) -> bool:
        return entry(data, self.path) is not None

    def shown(self, data: Data) -> str | None:
        names = (
            f"{item} unknown" if is_number(item) else self.values.name(item)
            for item in self._items(data)
        )
        return (", ".join(names) or "none") if self._is_given(data) else None

    def places(self, data: Data) -> list[str]:
        values = map(self.values.meant_by, self._items(data))
        return [value.place for value in values if value and value.place]

    def _index(self, items: list[Any], value: Value) -> int | None:
        held = [self.values.meant_by(item) for item in items]
        return held.index(value) if value in held else None

    def _adding(self, data: Data, value: Value) -> Edit:
        """Naming what is there already keeps it, so that a whole list can be typed blind."""
        items = self._items(data)
        if self._index(items, value) is not None and not value.repeats:
            return Edit(f"Keep {value.name}", self._with_items(data, items), value, False)
        return Edit(value.name, self._with_items(data, [*items, value.id]), value, False)

    def _removing(self, data: Data, index: int) -> Edit:
        items = self._items(data)
        item, rest = items[index], items[:index] + items[index + 1 :]
        words = f"Remove {self.values.name(item)}"
        return Edit(words, self._with_items(data, rest), self.values.meant_by(item), False)

    def _edits(self, data: Data, text: str) -> Iterator[Edit]:
        edits = list(self._one(data, text))
        yield from edits
        if not likeliest(edits):
            yield from self._all_at_once(data, text)

    def _one(self, data: Data, text: str) -> Iterator[Edit]:
        items = self._items(data)
        if self.is_pile and NUMBER.fullmatch(text):
            named = [item for item in items if not is_number(item)]
            unknown = [int(text)] if int(text) else []
            yield Edit(f"{text} unknown", self._with_items(data, named + unknown), None, not named)
        if not text:
            named = [index for index, item in enumerate(items) if not is_number(item)]
            yield from (self._removing(data, index) for index in reversed(named))
        wanted = text.removeprefix(REMOVE).strip()
        removals = [  # A file may name anything.
            (place, match)
            for place, item in enumerate(items if text else ())
            if not (is_number(item) or self.values.meant_by(item))
            for _, match in plain(str(item)).matching(wanted)
        ]
        for value, match in self.values.matching(wanted):
            index = self._index(items, value)
            if not text.startswith(REMOVE) and (text or index is None or value.repeats):
                yield self._adding(data, value)._replace(match=match)
            if text and index is not None:
                removals.append((index, match))
        for index, match in removals:
            is_asked = text.startswith(REMOVE)
            yield self._removing(data, index)._replace(match=match if is_asked else Match.UNASKED)

    def _names(self, data: Data, text: str) -> Iterator[str]:
        """Between commas, or else each as many words as make one name."""
        if "," in text:
            yield from super().parts(text)
            return

        def match(words: list[str]) -> Match:
            return min((a.match for a in self._one(data, " ".join(words))), default=Match.UNASKED)

        rest = text.split()
        while rest:
            size = 1
            while rest[size:]:  # In `china sea of j`, the whole name China stands alone.
                is_whole = match(rest[:size]) == Match.WHOLE
                if match(rest[: size + 1]) > (
                    Match.BEGINNING if is_whole else Match.BEGINNINGS_OF_WORDS
                ):
                    break
                size += 1
            yield " ".join(rest[:size])
            rest = rest[size:]

    def _all_at_once(self, data: Data, text: str) -> list[Edit]:
        found = [Edit("", data)]
        for name in (names := list(self._names(data, text))):
            found = [
                Edit(f"{a.words}, {b.words}", b.data, None, False, max(a.match, b.match))
                for a in found[:MOST_READINGS]
                for b in likeliest(list(self._one(a.data, name)))
            ]
        return [each._replace(words=each.words.removeprefix(", ")) for each in found if names[1:]]

    def clicked(self, data: Data, place: str) -> Data | None:
        if (value := self.values.at(place)) is None:
            return None
        index = self._index(self._items(data), value)
        return (self._adding(data, value) if index is None else self._removing(data, index)).data


@dataclass(eq=False, kw_only=True)
class Marked(Several):
    """The keys of a table that have one value, such as the fortresses with one power's marker."""

    mark: Value
    first: Data | None = None  # What the table begins with.

    def _items(self, data: Data) -> list[Any]:
        table, marks = entry(data, self.path), Values([self.mark])
        return (
            [key for key in table if marks.meant_by(table[key])] if isinstance(table, dict) else []
        )

    def _is_given(self, data: Data) -> bool:
        return bool(self._items(data))

    def _with_items(self, data: Data, items: list[Any]) -> Data:
        table = entry(data, self.path)
        table = table if isinstance(table, dict) else self.first or {}
        gone = {self.values.name(each) for each in (*self._items(data), *items)}
        others = {key: each for key, each in table.items() if self.values.name(key) not in gone}
        table = others | dict.fromkeys(items, self.mark.id)
        return self._with(data, None if table in ({}, self.first) else table)

    def lists(self, data: Data, key: str) -> bool:
        return key in self._items(data)

    def left_out(self, data: Data) -> Data:
        return self._with_items(data, [])


def as_list(written: object) -> list[Any]:
    return [] if written is None else written if isinstance(written, list) else [written]
