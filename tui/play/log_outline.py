"""What the whole log lists: each turn under a heading, folded or not, or what a search finds."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import takewhile

from engine.core.events import Line, Weight
from engine.core.names import fold
from tui.play.log_turns import Turn


@dataclass(frozen=True, slots=True)
class LogItem:
    turn: int
    line: Line | None = None  # None for the turn's heading.


class LogOutline:
    def __init__(self, turns: Sequence[Turn], wording: Callable[[Line], str]) -> None:
        """A search looks in the `wording` of each line."""
        self.turns, self._wording = turns, wording
        self.unfolded: set[int] = set()  # The turns whose routine lines are listed.

    def items(self) -> list[LogItem]:
        return [item for turn in range(len(self.turns)) for item in self._items_of(turn)]

    def _items_of(self, turn: int) -> Iterator[LogItem]:
        """The heading of a round or a year stands above that of its first turn."""
        lines = self.turns[turn].lines
        above = list(takewhile(lambda line: line.weight is Weight.HEADING, lines))
        yield from (LogItem(turn, line) for line in above)
        yield LogItem(turn)
        for line in lines[len(above) :]:
            if turn in self.unfolded or line.weight is not Weight.ROUTINE:
                yield LogItem(turn, line)

    @cached_property
    def _searchable(self) -> list[list[str]]:
        return [
            [" ".join(map(fold, self._wording(line).split())) for line in turn.lines]
            for turn in self.turns
        ]

    def search(self, text: str) -> list[LogItem]:
        """The lines that have every word, folded or not, under the headings of their turns."""
        words, items = [fold(word) or word for word in text.split()], list[LogItem]()
        for number, (turn, texts) in enumerate(zip(self.turns, self._searchable, strict=True)):
            found = [
                LogItem(number, line)
                for line, told in zip(turn.lines, texts, strict=True)
                if all(word in told for word in words)
            ]
            items += [LogItem(number), *found] if found else []
        return items
