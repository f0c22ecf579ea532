"""The `discreet` pause rule: which chances to react make one stop.

A person is stopped once for a run of his chances. A run ends with any decision but a declined
reaction, with the turn, and with another person's chance: that person would otherwise learn, from
when he is asked, which of the chances was real. All of these are public, and so the runs are.
"""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from engine.core.contract import DEFER, PASS, Seat, is_order
from engine.core.events import Checkpoint, MightReact
from engine.history import History


@dataclass(frozen=True, slots=True)
class Stop:
    """A person is stopped who might have held a reaction. It is in no journal."""

    seat: Seat
    happened: str
    number: int  # Of its event.


@dataclass(slots=True)
class Run:
    """One person's chances to react, with nothing between them that anybody chose."""

    person: tuple[Seat, ...]
    chances: list[Stop]
    answered_at: list[int] = field(default_factory=list)  # Log positions of his real answers.
    reacted: bool = False  # It ended with his using a card.
    is_open: bool = True  # Nothing has ended it yet.


class _Move(NamedTuple):
    seat: Seat
    number: int  # The log position at which it was made.
    is_reaction: bool
    is_pass: bool


def runs(history: History, people: Sequence[tuple[Seat, ...]], since: int) -> list[Run]:
    """From the start of the turn of this log position. A bot's pass takes no time and ends none."""
    person_at = {seat: person for person in people for seat in person}
    found: list[Run] = []
    for item in _course(history, since):
        run = found[-1] if found and found[-1].is_open else None
        person = None if isinstance(item, Checkpoint) else person_at.get(item.seat)
        is_his = run is not None and run.person == person
        if isinstance(item, Stop):
            if run and is_his:
                run.chances.append(item)
            elif person:
                if run:
                    run.is_open = False
                found.append(Run(person, [item]))
        elif run and isinstance(item, _Move) and item.is_reaction:
            if is_his:
                run.answered_at.append(item.number)
            if not item.is_pass:
                run.reacted, run.is_open = is_his, False
            elif person and not is_his:
                run.is_open = False
        elif run:
            run.is_open = False
    return found


def _course(history: History, since: int) -> Iterator[Stop | _Move | Checkpoint]:
    """Chances, moves and turn boundaries, in the order in which they came."""
    events, told_from = history.events, history.told_from
    earlier = range(min(since, len(events)) - 1, -1, -1)
    start = next((each for each in earlier if isinstance(events[each], Checkpoint)), 0)
    move = bisect_left(told_from, start)
    for number in range(start, len(events) + 1):
        while move < len(told_from) and told_from[move] == number:
            seat, option = history.journal[move]
            if not is_order(option):
                yield _Move(seat, number, history.reactions[move], option in (PASS, DEFER))
            move += 1
        for event in events[number : number + 1]:
            if isinstance(event, MightReact):
                yield Stop(event.seat, event.happened, number)
            elif isinstance(event, Checkpoint):
                yield event
