"""A lesson: a position, a goal, and what is said as the player goes along."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from importlib.resources import files
from typing import Generic, TypeVar

from engine.core.contract import DECLINING, Asking, Option, Seat
from engine.table import Table
from saves.format import loads

View = TypeVar("View")


class Attempt(Generic[View]):
    """How far a player has come. It is read from the table, so an undo needs no care."""

    def __init__(self, table: Table, drafting: Asking | None = None) -> None:
        self._table = table
        self._own = table.people[0]
        self.view: View = table.view(self._own)
        self.result = table.result
        self.drafting = drafting  # What is asked of a move that has yet to reach the table.

    def chose(self, beginning: str) -> bool:
        """Whether the player has taken an option whose id begins so."""
        journal = self._table.record().journal
        return any(seat in self._own and option.startswith(beginning) for seat, option in journal)


@dataclass(frozen=True)
class Step(Generic[View]):
    """What to do next. Here and in every text of a lesson, a key stands in backticks."""

    text: str
    when: Callable[[Attempt[View]], object] = lambda now: True
    in_view: tuple[str, ...] = ()  # The cities that it speaks of, for a map that scrolls.


@dataclass(frozen=True)
class Ending(Generic[View]):
    text: str
    when: Callable[[Attempt[View]], object]
    passes: bool = False


@dataclass(frozen=True, kw_only=True)
class Lesson(Generic[View]):
    id: str  # It names the position file, and is stored as progress.
    title: str
    briefing: tuple[str, ...]
    goal: str
    hint: str
    steps: tuple[Step[View], ...]  # The last that applies is shown.
    endings: tuple[Ending[View], ...]  # The first that applies ends the lesson.
    replies: tuple[Option, ...] = ()  # The other seats take the first of these that is legal.
    piece_under_strip: bool = False  # The strip's first row must then let the map show through.

    def new_table(self) -> Table:
        text = (files(__package__) / "positions" / f"{self.id}.toml").read_text(encoding="utf-8")
        record = loads(text).record
        # Nothing is at stake, so no undo has to be confirmed.
        return Table(replace(record, start=record.position, position=None, taken_back=True))

    def step(self, table: Table, drafting: Asking | None) -> Step[View]:
        now = Attempt[View](table, drafting)
        return next(step for step in reversed(self.steps) if step.when(now))

    def ending(self, table: Table) -> Ending[View] | None:
        now = Attempt[View](table)
        return next((ending for ending in self.endings if ending.when(now)), None)

    def reply(self, table: Table, seat: Seat) -> Option:
        """A script and not a bot, so that a lesson goes the same way whatever the bots learn."""
        if seat in table.to_answer:  # No lesson is about deals.
            offer = next(each for each in table.view([seat]).offers if each.to == seat)
            return f"refuse {offer.number}"
        legal = table.option_ids(seat)
        return next((each for each in (*self.replies, *DECLINING) if each in legal), legal[0])
