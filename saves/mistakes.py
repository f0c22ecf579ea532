"""Finding all of a typed file's mistakes in one run. See docs/files.md.

A reader stops at its first complaint. So the entry is put right in a copy, or else left out, and
the copy is read again. That serves every game alike, and costs a correct file nothing.
"""

from collections.abc import Callable
from copy import deepcopy
from dataclasses import dataclass, field
from typing import Any, TypeAlias

from engine.core.box import BoxError
from engine.core.errors import BadInputError
from engine.core.fields import MOST_MISTAKES, EntryError, Trail
from engine.core.names import fold
from saves.syntax import line_of

Reader: TypeAlias = Callable[[dict[str, Any]], object]

_MOST_READINGS = 5 * MOST_MISTAKES
_FEW_CHOICES = 8
_GOVERNING_DEPTH = 2  # Entries such as the scenario, an option or the stage govern the others.


def entry_mistakes(text: str, data: dict[str, Any], read: Reader) -> list[tuple[int, str]]:
    """Each complaint that `read` has about the text's data, with its line or else 0."""
    found = _Search(read, deepcopy(data)).run(weighs=True)
    return [(line_of(text, each.trail) or 0, str(each)) for each in found]


def mended(data: dict[str, Any], read: Reader) -> tuple[list[EntryError], dict[str, Any]]:
    """Each complaint, and a copy in which the wrong entries are put right or left out."""
    search = _Search(read, deepcopy(data))
    return search.run(weighs=True), search.data


@dataclass
class _Search:
    read: Reader
    data: dict[str, Any]
    moved: dict[Trail, Trail] = field(default_factory=dict)  # A renamed key: to, and from.
    gaps: dict[Trail, list[int]] = field(default_factory=dict)  # The places that a list has lost.
    changed: set[Trail] = field(default_factory=set)
    dropped: set[Trail] = field(default_factory=set)

    def run(self, *, weighs: bool) -> list[EntryError]:
        found: list[EntryError] = []
        for _ in range(_MOST_READINGS):
            try:
                self.read(self.data)
                break
            except EntryError as error:
                here, is_there = self._nearest(error.trail)
                typed = self._as_typed(here)
                if not self._follows_from_a_change(typed, is_there):
                    found.append(EntryError(self._renumbered(str(error), here, typed), typed))
                if len(found) >= MOST_MISTAKES:
                    break
                if is_there:
                    self._mend(here, typed, error, weighs=weighs)
                elif len(here) > _GOVERNING_DEPTH:  # A table cannot do without what it lacks.
                    self._drop(here[:-1], typed[:-1])
                else:
                    break
            except BoxError as error:  # A box's reader goes on past a mistake by itself.
                for each in error.entries:
                    found.append(EntryError(str(each), self._as_typed(each.trail)))
                break
            except BadInputError as error:
                found += [] if self.changed else [EntryError(str(error))]
                break
        return found

    def _nearest(self, trail: Trail) -> tuple[Trail, bool]:
        """As much of the trail as the data has, and whether that is the entry or stands for it."""
        here: Trail = ()
        value: Any = self.data
        for step in trail:
            if isinstance(value, dict):
                # The engine is handed a position without the spelling of its key.
                alike = (key for key in value if fold(key) == fold(str(step)))
                key = step if step in value else next(alike, None)
            elif isinstance(value, list):
                key = step if isinstance(step, int) and step < len(value) else None
            else:
                break
            if key is None:
                return (*here, step), False
            here, value = (*here, key), value[key]
        return here, bool(here)

    def _as_typed(self, here: Trail) -> Trail:
        typed: Trail = ()
        for step in here:
            place = step
            if isinstance(place, int):
                for gap in sorted(self.gaps.get(typed, ())):
                    if gap <= place:
                        place += 1
            typed = self.moved.get((*typed, place), (*typed, place))
        return typed

    def _follows_from_a_change(self, typed: Trail, is_there: bool) -> bool:
        if not is_there:
            return any(each[:-1] == typed[:-1] for each in self.dropped) or typed in self.changed
        return typed in self.changed or any(each[:-1] == typed for each in self.dropped)

    @staticmethod
    def _renumbered(message: str, here: Trail, typed: Trail) -> str:
        """A message calls the tables of a list by their places, as in `deals.2`."""
        entry, colon, cause = message.partition(": ")
        for now, before in zip(here, typed, strict=True):
            if isinstance(now, int) and isinstance(before, int):
                entry = entry.replace(f".{now + 1}", f".{before + 1}", 1)
        return entry + colon + cause

    def _holder(self, here: Trail) -> Any:
        value: Any = self.data
        for step in here[:-1]:
            value = value[step]
        return value

    def _mend(self, here: Trail, typed: Trail, error: EntryError, *, weighs: bool) -> None:
        holder, step, (likely, possible, of_key) = self._holder(here), here[-1], error.guess
        is_new = typed not in self.changed
        if of_key and likely and is_new and likely[0] not in holder:
            holder[likely[0]] = holder.pop(step)
            self.moved[*typed[:-1], str(likely[0])] = typed
            return  # Its value may have a mistake of its own.
        self.changed.add(typed)
        governs = weighs and len(here) <= _GOVERNING_DEPTH and 0 < len(possible) <= _FEW_CHOICES
        governs = governs and len(self.changed) <= _FEW_CHOICES  # Each choice takes a whole search.
        if is_new and not of_key and likely:
            holder[step] = likely[0]
        elif is_new and governs:
            holder[step] = min(possible, key=lambda value: self._loss_with(here, value))
        else:
            self._drop(here, typed)

    def _drop(self, here: Trail, typed: Trail) -> None:
        del self._holder(here)[here[-1]]
        self.dropped.add(typed)
        if isinstance(place := typed[-1], int):
            self.gaps.setdefault(typed[:-1], []).append(place)

    def _loss_with(self, here: Trail, value: object) -> tuple[bool, int, int]:
        """The best stand-in is not itself refused, and lets the most of the file stand."""
        trial = deepcopy(self)
        trial._holder(here)[here[-1]] = value
        found = trial.run(weighs=False)
        return self._as_typed(here) in trial.dropped, -_size(trial.data), len(found)


def _size(value: object) -> int:
    inner = value.values() if isinstance(value, dict) else value if isinstance(value, list) else ()
    return 1 + sum(map(_size, inner))
