"""A question with numbered options, and the commands that may be typed instead of an answer."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from engine.core.errors import BadInputError
from engine.core.names import fold
from tui.drawing.grid import Action
from tui.plain.finding import begins_with

_LONGEST_NUMBER = 6
_WORDS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_DICTATED = {word: str(number) for number, word in enumerate(_WORDS, 1)}


@dataclass(frozen=True, slots=True)
class Entry:
    label: str
    act: Action
    names: tuple[str, ...] = ()  # They may be typed instead of its number.
    detail: str = ""  # It is read out only the first time, as a card's text is.
    reminder: str = ""  # It is read out instead at later times.
    card: str | None = None
    explain: Callable[[], Iterable[str]] | None = None
    always_read: bool = False  # Even when the rest of a long list is left out.

    def is_named(self, name: str) -> bool:
        key = fold(name)
        return bool(key) and key in map(fold, self.names)


@dataclass(frozen=True, slots=True)
class Question:
    text: str
    entries: Sequence[Entry] = ()
    how: str = ""  # To answer it, if not by one number.
    several: Callable[[list[int]], object] | None = None  # Takes a line of numbers.
    written: Callable[[str], object] | None = None  # Takes any text.
    on_enter: Action | None = None
    why_not: Callable[[str], str] | None = None  # Of a name that no entry has.
    leading: Sequence[Entry] = ()  # Before those with numbers. Each has a letter as its first name.
    trailing: Sequence[Entry] = ()  # Likewise, after them.

    @property
    def every_entry(self) -> tuple[Entry, ...]:
        return *self.leading, *self.entries, *self.trailing

    def nothing_to_choose(self) -> BadInputError:
        return BadInputError(f"There is nothing to choose now. {self.text}")

    def begun(self, written: str) -> Entry | None:
        """The only entry whose label, or one of whose names, begins with these words."""
        found = [
            each
            for each in self.every_entry
            if any(begins_with(name, written) for name in (each.label, *each.names))
        ]
        return found[0] if len(found) == 1 else None

    def numbered(self, number: int) -> Entry:
        count = len(self.entries)
        if not count:
            raise self.nothing_to_choose()
        if not 1 <= number <= count:
            right = f"Choose from 1 to {count}" if count > 1 else "The only one is 1"
            raise BadInputError(f"There is no option {number}. {right}.")
        return self.entries[number - 1]

    def named(self, name: str) -> Entry | None:
        return next((each for each in self.every_entry if each.is_named(name)), None)

    def numbers_named(self, line: str) -> list[int]:
        """Nothing, unless the line is all names. A name given again means the next copy."""
        numbers: list[int] = []
        for name in line.split("," if "," in line else None):
            entries = enumerate(self.entries, 1)
            fit = [number for number, each in entries if each.is_named(name)]
            if not fit:
                return []
            numbers.append(next((each for each in fit if each not in numbers), fit[0]))
        return numbers

    def meant(self, written: str) -> Entry | None:
        numbers = numbers_in(written)
        return self.numbered(numbers[0]) if numbers else self.named(written)


@dataclass(frozen=True, slots=True)
class Command:
    names: tuple[str, ...]
    does: str
    run: Callable[[str], Iterable[str] | None]  # Given the rest of the line; gives what to say.
    takes: str = ""


def doing(action: Action) -> Callable[[str], None]:
    """For a command that takes nothing, and speaks for itself."""

    def run(rest: str) -> None:
        action()

    return run


def numbers_in(line: str) -> list[int]:
    """Nothing, unless the line is all numbers."""
    words = line.lower().replace(",", " ").removesuffix(".").split()
    words = [_DICTATED.get(word, word) for word in words]
    fit = all(word.isdecimal() and len(word) <= _LONGEST_NUMBER for word in words)
    return [int(word) for word in words] if fit else []
