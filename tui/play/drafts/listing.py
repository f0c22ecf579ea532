"""Picking one entry of a list."""

from dataclasses import dataclass
from functools import cached_property

from engine.core.contract import Choice
from tui.play.drafts.base import MoveDraft


@dataclass(frozen=True, slots=True)
class Entry:
    """A card or other option in a list. With no choice it is dimmed."""

    card: str | None
    choice: Choice | None = None

    @property
    def empty(self) -> bool:
        return self.card is None and self.choice is None


class ListDraft(MoveDraft):
    selected = 0

    @cached_property
    def entries(self) -> list[Entry]:
        return [Entry(choice.card, choice) for choice in self.prompt.choices]

    @property
    def entry(self) -> Entry | None:
        return self.entries[self.selected] if self.entries else None

    @property
    def choice(self) -> Choice:
        """Of the selected entry, in a list that has no dimmed ones."""
        assert self.entry and self.entry.choice
        return self.entry.choice

    def can_select(self, index: int) -> bool:
        return 0 <= index < len(self.entries) and not self.entries[index].empty

    def select(self, index: int) -> None:
        if self.can_select(index):
            self.selected = index

    def step(self, by: int) -> None:
        count = len(self.entries)
        onward = ((self.selected + by * steps) % count for steps in range(1, count + 1))
        self.select(next(filter(self.can_select, onward), self.selected))

    def take(self) -> None:
        self.send([self.choice.id])

    def select_or_take(self, index: int) -> None:
        if index == self.selected:
            self.take()
        else:
            self.select(index)
